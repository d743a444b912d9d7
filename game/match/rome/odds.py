"""A contract's chance of being won, as the game's judge sees it before the first choice."""

import statistics
from collections.abc import Sequence

import msgspec

from game.ai.registry import win_chances
from game.match.launch import prepare
from game.rules.chance import RecordedChance
from game.rules.contract import PUBLIC
from game.rules.data import cached_data
from game.rules.registry import GAMES
from game.rules.rome import staging
from game.rules.rome.state import RoadState
from game.rules.series import Fixture

_OPENINGS = 4
_LEAST = 0.01


def shown_chance(road: RoadState, offer: int, party: Sequence[int]) -> float:
    """For a Veteran. It is never from the dice or the deal that the fight will have."""
    return _judged(msgspec.json.encode(staging.fixture(road, offer, sorted(party))), len(party))


@cached_data
def _judged(fixture: bytes, party: int) -> float:
    due = msgspec.json.decode(fixture, type=Fixture)
    opening = prepare(due.game, len(due.seats), due.options, due.arena, due.position)
    chances = []
    for dice in map(RecordedChance, range(_OPENINGS)):
        seats = win_chances(GAMES[due.game].start(opening, dice, None).view(PUBLIC))
        chances.append(seats[0] if party == 1 else 1 - seats[-1])
        if not dice.take():  # it always opens alike
            break
    return min(1 - _LEAST, max(_LEAST, statistics.fmean(chances)))
