"""Rolls in colours and in words, and the ledger that keeps an exchange in sight."""

from collections.abc import Sequence

from pygame.typing import Point

from game.rules.duel.events import Purpose, Rolled, Struck
from game.rules.duel.scoring import LUCK_LOST_ON, luck_lost
from game.rules.log_text import count, listed
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.duel.layout import CARDS
from game.ui.widgets.script import Die

SKILL, LUCK, HEAL = "white", "blue", "green"

_DIE_TO_SPRITE = 160 / 112
_LEDGER_ROWS = 2


def draw_die(
    canvas: Canvas, kind: str, face: int, at: Point, size: float, opacity: float = 1
) -> None:
    canvas.sprite(f"dice/{kind}/{face}", at, size * _DIE_TO_SPRITE, opacity=opacity)


def pool(faces: Sequence[int], luck: Sequence[int], *, healing: bool) -> list[Die]:
    kind = HEAL if healing else SKILL
    return [Die(kind, face) for face in faces] + [Die(LUCK, face) for face in luck]


def dice_of(roll: Rolled) -> list[Die]:
    return pool(roll.faces, roll.luck, healing=roll.purpose is Purpose.HEAL)


def counting(roll: Rolled) -> list[int]:
    """Which of the dice score."""
    least = {Purpose.INITIATIVE: 1, Purpose.ATTACK: 5, Purpose.HEAL: 5}.get(roll.purpose, 6)
    return [number for number, face in enumerate(roll.faces + roll.luck) if face >= least]


def result(roll: Rolled) -> str:
    faces = roll.faces + roll.luck
    if roll.purpose is Purpose.INITIATIVE:
        return f"total {sum(faces)}"
    scored = [faces[number] for number in counting(roll)]
    named = ((scored.count(6), "six", "sixes"), (scored.count(5), "five", "fives"))
    nothing = "no 5 or 6" if roll.purpose in (Purpose.ATTACK, Purpose.HEAL) else "no 6"
    return listed([count(*each) for each in named if each[0]] or [nothing])


def caption(roll: Rolled) -> str:
    return f"{roll.purpose.title()}: *{result(roll)}*"


def draw_ledger(
    canvas: Canvas, rolls: Sequence[Rolled], struck: Struck | None, teams: Sequence[Team]
) -> None:
    pitch = CARDS.height / _LEDGER_ROWS
    for row, roll in enumerate(rolls[-_LEDGER_ROWS:]):
        y, team = CARDS.top + (row + 0.5) * pitch, teams[roll.seat]
        canvas.box((CARDS.left + 8, y + pitch / 2 - 2, CARDS.width - 16, 1), "#b4823a50", radius=0)
        canvas.sprite(f"tokens/team_{team.name}", (CARDS.left + 30, y + 1), 42)
        canvas.text(roll.purpose.title(), (CARDS.left + 60, y), bold(28, team.text), widest=130)
        blocked = struck.blocked if struck and roll.purpose is Purpose.ATTACK else 0
        _draw_row(canvas, roll, y, blocked, teams[1 - roll.seat])
        words = result(roll)
        if lost := luck_lost(roll.luck):
            words += f", {lost} luck lost"
        canvas.text(words, (CARDS.right - 14, y), Style(26, palette.GOLD), "right", 350)


def _draw_row(canvas: Canvas, roll: Rolled, y: float, blocked: int, blocker: Team) -> None:
    """The best first, as a block cancels them."""
    dice, scoring = dice_of(roll), counting(roll)
    step = min(52, 530 / len(dice))
    for place, number in enumerate(sorted(range(len(dice)), key=lambda n: -dice[n].face)):
        (kind, face), at = dice[number], (CARDS.left + 226 + place * step, y)
        draw_die(canvas, kind, face, at, min(44, step * 0.92), 1 if number in scoring else 0.4)
        if place < blocked:
            canvas.icon("shield", at, 40, palette.INK)
            canvas.icon("shield", at, 32, blocker.text)
        elif (kind == LUCK and face <= LUCK_LOST_ON) or (kind, face) == (HEAL, 1):
            canvas.icon("cross", at, 28, palette.TARGET)
