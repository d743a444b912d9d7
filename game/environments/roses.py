"""The Roses as numbers."""

import itertools

from game.environments.numbers import Numbers, counted, one_hot, plain_fields
from game.rules.contract import Action
from game.rules.roses import actions
from game.rules.roses.kit import FACE_DOWN, SPONSOR_DECKS
from game.rules.roses.player import Player
from game.rules.roses.state import View
from game.rules.roses.wheel import SPACES, THIN, Wedge

_BY_CARD = (actions.Use, actions.Discard, actions.Counter, actions.Ability)


def every_action(view: View) -> list[Action]:
    kit, numbers, seats = view.kit, view.kit.numbers, range(view.seat_count)
    perks = max(school.amount for school in kit.school_list) + sum(b.amount for b in numbers.boons)
    most = max(numbers.draws, numbers.draws_for_two) + perks
    mixes = (mix for mix in itertools.product(range(most + 1), repeat=3) if sum(mix) <= most)
    return [
        *(actions.KeepSponsor(sponsor.id) for sponsor in kit.sponsor_list),
        *(actions.BuySponsor(deck, wedge.worth) for deck in SPONSOR_DECKS for wedge in THIN),
        *(kind(star) for kind in (actions.Bid, actions.Bet) for star in kit.stars),
        *map(actions.Pay, range(numbers.loan_limit + 1)),
        *itertools.starmap(actions.Draw, mixes),
        *(actions.LayTactic(tactic.id) for tactic in kit.tactic_list),
        *(actions.Attack(card, seat) for card in sorted(kit.attacks) for seat in seats),
        *(kind(card) for kind in _BY_CARD for card in kit.cards),
        *(actions.Show(aid, seat) for aid in kit.aids for seat in (None, *seats)),
        *map(actions.Place, range(SPACES)),
        *(actions.Choose(0), actions.Choose(1), actions.Toughen(), actions.Pass()),
    ]


def observe(view: View) -> Numbers:
    kit, links = view.kit, [link.card for link in view.chain]
    numbers = plain_fields(view) + [len(view.decks[deck]) for deck in kit.decks]
    numbers += counted(links, kit.cards) + one_hot(links and links[-1], kit.cards)
    numbers += counted((*view.offer, *view.shown), kit.aids)
    for event in view.programme:
        numbers += one_hot(event, kit.spectacles)
    rows = {row.star: row for row in view.market}
    for star in kit.stars:
        row = rows.get(star)
        numbers += [row.column, -1 if row.bidder is None else row.bidder] if row else [-2, -1]
    for seat, player in enumerate(view.players):
        numbers += [view.order.index(seat) if seat in view.order else -1, seat in view.fallen]
        numbers += _of_player(view, player)
    return numbers


def _of_player(view: View, player: Player) -> Numbers:
    """A card that lies face down counts as its back."""
    kit, wheel = view.kit, {laid.space: laid.wedge for laid in player.wheel}
    faces = [*kit.cards, *kit.aids, *kit.decks]
    numbers = plain_fields(player) + one_hot(player.school, kit.schools)
    numbers += one_hot(player.star, kit.stars) + one_hot(player.bet, (*kit.stars, FACE_DOWN))
    numbers += counted(player.known, kit.cards) + counted(player.discards, kit.cards)
    numbers += counted((*player.hidden, *player.sponsors, *player.tactics), faces)
    numbers += one_hot(player.tactic, (*(tactic.id for tactic in kit.tactic_list), FACE_DOWN))
    numbers += one_hot(player.due and player.due[0], Wedge) + [len(player.due)]
    for space in range(SPACES):
        numbers += one_hot(wheel.get(space), Wedge)
    return numbers
