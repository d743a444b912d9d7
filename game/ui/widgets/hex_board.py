"""Any hexagonal map, laid on the sand of an amphitheatre that is seen from the stands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.floorplan import MapArt
from game.rules.hexes import Hex, Layout, holes_in, neighbour
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.widgets import floor_art
from game.ui.widgets.camera import Camera

PICTURE: Final = (1040, 712)
"""The size of the backdrop. A viewport is as wide, and a lower one shows less of the crowd."""
MIDDLE: Final = Vector2(520, 440)
SAND_RADII: Final = Vector2(540, 407)
"""The semi-axes of the sand, as if from straight above."""
TILT: Final = 0.5
PERSPECTIVE: Final = 0.16
"""How much nearer than the middle the near edge of the sand is."""

_FILLED = 0.955
_CLOSEST_ZOOM = 2.6
_SHAFT_BANDS = 8
_BACKDROPS = ("arena/amphitheatre", "arena/amphitheatre_roused")


class HexBoard:
    """A spot on the ground is in the units of `Layout.centre`, so a figure can be between hexes."""

    def __init__(
        self,
        viewport: FRect,
        layout: Layout,
        hexes: frozenset[Hex],
        close_pitch: float,
        art: MapArt | None = None,
    ) -> None:
        """`close_pitch` is the width of a hex in a close shot."""
        self._close_pitch, self._art = close_pitch, art
        self.viewport, self.layout, self._hexes = viewport, layout, hexes
        corners = [Vector2(corner) for place in hexes for corner in layout.corners(place)]
        xs, ys = zip(*corners, strict=True)
        self._middle = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
        reach = max(((c - self._middle).elementwise() / SAND_RADII).length() for c in corners)
        self.pitch = _FILLED / reach
        """From one hex to the next in the middle of the widest shot."""
        self._known_corners: dict[tuple[Hex, float], list[Vector2]] = {}
        self._outlined_for: object = None
        self._outlines: dict[Hex, tuple[tuple[int, int], ...]] = {}
        self.close_zoom = min(_CLOSEST_ZOOM, max(1, close_pitch / self.pitch))
        self.wide_shot = Camera(viewport, corner=(0, PICTURE[1] - viewport.height))

    def spot(self, place: Hex) -> Vector2:
        return Vector2(self.layout.centre(place))

    def heading(self, direction: int) -> Vector2:
        """One hex along the ground."""
        return self.spot(neighbour(Hex(0, 0), direction))

    def close_shot(self, spot: Point, at: Point) -> Camera:
        return Camera.aimed(self.viewport, PICTURE, self._in_picture(spot), at, self.close_zoom)

    def on_stage(self, camera: Camera, spot: Point) -> Vector2:
        return camera.to_stage(self._in_picture(spot))

    def outline(self, camera: Camera, place: Hex, size: float = 0.93) -> list[Vector2]:
        return [camera.to_stage(corner) for corner in self._corners(place, size)]

    def rect(self, camera: Camera, place: Hex) -> FRect:
        """What a click on `place` must hit. These rectangles tile the board like bricks."""
        corners = self.outline(camera, place, 1)
        xs, ys = zip(*corners, strict=True)
        across, down = (1, 0.75) if self.layout.in_rows else (0.75, 1)
        centre = self.on_stage(camera, self.spot(place))
        return around(centre, (max(xs) - min(xs)) * across * 0.94, (max(ys) - min(ys)) * down)

    def load(self, canvas: Canvas) -> None:
        """Scratch the map into the sand now, rather than at the first frame."""
        self._pictures(canvas)
        _scratch(canvas.area(self.viewport).size).fill("black")

    def draw(self, canvas: Canvas, camera: Camera, *, roused: bool = False) -> None:
        """The crowd is on its feet while `roused`."""
        area = canvas.area(self.viewport)
        wide, picture = self._pictures(canvas)[roused]
        density = picture.width / PICTURE[0]
        seen = pygame.Rect([round(side * density) for side in camera.seen])
        if camera.zoom == 1:
            canvas.blit(wide, (area.left, area.bottom - wide.height), within=area)
        elif camera.zoom == self.close_zoom:
            seen = pygame.Rect(seen.topleft, area.size).clamp(picture.get_rect())
            canvas.blit(picture, (area.x - seen.x, area.y - seen.y), within=area)
        else:
            # Unfiltered, which is ten times as quick and does not show while the camera moves.
            part = picture.subsurface(seen.clip(picture.get_rect()))
            # Strokes know a picture by its identity, and each view of the scratch is a new one.
            glimpse = _scratch(area.size).subsurface((0, 0), area.size)
            canvas.blit(pygame.transform.scale(part, area.size, glimpse), area.topleft)

    def mark(self, canvas: Canvas, camera: Camera, colours: Mapping[Hex, str]) -> None:
        if self._outlined_for != (camera, canvas.size):
            self._outlined_for, self._outlines = (camera, canvas.size), {}
        for place, colour in colours.items():
            if place not in self._outlines:
                self._outlines[place] = tuple(map(canvas.to_pixels, self.outline(camera, place)))
            canvas.blit(*_marked(self._outlines[place], colour, canvas.px(4), canvas.px(1.5)))

    def ring(self, canvas: Canvas, camera: Camera, place: Hex, colour: str) -> None:
        outline = self.outline(camera, place)
        canvas.line([*outline, outline[0]], colour, 4)

    def front(
        self, canvas: Canvas, camera: Camera, spot: Vector2, facing: int, colour: str
    ) -> None:
        """The three sides of his hex that a figure has before him."""
        corners = self.layout.corners(Hex(0, 0))
        arc = (Vector2(corners[(facing + turn) % 6]) for turn in range(-1, 3))
        canvas.line([self.on_stage(camera, spot + 0.9 * c) for c in arc], colour, 2 * camera.zoom)

    def arrow(self, canvas: Canvas, camera: Camera, spot: Vector2, facing: int) -> None:
        """On the rim of a figure's base, pointing at the side that he faces."""
        ahead = self.heading(facing)
        aside = ahead.rotate(90)
        shape = ((0.53, 0), (0.33, 0.17), (0.37, 0), (0.33, -0.17))
        points = [self.on_stage(camera, spot + ahead * on + aside * by) for on, by in shape]
        canvas.polygon(points, palette.IVORY, palette.INK, 1.2 * camera.zoom)

    def scratch(self, picture: pygame.Surface) -> None:
        """Each groove has a dark side, and a bright one where the sun catches it."""
        density = picture.width / PICTURE[0]
        width = max(1, round(density))
        pencil = pygame.Surface(picture.size, 0, picture)
        grooves = {
            place: [corner * density for corner in self._corners(place, 1)] for place in self._hexes
        }
        if self._art:
            self._lay(picture, self._art)
        pencil.fill("white")
        for (q, r), groove in grooves.items():
            pygame.draw.polygon(pencil, ("#ffffff", "#f7f1e8", "#ede3d4")[(q - r) % 3], groove)
        for groove in grooves.values():
            _trace(pencil, groove, "#8a6748", width + 1)
        picture.blit(pencil, special_flags=pygame.BLEND_RGB_MULT)
        pencil.fill("black")
        gleam = "#484440" if self._art else "#14161a"  # a map's own floor may be dark
        for groove in grooves.values():
            _trace(pencil, [corner + (width / 2, width + 1) for corner in groove], gleam, width)
        picture.blit(pencil, special_flags=pygame.BLEND_RGB_ADD)
        for hole in holes_in(self._hexes):
            self._dig(picture, hole)

    def _pictures(self, canvas: Canvas) -> list[tuple[pygame.Surface, pygame.Surface]]:
        size = canvas.px(PICTURE[0]), canvas.px(PICTURE[1])
        return _backdrops(self.layout, self._hexes, self._close_pitch, self._art, size)

    def _lay(self, picture: pygame.Surface, art: MapArt) -> None:
        """In perspective, a row of pixels at a time."""
        source, bounds = floor_art.picture_of(art), FRect(art.bounds)
        density = picture.width / PICTURE[0]
        for y in range(picture.height):
            below = y / density - MIDDLE.y
            down = self._middle.y + below / (TILT + PERSPECTIVE * below / SAND_RADII.y) / self.pitch
            if 0 <= (row := (down - bounds.top) / bounds.height * source.height) < source.height:
                left, right = (
                    self._in_picture((x, down)).x * density for x in (bounds.left, bounds.right)
                )
                strip = source.subsurface((0, int(row), source.width, 1))
                picture.blit(
                    pygame.transform.smoothscale(strip, (round(right - left), 1)), (left, y)
                )

    def _dig(self, picture: pygame.Surface, hole: Hex) -> None:
        """A shaft, whose far wall darkens as it goes down."""
        rim = [corner * picture.width / PICTURE[0] for corner in self._corners(hole, 0.94)]
        near_edge = max(corner.y for corner in rim)
        for depth in range(_SHAFT_BANDS):
            share = depth / _SHAFT_BANDS
            band = [(x, y + (near_edge - y) * share * 0.5) for x, y in rim]
            pygame.draw.polygon(picture, palette.mix("#6b4526", "#140805", share), band)
        _trace(picture, rim, palette.INK, max(1, picture.width // PICTURE[0]))

    def _in_picture(self, spot: Point) -> Vector2:
        across, down = (Vector2(spot) - self._middle) * self.pitch
        nearness = 1 / (1 - PERSPECTIVE * down / SAND_RADII.y)
        return MIDDLE + Vector2(across, down * TILT) * nearness

    def _corners(self, place: Hex, size: float) -> Iterable[Vector2]:
        if (place, size) not in self._known_corners:
            centre, corners = self.spot(place), self.layout.corners(place)
            drawn_in = (centre.lerp(corner, size) for corner in corners)
            self._known_corners[place, size] = list(map(self._in_picture, drawn_in))
        return self._known_corners[place, size]


@cached(megabytes=30, lasting=True)
def _backdrops(
    layout: Layout,
    hexes: frozenset[Hex],
    close_pitch: float,
    art: MapArt | None,
    size: tuple[int, int],
) -> list[tuple[pygame.Surface, pygame.Surface]]:
    """The wide and the close picture of each crowd. They are large, so all boards share one set."""
    board = HexBoard(FRect((0, 0), PICTURE), layout, hexes, close_pitch, art)
    close = (round(size[0] * board.close_zoom), round(size[1] * board.close_zoom))
    pictures = []
    for name in _BACKDROPS:
        picture = sprites.opaque(sprites.load(name), close)
        board.scratch(picture)
        pictures.append((pygame.transform.smoothscale(picture, size), picture))
    return pictures


@cached(megabytes=3, lasting=True)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    """Fresh memory of this size would cost each frame of a camera's move several milliseconds."""
    return pygame.Surface(size, depth=32)


def _trace(surface: pygame.Surface, corners: Sequence[Vector2], colour: str, width: int) -> None:
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        pygame.draw.aaline(surface, colour, start, end, width)


@cached(megabytes=5)
def _marked(
    outline: tuple[tuple[int, int], ...], colour: str, border: int, gleam: int
) -> tuple[pygame.Surface, Vector2]:
    """A translucent hex with a border, and where its top left corner goes. All in pixels."""
    xs, ys = zip(*outline, strict=True)
    corner = Vector2(min(xs) - border, min(ys) - border)
    film = pygame.Surface(Vector2(max(xs) + border, max(ys) + border) - corner, pygame.SRCALPHA)
    film.fill(colour + "00")
    corners = [pixel - corner for pixel in outline]
    pygame.draw.polygon(film, colour + "70", corners)
    _trace(film, corners, palette.shade(colour, 0.1), border)
    _trace(film, corners, palette.tint(colour, 0.6), gleam)
    return film, corner
