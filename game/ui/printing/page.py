"""One side of a sheet of paper, to draw on."""

import math
from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

import pygame
from PIL import Image, ImageDraw

from game.rules.user_text import one_line
from game.ui.drawing import sprites
from game.ui.printing.lettering import BODY, FAINT, Type, fitted, stencil, width_of
from game.ui.printing.paper import Box, Paper, around, px

Point = tuple[float, float]

WHITE: Final = 255
SHADE: Final = 228
SCALE_LINE: Final = 50
_HAIR = 0.2
_DASH = 1.5


class Page:
    """It stays grey until a picture is put on it, so that words take only black ink."""

    def __init__(self, width: float, height: float) -> None:
        self.image = Image.new("L", (px(width), px(height)), WHITE)

    def line(self, points: Sequence[Point], width: float = _HAIR, grey: int = 0) -> None:
        ImageDraw.Draw(self.image).line(_pixels(points), _ink(grey), max(1, px(width)), "curve")

    def dashes(self, start: Point, end: Point, grey: int = FAINT) -> None:
        """A line to fold along."""
        steps = 2 * round(math.dist(start, end) / _DASH / 2) + 1
        (x, y), across, down = start, (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
        for step in range(0, steps, 2):
            self.line([(x + across * n, y + down * n) for n in (step, step + 1)], grey=grey)

    def box(self, box: Box, width: float = _HAIR, grey: int = 0, fill: int | None = None) -> None:
        corners = [(box.left, box.top), (box.right, box.top), (box.right, box.bottom)]
        self.polygon([*corners, (box.left, box.bottom)], width, grey, fill)

    def polygon(
        self, corners: Sequence[Point], width: float = _HAIR, grey: int = 0, fill: int | None = None
    ) -> None:
        if fill is not None:
            ImageDraw.Draw(self.image).polygon(_pixels(corners), _ink(fill))
        self.line([*corners, *corners[:2]], width, grey)

    def circle(
        self, centre: Point, diameter: float, width: float = _HAIR, fill: int | None = None
    ) -> None:
        box, inside = around(centre, diameter, diameter), None if fill is None else _ink(fill)
        bounds = _pixels([(box.left, box.top), (box.right, box.bottom)])
        ImageDraw.Draw(self.image).ellipse(bounds, inside, "black", max(1, px(width)))

    def text(
        self,
        words: str,
        at: Point,
        style: Type = BODY,
        align: Literal["left", "centre", "right"] = "left",
        room: float = math.inf,
        turn: Literal[0, 90, 180, 270] = 0,
    ) -> None:
        """One line, with its middle at the height of `at`. A turned one is centred there."""
        words, style = fitted(one_line(words), style, room)
        mask = stencil(words, style.face, px(style.size))
        shift = {"left": 0.5, "centre": 0, "right": -0.5}[align] * width_of(words, style)
        self._stamp(mask.rotate(turn, expand=True) if turn else mask, at, shift, style.grey)

    def icon(self, name: str, centre: Point, height: float, grey: int = FAINT) -> None:
        shape = from_surface(sprites.sprite(f"icons/{name}", px(height)))
        self._stamp(shape.getchannel("A"), centre, 0, grey)

    def picture(self, picture: Image.Image, room: Box) -> None:
        """As large as fits, standing on the bottom of `room`."""
        scale = min(room.width / picture.width, room.height / picture.height)
        width, height = picture.width * scale, picture.height * scale
        sized = picture.resize((max(1, px(width)), max(1, px(height))), Image.Resampling.LANCZOS)
        self.paste(sized, (room.centre[0] - width / 2, room.bottom - height))

    def paste(self, picture: Image.Image, corner: Point) -> None:
        if picture.mode != "L" and self.image.mode == "L":
            self.image = self.image.convert("RGB")
        self.image.paste(picture, _pixels([corner])[0], picture if picture.mode == "RGBA" else None)

    def _stamp(self, mask: Image.Image, centre: Point, shift: float, grey: int) -> None:
        corner = (px(centre[0] + shift) - mask.width // 2, px(centre[1]) - mask.height // 2)
        self.image.paste(_ink(grey), corner, mask)


class Leaf(NamedTuple):
    """A page that is still to be drawn. Only one is ever in memory."""

    title: str
    paint: Callable[[Page], None]


def drawn(leaf: Leaf, paper: Paper, folio: str) -> Image.Image:
    """With a footer, whose line shows whether the printer has kept the size."""
    page, body = Page(paper.width, paper.height), paper.body
    leaf.paint(page)
    y, end, small = body.bottom + 5, body.left + SCALE_LINE, Type(2.6, grey=FAINT)
    page.line([(body.left, y), (end, y)])
    for tick in range(0, SCALE_LINE + 1, 10):
        page.line([(body.left + tick, y - 1.5), (body.left + tick, y)])
    page.text("5 cm, if printed at actual size", (end + 2, y - 0.5), small)
    page.text(f"{leaf.title} · {folio}", (body.right, y - 0.5), small, "right", body.width - 90)
    return page.image


def from_surface(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _pixels(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(px(x), px(y)) for x, y in points]


def _ink(grey: int) -> str:
    return "#" + f"{grey:02x}" * 3
