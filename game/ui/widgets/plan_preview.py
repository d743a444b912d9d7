"""A small picture of a map, from straight above."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from game.rules.floorplan import FloorPlan, MapArt
from game.rules.hexes import outline_of
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.widgets import floor_art

_MARGIN = 14


def draw_plan(
    canvas: Canvas,
    place: FRect,
    plan: FloorPlan,
    icons: Mapping[str, str],
    art: MapArt | None = None,
) -> None:
    """Pillars are round and numbered tiles are gates. Other kinds are sand, or have an icon."""
    outlines = {tile: [*map(Vector2, outline_of(plan, tile.cell))] for tile in plan.tiles}
    xs, ys = zip(*(corner for outline in outlines.values() for corner in outline), strict=True)
    span = Vector2(max(xs) - min(xs), max(ys) - min(ys))
    scale = min((place.width - 2 * _MARGIN) / span.x, (place.height - 2 * _MARGIN) / span.y)
    origin = Vector2(place.center) - (Vector2(min(xs), min(ys)) + span / 2) * scale
    placed = {tile: [origin + c * scale for c in outline] for tile, outline in outlines.items()}
    for tile, corners in placed.items():
        fill = palette.CLAY if tile.number else palette.SAND
        canvas.polygon(corners, palette.SEPIA if tile.kind == "pillar" else fill, palette.SEPIA, 1)
    if art:
        floor_art.lay(canvas, art, origin, Vector2(scale), place)
    for tile, corners in placed.items():
        centre = sum(corners, Vector2()) / len(corners)
        if art and (tile.number or tile.kind in icons):  # these must show on any floor
            canvas.polygon(corners, palette.CLAY if tile.number else palette.SAND, palette.SEPIA, 1)
        elif art:
            canvas.line([*corners, corners[0]], palette.SEPIA, 1)
        if tile.kind == "pillar":
            canvas.box(around(centre, scale * 0.7), palette.IVORY, palette.INK, radius=scale * 0.35)
        elif icon := icons.get(tile.kind):
            canvas.icon(icon, centre, scale * 0.7, palette.OXBLOOD)
