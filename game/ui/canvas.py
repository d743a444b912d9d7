"""Drawing in stage units.

Every scene is laid out on a 1920×1080 stage, which is scaled to fit the window and centred in
it. Each thing is drawn afresh at the window's own resolution, and backdrops run on past the stage.
"""

import itertools
from collections.abc import Sequence
from typing import Final, Literal

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point, RectLike

from game.ui import shapes, sprites, text
from game.ui.text import Run, Style

STAGE: Final = FRect(0, 0, 1920, 1080)

Anchor = Literal["center", "topleft", "topright", "midtop", "midbottom", "midleft", "bottomleft"]
Align = Literal["left", "centre", "right"]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    rect = FRect(0, 0, width, width if height is None else height)
    rect.center = (centre[0], centre[1])
    return rect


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

    @classmethod
    def piece(cls, size: Point, scale: float) -> "Canvas":
        """A small transparent canvas with a stage of its own, for a picture to keep."""
        pixels = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
        return cls(pygame.Surface(pixels, pygame.SRCALPHA), size)

    def blank(self) -> "Canvas":
        """Another canvas of the same size, on which to paint what does not change."""
        return Canvas(
            pygame.Surface(self.surface.size, 0, self.surface), large_text=self.large_text
        )

    def copy_from(self, other: "Canvas") -> None:
        self.surface.blit(other.surface, (0, 0))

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

    def blit(self, picture: pygame.Surface, pixel: Point, opacity: float = 1) -> None:
        if opacity >= 1:
            self.surface.blit(picture, pixel)
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, pixel)
            picture.set_alpha(255)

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
        area = self.area(rect)
        self.surface.blit(
            shapes.box(area.size, fill, outline, self.px(line), self.px(radius)), area
        )

    def glow(self, rect: RectLike, colour: str, spread: float = 12) -> None:
        area = self.area(rect)
        halo = shapes.glow(area.size, colour, self.px(spread))
        self.surface.blit(halo, halo.get_rect(center=area.center))

    def line(self, points: Sequence[Point], colour: str, width: float = 1.5) -> None:
        for start, end in itertools.pairwise(map(self.to_pixels, points)):
            pygame.draw.aaline(self.surface, colour, start, end, self.px(width))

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
        self.surface.blit(lettering.surface, (x, y - lettering.middle))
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
