"""Caches of pictures, bounded by their memory and not by their number."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar

import pygame

P = ParamSpec("P")
T = TypeVar("T")


def weight(kept: object) -> int:
    """The bytes of a surface, or of all the surfaces in a tuple or list."""
    if isinstance(kept, pygame.Surface):
        return kept.get_pitch() * kept.height
    return sum(map(weight, kept)) if isinstance(kept, tuple | list) else 0


class SurfaceCache(Generic[T]):
    _all: ClassVar[list["SurfaceCache[Any]"]] = []
    _occasion: ClassVar[Hashable] = None
    _growth: ClassVar[float] = 1

    def __init__(self, megabytes: float, *, lasting: bool = False) -> None:
        """`megabytes` is for a 1920×1080 window. A larger window gets more in proportion.

        A `lasting` cache has what is slow to load, and keeps it from one match to the next.
        """
        self._room, self._lasting = megabytes * 2**20, lasting
        self._used = 0
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._all.append(self)

    @classmethod
    def is_ready_for(cls, game: str, scale: float) -> bool:
        return cls._occasion == (game, scale)

    @classmethod
    def turn_to(cls, game: str, scale: float) -> None:
        """A table is opened. Another game or size of window needs other pictures altogether."""
        for cache in cls._all:
            if not (cache._lasting and cls.is_ready_for(game, scale)):
                cache._kept.clear()
                cache._used = 0
        cls._occasion, cls._growth = (game, scale), max(1, scale**2)

    @classmethod
    def empty_all(cls) -> None:
        """The pictures themselves have changed."""
        for cache in cls._all:
            cache._kept.clear()
            cache._used = 0
        cls._occasion = None

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """What is kept under `key`. Making it may push out what was asked for longest ago."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        made = make()
        self._used += weight(made)
        while self._kept and self._used > self._room * self._growth:
            self._used -= weight(self._kept.popitem(last=False)[1])
        self._kept[key] = made
        return made


def cached(
    megabytes: float, *, lasting: bool = False
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep what a function draws, by its arguments. The newest result stays whatever its size."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        cache: SurfaceCache[T] = SurfaceCache(megabytes, lasting=lasting)

        @functools.wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
            return cache.get((args, *kwargs.items()), lambda: draw(*args, **kwargs))

        return remembered

    return decorate
