"""Describes a school's season, supposing that the event in hand ends in a given way."""

import math
from typing import Final, NamedTuple

from game.ai.network import Features
from game.rules.roses import wheel
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.pieces import Perk
from game.rules.roses.situation import Situation

WIDTH: Final = 21
_LASTING_PERKS: Final = (Perk.FAVOUR, Perk.CARD, Perk.DISCOUNT, Perk.BOUNTY)
_AID_SHOWN: Final = 0.75
_SPACES_AN_EVENT: Final = (3.4, 3.0, 2.7, 2.4)
"""What a school adds to its wheel, by the number of players from two."""


class Takings(NamedTuple):
    """What an event brings a school. All are 0 once its wedges are placed."""

    place: int = 0
    favour: float = 0.0
    bet: float = 0.0
    at_stake: int = 0
    """The favour that wounds have yet to earn, for anyone."""
    is_in: bool = False


def takings_of(table: Situation, seat: int, place: int, winner: int, unshown: float) -> Takings:
    """`unshown` is the favour that his aids would give."""
    is_in = seat not in table.fallen and not table.outcome
    favour = table.players[seat].favour + _AID_SHOWN * min(unshown, table.pool) * is_in
    return Takings(place, favour, _bet_pays(table, seat, winner), at_stake(table), is_in)


def at_stake(table: Situation) -> int:
    lives = sum([table.players[seat].life for seat in table.standing])
    return 0 if table.outcome else min(table.pool, lives)


def _bet_pays(table: Situation, seat: int, winner: int) -> float:
    """A bet that is not seen is taken to go to the longer odds."""
    bet, pays = table.players[seat].bet, table.odds(winner).worth
    if bet != FACE_DOWN:
        return pays * (bet == table.players[winner].star)
    return pays * pays**2 / sum([table.odds(star).worth ** 2 for star in table.order])


def describe(table: Situation, seat: int, takings: Takings, to_come: int) -> Features:
    """Each figure is over the spread of all that is still open, so that one set of weights serves
    from the first event to the last. `to_come` counts the later events."""
    player, school, players = table.players[seat], table.school_of(seat), len(table.players)
    place, favour, bet, favour_open, is_in = takings
    glory, spaces, stake = player.glory + bet, wheel.filled(player.wheel) + bet / 2.5, 0.0
    if place:
        event = table.spectacle
        prize = {1: event.first, 2: event.second}.get(place, ())
        stake = favour_open / event.rate * is_in
        traded = favour / event.rate - 0.4 if is_in else favour // event.rate
        traded += stake * (1.4 if place == 1 else 0.7) / players
        glory += sum([wedge.worth for wedge in prize]) + traded
        spaces += sum([wedge.width for wedge in prize])
        spaces += traded / 3 + 0.35 if is_in else math.ceil(traded / 3)
    doubt = favour_open / 5 + table.has_betting * bool(place)
    spread, last = math.sqrt(0.3 + doubt + 14 * to_come), float(not to_come)
    room = wheel.SPACES - 0.5 - spaces - to_come * _SPACES_AN_EVENT[players - 2]
    fills = (1 - math.tanh(room / math.sqrt(0.2 + doubt / 3 + 2 * to_come))) / 2
    bonus = fills * table.wheel_bonus(seat)
    figures = (
        glory,
        glory * last,
        glory * (to_come > 1),
        glory * (players - 2) / 3,
        bonus,
        bonus * last,
        spaces * (not last and not player.bonus),
        max(0.0, spaces - wheel.SPACES),
        stake * (place == 1),
        stake * (place == 2),
        stake,
        last * (place == 1),
        last * (place == 2),
        *[player.boon(perk) for perk in (Perk.CARD, Perk.LIFE, Perk.FAVOUR)],
        *[to_come * school.gives(perk) / 2 for perk in _LASTING_PERKS],
        min(to_come, player.perk_uses),
    )
    return tuple([figure / spread for figure in figures])
