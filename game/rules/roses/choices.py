"""The legal actions of each phase."""

import functools
from collections.abc import Callable
from typing import Final

from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses.effects import needs_rival
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.pieces import Moment
from game.rules.roses.situation import Phase, Situation
from game.rules.roses.wheel import THIN, may_lay

PASS: Final = act.Pass()


def legal(table: Situation) -> list[Action]:
    return [] if table.to_act is None else _BY_PHASE[table.phase](table, table.to_act)


def _keeps(table: Situation, seat: int) -> list[Action]:
    return [act.KeepSponsor(sponsor) for sponsor in table.offer]


def _purchases(table: Situation, seat: int) -> list[Action]:
    money = table.players[seat].money
    offers = [
        act.BuySponsor(deck, wedge.worth)
        for deck in SPONSOR_DECKS
        for wedge in THIN
        if wedge.worth <= min(money, len(table.decks[deck]))
    ]
    return [*offers, PASS]


def _bids(table: Situation, seat: int) -> list[Action]:
    prices = {
        row: table.price(seat, number, row.column + 1)
        for number, row in enumerate(table.market)
        if row.column + 1 < table.columns and row.star != table.outbid_on
    }
    means = table.means(seat)
    if affordable := [row for row, price in prices.items() if price <= means]:
        return [act.Bid(row.star) for row in affordable]
    open_rows = [row for row in prices if row.bidder is None]
    return [act.Bid(min(open_rows, key=prices.__getitem__).star)]


def _payments(table: Situation, seat: int) -> list[Action]:
    bill = table.bill(seat)
    least, most = max(0, bill - table.players[seat].money), min(bill, table.credit(seat))
    return [act.Pay(loan) for loan in range(least, most + 1)]


@functools.cache
def _mixes(cards: int) -> tuple[act.Draw, ...]:
    return tuple(
        act.Draw(attack, defence, cards - attack - defence)
        for attack in range(cards + 1)
        for defence in range(cards + 1 - attack)
    )


def _tactics(table: Situation, seat: int) -> list[Action]:
    return [act.LayTactic(tactic) for tactic in table.players[seat].tactics]


def _bets(table: Situation, seat: int) -> list[Action]:
    return [act.Bet(table.star_of(fighter).id) for fighter in table.standing]


def _turn(table: Situation, seat: int) -> list[Action]:
    kit, player = table.kit, table.players[seat]
    kinds = sorted(set(player.hand))
    rivals = [rival for rival in table.standing if rival != seat]
    attacks = kit.attacks
    actions: list[Action] = [
        act.Attack(c, rival) for c in kinds if c in attacks for rival in rivals
    ]
    actions += [act.Use(card) for card in kinds if kit.cards[card].own_turn]
    actions += map(act.Discard, kinds)
    for key in player.aids:
        aid = kit.aids[key]
        if aid.moment is Moment.TURN:
            targets: list[int | None] = [*rivals] if needs_rival(aid.text) else [None]
            actions += [act.Show(key, target) for target in targets]
    return actions


def _shows(table: Situation, seat: int, moment: Moment) -> list[Action]:
    aids = table.kit.aids
    return [act.Show(aid) for aid in table.players[seat].aids if aids[aid].moment is moment]


def _answers(table: Situation, seat: int) -> list[Action]:
    hand, counters = table.players[seat].hand, table.top.counters
    actions: list[Action] = [act.Counter(card) for card in counters if card in hand]
    actions += [act.Ability(card) for card in table.ability_of(seat) if card in counters]
    return [*actions, *_shows(table, seat, Moment.ANSWERING), PASS]


def _presses(table: Situation, seat: int) -> list[Action]:
    foe, attacks = table.foe_of(seat), table.kit.attacks
    assert foe is not None
    cards = sorted(attacks.intersection(table.players[seat].hand))
    return [*[act.Attack(card, foe) for card in cards], PASS]


def _places(table: Situation, seat: int) -> list[Action]:
    player = table.players[seat]
    return [*map(act.Place, may_lay(player.wheel, player.due[0])), PASS]


_BY_PHASE: Final[dict[Phase, Callable[[Situation, int], list[Action]]]] = {
    Phase.DRAFTING: _keeps,
    Phase.BUYING: _purchases,
    Phase.BIDDING: _bids,
    Phase.PAYING: _payments,
    Phase.TOUGHENING: lambda table, seat: [act.Toughen(), PASS],
    Phase.DRAWING: lambda table, seat: [*_mixes(table.draws(seat))],
    Phase.LAYING: _tactics,
    Phase.BETTING: _bets,
    Phase.TURN: _turn,
    Phase.ANSWERING: _answers,
    Phase.CHOOSING: lambda table, seat: [act.Choose(0), act.Choose(1)],
    Phase.SHOWING: lambda table, seat: [*_shows(table, seat, Moment.WOUNDING), PASS],
    Phase.PRESSING: _presses,
    Phase.PLACING: _places,
}
