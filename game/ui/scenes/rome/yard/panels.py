"""What the panel beside the yard shows: a gladiator, his orders, a building or the trainers."""

from collections.abc import Hashable
from typing import Final

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.rome import previews
from game.rules.rome.choices import Build
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.previews import Progress
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import GOLD, INK, IVORY, LEGAL, MUTED, OXBLOOD, SEPIA
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.scenes.rome import looks, sheet
from game.ui.scenes.rome import yard_layout as layout
from game.ui.scenes.rome.sheet import BODY, MARGIN, below
from game.ui.scenes.rome.yard import signs
from game.ui.scenes.rome.yard_layout import PANEL

BUILD: Final = FRect(PANEL.left + MARGIN, PANEL.bottom - 92, PANEL.width - 2 * MARGIN, 68)


def draw_panel(canvas: Canvas, road: Road, subject: Hashable) -> None:
    """`subject` is the id of a control in the yard."""
    match subject:
        case ("gladiator", int(number)):
            _draw_gladiator(canvas, road, road.gladiator(number))
        case ("building", str(building)):
            _draw_building(canvas, road, building)
        case "trainers":
            _draw_trainers(canvas, road)
        case _:
            _draw_empty_school(canvas, road)


def draw_onward(canvas: Canvas, *, lit: bool) -> None:
    ornaments.material(canvas, layout.ONWARD, "plaster", "#a82c20" if lit else OXBLOOD)
    ornaments.frame(canvas, layout.ONWARD, studs=lit)
    canvas.text("To the contracts", layout.ONWARD.center, title(32), "centre", BUILD.width)


def _draw_gladiator(canvas: Canvas, road: Road, gladiator: Gladiator) -> None:
    """His sheet, and at its foot how he is and what this week will do for him."""
    order = previews.order_preview(road, gladiator, gladiator.order)
    states = (previews.condition(gladiator), "New gear for the next fight" * bool(gladiator.gear))
    runs = [Run(f"{state}. ", bold(colour=OXBLOOD)) for state in states if state]
    week = canvas.paragraph([*runs, Run(order.text, BODY)], BUILD.width)
    footer = canvas.size_of(week).y + 82
    spare = sheet.draw_sheet(canvas, PANEL, gladiator, road.colours, footer)
    sheet.draw_figure(canvas, spare, gladiator, road.colours)
    y = PANEL.bottom - footer + 10
    _draw_gauge(canvas, f"Level {gladiator.level}", y, previews.next_level(gladiator))
    _draw_gauge(canvas, order.title, y + 36, order.progress)
    canvas.place(week, (BUILD.left, y + 52), "topleft")


def _draw_gauge(canvas: Canvas, heading: str, y: float, progress: Progress | None) -> None:
    if progress:
        canvas.text(heading, (BUILD.left, y), title(26, OXBLOOD), widest=190)
        sheet.draw_progress(canvas, FRect(BUILD.right - 180, y - 9, 180, 18), progress)
    else:
        ornaments.heading(canvas, heading, (BUILD.left, y), BUILD.width, OXBLOOD)


def _draw_trainers(canvas: Canvas, road: Road) -> None:
    room = _draw_heading(canvas, road, "Trainers", "Freed, and still here", looks.symbol("trainer"))
    sheet.draw_notes(canvas, room, [previews.trainer_note(each) for each in road.trainers])


def _draw_empty_school(canvas: Canvas, road: Road) -> None:
    room = _draw_heading(canvas, road, "An empty yard", "Nobody can fight", looks.SKULL)
    words = "Buy a gladiator at the market before you look at the contracts."
    canvas.place(canvas.paragraph([Run(words, BODY)], room.width), room.topleft, "topleft")


def _draw_building(canvas: Canvas, road: Road, building: str) -> None:
    preview, refusal = previews.building_preview(road, building), road.why_not(Build(building))
    level = f"Level {preview.level} of {signs.LEVELS}" if preview.level else "Not built"
    room = _draw_heading(canvas, road, preview.name, level, looks.symbol(building))
    picture = _likeness(building, min(preview.level + 1, signs.LEVELS), canvas.px(230))
    canvas.place(picture, (room.centerx, room.top + 120))
    room = below(room, 260)
    for number, each in enumerate(content().buildings[building].levels, 1):
        y, built = room.top + 14, number <= preview.level
        canvas.text(f"Level {number}", (room.left, y), title(26, OXBLOOD))
        if built:
            canvas.text("Built", (room.right, y), bold(colour=INK), "right")
        else:
            signs.draw_price(canvas, each.cost, (room.right, y), INK)
        words = preview.has if number == preview.level else each.text
        block = canvas.paragraph([Run(words, Style(26, BODY.colour))], room.width)
        canvas.place(block, (room.left, y + 18), "topleft")
        room = below(room, canvas.size_of(block).y + 52)
    if preview.cost is None:
        return
    if refusal:
        block = canvas.paragraph([Run(refusal, bold(colour=OXBLOOD))], room.width, centred=True)
        canvas.place(block, (BUILD.centerx, BUILD.top - 10), "midbottom")
    canvas.box(BUILD, sheet.SLATE, SEPIA if refusal else LEGAL, line=4)
    ink = MUTED if refusal else IVORY
    canvas.text("Build", (BUILD.left + 24, BUILD.centery), title(30, ink))
    signs.draw_price(canvas, preview.cost, (BUILD.right - 24, BUILD.centery), ink)


def _draw_heading(canvas: Canvas, road: Road, name: str, under: str, symbol: str) -> FRect:
    room = sheet.draw_band(canvas, PANEL, looks.house(road.colours).colour)
    left, width = PANEL.left + 108, PANEL.width - 128
    canvas.sprite(symbol, (PANEL.left + 58, PANEL.top + 55), 66, GOLD)
    canvas.text(name, (left, PANEL.top + 36), title(34), widest=width)
    canvas.text(under, (left, PANEL.top + 78), Style(), widest=width)
    return room


@cached(megabytes=1)
def _likeness(building: str, level: int, height: int) -> Surface:
    """The building alone, without the shadow and the ground around it."""
    whole = sprites.with_alpha(sprites.load(f"rome/yard/{building}_{level}"))
    site = layout.SITES[building]
    strip = site.body.inflate(150, 999).clip(site.picture).move(-Vector2(site.picture.topleft))
    zoom = whole.width / site.picture.width
    part = whole.subsurface(whole.get_rect().clip([edge * zoom for edge in strip]))
    solid = part.subsurface(part.get_bounding_rect(250))
    return pygame.transform.smoothscale(
        solid, solid.get_rect().fit(0, 0, height * 1.6, height).size
    )
