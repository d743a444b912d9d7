"""What a review and a trial leave in the school: its loss per choice, its blunders, its solved."""

import statistics
from typing import Final

from msgspec.structs import replace

from game.match.review.moments import Grade
from game.match.review.review import Review
from game.storage.record import How
from game.storage.school import Blunder, School

_MOST_BLUNDERS: Final = 30
_A_MATCH: Final = 2


def with_review(review: Review, school: School) -> School:
    """Only a match that is on the school's record counts, and only once."""
    match, file = review.match, review.match.file_name
    counted = [result for result in school.results if result.match == file and result.loss is None]
    ours = [n for n, seat in enumerate(match.seats) if seat.livery and seat.livery.school]
    by_hand = [n for n in ours if match.seats[n].is_human and n not in match.stood_in_for]
    losses = [loss for seat in by_hand if (loss := review.loss_per_choice(seat)) is not None]
    if not (file and counted and losses):
        return school
    measured = replace(counted[0], loss=statistics.fmean(losses))
    blunders = [
        Blunder(review.info.id, file, moment.position.steps)
        for seat in by_hand
        for moment in review.moments_of(seat)
        if moment.grade is Grade.BLUNDER
        and moment.position.step
        and moment.position.step.how is How.CHOSEN
    ]
    return replace(
        school,
        results=tuple(measured if each is counted[0] else each for each in school.results),
        blunders=(*school.blunders, *blunders[:_A_MATCH])[-_MOST_BLUNDERS:],
    )


def losses_in(game: str, school: School) -> list[float]:
    """From the earliest reviewed match."""
    return [each.loss for each in school.results if each.game == game and each.loss is not None]


def with_solved(trial: str | Blunder, school: School) -> School:
    if isinstance(trial, str):
        return replace(school, trials=tuple(sorted({*school.trials, trial})))
    marked = (replace(each, solved=True) if each == trial else each for each in school.blunders)
    return replace(school, blunders=tuple(marked))
