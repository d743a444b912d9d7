"""Wedges, wheels, petals and buttons: the small things that every board has."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.roses.pieces import Boon, Perk
from game.rules.roses.wheel import SPACES, Laid, Wedge, Wheel
from game.ui import figures
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import look_of
from game.ui.tables.roses.panels.symbols import CARD, LIFE, PETAL

PORTRAIT = 80
_PERKS = {Perk.FAVOUR: PETAL, Perk.LIFE: LIFE, Perk.CARD: CARD}
_SPACE_DEGREES = 360 / SPACES
_WEDGE_HEIGHT, _WEDGE_REACH = 0.7, 0.58
"""Of a wheel's radius: a wedge's picture, and how far out its middle is."""


class Button(NamedTuple):
    id: Hashable
    rect: FRect
    label: str
    activate: Callable[[], object]
    refusal: str | None = None
    headline: str = ""
    repeatable: bool = False
    group: str = ""

    def control(self) -> Control:
        return Control(
            self.id,
            self.rect,
            self.activate,
            refusal=self.refusal,
            headline=self.headline,
            repeatable=self.repeatable,
            group=self.group,
        )

    def draw(self, canvas: Canvas, hovered: Hashable) -> None:
        hot = hovered == self.id and not self.refusal
        rim = palette.SEPIA if self.refusal else palette.GOLD if hot else palette.LEGAL
        canvas.box(self.rect, palette.OXBLOOD if hot else "#2e1f1a", rim, line=3, radius=10)
        style = bold(26, palette.MUTED if self.refusal else palette.IVORY)
        canvas.text(self.label, self.rect.center, style, "centre", self.rect.width - 20)


def draw_board(canvas: Canvas, name: str, rect: FRect = layout.BOARD) -> None:
    ornaments.material(canvas, rect, "tesserae", "#361c16")
    for left in (rect.left + 40, rect.centerx + 280):
        band = (left, rect.top + 16, rect.width / 2 - 320, 18)
        ornaments.meander(canvas, band, palette.shade(palette.CLAY, 0.35))
    ornaments.frame(canvas, rect)
    ornaments.banner(canvas, name, (rect.centerx, rect.top + 16), 440, size=28)


def tally(canvas: Canvas, sprite: str, number: object, at: Point, style: Style) -> float:
    """A piece with its left edge at `at`, and a number after it. Returns the right edge."""
    height = style.size + 6
    width = canvas.size_of(sprites.sprite(sprite, canvas.px(height))).x
    canvas.sprite(sprite, (at[0] + width / 2, at[1]), height)
    return canvas.text(str(number), (at[0] + width + 4, at[1]), style)


def wedge_sprite(wedge: Wedge) -> str:
    return f"roses/wedges/{wedge.metal}_{wedge.width}"


def draw_wedges(canvas: Canvas, wedges: Sequence[Wedge], at: Point, height: float = 44) -> float:
    """A row that starts at `at`. Returns its right edge."""
    edge = at[0]
    for wedge in wedges:
        width = height * (0.1 + 0.6 * wedge.width)
        canvas.sprite(wedge_sprite(wedge), (edge + width / 2, at[1]), height)
        edge += width
    return edge


def on_wheel(centre: Point, reach: float, space: float) -> Vector2:
    """The middle of a space. They run clockwise from the top."""
    return Vector2(0, -reach).rotate((space + 0.5) * _SPACE_DEGREES) + centre


def space_at(centre: Point, point: Vector2, wedge: Wedge) -> int:
    """Where `wedge` would lie if its middle were let go at `point`."""
    degrees = Vector2(0, -1).angle_to(point - centre)
    return round(degrees / _SPACE_DEGREES - wedge.width / 2) % SPACES


def wedge_place(centre: Point, radius: float, laid: Laid) -> tuple[Vector2, float]:
    """Its middle, and how far it is turned."""
    middle = laid.space + (laid.wedge.width - 1) / 2
    return on_wheel(centre, radius * _WEDGE_REACH, middle), -(middle + 0.5) * _SPACE_DEGREES


def draw_wedge(
    canvas: Canvas, wedge: Wedge, at: Point, radius: float, turn: float = 0, opacity: float = 1
) -> None:
    """At the size for a wheel of `radius`."""
    picture = _turned(wedge, canvas.px(radius * _WEDGE_HEIGHT), round(turn))
    canvas.place(picture, at, opacity=opacity)


def draw_wheel(
    canvas: Canvas, centre: Point, radius: float, wheel: Wheel, boons: Sequence[Boon], glory: int
) -> None:
    canvas.sprite("roses/wheel", centre, 2 * radius)
    for boon in boons:
        canvas.sprite(_PERKS[boon.perk], on_wheel(centre, radius * 0.72, boon.space), radius * 0.2)
        if radius > 200:
            at = on_wheel(centre, radius * 0.52, boon.space)
            canvas.text(f"+{boon.amount}", at, bold(28, palette.INK), "centre")
    for laid in wheel:
        at, turn = wedge_place(centre, radius, laid)
        draw_wedge(canvas, laid.wedge, at, radius, turn)
    canvas.text(str(glory).replace("-", "−"), centre, title(radius * 0.28, palette.GOLD), "centre")


def draw_numeral(canvas: Canvas, place: int, centre: Point, side: float = 44) -> None:
    """A tile with a place in the turn order or in a result, from 1."""
    canvas.box(around(centre, side), palette.PAPYRUS, palette.INK, radius=8)
    numeral = ("I", "II", "III", "IV", "V")[place - 1]
    canvas.text(numeral, centre, title(26, palette.INK), "centre", side - 2)


def draw_chip(canvas: Canvas, star: str, team: Team, centre: Point, side: float) -> None:
    """A betting chip, face up."""
    canvas.sprite("roses/chip", centre, side)
    portrait = figures.portrait(look_of(star, team), canvas.px(PORTRAIT))
    canvas.place(pygame.transform.smoothscale(portrait, [canvas.px(side * 0.78)] * 2), centre)


def team_token(team: Team) -> str:
    return f"tokens/team_{team.name}"


@cached(megabytes=6)
def _turned(wedge: Wedge, height: int, turn: int) -> pygame.Surface:
    return pygame.transform.rotozoom(sprites.sprite(wedge_sprite(wedge), height), turn, 1)
