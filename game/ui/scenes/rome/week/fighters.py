"""Under the posters: the gladiators to choose from, and the sheet that one has in that game."""

from typing import Final

from pygame import FRect, Vector2

from game.rules.booking import Sheet
from game.rules.rome import previews
from game.rules.rome.gladiator import Gladiator
from game.ui.beasts import Beast
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, shortened
from game.ui.figures import Look
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.week.actors import Actor, Cast
from game.ui.scenes.rome.week.parties import percent

ROSTER: Final = FRect(22, 748, 812, 262)
SHEET: Final = FRect(858, 748, 696, 262)
_TILES = FRect(ROSTER.left + 14, ROSTER.top + 54, ROSTER.width - 28, ROSTER.height - 68)
_WIDEST_TILE, _FIGURE_WIDTH = 190, 130
_MOST_LINES = 5
_HURT = "#f4907a"


def paint_roster(canvas: Canvas, question: str) -> None:
    ornaments.panel(canvas, ROSTER)
    y = ROSTER.top + 30
    ornaments.heading(canvas, question, (ROSTER.left + 24, y), ROSTER.width - 270)
    quiet = Style(24, palette.MUTED)
    canvas.text("Chance of winning", (ROSTER.right - 24, y), quiet, "right", 206)


def tile_of(number: int, of: int) -> FRect:
    pitch = min(_WIDEST_TILE, _TILES.width / of)
    centre = _TILES.centerx + (number - (of - 1) / 2) * pitch
    return around((centre, _TILES.centery), pitch - 7, _TILES.height)


def paint_tile(
    canvas: Canvas, tile: FRect, who: Gladiator, colours: str, chance: float | None, *, sent: bool
) -> None:
    if sent:
        canvas.box(tile, palette.OXBLOOD, palette.GOLD)
        canvas.icon("swords", (tile.left + 18, tile.top + 18), 22, palette.GOLD)
    else:
        canvas.box(tile, "#33221c", palette.LEGAL)
    face = around((tile.centerx, tile.top + 50), 84)
    canvas.place(looks.portrait(who, colours, canvas.px(face.width)), face.center)
    about, ink = who.armatura.capitalize(), palette.PAPYRUS
    if condition := previews.condition(who):
        about, ink = condition.partition(":")[0], palette.IVORY if sent else _HURT
        badge = around(face.inflate(-16, -20).bottomright, 30)
        canvas.box(badge, palette.WOUND, palette.IVORY, line=1.5, radius=15)
        canvas.icon("drop" if who.injury else "hourglass", badge.center, 18, palette.IVORY)
    for words, style, down in (
        (shortened(who.name, 12), bold(26), 110),
        (about, Style(24, ink), 139),
        (percent(chance), bold(32, palette.GOLD), 172),
    ):
        canvas.text(words, (tile.centerx, tile.top + down), style, "centre", tile.width - 8)


def mark_as_asked_for(canvas: Canvas, tile: FRect) -> None:
    """He would get the host's bonus."""
    badge = around((tile.right - 19, tile.top + 19), 30)
    canvas.box(badge, palette.GOLD, palette.INK, line=1.5, radius=15)
    canvas.icon("laurel", badge.center, 21, palette.INK)


def paint_sheet(canvas: Canvas, heading: str, figure: Look | Beast, sheet: Sheet) -> None:
    ornaments.panel(canvas, SHEET, "papyrus")
    feet = Vector2(SHEET.left + _FIGURE_WIDTH / 2 - 6, SHEET.bottom - 18)
    niche = FRect(SHEET.left + 4, SHEET.top, _FIGURE_WIDTH + 4, SHEET.height)
    canvas.sprite(looks.FAME, niche.center, 116, "#c8a45c", opacity=0.4)
    Cast([Actor(figure, "triumph")], feet, 164, niche).draw(canvas)
    room = FRect(niche.right + 4, SHEET.top, SHEET.right - niche.right - 22, SHEET.height)
    ornaments.heading(canvas, heading, (room.left, room.top + 26), room.width, palette.OXBLOOD)
    pitch = room.width / max(1, len(sheet.figures))
    for place, (caption, number) in enumerate(sheet.figures):
        disc = around((room.left + (place + 0.5) * pitch, room.top + 66), 44)
        disc.inflate_ip(14 * (number > 99), 0)
        canvas.box(disc, palette.shade(palette.OXBLOOD, 0.15), palette.GOLD, radius=22)
        canvas.text(str(number), disc.center, bold(26), "centre", disc.width - 8)
        style = Style(24, palette.INK)
        canvas.text(caption, (disc.centerx, disc.bottom + 15), style, "centre", pitch - 4)
    _paint_lines(canvas, FRect(room.left, room.top + 122, room.width, room.height - 130), sheet)


def _paint_lines(canvas: Canvas, room: FRect, sheet: Sheet) -> None:
    canvas.box((*room.topleft, room.width, 1.5), palette.SEPIA + "60", radius=0)
    lines = sheet.lines[:_MOST_LINES]
    pitch, name = min(34, room.height / max(1, len(lines))), bold(24, palette.INK)
    for place, (caption, effect) in enumerate(lines):
        y = room.top + 2 + (place + 0.5) * pitch
        edge = canvas.text(caption, (room.left, y), name, widest=130) + 10
        canvas.text(effect, (edge, y), Style(24, palette.SEPIA), widest=room.right - edge)
