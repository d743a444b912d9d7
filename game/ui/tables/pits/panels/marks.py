"""The small signs on the sand, and the key to them."""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.pits.layout import KEY, Floor
from game.ui.tables.pits.panels import cards

_ARROWHEAD = ((10, 0), (-8, 11), (-3, 0), (-8, -11))
_DIE_TO_SPRITE, _TOKEN_TO_SPRITE = 1.36, 1.16


class Trail(NamedTuple):
    """One turn of a gladiator's."""

    steps: tuple[tuple[int, int], ...] = ()
    looks: tuple[int, ...] = ()


def draw_searched(canvas: Canvas, team: Team, centre: Point, size: float) -> None:
    canvas.sprite(f"tokens/team_{team.name}", centre, size * _TOKEN_TO_SPRITE)


def draw_danger(canvas: Canvas, roll: int, centre: Point, size: float) -> None:
    canvas.sprite(f"dice/red/{roll}", centre, size * _DIE_TO_SPRITE)


def paint_key(canvas: Canvas, rival: Team) -> None:
    ornaments.panel(canvas, KEY, studs=False)
    x, rows = KEY.left + 28, [KEY.centery + 37 * row for row in (-1, 0, 1)]
    canvas.box(around((x, rows[0]), 24, 30), cards.NEEDED, radius=4)
    canvas.icon("star", (x, rows[0]), 19, palette.INK)
    draw_searched(canvas, rival, (x, rows[1]), 26)
    draw_danger(canvas, 4, (x, rows[2]), 25)
    meanings = ("A card that you need", "A rival has looked here", "In reach on this roll")
    for y, words in zip(rows, meanings, strict=True):
        canvas.text(words, (x + 24, y), Style(colour=palette.PAPYRUS), widest=KEY.width - 64)


def draw_trails(
    canvas: Canvas, floor: Floor, trails: Mapping[int, Trail], teams: Sequence[Team]
) -> None:
    """Arrows where each went, and a frame round each space that he looked at."""
    for order, (seat, trail) in enumerate(trails.items()):
        colour = teams[seat].colour
        for space in trail.looks:
            frame = floor.rects[space].inflate(-10 - 4 * order, -10 - 4 * order)
            canvas.box(frame, colour + "30", colour, line=2.5, radius=8)
        for step in trail.steps:
            shift = Vector2(13, 13) * (order - (len(trails) - 1) / 2) * floor.zoom
            canvas.line([floor.centre(place) + shift for place in step], colour, 5)
            _draw_arrow(canvas, floor, step, colour, shift)


def draw_looks(
    canvas: Canvas, floor: Floor, trails: Mapping[int, Trail], teams: Sequence[Team]
) -> None:
    """For a recap: an eye on each card that was looked at."""
    for seat, trail in trails.items():
        for space in trail.looks:
            draw_eye(canvas, teams[seat], floor.centre(space), 38 * floor.zoom)


def draw_eye(canvas: Canvas, team: Team, centre: Point, size: float) -> None:
    canvas.box(around(centre, size), team.colour, palette.IVORY, radius=size / 2)
    canvas.icon("eye", centre, size * 0.74, palette.IVORY)


def draw_route(canvas: Canvas, floor: Floor, places: Sequence[int], points: int) -> None:
    """A walk through `places`. The steps that this turn cannot pay for are dark."""
    end = floor.rects[places[min(points, len(places) - 1)]].inflate(2, 2)
    canvas.box(end, outline=palette.INK, line=8, radius=10)
    canvas.box(end.inflate(-4, -4), outline=palette.GOLD, line=4, radius=8)
    for number, step in enumerate(itertools.pairwise(places), 1):
        _draw_arrow(canvas, floor, step, palette.GOLD if number <= points else palette.SEPIA)


def draw_cost(
    canvas: Canvas, floor: Floor, places: Sequence[int], icons: Sequence[str], cost: int
) -> None:
    """What is done at the end of a walk, and the actions that it all takes."""
    end, icons = floor.rects[places[-1]], icons or ["foot"]
    plate = around(end.center, 26 * len(icons) + canvas.text_width(str(cost), bold()) + 22, 30)
    plate.bottom = end.bottom - 4
    canvas.box(plate, palette.GLAZE, palette.GOLD, radius=15)
    for number, icon in enumerate(icons):
        canvas.icon(icon, (plate.left + 21 + 26 * number, plate.centery), 22, palette.GOLD)
    canvas.text(str(cost), (plate.right - 10, plate.centery), bold(), "right")


def draw_arrowhead(canvas: Canvas, at: Vector2, way: Vector2, colour: str, size: float = 1) -> None:
    turn = Vector2(1, 0).angle_to(way)
    corners = [at + Vector2(corner).rotate(turn) * size for corner in _ARROWHEAD]
    rim, line = (palette.INK, 3) if colour == palette.GOLD else (palette.IVORY, 1.6)
    canvas.polygon(corners, colour, rim, line)


def _draw_arrow(
    canvas: Canvas, floor: Floor, step: tuple[int, int], colour: str, shift: Point = (0, 0)
) -> None:
    """On the border between two places, where it hides no card."""
    start, end = map(floor.centre, step)
    draw_arrowhead(canvas, (start + end) / 2 + shift, end - start, colour, 1.15 * floor.zoom)
