"""A figure, or a bone of one, with the point that it stands on."""

from typing import NamedTuple

import pygame
from pygame.typing import Point

from game.ui.drawing.canvas import Canvas


class Picture(NamedTuple):
    surface: pygame.Surface
    """Shared with other callers: copy it before changing it."""
    feet: tuple[int, int]
    """Where the ground between the feet is on the surface. For a lone bone, its joint."""

    def draw(self, canvas: Canvas, at: Point) -> None:
        """With its feet at that point of the stage."""
        canvas.blit(self.surface, pygame.Vector2(canvas.to_pixels(at)) - self.feet)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def cropped(picture: Picture, margin: int) -> Picture:
    surface, (x, y) = picture
    crop = surface.get_bounding_rect().inflate(2 * margin, 2 * margin).clip(surface.get_rect())
    return Picture(surface.subsurface(crop), (x - crop.x, y - crop.y))


def flipped(picture: Picture) -> Picture:
    surface, (x, y) = picture
    return Picture(pygame.transform.flip(surface, True, False), (surface.width - x, y))


def overlaid(*pictures: Picture) -> Picture:
    """Pictures on top of each other with their feet together, the first at the back."""
    rects = [surface.get_rect(topleft=(-x, -y)) for surface, (x, y) in pictures]
    bounds = rects[0].unionall(rects)
    surface = blank(bounds.size)
    for picture, rect in zip(pictures, rects, strict=True):
        surface.blit(picture.surface, rect.move(-bounds.x, -bounds.y))
    return Picture(surface, (-bounds.x, -bounds.y))


def trimmed(picture: Picture, margin: int) -> Picture:
    """A copy that is just large enough for its paint and a clear margin."""
    surface, (x, y) = picture
    crop = surface.get_bounding_rect().inflate(2 * margin, 2 * margin)
    copy = blank(crop.size)
    copy.blit(surface, (-crop.x, -crop.y))
    return Picture(copy, (x - crop.x, y - crop.y))
