"""A map's own pictures, as surfaces to lay on a floor."""

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules.floorplan import MapArt
from game.ui.drawing import sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas


@cached(megabytes=11)
def picture_of(art: MapArt) -> Surface:
    """A clear one, if it is damaged."""
    from game.storage.map_art import decoded  # Pillow loads only for a map that needs it

    if not (picture := decoded(art)):
        return Surface((1, 1), pygame.SRCALPHA)
    return sprites.with_alpha(pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA"))


def lay(canvas: Canvas, art: MapArt, origin: Vector2, step: Vector2, within: FRect) -> None:
    """`origin` is the plan's on the stage, and `step` the size there of a step across and down."""
    bounds, source = FRect(art.bounds), picture_of(art)
    start, size = (step.elementwise() * Vector2(each) for each in (bounds.topleft, bounds.size))
    whole = FRect(origin + start, size)
    if not (seen := whole.clip(within)):
        return
    density = Vector2(source.size).elementwise() / Vector2(whole.size)
    corner = density.elementwise() * (Vector2(seen.topleft) - whole.topleft)
    extent = density.elementwise() * Vector2(seen.size)
    part = Rect(round(corner), round(extent)).clip(source.get_rect())
    if part and (area := canvas.area(seen)):
        canvas.blit(pygame.transform.smoothscale(source.subsurface(part), area.size), area.topleft)
