"""The arena itself: the stands, the floor, and the pillars and hazards, each within its hex."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules.floorplan import MapArt
from game.rules.hexes import DIRECTIONS, Hex, holes_in, neighbour
from game.rules.hunt.arena import Arena
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels.board.camera import SQUASH, Shot, floor_of, wide_shot
from game.ui.widgets import floor_art

_DUSK = "#0d0605"
_SAND_FILLED = 0.96
_PROP = 0.9
"""The height of a prop's picture, in hexes."""


def viewport(canvas: Canvas) -> FRect:
    bounds = canvas.bounds
    return FRect(bounds.topleft, (bounds.width, layout.CONSOLE.top - bounds.top))


def draw(
    canvas: Canvas, arena: Arena, art: MapArt | None, shot: Shot, stains: Sequence[Vector2]
) -> None:
    canvas.blit(_picture(arena, art, shot, canvas.size), (0, 0))
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", shot.point(stain), 0.3 * shot.pitch, opacity=0.6)


def draw_gliding(canvas: Canvas, arena: Arena, art: MapArt | None, wide: Shot, shot: Shot) -> None:
    """Cut from the wide shot, unfiltered: that is quick, and does not show while it moves."""
    whole, zoom = _wide_picture(arena, art, canvas.size), shot.pitch / wide.pitch
    corner = Vector2(canvas.to_pixels(wide.origin)) - Vector2(canvas.to_pixels(shot.origin)) / zoom
    seen = Rect(corner, Vector2(whole.size) / zoom).clamp(whole.get_rect())
    # Strokes know a picture by its identity, and each view of the scratch is a new one.
    glimpse = _scratch(whole.size).subsurface(whole.get_rect())
    canvas.blit(pygame.transform.scale(whole.subsurface(seen), whole.size, glimpse), (0, 0))


def load(canvas: Canvas, arena: Arena, art: MapArt | None) -> None:
    _wide_picture(arena, art, canvas.size)


def lay(canvas: Canvas, shot: Shot, name: str, place: Hex, colour: str | None = None) -> None:
    """A picture of a hex, on that hex."""
    tile = _tile(name, canvas.px(shot.pitch) + 1, shot.layout.in_rows, colour)
    canvas.place(tile, shot.at(place))


def _picture(arena: Arena, art: MapArt | None, shot: Shot, window: tuple[int, int]) -> Surface:
    is_wide = shot == wide_shot(arena)
    return (
        _wide_picture(arena, art, window) if is_wide else _close_picture(arena, art, shot, window)
    )


@cached(megabytes=8, lasting=True)
def _wide_picture(arena: Arena, art: MapArt | None, window: tuple[int, int]) -> Surface:
    return _painted(arena, art, wide_shot(arena), window)


@cached(megabytes=15)
def _close_picture(
    arena: Arena, art: MapArt | None, shot: Shot, window: tuple[int, int]
) -> Surface:
    return _painted(arena, art, shot, window)


def _painted(arena: Arena, art: MapArt | None, shot: Shot, window: tuple[int, int]) -> Surface:
    canvas, scenery = Canvas(Surface(window, depth=32)), looks.of_arena(arena.plan.name)
    floor = floor_of(arena)
    holes = holes_in(floor)
    _paint_stands(canvas, arena, shot, scenery.light)
    _paint_kerb(canvas, shot, floor | holes)
    for place in floor | holes:
        variant = (place.q - place.r) % layout.FLOOR_VARIANTS
        lay(canvas, shot, f"hunt/floor_{scenery.floor}_{variant}", place)
    if art:
        _paint_art(canvas, arena, art, shot)
    for place in arena.pits:
        lay(canvas, shot, "hunt/pit", place)
    for place in holes:
        rim = [shot.point(corner) for corner in shot.layout.corners(place)]
        lay(canvas, shot, "hunt/pit", place, "#584038")
        canvas.line([*rim, rim[0]], palette.INK, 3)
    for place in sorted(arena.pillars | arena.fire, key=lambda each: shot.spot(each).y):
        name = "fire" if place in arena.fire else scenery.pillar
        lay(canvas, shot, "hunt/hex_dashed" if name == "fire" else "hunt/hex_lit", place, "#6a3a1c")
        canvas.sprite(f"hunt/{name}", shot.at(place), _PROP * shot.pitch)
    return canvas.surface.subsurface((0, 0), (window[0], canvas.area(viewport(canvas)).bottom))


def _paint_art(canvas: Canvas, arena: Arena, art: MapArt, shot: Shot) -> None:
    """With a dark and a light line round each hex, so that one of them shows on any floor."""
    step = Vector2(1, SQUASH) * shot.pitch
    floor_art.lay(canvas, art, Vector2(shot.origin), step, viewport(canvas))
    rims = [[shot.point(c) for c in shot.layout.corners(place)] for place in floor_of(arena)]
    for colour, width in ((palette.SEPIA, 3.5), (palette.MUTED, 1.2)):
        for rim in rims:
            canvas.line([*rim, rim[0]], colour, width)


def _paint_stands(canvas: Canvas, arena: Arena, shot: Shot, light: str) -> None:
    """They are as large as they must be for their sand to hold the whole map."""
    wide, radii = wide_shot(arena), Vector2(layout.SAND_RADII)
    corners = (wide.point(c) for place in floor_of(arena) for c in arena.layout.corners(place))
    reach = max(((c - layout.BOARD.center).elementwise() / radii).length() for c in corners)
    zoom = shot.pitch / wide.pitch
    middle = shot.origin + (Vector2(layout.BOARD.center) - wide.origin) * zoom
    size = Vector2(layout.STANDS_SIZE) * zoom * max(1, reach / _SAND_FILLED)
    whole, source = canvas.area(around(middle, *size)), _stands()
    seen, density = whole.clip(canvas.area(viewport(canvas))), source.width / whole.width
    part = Rect([side * density for side in seen.move(-whole.left, -whole.top)])
    canvas.surface.fill(_DUSK)
    there = canvas.surface.subsurface(seen)
    pygame.transform.smoothscale(source.subsurface(part.clip(source.get_rect())), seen.size, there)
    # Blitting multiplies several times as fast as filling does.
    film = Surface((seen.width, 64), depth=32)
    film.fill(light)
    for top in range(0, seen.height, film.height):
        there.blit(film, (0, top), special_flags=pygame.BLEND_RGB_MULT)


def _paint_kerb(canvas: Canvas, shot: Shot, floor: frozenset[Hex]) -> None:
    """The wall into which a beast can be pushed."""
    edges = [
        [shot.point(shot.layout.corners(place)[(side + turn) % 6]) for turn in (0, 1)]
        for place in floor
        for side in DIRECTIONS
        if neighbour(place, side) not in floor
    ]
    for colour, width, drop in ((palette.INK, 0.145, 0.012), ("#d9c8a6", 0.11, 0)):
        for edge in edges:
            ends = [end + (0, drop * shot.pitch) for end in edge]
            canvas.line(ends, colour, width * shot.pitch)
            canvas.box(around(ends[0], width * shot.pitch), colour, radius=shot.pitch)


@cached(megabytes=18, lasting=True)
def _stands() -> Surface:
    return sprites.load("hunt/stands").convert(Surface((1, 1), depth=32))


@cached(megabytes=7, lasting=True)
def _scratch(size: tuple[int, int]) -> Surface:
    """Fresh memory of this size would cost each frame of a glide several milliseconds."""
    return Surface(size, depth=32)


@cached(megabytes=5, lasting=True)
def _tile(name: str, pitch: int, in_rows: bool, colour: str | None) -> Surface:
    source = sprites.original(name)
    long_way = pitch * source.height / source.width
    width, height = (pitch, long_way) if in_rows else (long_way, pitch)
    turned = source if in_rows else pygame.transform.rotate(source, 90)
    tile = pygame.transform.smoothscale(turned, (round(width), round(height * SQUASH) + 1))
    if colour:
        tile.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return tile
