"""One sentence on how a match went, from the course of the winner's chances."""

import itertools
import math
from typing import Final, NamedTuple

from game.ai.registry import win_chances
from game.match.match import Match
from game.rules.dice import percent
from game.rules.log_text import who
from game.storage.record import CONCEDE

_MOST_ASKED: Final = 150
"""Of a longer match only so many positions are judged, since the result screen waits for it."""
_BEHIND, _CLEAR = 0.6, 0.6
"""A share of an even chance, and a chance."""
_SEESAW: Final = 3

_DRAW = "{name} came closest, at {high} in {round} {peak}, but nobody finished it."
_GIVEN_UP = "{name} stood at {latest} when the match was given up in {round} {last}."
_COMEBACK = "Down to {low} in {round} {trough}, {name} came back to win in {round} {last}."
_SWIFT_COMEBACK = "Down to {low}, {name} turned it round and won, all in {round} {last}."
_TO_AND_FRO = "The lead changed hands {changes} times before {name} kept it in {round} {clear}."
_FAVOURITE = "{name} began at {first} and never let it go."
_AT_THE_END = "It stayed open until the last {round}, when {name} settled it."
_DREW_CLEAR = "{name} drew clear in {round} {clear}, and won in {round} {last}."


class _Point(NamedTuple):
    chance: float
    round: int


def story_of(match: Match) -> str:
    """Written like a line of the log. It is empty if the match's course is not on record."""
    *positions, end = match.course()
    if not positions:
        return ""
    assert match.outcome is not None
    scores, info = match.outcome.scores, match.info
    seat = scores.index(max(scores))
    asked = positions[:: -math.ceil(len(positions) / _MOST_ASKED)][::-1]
    views = [position.state.view(seat) for position in asked]
    points = [_Point(win_chances(view)[seat], info.commentary.round_of(view)) for view in views]
    sides = len({info.side_of(other, len(scores)) for other in range(len(scores))})
    low, high = min(points), max(points)
    last = info.commentary.round_of(end.state.view(seat))
    clear = next((point.round for point in reversed(points) if point.chance < _CLEAR), None)
    changes = _changes_of_lead([point.chance * sides for point in points])
    if scores[seat] < 1:
        sentence = _DRAW
    elif match.steps[-1].move == CONCEDE:
        sentence = _GIVEN_UP
    elif low.chance * sides < _BEHIND:
        sentence = _COMEBACK if low.round < last else _SWIFT_COMEBACK
    elif clear is None:
        sentence = _FAVOURITE
    elif changes >= _SEESAW and sides == 2:
        sentence = _TO_AND_FRO
    else:
        sentence = _DREW_CLEAR if clear < last else _AT_THE_END
    party = len(info.side_of(seat, len(scores))) > 1
    line = sentence.format(
        name="the champions" if party else who(seat),
        round=info.round_name,
        first=percent(points[0].chance),
        latest=percent(points[-1].chance),
        low=percent(low.chance),
        trough=low.round,
        high=percent(high.chance),
        peak=high.round,
        changes=changes,
        clear=clear,
        last=last,
    )
    return line[0].upper() + line[1:]


def _changes_of_lead(shares: list[float]) -> int:
    """`shares` are of an even chance. A lead is a tenth more or less."""
    ahead = [share > 1 for share in shares if abs(share - 1) > 0.1]
    return sum(one != other for one, other in itertools.pairwise([*ahead, True]))
