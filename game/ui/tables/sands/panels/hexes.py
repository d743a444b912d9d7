"""The hexes on offer, each with its chance to hit or with what it costs."""

from collections.abc import Mapping

from pygame import Vector2

from game.rules.dice import percent
from game.rules.hexes import Hex
from game.rules.sands.previews import Route
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_board import HexBoard

_COSTLY = palette.tint(palette.LEGAL, 0.45)


def draw_lit(canvas: Canvas, board: HexBoard, camera: Camera, routes: Mapping[Hex, Route]) -> None:
    """It lies flat, under the figures."""
    for place, route in routes.items():
        colour = palette.TARGET if route.matchup else _COSTLY if route.cost else palette.LEGAL
        with canvas.as_piece("space", place):
            board.mark(canvas, camera, {place: colour})
            if route.cost:
                _draw_cost(canvas, board.on_stage(camera, board.spot(place)), route, camera.zoom)


def draw_labels(
    canvas: Canvas, board: HexBoard, camera: Camera, routes: Mapping[Hex, Route], marked: Hex | None
) -> None:
    """Over the figures: the odds of each Step Attack, and the hex that an Evade would take."""
    for place, route in routes.items():
        at, size = board.on_stage(camera, board.spot(place)), camera.zoom**0.5
        with canvas.as_piece("space", place):
            if route.matchup:
                plate = around(at, 54 * size, 26 * size)
                canvas.box(plate, palette.shade(palette.OXBLOOD), radius=13)
                canvas.text(percent(route.matchup.hit), at, bold(), "centre", plate.width - 4)
            elif place == marked:
                canvas.box(around(at, 46), palette.shade(palette.LEGAL), palette.IVORY, radius=23)
                canvas.icon("foot", at, 28, palette.IVORY)


def draw_lost_favour(canvas: Canvas, centre: Vector2, size: float, opacity: float) -> None:
    """Its token from the play sheet, struck out."""
    canvas.sprite("tokens/action", centre + (0, 1), size, opacity=opacity)
    reach = Vector2(1, -1) * size / 3
    canvas.line([centre - reach, centre + reach], palette.OXBLOOD, size / 10)


def _draw_cost(canvas: Canvas, centre: Vector2, route: Route, zoom: float) -> None:
    draw_lost_favour(canvas, centre - (10 * zoom * route.gives_ground, 0), 21 * zoom, 0.7)
    if route.gives_ground:
        canvas.sprite("tokens/fatigue", centre + (10 * zoom, 1), 21 * zoom, opacity=0.7)
