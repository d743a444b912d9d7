"""An arena at true size, tiled over as many pages as it takes."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from PIL import Image

from game.rules.floorplan import Cell, Tile
from game.rules.hexes import DIRECTIONS, Layout, neighbour, outline_of
from game.storage.map_art import decoded
from game.ui.printing.lettering import FAINT, Type, bold
from game.ui.printing.page import SHADE, WHITE, Leaf, Page, Point
from game.ui.printing.paper import Box, Order, around, px

HEX_WIDTH: Final = 30
_ROOM_FOR_MARKS = (3, 4)
_PALE = 0.3
"""The strength at which a map's own pictures are printed."""

PaintTile = Callable[[Page, Tile, list[Point]], None]
"""Given the tile's corners on the page."""


class _Section(NamedTuple):
    column: int
    row: int


def bounds_of(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def tiled(order: Order, tiles: Sequence[Tile], unit: Point, paint_tile: PaintTile) -> list[Leaf]:
    """`unit` is the size of a step across the plan and down it. No cut crosses a square cell."""
    outlines = {
        tile: [(x * unit[0], y * unit[1]) for x, y in outline_of(order.plan, tile.cell)]
        for tile in tiles
    }
    whole, body = bounds_of([c for outline in outlines.values() for c in outline]), order.paper.body
    room = (body.width - 2 * _ROOM_FOR_MARKS[0], body.height - 2 * _ROOM_FOR_MARKS[1])
    if order.plan.orientation == "hexagonal":
        spans = (whole.width + 2, whole.height + 1.5)  # with the thickness of the wall
        width, height = (s / math.ceil(s / most) for s, most in zip(spans, room, strict=True))
        whole = around(whole.centre, *spans)
    else:
        width, height = (most // step * step for most, step in zip(room, unit, strict=True))
    sections: dict[_Section, list[Tile]] = {}
    for tile, outline in outlines.items():
        box = bounds_of(outline).inset(0.01)
        for column in {int((x - whole.left) // width) for x in (box.left, box.right)}:
            for row in {int((y - whole.top) // height) for y in (box.top, box.bottom)}:
                sections.setdefault(_Section(column, row), []).append(tile)

    in_order = sorted(sections, key=lambda each: (each.row, each.column))
    numbers = {section: number for number, section in enumerate(in_order, 1)}

    def paint(section: _Section, page: Page) -> None:
        seen, part = (
            whole.part(section.column * width, section.row * height, width, height),
            Page(width, height),
        )
        _paint_art(part, order, unit, seen)
        for tile in sections[section]:
            paint_tile(part, tile, [(x - seen.left, y - seen.top) for x, y in outlines[tile]])
        trim = around(body.centre, width, height)
        page.paste(part.image, (trim.left, trim.top))
        _mark_edges(page, trim, section, numbers)

    return [
        Leaf(f"{order.plan.name}, part {number}", functools.partial(paint, section))
        for section, number in numbers.items()
    ]


def hex_pages(order: Order, names: Mapping[str, str], icons: Mapping[str, str]) -> list[Leaf]:
    """By a tile's class: its words, which may have a `{number}`, and its icon."""
    layout = Layout.of(order.plan)
    floor: set[Cell] = {tile.cell for tile in order.plan.tiles}

    def paint_tile(page: Page, tile: Tile, corners: list[Point]) -> None:
        x, y = centre = bounds_of(corners).centre
        page.polygon(corners, 0.25, FAINT)
        for side in DIRECTIONS:
            if layout.cell_of(neighbour(layout.hex_at(tile.cell), side)) not in floor:
                page.line([corners[side], corners[(side + 1) % 6]], 0.9)
        if tile.kind == "pillar":
            paint_pillar(page, centre, HEX_WIDTH * 0.8)
        elif tile.kind in names:
            page.icon(icons[tile.kind], (x, y - 3), 10)
            page.text(names[tile.kind].format(number=tile.number), (x, y + 6), bold(3.4), "centre")

    return tiled(order, order.plan.tiles, (HEX_WIDTH, HEX_WIDTH), paint_tile)


def paint_pillar(page: Page, centre: Point, diameter: float) -> None:
    page.circle(centre, diameter, 0.6, SHADE)
    page.circle(centre, diameter * 0.75, fill=WHITE)
    page.text("Pillar", centre, bold(3.4), "centre")


def _paint_art(page: Page, order: Order, unit: Point, seen: Box) -> None:
    if order.art and (picture := decoded(order.art)):
        left, top, width, height = order.art.bounds
        across, down = picture.width / width, picture.height / height
        x, y = (seen.left / unit[0] - left) * across, (seen.top / unit[1] - top) * down
        part = (x, y, x + seen.width / unit[0] * across, y + seen.height / unit[1] * down)
        picture.putalpha(picture.getchannel("A").point(lambda alpha: round(alpha * _PALE)))
        size = (px(seen.width), px(seen.height))
        page.paste(picture.transform(size, Image.Transform.EXTENT, part), (0, 0))


def _mark_edges(page: Page, trim: Box, own: _Section, numbers: Mapping[_Section, int]) -> None:
    for x, across in ((trim.left, -1), (trim.right, 1)):
        for y, down in ((trim.top, -1), (trim.bottom, 1)):
            page.line([(x + across, y), (x + 5 * across, y)])
            page.line([(x, y + down), (x, y + 4 * down)])
    is_last = _Section(own.column + 1, own.row) not in numbers
    corner = (trim.right - 8 if is_last else trim.left + 8, trim.top + 4)
    page.text(f"Part {numbers[own]}", corner, Type(grey=FAINT), "centre")
    x, y = trim.centre
    for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        if (other := _Section(own.column + across, own.row + down)) in numbers:
            at = (x + across * (trim.width / 2 + 2.4), y + down * (trim.height / 2 + 2.4))
            words = f"This edge joins part {numbers[other]}"
            page.text(words, at, Type(2.8), "centre", turn=90 if across else 0)
