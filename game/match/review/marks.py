"""The landmarks of a match for one seat: blows, great rolls, mistakes and finds."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from game.match.review.moments import LEAST_COST, Grade, Moment
from game.match.review.review import Review
from game.rules.contract import PUBLIC
from game.rules.log_text import who

_GREAT_LUCK: Final = 0.10
_GRADES: Final = {
    Grade.FIND: "A good find by {name}: {played}",
    Grade.SLIP: "A slip by {name}: {played}",
    Grade.MISTAKE: "A mistake by {name}: {played}",
    Grade.BLUNDER: "A blunder by {name}: {played}",
}


class Kind(Enum):
    BLOW_TAKEN = auto()
    BLOW_DEALT = auto()
    GREAT_LUCK = auto()
    OWN_FAULT = auto()
    OTHERS_FAULT = auto()
    FIND = auto()


class Mark(NamedTuple):
    kind: Kind
    beats: int
    """Where it stands in the match: before a choice, and after anything else."""
    chance: float
    worth: float
    """What it did to the seat's chance."""
    words: str
    """Written like a line of the log."""


def marks_for(review: Review, seat: int) -> list[Mark]:
    """Of the match as far as it has been judged, in the order of play."""
    moments = {moment.position.steps: moment for moment in review.moments}
    marks: list[Mark] = []
    for index in range(len(review.judged) - 1):
        if moment := moments.get(review.positions[index].steps):
            marks += _of_choice(review, index, seat, moment)
        marks += _of_what_followed(review, index, seat)
    return marks


def _of_choice(review: Review, index: int, seat: int, moment: Moment) -> Iterator[Mark]:
    beats, chance = moment.position.beats, review.judged[index].chances[seat]
    words = _GRADES[moment.grade].format(
        name=who(moment.seat), played=moment.caption(moment.played)
    )
    if moment.seat == seat:
        kind = Kind.FIND if moment.grade is Grade.FIND else Kind.OWN_FAULT
        yield Mark(kind, beats, chance, moment.points / 100, words)
    elif abs(worth := review.chosen(index, seat)) >= LEAST_COST[Grade.SLIP]:
        yield Mark(Kind.OTHERS_FAULT, beats, chance, worth, words)


def _of_what_followed(review: Review, index: int, seat: int) -> Iterator[Mark]:
    before, after = review.positions[index : index + 2]
    match, side = review.match, review.side_of(seat)
    chance, luck = review.judged[index + 1].chances[seat], review.luck(index, seat)
    change = chance - review.judged[index].chances[seat]
    for beat in range(before.beats, after.beats):
        blow = review.info.commentary.blow(*match.beat(beat, PUBLIC))
        if blow and (blow.to in side or blow.by in side):
            kind = Kind.BLOW_TAKEN if blow.to in side else Kind.BLOW_DEALT
            yield Mark(kind, after.beats, chance, change, f"A blow to {who(blow.to)}")
            return
    by_chance = review.info.deals_cards or (before.step and before.step.dice)
    if by_chance and abs(luck) >= _GREAT_LUCK:
        words = "A stroke of luck" if luck > 0 else "A stroke of bad luck"
        yield Mark(Kind.GREAT_LUCK, after.beats, chance, luck, words)
