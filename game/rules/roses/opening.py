"""Lays out a new season, freshly dealt or from a given position."""

from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.info import Opening
from game.rules.log_text import count
from game.rules.roses import muster, season, wheel
from game.rules.roses.kit import SPONSOR_DECKS, Kit, shipped_kit
from game.rules.roses.pieces import KNACK, School, Star
from game.rules.roses.player import Player, without
from game.rules.roses.position import GivenFighter, GivenPlayer, GivenPosition
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase, Row, Terms
from game.rules.roses.state import State


def lay_out(opening: Opening, chance: Chance) -> State:
    try:
        position = msgspec.convert(opening.position or {}, GivenPosition)
    except msgspec.ValidationError as error:
        raise SetupError(f"position: {error}") from error
    kit, seats = _kit_for(position), opening.players
    _require(len(position.players) <= seats, f"there are only {seats} seats")
    given = (*position.players, *[GivenPlayer()] * seats)[:seats]
    named = [each.school for each in given if each.school]
    others = _led_by(named, _shuffled(kit.schools, chance), "school")[len(named) :]
    programme = _led_by(position.programme, _shuffled(kit.spectacles, chance), "event")
    options = dict(opening.options)
    events = int(options.pop("events"))
    players = [_player(each, kit.schools[each.school or others.pop(0)], events) for each in given]
    _require(len(position.programme) <= events, f"the season has only {count(events, 'event')}")
    _require(len(position.market) <= seats + 1, f"the market has only {seats + 1} rows")
    state = State(kit, msgspec.convert(options, Terms), players, {}, tuple(programme[:events]))
    if bout := position.bout:
        _require(bool(position.fighters) and events == 1, "a bout needs fighters, and one event")
        _require(bout.survivor in (None, *range(seats)), f"there is no seat {bout.survivor}")
        state.bout = bout
    later_bidders = list(range(1, seats))
    chance.shuffle(later_bidders)
    state.bidders = (0, *later_bidders)
    resolver = Resolver(state, chance, None)
    season.set_out(resolver, first=0)
    _arrange(resolver, position)
    return state


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise SetupError(f"position: {fault}")


def _kit_for(position: GivenPosition) -> Kit:
    """The box, with any stars and knacks that the fighters bring."""
    kit, fighters = shipped_kit(), position.fighters
    stars = tuple(each.star for each in fighters if isinstance(each.star, Star))
    knacks = tuple(dict.fromkeys(knack for each in fighters for knack in each.knacks))
    if stars or knacks:
        _require(all(knack.deck == KNACK for knack in knacks), "a knack belongs to no deck")
        kit = replace(kit, star_list=kit.star_list + stars, knack_list=knacks)
        for fault in kit.faults():
            raise SetupError(f"position: {fault}")
    return kit


def _shuffled(keys: Iterable[str], chance: Chance) -> list[str]:
    items = list(keys)
    chance.shuffle(items)
    return items


def _less(taken: Iterable[str], stock: Iterable[str], what: str) -> list[str]:
    left = list(stock)
    for key in taken:
        _require(key in left, f"there is no {what} {key!r} to be had")
        left.remove(key)
    return left


def _led_by(first: Collection[str], stock: Iterable[str], what: str) -> list[str]:
    return [*first, *_less(first, stock, what)]


def _player(given: GivenPlayer, school: School, events: int) -> Player:
    kit = shipped_kit()
    usual = (kit.numbers.quick_money if events == 1 else None) or school.money
    money = tuple(sorted(usual if given.wheel is None else given.wheel))
    _require(not wheel.overlap(money), "two wedges lie on one space")
    _require(given.loan <= kit.numbers.loan_limit, f"loans stop at {kit.numbers.loan_limit}")
    covered = [space for laid in money for space in laid.spaces]
    player = Player(school.id, money, kit.tactics_of(school.id), school.uses, given.loan)
    player.claimed = tuple(boon.space for boon in kit.numbers.boons if boon.space in covered)
    player.earned = player.money
    return player


def _arrange(resolver: Resolver, position: GivenPosition) -> None:
    state = resolver.state
    seats, dealt = state.seats, [row.star for row in state.market]
    hired = [fighter.star_id for fighter in position.fighters]
    stars = _led_by(hired or position.market, _led_by(dealt, state.kit.stars, "star"), "star")
    state.market = tuple(map(Row, stars[: len(dealt)]))
    if position.pool is not None:
        state.issued += position.pool - state.pool
        state.pool = position.pool
    _require(len(hired) in (0, len(seats)), f"a fight needs {len(seats)} fighters")
    _require(bool(hired) or not position.order, "a turn order needs fighters")
    if hired:
        state.order = position.order or tuple(seats)
        _require(sorted(state.order) == seats, "the order must name each seat once")
        state.phase, state.queue = Phase.TURN if state.bout else Phase.BETTING, ()
    for seat, fighter in enumerate(position.fighters):
        _require(fighter.bet in (None, *hired), f"{fighter.bet!r} is not in this event")
        _require(fighter.bet is None or state.has_betting, "this game has no betting")
        _arm(resolver, seat, fighter)
    for deck, top in position.decks.items():
        _require(deck in state.decks, f"there is no deck {deck!r}")
        state.decks[deck] = tuple(_led_by(top, state.decks[deck], f"{deck} card"))
    for seat, fighter in enumerate(position.fighters):
        _deal(resolver, seat, fighter)


def _arm(resolver: Resolver, seat: int, given: GivenFighter) -> None:
    state = resolver.state
    player = state.players[seat]
    muster.take_star(resolver, seat, given.star_id)
    if given.hand is not None:
        player.discards, player.known = player.known, ()
        for card in given.hand:
            _require(card in state.kit.cards, f"there is no card {card!r}")
            if card in player.discards:
                player.discards = without(player.discards, card)
                player.take_openly((card,))
            else:
                player.hidden = tuple(sorted((*player.hidden, _out_of_deck(resolver, card))))
    player.life = given.life or player.life
    player.full_life = max(player.full_life, player.life)
    if given.favour is not None:
        resolver.issue_favour(seat, given.favour - player.favour)
    _require(given.tactic in (None, *player.tactics), f"{player.school} has no {given.tactic!r}")
    for sponsor in given.sponsors:
        _require(state.kit.backs.get(sponsor) in SPONSOR_DECKS, f"there is no sponsor {sponsor!r}")
        if sponsor not in SPONSOR_DECKS:
            player.sponsors += (_out_of_deck(resolver, sponsor),)
    player.knacks = tuple(dict.fromkeys(knack.id for knack in given.knacks))
    player.resting, player.tactic, player.bet = int(given.resting), given.tactic, given.bet


def _deal(resolver: Resolver, seat: int, given: GivenFighter) -> None:
    """What he takes from the tops of the decks."""
    player, decks = resolver.state.players[seat], resolver.state.decks
    resolver.draw(seat, tuple(map(str, given.draws)))
    for deck in filter(SPONSOR_DECKS.__contains__, given.sponsors):
        _require(bool(decks[deck]), f"there are no more {deck} to be had")
        player.sponsors += (_out_of_deck(resolver, decks[deck][0]),)
    if given.face_up:
        player.known, player.hidden = tuple(sorted(player.hand)), ()


def _out_of_deck(resolver: Resolver, card: str) -> str:
    decks, deck = resolver.state.decks, resolver.state.kit.backs[card]
    decks[deck] = tuple(_less([card], decks[deck], f"{deck} card"))
    return card
