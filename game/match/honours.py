"""What a finished match adds to the school's record, and what the record comes to."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.registry import LEVEL_NAMES, without_style
from game.match.match import Match
from game.match.seats import HUMAN, LONGEST_NAME
from game.rules.info import GameInfo
from game.rules.registry import GAMES
from game.storage.record import now
from game.storage.school import Result, School


class Standing(NamedTuple):
    won: int
    drawn: int
    lost: int


def result_of(match: Match) -> Result | None:
    """None if the school had no seat, or if the computer won it for them."""
    ours = (n for n, seat in enumerate(match.seats) if seat.is_own_school)
    seat = next(ours, None)
    if seat is None or not match.outcome:
        return None
    score = match.outcome.scores[seat]
    if score and (seat in match.stood_in_for or not match.seats[seat].is_human):
        return None
    rivals = [rival for number, rival in enumerate(match.plan.seats) if number != seat]
    if match.info.last_seat and seat != len(rivals):
        rivals = rivals[-1:]
    against = max((without_style(rival.level) for rival in rivals), key=(HUMAN, *LEVEL_NAMES).index)
    ended, name = now(), match.seats[seat].name
    mods = tuple(mod.name[:LONGEST_NAME] for mod in match.plan.opening.mods)
    return Result(match.info.id, against, score, name, ended, match.file_name, mods=mods)


def with_result(school: School, result: Result) -> School:
    """A match whose end is shown twice, as after a crash, counts once."""
    if result.match and any(earlier.match == result.match for earlier in school.results):
        return school
    return replace(school, results=(*school.results, result))


def standing(results: Iterable[Result]) -> Standing:
    scores = [result.score for result in results]
    won, lost = scores.count(1), scores.count(0)
    return Standing(won, len(scores) - won - lost, lost)


def is_newcomer(school: School) -> bool:
    return not (school.lessons or school.results)


def likeliest_game(school: School) -> GameInfo:
    """The one last played, or else one that was learnt, or else the shortest."""
    known = [*school.lessons, *(result.game for result in school.results)]
    if latest := next((game for game in reversed(known) if game in GAMES), None):
        return GAMES[latest]
    return min(GAMES.values(), key=lambda info: int(info.minutes.rpartition("–")[2]))
