"""The list of the shipped assets, without which a missing one would go unnoticed."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

import pygame

from game.rules.errors import FileError
from game.storage.folders import ASSETS

INVENTORY: Final = Path(__file__).parent / "data" / "inventory.txt"

_FOLDERS = ("maps", "mods", "sounds", "sprites")
_LOADERS: dict[str, Callable[[Path], object]] = {
    ".png": pygame.image.load,
    ".webp": pygame.image.load,
    ".ogg": pygame.mixer.Sound,
    ".toml": lambda path: tomllib.loads(path.read_text(encoding="utf-8")),
    ".tmx": ElementTree.parse,
    ".tsx": ElementTree.parse,
}
_MOST_NAMED = 5


def listed() -> list[str]:
    return INVENTORY.read_text(encoding="utf-8").splitlines()


def present(root: Path = ASSETS) -> list[str]:
    files = (file for folder in _FOLDERS for file in (root / folder).rglob("*"))
    return sorted(file.relative_to(root).as_posix() for file in files if file.suffix in _LOADERS)


def load_every_asset(root: Path = ASSETS) -> str:
    """Decode all that is listed or present. The mixer must be open."""
    names = sorted({*listed(), *present(root)})
    faults = [f"{name} {fault}" for name in names if (fault := _fault(root / name))]
    if len(faults) > _MOST_NAMED:
        faults[_MOST_NAMED:] = [f"and {len(faults) - _MOST_NAMED} more"]
    if faults:
        raise FileError("; ".join(faults))
    return f"{len(names)} pictures, sounds, maps and mods loaded"


def _fault(file: Path) -> str | None:
    if not file.is_file():
        return "is missing"
    try:
        _LOADERS[file.suffix](file)
    except (OSError, ValueError, pygame.error, ElementTree.ParseError) as error:
        return f"cannot be read ({error})"
    return None
