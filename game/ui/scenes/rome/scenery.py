"""The yard without its people, laid together from baked layers."""

import pygame
from pygame import FRect

from game.rules.rome.road import Road
from game.ui.drawing import ornaments, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.rome import yard_layout as layout


def paint_scenery(canvas: Canvas, road: Road) -> None:
    """In its place on the stage, which leaves room for a panel on the right."""
    picture = layout.PICTURE
    ornaments.material(canvas, (*picture.topleft, picture.width, canvas.bounds.height), "sand")
    sites = tuple((name, road.buildings[name]) for name in layout.SITES)
    canvas.place(_picture(road.city, road.colours, sites, canvas.scale), picture.topleft, "topleft")


def paint_across(canvas: Canvas, road: Road, top: float) -> None:
    """As wide as the window and without plots, with the top of the sky at `top`."""
    bounds = canvas.bounds
    ornaments.material(canvas, bounds, "sand")
    built = tuple((name, road.buildings[name]) for name in layout.SITES if road.buildings[name])
    picture = _picture(road.city, road.colours, built, (canvas.size[0] + 1) / layout.PICTURE.width)
    canvas.place(picture, (bounds.left, top), "topleft")


def paint_courtyard(canvas: Canvas, road: Road, ground: float) -> None:
    """As wide as the window, and raised so that people at `ground` stand before the colonnade."""
    depth = layout.SPOTS["forge"].y - layout.PICTURE.top
    top = ground - depth * canvas.bounds.width / layout.PICTURE.width
    paint_across(canvas, road, top)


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
