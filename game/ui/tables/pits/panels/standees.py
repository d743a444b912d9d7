"""The gladiators on the sand, each inside his own space."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.ui import figures
from game.ui.drawing.canvas import Canvas
from game.ui.kit.animator import Act
from game.ui.tables.pits.layout import STANDEE_HEIGHT, Floor


class Standee(NamedTuple):
    seat: int
    look: figures.Look
    act: Act
    feet: Vector2
    faces_left: bool
    has_turn: bool


def draw_standees(canvas: Canvas, floor: Floor, standees: Sequence[Standee]) -> None:
    zoom = floor.zoom
    height = canvas.px(STANDEE_HEIGHT * zoom)
    for seat, look, act, feet, flip, _ in sorted(standees, key=lambda s: (s.feet.y, s.has_turn)):
        picture = figures.standee(look, act.clip, act.progress, height, flip=flip)
        with canvas.as_piece("figure", seat):
            base = f"arena/base_{look.team.name}"
            canvas.sprite(base, feet + (0, 2 * zoom), 36 * zoom, opacity=act.opacity)
            corner = Vector2(canvas.to_pixels(feet)) - picture.feet
            canvas.blit(picture.surface, corner, act.opacity)
