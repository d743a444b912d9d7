"""A small picture of a map, from straight above."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.rules.floorplan import Cell, FloorPlan
from game.rules.hexes import Layout
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around

_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_MARGIN = 14


def draw_plan(canvas: Canvas, place: FRect, plan: FloorPlan, icons: Mapping[str, str]) -> None:
    """Pillars are round and numbered tiles are gates. Other kinds are sand, or have an icon."""
    outlines = {tile: _outline(plan, tile.cell) for tile in plan.tiles}
    xs, ys = zip(*(corner for outline in outlines.values() for corner in outline), strict=True)
    span = Vector2(max(xs) - min(xs), max(ys) - min(ys))
    scale = min((place.width - 2 * _MARGIN) / span.x, (place.height - 2 * _MARGIN) / span.y)
    origin = Vector2(place.center) - (Vector2(min(xs), min(ys)) + span / 2) * scale
    for tile, outline in outlines.items():
        corners = [origin + corner * scale for corner in outline]
        centre = sum(corners, Vector2()) / len(corners)
        fill = palette.CLAY if tile.number else palette.SAND
        canvas.polygon(corners, palette.SEPIA if tile.kind == "pillar" else fill, palette.SEPIA, 1)
        if tile.kind == "pillar":
            canvas.box(around(centre, scale * 0.7), palette.IVORY, palette.INK, radius=scale * 0.35)
        elif icon := icons.get(tile.kind):
            canvas.icon(icon, centre, scale * 0.7, palette.OXBLOOD)


def _outline(plan: FloorPlan, cell: Cell) -> Sequence[Vector2]:
    if plan.orientation != "hexagonal":
        return [Vector2(cell) + corner for corner in _SQUARE]
    layout = Layout.of(plan)
    return [Vector2(corner) for corner in layout.corners(layout.hex_at(cell))]
