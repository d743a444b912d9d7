"""Reads pictures from disk. Those that a table will need are decoded ahead, on another thread."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame

from game.storage.folders import SPRITES

# Decoding is all that this thread does: pygame lets the window run meanwhile, and shares nothing.
_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
_ahead: dict[Path, Future[pygame.Surface]] = {}


def read(path: Path) -> pygame.Surface:
    """A surface that is the caller's own."""
    decoding = _ahead.pop(path, None)
    return decoding.result() if decoding and not decoding.cancel() else pygame.image.load(path)


def read_ahead(patterns: Iterable[str]) -> None:
    """Begin on the files in `sprites/` that match, and drop whatever was read ahead before."""
    while _ahead:
        _ahead.popitem()[1].cancel()
    for path in (path for pattern in patterns for path in SPRITES.glob(pattern)):
        if path.is_file() and path not in _ahead:
            _ahead[path] = _reader.submit(pygame.image.load, path)
