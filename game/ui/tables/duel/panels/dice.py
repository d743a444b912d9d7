"""Rolls in colours and in words, and the ledger that keeps an exchange in sight."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from game.rules.duel.events import Purpose, Rolled
from game.rules.duel.scoring import LUCK_LOST_ON, luck_lost
from game.rules.duel.situation import Blow
from game.rules.log_text import count, listed
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.duel.layout import CARDS
from game.ui.widgets.dice_tray import DIE_TO_SPRITE
from game.ui.widgets.script import Die

SKILL, LUCK, HEAL = "white", "blue", "green"

_LEDGER_ROWS = 4
_FIVES_SCORE = (Purpose.ATTACK, Purpose.DARE, Purpose.HEAL)


def draw_die(
    canvas: Canvas, kind: str, face: int, at: Point, size: float, opacity: float = 1
) -> None:
    canvas.sprite(f"dice/{kind}/{face}", at, size * DIE_TO_SPRITE, opacity=opacity)


def pool(faces: Sequence[int], luck: Sequence[int], *, healing: bool) -> list[Die]:
    kind = HEAL if healing else SKILL
    return [Die(kind, face) for face in faces] + [Die(LUCK, face) for face in luck]


def dice_of(roll: Rolled) -> list[Die]:
    return pool(roll.faces, roll.luck, healing=roll.purpose is Purpose.HEAL)


def counting(roll: Rolled) -> list[int]:
    """Which of the dice score."""
    least = 1 if roll.purpose is Purpose.INITIATIVE else 5 if roll.purpose in _FIVES_SCORE else 6
    return [number for number, face in enumerate(roll.faces + roll.luck) if face >= least]


def scoring(blow: Blow) -> list[Die]:
    """The best first, as a block cancels them."""
    return [Die(SKILL, 6)] * blow.sixes + [Die(SKILL, 5)] * blow.fives


def kept(blow: Blow, rolls: Sequence[Rolled]) -> list[Die]:
    """Its scoring dice in the colours and order in which `rolls` threw them, if they did."""
    thrown = [dice_of(roll)[number] for roll in rolls for number in counting(roll)]
    return thrown if len(thrown) == blow.fives + blow.sixes else scoring(blow)


def draw_row(canvas: Canvas, dice: Sequence[Die], room: FRect) -> list[FRect]:
    """In the middle of `room`, as large as fits. Returns where each lies."""
    pitch = min(room.height, room.width / max(1, len(dice)))
    first = around((room.centerx - (len(dice) - 1) * pitch / 2, room.centery), pitch * 0.88)
    places = [first.move(number * pitch, 0) for number in range(len(dice))]
    for (kind, face), place in zip(dice, places, strict=True):
        draw_die(canvas, kind, face, place.center, place.width)
    return places


def result(roll: Rolled) -> str:
    faces = roll.faces + roll.luck
    if roll.purpose is Purpose.INITIATIVE:
        return f"total {sum(faces)}"
    scored = [faces[number] for number in counting(roll)]
    named = ((scored.count(6), "six", "sixes"), (scored.count(5), "five", "fives"))
    nothing = "no 5 or 6" if roll.purpose in _FIVES_SCORE else "no 6"
    return listed([count(*each) for each in named if each[0]] or [nothing])


def caption(roll: Rolled) -> str:
    return f"{roll.purpose.title()}: *{result(roll)}*"


def draw_ledger(canvas: Canvas, rolls: Sequence[Rolled], teams: Sequence[Team]) -> None:
    pitch = CARDS.height / _LEDGER_ROWS
    for row, roll in enumerate(rolls[-_LEDGER_ROWS:]):
        y, team = CARDS.top + (row + 0.5) * pitch, teams[roll.seat]
        canvas.box((CARDS.left + 8, y + pitch / 2 - 2, CARDS.width - 16, 1), "#b4823a50", radius=0)
        canvas.sprite(f"tokens/team_{team.name}", (CARDS.left + 30, y + 1), 42)
        canvas.text(roll.purpose.title(), (CARDS.left + 60, y), bold(28, team.text), widest=130)
        _draw_roll(canvas, roll, y)
        words = result(roll)
        if roll.purpose is not Purpose.DARE and (lost := luck_lost(roll.luck)):
            words += f", {lost} luck lost"
        canvas.text(words, (CARDS.right - 14, y), Style(26, palette.GOLD), "right", 350)


def _draw_roll(canvas: Canvas, roll: Rolled, y: float) -> None:
    dice, scored = dice_of(roll), counting(roll)
    step = min(56, 500 / len(dice))
    for place, number in enumerate(sorted(range(len(dice)), key=lambda n: -dice[n].face)):
        (kind, face), at = dice[number], (CARDS.left + 226 + place * step, y)
        draw_die(canvas, kind, face, at, step * 0.86, 1 if number in scored else 0.4)
        unlucky = kind == LUCK and face <= LUCK_LOST_ON and roll.purpose is not Purpose.DARE
        if unlucky or (kind, face) == (HEAL, 1):
            canvas.icon("cross", at, 28, palette.TARGET)
