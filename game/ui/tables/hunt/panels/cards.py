"""The cards of the console: a champion's moves and combos, a foe's intents, and plain choices."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.hunt.foes import Intent
from game.rules.hunt.kits import Technique
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import foe_cards, gauges, terms

_GAP = 6
_DULL, _DULL_SYMBOL = "#a8967c", "#5d4634"


class Plain(NamedTuple):
    symbol: str | looks.Figure
    caption: str


class Play(NamedTuple):
    technique: Technique
    chance: str = ""
    """That its first move hits with no boost."""


class Plan(NamedTuple):
    intent: Intent
    spaces: int


class Card(NamedTuple):
    id: Hashable
    name: str
    face: Plain | Play | Plan
    rect: FRect
    refusal: str | None = None


def places(room: FRect, number: int) -> list[FRect]:
    pitch = (room.width + _GAP) / number
    return [
        FRect(room.left + n * pitch, room.top, pitch - _GAP, room.height) for n in range(number)
    ]


def draw(canvas: Canvas, cards: Sequence[Card], lit: Hashable, *, offered: bool) -> None:
    """Cards that are not `offered` are somebody else's, and only there to be read."""
    for card in cards:
        rect, is_open = card.rect, card.refusal is None
        if is_open and card.id == lit:
            canvas.box(rect, "#7d2018", palette.GOLD, line=3)
        elif is_open:
            canvas.box(rect, "#38261d", palette.LEGAL if offered else palette.SEPIA)
        else:
            canvas.box(rect, "#1d1411", "#3d2b1e", line=1.5)
        canvas.box((rect.left + 3, rect.top + 3, rect.width - 6, 36), "#fff4d60e", radius=5)
        ink = palette.IVORY if is_open else _DULL
        canvas.text(
            card.name, (rect.centerx, rect.top + 21), bold(26, ink), "centre", rect.width - 14
        )
        match card.face:
            case Plain() as plain:
                _draw_plain(canvas, rect, plain, is_open)
            case Play() as play:
                _draw_play(canvas, rect, play, is_open)
            case Plan(intent, spaces):
                _draw_plan(canvas, rect, intent, spaces, ink)


def _draw_plain(canvas: Canvas, rect: FRect, plain: Plain, is_open: bool) -> None:
    middle = (rect.centerx, rect.top + 75)
    if isinstance(plain.symbol, str):
        dye = palette.CLAY if is_open else _DULL_SYMBOL
        canvas.sprite(
            plain.symbol,
            middle,
            68 if "dice/" in plain.symbol else 52,
            None if "dice/" in plain.symbol else dye,
        )
    else:
        canvas.place(looks.portrait(plain.symbol, canvas.px(64)), middle)
    style = Style(colour=palette.PAPYRUS if is_open else _DULL)
    canvas.text(plain.caption, (rect.centerx, rect.bottom - 22), style, "centre", rect.width - 12)


def _draw_play(canvas: Canvas, rect: FRect, play: Play, is_open: bool) -> None:
    technique, left, right = play.technique, rect.left + 8, rect.right - 9
    ink, accent = (palette.IVORY, palette.CLAY) if is_open else (_DULL, _DULL_SYMBOL)
    damage = "+".join(str(move.damage) for move in technique.moves)
    canvas.sprite(terms.DAMAGE.symbol, (left + 11, rect.top + 59), 26, accent)
    canvas.text(damage, (left + 26, rect.top + 59), bold(28, ink), widest=rect.width - 94)
    gauges.statistic(
        canvas, terms.REACH.symbol, technique.reach, (right - 45, rect.top + 59), ink, accent
    )
    needs = ", ".join(str(move.to_hit) for move in technique.moves)
    words = Style(colour=palette.PAPYRUS if is_open else _DULL)
    canvas.text(f"To hit {needs}", (left + 2, rect.top + 91), words, widest=rect.width - 20)
    y = rect.bottom - 22
    canvas.sprite("hunt/token", (left + 14, y + 1), 34, opacity=1 if is_open else 0.45)
    canvas.text(str(technique.cost), (left + 34, y), bold(28, ink))
    canvas.text(play.chance, (right, y), bold(30, palette.GOLD if is_open else _DULL), "right")


def _draw_plan(canvas: Canvas, rect: FRect, intent: Intent, spaces: int, ink: str) -> None:
    at = (rect.right - 60, rect.top + 21)
    gauges.statistic(canvas, "icons/foot", spaces, at, ink, palette.BRONZE)
    if intent.tiring:
        canvas.icon("hourglass", (rect.left + 24, rect.top + 21), 24, palette.BRONZE)
    pitch = min(46, (rect.height - 46) / len(intent.blows))
    for number, blow in enumerate(intent.blows):
        row = FRect(rect.left + 10, rect.top + 44 + number * pitch, rect.width - 20, pitch)
        foe_cards.draw_blow(canvas, row, blow, ink)
