"""Describes a school's season, supposing that the event in hand ends in a given way."""

import math
from typing import Final, NamedTuple

from game.ai.network import Features
from game.rules.roses import wheel
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.pieces import Perk
from game.rules.roses.situation import Situation

WIDTH: Final = 21
UNPLACED: Final = 3
"""The place of all who are neither first nor second."""
_LASTING_PERKS: Final = (Perk.FAVOUR, Perk.CARD, Perk.DISCOUNT, Perk.BOUNTY)
_AID_SHOWN: Final = 0.75
_SPACES_AN_EVENT: Final = (3.4, 3.0, 2.7, 2.4)
"""What a school adds to its wheel, by the number of players from two."""


class Takings(NamedTuple):
    """What an event brings a school. All are 0 once its wedges are placed."""

    place: int = 0
    bet: float = 0.0
    favour: float = 0.0
    at_stake: int = 0
    """The favour that wounds have yet to earn, for anyone."""
    is_in: bool = False


def takings_of(table: Situation, seat: int, unshown: float) -> Takings:
    """If he is unplaced and loses his bet. His aids would give `unshown` favour."""
    is_in = seat not in table.fallen and not table.outcome
    favour = table.players[seat].favour + _AID_SHOWN * min(unshown, table.pool) * is_in
    return Takings(UNPLACED, 0.0, favour, at_stake(table), is_in)


def at_stake(table: Situation) -> int:
    lives = sum([table.players[seat].life for seat in table.standing])
    return 0 if table.outcome else min(table.pool, lives)


def bets_pay(table: Situation, winner: int) -> list[float]:
    """For each seat. A bet that is not seen is taken to go to the longer odds."""
    pays, star = table.odds(winner).worth, table.players[winner].star
    unseen = pays**3 / sum([table.odds(seat).worth ** 2 for seat in table.order])
    return [unseen if p.bet == FACE_DOWN else pays * (p.bet == star) for p in table.players]


class Season:
    """One school's, with `to_come` events after the one in hand."""

    def __init__(self, table: Situation, seat: int, to_come: int) -> None:
        player, school = table.players[seat], table.school_of(seat)
        self._table, self._to_come, self._has_bonus = table, to_come, bool(player.bonus)
        self._glory, self._spaces = player.glory, wheel.filled(player.wheel)
        self._bonus = table.wheel_bonus(seat)
        self._perks = (
            *[player.boon(perk) for perk in (Perk.CARD, Perk.LIFE, Perk.FAVOUR)],
            *[to_come * school.gives(perk) / 2 for perk in _LASTING_PERKS],
            min(to_come, player.perk_uses),
        )

    def describe(self, takings: Takings) -> Features:
        """Each figure is over the spread of all that is still open, so that one set of weights
        serves from the first event to the last."""
        table, to_come, players = self._table, self._to_come, len(self._table.players)
        place, bet, favour, favour_open, is_in = takings
        glory, spaces, stake = self._glory + bet, self._spaces + bet / 2.5, 0.0
        if place:
            event = table.spectacle
            for wedge in (event.first, event.second, ())[place - 1]:
                glory, spaces = glory + wedge.worth, spaces + wedge.width
            stake = favour_open / event.rate * is_in
            traded = favour / event.rate - 0.4 if is_in else favour // event.rate
            traded += stake * (1.4 if place == 1 else 0.7) / players
            glory += traded
            spaces += traded / 3 + 0.35 if is_in else math.ceil(traded / 3)
        doubt = favour_open / 5 + table.has_betting * bool(place)
        spread, last = math.sqrt(0.3 + doubt + 14 * to_come), float(not to_come)
        room = wheel.SPACES - 0.5 - spaces - to_come * _SPACES_AN_EVENT[players - 2]
        bonus = self._bonus * (1 - math.tanh(room / math.sqrt(0.2 + doubt / 3 + 2 * to_come))) / 2
        figures = (
            glory,
            glory * last,
            glory * (to_come > 1),
            glory * (players - 2) / 3,
            bonus,
            bonus * last,
            spaces * (not last and not self._has_bonus),
            max(0.0, spaces - wheel.SPACES),
            stake * (place == 1),
            stake * (place == 2),
            stake,
            last * (place == 1),
            last * (place == 2),
            *self._perks,
        )
        return tuple([figure / spread for figure in figures])
