"""What a review and a trial leave in the school: its loss per choice, its blunders, its solved."""

import statistics
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.match.match import Match
from game.match.review.moments import Grade
from game.match.review.review import Review
from game.storage.record import How
from game.storage.school import Blunder, School

_MOST_BLUNDERS: Final = 30
_A_MATCH: Final = 2


class Findings(NamedTuple):
    """What a review says of the school's own choices."""

    match: str
    """Its file in `saves`."""
    loss: float | None = None
    """None if the school made no choice by hand."""
    blunders: tuple[Blunder, ...] = ()


def seats_by_hand(match: Match) -> list[int]:
    ours = [n for n, seat in enumerate(match.seats) if seat.is_own_school]
    return [n for n in ours if match.seats[n].is_human and n not in match.stood_in_for]


def findings_of(review: Review) -> Findings:
    file, seats = review.match.file_name or "", seats_by_hand(review.match)
    losses = [loss for seat in seats if (loss := review.loss_per_choice(seat)) is not None]
    blunders = [
        Blunder(review.info.id, file, moment.position.steps)
        for seat in seats
        for moment in review.moments_of(seat)
        if moment.grade is Grade.BLUNDER
        and moment.position.step
        and moment.position.step.how is How.CHOSEN
    ]
    return Findings(file, statistics.fmean(losses) if losses else None, tuple(blunders[:_A_MATCH]))


def with_findings(findings: Findings, school: School) -> School:
    """Only a match that is on the school's record counts, and only once."""
    due = [each for each in school.results if each.match == findings.match and each.loss is None]
    if not due or findings.loss is None:
        return school
    measured = replace(due[0], loss=findings.loss)
    return replace(
        school,
        results=tuple(measured if each is due[0] else each for each in school.results),
        blunders=(*school.blunders, *findings.blunders)[-_MOST_BLUNDERS:],
    )


def losses_in(game: str, school: School) -> list[float]:
    """From the earliest reviewed match."""
    return [each.loss for each in school.results if each.game == game and each.loss is not None]


def with_solved(trial: str | Blunder, school: School) -> School:
    if isinstance(trial, str):
        return replace(school, trials=tuple(sorted({*school.trials, trial})))
    marked = (replace(each, solved=True) if each == trial else each for each in school.blunders)
    return replace(school, blunders=tuple(marked))
