"""The plate of a gladiator who has a goal, with how near he is to it."""

from typing import NamedTuple

from game.rules.duel.goals import Aim
from game.rules.duel.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import bold
from game.ui.input.controls import Control
from game.ui.tables.duel.layout import GOALS

_WORDS = {
    Aim.BLOWS: (
        "Hits of {least}+: {done} of {needed}",
        "*Goal.* Landing {needed} blows of {least} damage or more wins the bout, as a fall does.",
    ),
    Aim.ARTS: (
        "Arts: {done} of {needed}",
        "*Goal.* Using {needed} arts wins the bout, as a fall does.",
    ),
    Aim.SURVIVAL: (
        "Lasted {done} of {needed} turns",
        "*Goal.* Standing at the end of turn {needed} wins the bout, however wounded.",
    ),
}


class Progress(NamedTuple):
    seat: int
    words: str
    tip: str
    share: float


def progress(view: Situation, seat: int) -> Progress | None:
    own = view.gladiators[seat]
    if not (goal := own.goal):
        return None
    done, needed = own.tally, goal.count
    if own.must_survive:
        lasted = bool(view.outcome and own.health and view.turn == view.turn_limit)
        done, needed = max(0, view.turn - 1) + lasted, view.turn_limit
    words, tip = (
        each.format(done=done, needed=needed, least=goal.least) for each in _WORDS[goal.aim]
    )
    return Progress(seat, words, tip, done / needed)


def controls(view: Situation, seat: int) -> list[Control]:
    shown = progress(view, seat)
    return [Control(("goal", seat), GOALS[seat], tip=shown.tip, group="plates")] if shown else []


def draw_progress(canvas: Canvas, shown: Progress, colour: str) -> None:
    plate = GOALS[shown.seat]
    with canvas.as_piece("badge", ("goal", shown.seat)):
        canvas.box(plate, "#1b1311f0", radius=10)
        if shown.share:
            done = (*plate.topleft, plate.width * shown.share, plate.height)
            canvas.box(done, palette.shade(colour, 0.2), radius=10)
        canvas.box(plate, outline=palette.GOLD, radius=10)
        canvas.text(shown.words, plate.center, bold(), "centre", plate.width - 16)
