"""Panels, banners and headings: the look that every screen shares."""

import functools

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point, RectLike

from game.ui.drawing import palette, shapes, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold, title

_FRAME_SIDE, _FRAME_OVERHANG = 96, 6
_MATERIAL_SIDE = 512
_BRIGHTEST_TABLET = 110
"""On a brighter one, ivory lettering would be faint."""
_SHAPES: dict[str, list[list[Point]]] = {
    "Cross": [[(-8, -8), (8, 8)], [(-8, 8), (8, -8)]],
    "Circle": [[Vector2(9, 0).rotate(turn) for turn in range(0, 361, 20)]],
    "Square": [[(-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8)]],
    "Triangle": [[(0, -9), (10, 8), (-10, 8), (0, -9)]],
}
"""The strokes of a PlayStation pad's buttons, which the fonts lack."""


def material(canvas: Canvas, rect: RectLike, name: str, colour: str | None = None) -> None:
    """Fill `rect` with a baked surface, dyed if `colour` is given."""
    area, side = canvas.area(rect), canvas.px(_MATERIAL_SIDE)
    size = (min(side, area.width), min(side, area.height))
    tile = _dyed(name, side, size, colour) if colour else _tile(name, side)
    for left in range(area.left, area.right, tile.width):
        for top in range(area.top, area.bottom, tile.height):
            canvas.blit(tile, (left, top), within=area)


def load_materials(canvas: Canvas, *names: str) -> None:
    """Read them now, if they first show in the middle of play."""
    for name in names:
        _tile(name, canvas.px(_MATERIAL_SIDE))


def frame(canvas: Canvas, rect: RectLike, *, studs: bool = True) -> None:
    area = canvas.area(FRect(rect).inflate(2 * _FRAME_OVERHANG, 2 * _FRAME_OVERHANG))
    source = "frames/gilt" if studs else "frames/plain"
    corner = canvas.px(_FRAME_SIDE / 3)
    if min(area.size) <= 4 * corner:
        canvas.blit(_frame(source, area.size, corner), area.topleft)
        return
    # A large frame is mostly hole, so its sides are cut from a flat one and a narrow one.
    flat = _frame(source, (area.width, 2 * corner), corner)
    narrow = _frame(source, (2 * corner, area.height), corner)
    for far in (False, True):
        rail = Rect(area.left, area.bottom - corner if far else area.top, area.width, corner)
        canvas.blit(flat, (rail.left, rail.top - corner * far), within=rail)
        left = area.right - corner if far else area.left
        post = Rect(left, area.top + corner, corner, area.height - 2 * corner)
        canvas.blit(narrow, (post.left - corner * far, area.top), within=post)


def panel(
    canvas: Canvas,
    rect: RectLike,
    name: str = "glaze",
    colour: str | None = None,
    *,
    studs: bool = True,
) -> None:
    """Papyrus holds a gladiator's state; dark glaze holds controls and the log."""
    rect = FRect(rect)
    canvas.glow(rect.move(3, 6).inflate(6, 6), "#140602c0", 22)
    material(canvas, rect, name, colour)
    if name == "papyrus":
        for inset, scorch in enumerate((0x38, 0x2C, 0x22, 0x19, 0x12, 0x0C, 0x07, 0x03)):
            edge = rect.inflate(-8 * inset, -8 * inset)
            canvas.box(edge, outline=f"#7a4a20{scorch:02x}", line=4, radius=1)
    frame(canvas, rect, studs=studs)


def banner(
    canvas: Canvas,
    words: str,
    centre: Point,
    width: float,
    colour: str = palette.OXBLOOD,
    size: float = 30,
) -> None:
    """A tablet with dovetail handles, as Roman inscriptions had."""
    if pygame.Color(colour).grayscale().r > _BRIGHTEST_TABLET:
        colour = palette.shade(colour, 0.2)
    tablet = around(centre, width, size * 1.75)
    for side, edge in ((-1, tablet.left), (1, tablet.right)):
        handle = _handle(canvas.px(tablet.height), colour, side > 0)
        canvas.place(handle, (edge + side * (canvas.size_of(handle).x / 2 - 2), tablet.centery))
    canvas.glow(tablet.move(2, 4), "#14060290", 8)
    material(canvas, tablet, "plaster", palette.tint(colour, 0.04))
    frame(canvas, tablet, studs=False)
    canvas.text(words, tablet.center, title(size), "centre", width - 28)


def heading(
    canvas: Canvas, words: str, at: Point, width: float, colour: str = palette.GOLD
) -> None:
    end = canvas.text(words, at, title(26, colour), widest=width - 30)
    right = at[0] + width
    canvas.box((end + 10, at[1], right - end - 20, 1.4), colour + "80", radius=0)
    canvas.icon("diamonds", (right - 4, at[1]), 12, colour)


def meander(canvas: Canvas, rect: RectLike, colour: str) -> None:
    area = canvas.area(rect)
    unit = sprites.sprite("frames/meander", area.height, colour)
    units = area.width // unit.width
    left = area.centerx - units * unit.width // 2
    for number in range(units):
        canvas.blit(unit, (left + number * unit.width, area.top))


def keycap(canvas: Canvas, key: str, at: Point, *, lit: bool = True) -> float:
    """A key with its left edge at `at`. Returns its right edge."""
    cap = FRect(at[0], at[1] - 16, keycap_width(canvas, key), 30)
    canvas.box(cap.move(0, 3), "#7a6342" if lit else "#4a3a28", radius=6)
    canvas.box(cap, palette.PAPYRUS if lit else "#96846c", radius=6)
    if key in _SHAPES:
        for stroke in _SHAPES[key]:
            canvas.line([Vector2(cap.center) + point for point in stroke], palette.INK, 2.5)
    else:
        canvas.text(key, cap.center, bold(colour=palette.INK), "centre")
    return cap.right


def keycap_width(canvas: Canvas, key: str) -> float:
    return 32 if key in _SHAPES else max(32, canvas.text_width(key, bold(colour=palette.INK)) + 16)


@cached(megabytes=9, lasting=True)
def _tile(name: str, side: int) -> pygame.Surface:
    return sprites.opaque(sprites.load(f"materials/{name}"), (side, side))


@cached(megabytes=4)
def _dyed(name: str, side: int, size: shapes.Size, colour: str) -> pygame.Surface:
    dyed = _tile(name, side).subsurface((0, 0), size).copy()
    dyed.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return dyed


@cached(megabytes=5)
def _frame(name: str, size: shapes.Size, corner: int) -> pygame.Surface:
    return shapes.nine_slice(sprites.sprite(name, 3 * corner), size, corner)


@functools.lru_cache(maxsize=32)
def _handle(height: int, colour: str, right: bool) -> pygame.Surface:
    handle = sprites.sprite("frames/ansa", height, palette.shade(colour)).copy()
    handle.blit(sprites.sprite("frames/ansa_rim", height))
    return pygame.transform.flip(handle, right, False)
