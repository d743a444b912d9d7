"""The yard without its people, laid together from baked layers."""

import pygame
from pygame import FRect

from game.rules.rome.road import Road
from game.ui.drawing import ornaments, picture_files, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.rome import yard_layout as layout

_CLOSE_UP = 1.54


def paint_scenery(canvas: Canvas, road: Road) -> None:
    """In its place on the stage, which leaves room for a panel on the right."""
    picture = layout.PICTURE
    ornaments.material(canvas, (*picture.topleft, picture.width, canvas.bounds.height), "sand")
    sites = tuple((name, road.buildings[name]) for name in layout.SITES)
    canvas.place(_picture(road.city, road.colours, sites, canvas.scale), picture.topleft, "topleft")
    picture_files.read_ahead(())  # whatever was not needed


def read_ahead(road: Road) -> None:
    """A table has pushed the yard's pictures out, and they are slow to decode."""
    sites = (f"{name}_{road.buildings[name]}" for name in layout.SITES)
    picture_files.read_ahead(f"rome/yard/{name}.*" for name in ("courtyard", road.city, *sites))


def paint_close_up(canvas: Canvas, road: Road, place: FRect) -> None:
    """The gate and the sky over it, enlarged to fill `place`."""
    # Only the tips of those in front would show.
    behind = tuple(
        site for site in _built(road) if layout.SITES[site[0]].picture.top < layout.GATE.bottom
    )
    picture = _picture(road.city, road.colours, behind, canvas.scale)
    zoom = max(_CLOSE_UP, place.width / layout.PICTURE.width)
    seen = canvas.area(place).scale_by(1 / zoom).move_to(topright=(picture.width, 0))
    crop = picture.subsurface(seen.clip(picture.get_rect()))
    enlarged = pygame.transform.smoothscale(crop, canvas.area(place).size)
    canvas.place(enlarged, place.topleft, "topleft")


def paint_courtyard(canvas: Canvas, road: Road, ground: float) -> None:
    """As wide as the window, and raised so that people at `ground` stand before the colonnade."""
    bounds, depth = canvas.bounds, layout.SPOTS["forge"].y - layout.PICTURE.top
    ornaments.material(canvas, bounds, "sand")
    scale = (canvas.size[0] + 1) / layout.PICTURE.width
    top = ground - depth * bounds.width / layout.PICTURE.width
    picture = _picture(road.city, road.colours, _built(road), scale)
    canvas.place(picture, (bounds.left, top), "topleft")


def _built(road: Road) -> tuple[tuple[str, int], ...]:
    return tuple((name, road.buildings[name]) for name in layout.SITES if road.buildings[name])


@cached(megabytes=17)
def _picture(
    city: str, colours: str, sites: tuple[tuple[str, int], ...], scale: float
) -> pygame.Surface:
    picture = _grounds(city, scale).copy()
    _lay(picture, f"gate_{colours}", layout.GATE, scale)
    for name, level in sites:
        _lay(picture, f"{name}_{level}", layout.SITES[name].picture, scale)
    return picture


@cached(megabytes=17)
def _grounds(city: str, scale: float) -> pygame.Surface:
    grounds = pygame.Surface(_size(layout.PICTURE, scale), depth=32)
    _lay(grounds, city, layout.HORIZON, scale)
    _lay(grounds, "courtyard", layout.PICTURE, scale)
    return grounds


def _lay(picture: pygame.Surface, name: str, box: FRect, scale: float) -> None:
    layer = sprites.with_alpha(sprites.load(f"rome/yard/{name}"))
    corner = (pygame.Vector2(box.topleft) - layout.PICTURE.topleft) * scale
    picture.blit(pygame.transform.smoothscale(layer, _size(box, scale)), corner)


def _size(box: FRect, scale: float) -> tuple[int, int]:
    return round(box.width * scale), round(box.height * scale)
