"""Finds what the games' `info` modules describe."""

import importlib
from typing import TypeVar

_IDS = ("pits", "sands", "duel", "hunt", "roses")
"""Each has a package of that name in `game.rules`, `game.ai` and `game.ui.tables`."""

T = TypeVar("T")


def described(kind: type[T]) -> list[T]:
    """All of that kind that they hold."""
    modules = (importlib.import_module(f"game.rules.{game}.info") for game in _IDS)
    return [each for module in modules for each in vars(module).values() if isinstance(each, kind)]
