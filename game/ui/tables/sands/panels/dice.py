"""Dice at rest, and the rack of Arena Dice on each play sheet."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.sands.symbols import Dice, Need, Symbol
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style
from game.ui.input.controls import Control
from game.ui.tables.sands.layout import RACKS
from game.ui.widgets.dice_tray import DIE_TO_SPRITE

_FACES = {
    Symbol.FOOT: 1,
    Symbol.SWORDS: 3,
    Symbol.SWORDS_AND_LAUREL: 4,
    Symbol.LAUREL: 5,
    Symbol.SKULL: 6,
}
_SYMBOL_TIPS = {
    Symbol.SKULL: "pays only for Step or No Action. The rival can spend it to take a die away",
    Symbol.FOOT: "pays to move, to Evade and to press, and counts towards the advantage",
    Symbol.LAUREL: "buys one more die for an attack or a defence, or plays to the crowd",
    Symbol.SWORDS: "pays for a Basic Attack",
    Symbol.SWORDS_AND_LAUREL: "pays for an Advanced Attack, a Counter, or a press by itself",
}


class DieId(NamedTuple):
    """An Arena Die on a play sheet."""

    seat: int
    number: int
    """Its place in the rack."""


def draw_die(
    canvas: Canvas, kind: str, face: int | str, centre: Point, size: float, opacity: float = 1
) -> None:
    canvas.sprite(f"dice/{kind}/{face}", centre, size * DIE_TO_SPRITE, opacity=opacity)


def draw_symbol(
    canvas: Canvas, symbol: Symbol | Need, centre: Point, size: float, opacity: float = 1
) -> None:
    """A price of any die stands on its edge, and so shows several faces."""
    face = "tumble_03" if symbol is Need.ANY else _FACES[Symbol(symbol.value)]
    draw_die(canvas, "arena", face, centre, size, opacity)


def dice_rects(seat: int, dice: Dice) -> list[FRect]:
    pitch = min(66, (RACKS[seat].width - 12) / max(1, len(dice)))
    first = Vector2(RACKS[seat].center) - ((len(dice) - 1) * pitch / 2, 0)
    return [around(first + (number * pitch, 0), pitch, 72) for number in range(len(dice))]


def die_tip(symbol: Symbol) -> str:
    return f"*{symbol.label}* {_SYMBOL_TIPS[symbol]}."


def controls(seat: int, dice: Dice) -> list[Control]:
    return [
        Control(DieId(seat, number), rect, tip=die_tip(dice[number]), group="dice")
        for number, rect in enumerate(dice_rects(seat, dice))
    ]


def show_rack(
    backdrop: Backdrop, seat: int, dice: Dice, paying: Collection[DieId], carried: DieId | None
) -> None:
    """The dice about to be paid stand out, and one that is `carried` leaves its shadow."""
    raised = sorted(die.number for die in paying if die.seat == seat)
    away = carried.number if carried and carried.seat == seat else None
    backdrop.show(RACKS[seat].inflate(12, 16), _draw_rack, seat, dice, raised, away)


def _draw_rack(canvas: Canvas, seat: int, dice: Dice, raised: list[int], away: int | None) -> None:
    if not dice:
        canvas.text("None", RACKS[seat].center, Style(colour=palette.MUTED), "centre")
    for number, (symbol, rect) in enumerate(zip(dice, dice_rects(seat, dice), strict=True)):
        size, centre = rect.width * 0.9, Vector2(rect.center) + (0, 2 - 10 * (number in raised))
        if number in raised:
            canvas.glow(around(centre, size + 6), palette.GOLD, 8)
        draw_symbol(canvas, symbol, centre, size, 0.25 if number == away else 1)
