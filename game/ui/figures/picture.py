"""A figure, or a bone of one, with the point that it stands on."""

from typing import NamedTuple

import pygame


class Picture(NamedTuple):
    surface: pygame.Surface
    """Shared with other callers: copy it before changing it."""
    feet: tuple[int, int]
    """Where the ground between the feet is on the surface. For a lone bone, its joint."""
