"""Caches of pictures, bounded by their memory and not by their number."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar

import pygame

from game.ui.pacing import PACING

P = ParamSpec("P")
T = TypeVar("T")

_MOST_SUBJECTS = 128


def weight(kept: object) -> int:
    """The bytes of a surface, or of all the surfaces in a tuple or list."""
    if isinstance(kept, pygame.Surface):
        return kept.get_pitch() * kept.height
    return sum(map(weight, kept)) if isinstance(kept, tuple | list) else 0


class Store(Generic[T]):
    _all: ClassVar[list["Store[Any]"]] = []
    _occasion: ClassVar[Hashable] = None
    _growth: ClassVar[float] = 1

    def __init__(self, megabytes: float, *, lasting: bool = False) -> None:
        """`megabytes` is for a 1920×1080 window. A larger window gets more in proportion.

        A `lasting` store has what is slow to load, and keeps it from one match to the next.
        Nothing in it may depend on who sits where.
        """
        self._room, self._lasting = megabytes * 2**20, lasting
        self._used = 0
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._latest: OrderedDict[Hashable, Hashable] = OrderedDict()
        self._all.append(self)

    @classmethod
    def is_ready_for(cls, game: str, scale: float) -> bool:
        return cls._occasion == (game, scale)

    @classmethod
    def turn_to(cls, game: str, scale: float) -> None:
        """A table is opened. Another game or size of window needs other pictures altogether."""
        cls.empty(even_lasting=not cls.is_ready_for(game, scale))
        cls._occasion, cls._growth = (game, scale), max(1, scale**2)

    @classmethod
    def empty(cls, *, even_lasting: bool = False) -> None:
        for store in cls._all:
            if even_lasting or not store._lasting:
                store._kept.clear()
                store._latest.clear()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """What is kept under `key`. Making it may push out what was asked for longest ago."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        PACING.check_time()
        made = make()
        PACING.progressed()
        self._used = weight(made) + (self._used if self._kept else 0)
        while self._kept and self._used > self._room * self._growth:
            self._used -= weight(self._kept.popitem(last=False)[1])
        self._kept[key] = made
        return made

    def get_soon(
        self, subject: Hashable, pose: Hashable, make: Callable[[], T], like: Hashable = None
    ) -> T:
        """Like `get`, but the subject's last pose may stand in while a new one is made.

        So may the last pose of the subject `like`, which is tried first.
        """
        key, last = (subject, pose), self._latest.get(like) or self._latest.get(subject)

        def fetch() -> T:
            made = self.get(key, make)
            self._latest[subject] = key
            self._latest.move_to_end(subject)
            if len(self._latest) > _MOST_SUBJECTS:
                self._latest.popitem(last=False)
            return made

        if key not in self._kept and last in self._kept and PACING.send_errand(subject, fetch):
            return self._kept[last]
        return fetch()


def kept(megabytes: float, *, lasting: bool = False) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep what a function draws, by its arguments. The newest result stays whatever its size."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        store: Store[T] = Store(megabytes, lasting=lasting)

        @functools.wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
            return store.get((args, *kwargs.items()), lambda: draw(*args, **kwargs))

        return remembered

    return decorate
