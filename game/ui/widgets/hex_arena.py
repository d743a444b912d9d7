"""What any game puts on a `HexBoard`: pillars, stains, routes and standing figures."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.floorplan import MapArt
from game.rules.hexes import Hex, Layout
from game.ui.drawing import palette, sprites
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_board import HexBoard

# In hexes.
_FIGURE_HEIGHT = 1.54
_BASE_HEIGHT = 0.52
_PILLAR_HEIGHT = 1.6


class Standing(NamedTuple):
    """Something upright, which hides whatever is further back."""

    depth: float
    draw: Callable[[], None]


class HexArena:
    CLOSE_PITCH: ClassVar[float] = 180
    SCALE: ClassVar[float] = 1
    """Of all that stands. A game with many figures has smaller ones, so that none is hidden."""

    def __init__(
        self,
        viewport: FRect,
        layout: Layout,
        sand: frozenset[Hex],
        pillars: frozenset[Hex],
        art: MapArt | None = None,
    ) -> None:
        self._pillars = pillars
        self._ground = CachedDrawing()
        self.board = HexBoard(viewport, layout, sand | pillars, self.CLOSE_PITCH, art)

    def above(self, camera: Camera, place: Hex, share: float) -> Vector2:
        """The point at `share` of the height of a figure who stands on `place`."""
        return self.over(camera, self.board.spot(place), share)

    def over(self, camera: Camera, spot: Vector2, share: float) -> Vector2:
        rise = share * _FIGURE_HEIGHT * self.SCALE * self.hex_size(camera)
        return self.board.on_stage(camera, spot) - (0, rise)

    def is_zooming(self, camera: Camera) -> bool:
        return camera.zoom not in (1, self.board.close_zoom)

    def hex_size(self, camera: Camera) -> float:
        return self.board.pitch * camera.zoom

    def draw_ground(
        self, canvas: Canvas, camera: Camera, roused: bool, stains: Sequence[Vector2]
    ) -> None:
        self._ground.show(canvas, self._draw_ground, camera, roused, stains)

    def _draw_ground(
        self, canvas: Canvas, camera: Camera, roused: bool, stains: Sequence[Vector2]
    ) -> None:
        with canvas.clipped(self.board.viewport):
            self.board.draw(canvas, camera, roused=roused)
            for number, stain in enumerate(stains):
                self.put(canvas, camera, f"arena/blood_{number % 3}", stain, 0.4)

    def draw_route(self, canvas: Canvas, camera: Camera, start: Hex, path: Sequence[Hex]) -> None:
        points = [self.above(camera, place, 0) for place in (start, *path)]
        canvas.line(points, palette.shade(palette.LEGAL), 7)
        canvas.line(points, palette.IVORY, 2.5)
        self.board.ring(canvas, camera, path[-1], palette.IVORY)

    def draw_base(self, canvas: Canvas, camera: Camera, team: palette.Team, spot: Vector2) -> None:
        name = f"arena/base_{team.name}"
        self.put(canvas, camera, name, spot, _BASE_HEIGHT * self.SCALE, rise=-0.03)

    def draw_standing(
        self, canvas: Canvas, camera: Camera, figures: Iterable[Standing], occupied: Sequence[Hex]
    ) -> None:
        """The figures and the pillars, from the back to the front."""
        pillars = (
            Standing(spot.y, functools.partial(self._draw_pillar, canvas, camera, spot, occupied))
            for spot in map(self.board.spot, self._pillars)
        )
        for piece in sorted([*figures, *pillars], key=lambda piece: piece.depth):
            piece.draw()

    def stand(
        self,
        canvas: Canvas,
        camera: Camera,
        figure: Picture,
        spot: Vector2,
        composed_at: float,
        opacity: float = 1,
    ) -> None:
        """A figure that was composed for the zoom `composed_at`, so that zooming loads nothing."""
        picture, scale = figure.surface, camera.zoom / composed_at
        if self.is_zooming(camera):
            picture = pygame.transform.scale_by(picture, scale)  # unfiltered, as the sand is
        elif scale != 1:
            picture = _shrunk(picture, scale)
        ground = canvas.to_pixels(self.board.on_stage(camera, spot))
        canvas.blit(picture, ground - Vector2(figure.feet) * scale, opacity)

    def figure_height(self, canvas: Canvas, zoom: float) -> int:
        return canvas.px(_FIGURE_HEIGHT * self.SCALE * self.board.pitch * zoom)

    def put(
        self,
        canvas: Canvas,
        camera: Camera,
        name: str,
        spot: Vector2,
        height: float,
        *,
        rise: float = 0,
        squash: float = 1,
        opacity: float = 1,
    ) -> None:
        """A sprite `height` hexes tall, with its middle `rise` hexes above `spot`."""
        size, zooming = self.hex_size(camera), self.is_zooming(camera)
        tall = canvas.px(height * (self.board.pitch * self.board.close_zoom if zooming else size))
        picture = scaled(name, tall, squash)
        if zooming:
            picture = pygame.transform.scale_by(picture, camera.zoom / self.board.close_zoom)
        at = self.board.on_stage(camera, spot) - (0, rise * size)
        canvas.place(picture, at, opacity=opacity)

    def _draw_pillar(
        self, canvas: Canvas, camera: Camera, spot: Vector2, occupied: Sequence[Hex]
    ) -> None:
        """It fades while a figure, or a hex on offer, is behind it."""
        offsets = (self.board.spot(place) - spot for place in occupied)
        hides = any(abs(x) < 0.6 and -3 * self.SCALE < y < 0 for x, y in offsets)
        opacity = 0.45 if hides else 1
        height, rise = _PILLAR_HEIGHT * self.SCALE, 0.46 * self.SCALE
        with canvas.as_piece("scenery", tuple(spot)):
            self.put(canvas, camera, "arena/pillar", spot, height, rise=rise, opacity=opacity)


@cached(megabytes=2)
def _shrunk(picture: pygame.Surface, scale: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(picture, scale)


@cached(megabytes=4)
def scaled(name: str, height: int, squash: float = 1) -> pygame.Surface:
    source = sprites.original(name)
    size = (round(height * source.width / source.height), round(height * squash))
    return pygame.transform.smoothscale(source, size)
