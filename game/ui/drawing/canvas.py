"""Drawing in stage units.

Every scene is laid out on a 1920×1080 stage, which is scaled to fit the window and centred in
it. Each thing is drawn afresh at the window's own resolution, and backdrops run on past the stage.
"""

import contextlib
import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final, Literal

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point, RectLike

from game.ui.drawing import shapes, sprites, strokes, text
from game.ui.drawing.text import Run, Style

STAGE: Final = FRect(0, 0, 1920, 1080)

_BAND = 96

Anchor = Literal["center", "topleft", "topright", "midtop", "midbottom", "midleft", "bottomleft"]
Align = Literal["left", "centre", "right"]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    rect = FRect(0, 0, width, width if height is None else height)
    rect.center = (centre[0], centre[1])
    return rect


def _shortened(area: Rect, end: int) -> shapes.Size:
    """The size at which to make a box whose ends are `end` high. A tall one would be slow."""
    return area.width, area.height if area.height < 2 * (end + _BAND) else 2 * end + _BAND


class Canvas:
    def __init__(
        self, surface: pygame.Surface, stage: Point = STAGE.size, *, large_text: bool = False
    ) -> None:
        self.large_text = large_text
        self.surface = surface
        self.size = surface.size
        self.scale = min(surface.width / stage[0], surface.height / stage[1])
        self._left = (surface.width - stage[0] * self.scale) / 2
        self._top = (surface.height - stage[1] * self.scale) / 2
        self.bounds = FRect(self.to_stage((0, 0)), Vector2(surface.size) / self.scale)
        """The whole window, in stage units."""
        self.clip = surface.get_rect()
        """The pixels on which drawing shows."""
        self._noted: list[strokes.Stroke] | None = None
        self._piece: strokes.Piece | None = None

    @classmethod
    def piece(cls, size: Point, scale: float) -> "Canvas":
        """A small transparent canvas with a stage of its own, for a picture to keep."""
        pixels = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
        return cls(pygame.Surface(pixels, pygame.SRCALPHA), size)

    def blank(self) -> "Canvas":
        """Another canvas of the same size, on which to paint what does not change.

        It never has an alpha channel, though a window may: sprites would stop blending on it.
        """
        return Canvas(pygame.Surface(self.size, depth=32), large_text=self.large_text)

    def copy_from(self, other: "Canvas") -> None:
        self.surface.blit(other.surface, (0, 0))

    def begin_with(self, ground: "Canvas") -> None:
        """Start a frame, which is `ground` and whatever is drawn next."""
        self.copy_from(ground)

    @contextlib.contextmanager
    def noting(self) -> Iterator[list[strokes.Stroke]]:
        """What is drawn within this is only listed, for `add`."""
        outer, self._noted = self._noted, []
        try:
            yield self._noted
        finally:
            self._noted = outer

    def add(self, noted: Iterable[strokes.Stroke]) -> None:
        if self._noted is not None:
            self._noted.extend(noted)
        else:
            for stroke in noted:
                stroke.paint(self.surface, Rect(stroke.area))

    @contextlib.contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before, self.clip = self.clip, self.clip.clip(self.area(rect))
        try:
            yield
        finally:
            self.clip = before

    @contextlib.contextmanager
    def as_piece(self, kind: strokes.PieceKind, name: Hashable) -> Iterator[None]:
        """What is drawn within this is one thing on the table, which no other may hide."""
        outer, self._piece = self._piece, strokes.Piece(kind, name)
        try:
            yield
        finally:
            self._piece = outer

    def dim(self) -> None:
        self.surface.fill("#5a4a44", special_flags=pygame.BLEND_RGB_MULT)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def in_pixels(self, style: Style) -> Style:
        size = max(style.size, text.SMALLEST_LARGE) if self.large_text else style.size
        return Style(round(size * self.scale), style.colour, style.face)

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def to_stage(self, pixel: Point) -> Vector2:
        return Vector2(pixel[0] - self._left, pixel[1] - self._top) / self.scale

    def area(self, rect: RectLike) -> pygame.Rect:
        left, top, width, height = FRect(rect)
        return pygame.Rect(self.to_pixels((left, top)), (self.px(width), self.px(height)))

    def place(
        self, picture: pygame.Surface, at: Point, anchor: Anchor = "center", opacity: float = 1
    ) -> None:
        """Draw a picture that is already at the window's resolution."""
        self.blit(picture, picture.get_rect(**{anchor: self.to_pixels(at)}).topleft, opacity)

    def blit(
        self, picture: pygame.Surface, pixel: Point, opacity: float = 1, within: Rect | None = None
    ) -> None:
        """All drawing comes down to this. `within` crops the picture."""
        left, top = int(pixel[0]), int(pixel[1])
        room = self.clip if within is None else self.clip.clip(within)
        area = room.clip((left, top), picture.size)
        if area and opacity > 0:
            alpha = round(strokes.OPAQUE * min(1, opacity))
            shown = (area.x, area.y, area.w, area.h)
            self.add([strokes.Stroke(picture, left, top, shown, alpha, self._piece)])

    def rim(self, picture: pygame.Surface, centre: Point, width: float) -> None:
        """Only the edges of a picture whose middle is about to be covered."""
        whole = picture.get_rect(center=self.to_pixels(centre))
        hole = whole.inflate(-2 * self.px(width), -2 * self.px(width))
        for side in strokes.around_hole(whole, hole):
            self.blit(picture, whole.topleft, within=side)

    def sprite(
        self,
        name: str,
        centre: Point,
        height: float,
        colour: str | None = None,
        *,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        picture = sprites.sprite(name, self.px(height), colour)
        if angle:
            picture = sprites.turned(picture, round(angle))
        self.place(picture, centre, opacity=opacity)

    def icon(self, name: str, centre: Point, height: float, colour: str) -> None:
        self.sprite(f"icons/{name}", centre, height, colour)

    def cover(self, name: str) -> None:
        """Fill the window with a 16:9 picture, cropping what does not fit."""
        height = max(self.bounds.height, self.bounds.width * STAGE.height / STAGE.width)
        self.place(sprites.scenery(name, self.px(height) + 1), STAGE.center)

    def box(
        self,
        rect: RectLike,
        fill: str | None = None,
        outline: str | None = None,
        *,
        line: float = 2,
        radius: float = 7,
    ) -> None:
        area, thickness, curve = self.area(rect), self.px(line), self.px(radius)
        size = _shortened(area, max(thickness, curve))
        self._lengthen(shapes.box(size, fill, outline, thickness, curve), area)

    def glow(self, rect: RectLike, colour: str, spread: float = 12) -> None:
        area, reach = self.area(rect), self.px(spread)
        halo = shapes.glow(_shortened(area, reach), colour, reach)
        self._lengthen(halo, area.inflate(2 * reach, 2 * reach))

    def _lengthen(self, picture: pygame.Surface, area: Rect) -> None:
        """Fill `area` with a picture that may be lower, by repeating the band across its middle."""
        if picture.height == area.height:
            self.blit(picture, area.topleft)
            return
        left, width, end = area.left, area.width, (picture.height - _BAND) // 2
        self.blit(picture, area.topleft, within=Rect(left, area.top, width, end))
        foot = Rect(left, area.bottom - end, width, end)
        for top in range(area.top + end, foot.top, _BAND):
            band = Rect(left, top, width, min(_BAND, foot.top - top))
            self.blit(picture, (left, top - end), within=band)
        self.blit(picture, (left, area.bottom - picture.height), within=foot)

    def line(self, points: Sequence[Point], colour: str, width: float = 1.5) -> None:
        for segment in itertools.pairwise(map(self.to_pixels, points)):
            self.blit(*shapes.segment(*segment, colour, self.px(width)))

    def polygon(self, corners: Sequence[Point], fill: str, outline: str, line: float) -> None:
        self.blit(*shapes.polygon([self.to_pixels(corner) for corner in corners], fill))
        self.line([*corners, corners[0]], outline, line)

    def text(
        self,
        words: str,
        at: Point,
        style: Style,
        align: Align = "left",
        widest: float | None = None,
    ) -> float:
        """One line, with the middle of its capitals at `at`. Returns its right edge."""
        lettering = text.line(words, self.in_pixels(style), self.px(widest) if widest else None)
        width = lettering.surface.width / self.scale
        left = at[0] - {"left": 0, "centre": width / 2, "right": width}[align]
        x, y = self.to_pixels((left, at[1]))
        self.blit(lettering.surface, (x, y - lettering.middle))
        return left + width

    def text_width(self, words: str, style: Style) -> float:
        return text.line(words, self.in_pixels(style), None).surface.width / self.scale

    def paragraph(
        self, content: Sequence[Run], widest: float, centred: bool = False
    ) -> pygame.Surface:
        """A block of wrapped text, to be measured with `size_of` and drawn with `place`."""
        scaled = tuple(Run(run.text, self.in_pixels(run.style)) for run in content)
        return text.paragraph(scaled, self.px(widest), centred)

    def size_of(self, picture: pygame.Surface) -> Vector2:
        return Vector2(picture.size) / self.scale
