"""A cache of pictures that is bounded by their memory and not by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame


class Picture(NamedTuple):
    surface: pygame.Surface
    """Shared with other callers: copy it before changing it."""
    feet: tuple[int, int]
    """Where the ground between the feet is on the surface. For a lone bone, its joint."""

    @property
    def weight(self) -> int:
        return self.surface.get_pitch() * self.surface.height


class PictureCache:
    def __init__(self, megabytes: float) -> None:
        self._room = megabytes * 2**20
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        """The picture under `key`. Making it may push out those that were asked for longest ago."""
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = make()
        self._room -= picture.weight
        while self._room < 0:
            self._room += self._pictures.popitem(last=False)[1].weight
        return picture
