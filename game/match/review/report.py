"""A complete review as plain text, and as JSON."""

from collections.abc import Iterator
from typing import Any

from game.match.review.moments import Grade, Moment
from game.match.review.review import TURNING_POINTS, Review, Split
from game.match.review.story import story_of
from game.rules.dice import percent
from game.rules.log_text import unmarked

LESS_SURE = "The judge was fitted without mods, so its chances are less sure here."


def in_points(split: Split) -> Split:
    """Whole points that still add up: luck takes up the rounding."""
    start, choices, rivals, _, result = (round(100 * part) for part in split)
    return Split(start, choices, rivals, result - start - choices - rivals, result)


def as_json(review: Review) -> dict[str, Any]:
    def seat_entry(seat: int) -> dict[str, Any]:
        turning = review.moments_of(seat)[:TURNING_POINTS]
        return {
            "name": review.match.seats[seat].name,
            **review.split(seat)._asdict(),
            "loss_per_choice": review.loss_per_choice(seat),
            "moments": [_moment_entry(review, moment) for moment in turning],
        }

    return {
        "game": review.info.id,
        "story": _named(review, story_of(review.match)),
        "seats": [seat_entry(seat) for seat in range(len(review.match.seats))],
        "moments": [_moment_entry(review, moment) for moment in review.moments],
    }


def as_text(review: Review) -> Iterator[str]:
    yield f"{review.info.name}. {_named(review, story_of(review.match))}".strip()
    if review.match.plan.opening.mods:
        yield LESS_SURE
    for number, seat in enumerate(review.match.seats):
        start, choices, rivals, luck, result = in_points(review.split(number))
        yield ""
        yield (
            f"{seat.name}: {start}% at the start, {choices:+} by own choices,"
            f" {rivals:+} by the others' choices and {luck:+} by luck make {result}%."
        )
        if (loss := review.loss_per_choice(number)) is not None:
            yield f"  A choice cost {100 * loss:.2f} points on average."
        for moment in review.moments_of(number)[:TURNING_POINTS]:
            yield from _moment_lines(review, moment)


def _moment_lines(review: Review, moment: Moment) -> Iterator[str]:
    when = review.info.round_name.capitalize()
    yield f"  {when} {moment.round}: {moment.grade}, {moment.points:+} points."
    other = "Usual" if moment.grade is Grade.FIND else "Better"
    for label, rated in (("Played", moment.played), (other, moment.other)):
        yield f"    {label}: {moment.caption(rated)} ({percent(moment.stated(rated))})"
    yield f"    {_named(review, moment.why)}"


def _moment_entry(review: Review, moment: Moment) -> dict[str, Any]:
    other = "usual" if moment.grade is Grade.FIND else "better"
    return {
        "seat": moment.seat,
        "step": moment.position.steps,
        "round": moment.round,
        "grade": moment.grade.value,
        "worth": moment.worth,
        "played": str(moment.played.action),
        other: str(moment.other.action),
        "why": _named(review, moment.why),
    }


def _named(review: Review, line: str) -> str:
    names = [seat.name for seat in review.match.seats]
    return unmarked(line, names)
