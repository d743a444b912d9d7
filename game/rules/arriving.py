"""Finds the games that are still being written."""

import importlib
from typing import Any


def arrived(pattern: str, name: str) -> dict[str, Any]:
    found = {}
    for game in ("duel", "hunt", "roses"):
        path = pattern.format(game)
        try:
            module = importlib.import_module(path)
        except ModuleNotFoundError as error:
            if not (path + ".").startswith(f"{error.name}."):
                raise
            continue
        wanted = name.format(upper=game.upper(), title=game.title())
        if hasattr(module, wanted):
            found[game] = getattr(module, wanted)
    return found
