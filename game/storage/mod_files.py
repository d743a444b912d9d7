"""Reads a mod's folder. `docs/designers/mods.md` describes what may be in it."""

import contextlib
import math
import os
import re
import shutil
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Final

from game.rules.errors import FileError
from game.rules.mods.mod import Mod, Table, in_force
from game.rules.mods.overlay import near_miss, words_in
from game.rules.registry import GAMES, SERIES
from game.rules.user_text import one_line
from game.storage.folders import MODS, SPRITES, user_folder
from game.storage.reading import as_text, check_nesting, read_limited, too_deep
from game.storage.writing import write_atomically

LARGEST_DATA: Final = 200_000
LARGEST_PICTURE: Final = 4_000_000
"""In bytes."""
LONGEST_SIDE, MOST_PICTURES = 2048, 200
LARGEST_NUMBER, LONGEST_TEXT, LONGEST_NAME = 9999, 400, 60
PICTURES: Final = "pictures"
LOOKS: Final = "looks.toml"

_FIGURES = ("classes", "weapons", "kits", "foes", "stars")
"""The tables of a looks file that say which figure stands for what."""
_ABOUT = ("name", "author", "version", "about")
_BLANK = re.compile(r"\{[^{}]*\}|[{}]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
"""Some keyboards type these, and text pasted from a web page has them. They look like spaces."""


def mods_folder() -> Path:
    return user_folder() / "mods"


def furnish_mods_folder() -> None:
    """Make it, with our example. One that is there already is the user's, and is left alone."""
    with contextlib.suppress(OSError):
        shutil.copytree(MODS, mods_folder(), copy_function=shutil.copyfile)


def mod_folders() -> list[Path]:
    """Those in the user's folder, sound or not."""
    try:
        return [path for path in _entries(mods_folder()) if path.is_dir()]
    except FileError:
        return []


def data_files() -> dict[str, str]:
    """Those that a mod may change, such as `sands/weapons.toml`, each with its package."""
    found: dict[str, str] = {}
    for owner in (*GAMES, *SERIES):
        data = files("game.rules") / owner / "data"
        names = sorted(file.name for file in data.iterdir()) if data.is_dir() else []
        found |= {f"{owner}/{name}": f"game.rules.{owner}" for name in names}
    return found | {f"{game}/{LOOKS}": f"game.ui.tables.{game}" for game in GAMES}


def own_data(key: str) -> Table:
    return tomllib.loads(_own_file(key).read_text(encoding="utf-8"))


def write_out_data(folder: Path) -> int:
    """Returns how many files it wrote. It never writes over one, which may be a designer's."""
    keys = list(data_files())
    if taken := [key for key in keys if (folder / key).exists()]:
        raise FileError(f"{folder / taken[0]} is there already, so nothing was written")
    try:
        for key in keys:
            write_atomically(folder / key, _own_file(key).read_bytes())
    except OSError as error:
        raise FileError(f"{folder}: it cannot be written ({error.strerror})") from error
    return len(keys)


def _own_file(key: str) -> Traversable:
    """By its path, since importing a table would load the whole window."""
    top, *within = data_files()[key].split(".")
    return files(top).joinpath(*within, "data", key.partition("/")[2])


def read_mod(folder: Path) -> Mod:
    """Raises a `FileError` that names the file. Whether the games can take it is not asked."""
    if not folder.is_dir():
        raise FileError("it is not a folder" if folder.exists() else "there is no such folder")
    known, changes, name, pictures = data_files(), {}, None, 0
    for path in _files_in(folder):
        key = path.relative_to(folder).as_posix().lower()
        try:
            if key == "mod.toml":
                name = _name_in(_table_in(path))
            elif key in known:
                check_values(table := _table_in(path), key)
                changes[key] = table
            elif ".toml" in key and not key.endswith(("~", ".bak")):
                raise FileError(f"no game has such a file{near_miss(key, ['mod.toml', *known])}")
            elif key.split("/")[1:2] == [PICTURES] and key.endswith((".png", ".webp", ".jpg")):
                pictures += 1
                _check_picture(path, pictures)
        except FileError as error:
            raise FileError(f"{path.relative_to(folder).as_posix()}: {error}") from error
    if name is None:
        raise FileError('it has no mod.toml, which needs only a line such as name = "My mod"')
    return Mod(name, changes, str(folder.resolve()) if pictures else "")


def description_of(folder: Path) -> str:
    """What a sound mod says of itself, if anything."""
    paths = (path for path in _entries(folder) if path.name.lower() == "mod.toml")
    return next((one_line(str(_table_in(path).get("about", ""))) for path in paths), "")


def check_picture_names(mod: Mod) -> None:
    """Each must stand in for a sprite, or be named after something that the mod adds."""
    added = words_in(list(mod.changes.values()))
    for path in Path(mod.folder).glob(f"*/{PICTURES}/**/[!.]*.png") if mod.folder else ():
        game, _, *within, _ = (name := path.relative_to(mod.folder)).parts
        beside = [sprite.stem for sprite in SPRITES.joinpath(game, *within).glob("*.*")]
        if not (beside and path.stem in (*beside, *added)):
            fault = f"nothing is drawn with it{near_miss(path.stem, [*beside, *added])}"
            raise FileError(f"{name.as_posix()}: {fault}")


def check_look_names(mod: Mod) -> None:
    """Each look must be for something that its game has, or that the mod adds."""
    for key in (key for key in mod.changes if key.endswith(LOOKS)):
        its_files = [each for each in data_files() if each.startswith(key.removesuffix(LOOKS))]
        added = [mod.changes.get(each) for each in its_files if each != key]
        known = words_in([*map(own_data, its_files), *added])
        for heading in _FIGURES:
            for name in mod.changes[key].get(heading, ()):
                if name not in known:
                    fault = f"nothing is drawn with it{near_miss(name, known)}"
                    raise FileError(f"{key}: {heading}.{name}: {fault}")


def picture_in_mods(name: str) -> Path | None:
    """What the last of the mods in force has for a sprite, such as `roses/cards/cleave`."""
    game, _, rest = name.partition("/")
    for folder in (Path(mod.folder) for mod in reversed(in_force()) if mod.folder):
        path = folder / game / PICTURES / f"{rest}.png"
        if path.is_file() and path.resolve().is_relative_to(folder):
            return path
    return None


def check_values(table: Table, key: str) -> None:
    """The limits that hold in every file, whatever its game would take."""
    for heading in table if key.endswith(LOOKS) else ():
        if heading not in _FIGURES and table[heading] != own_data(key).get(heading):
            raise FileError(f"{heading[:40]}: a mod changes only {', '.join(_FIGURES)} here")
    blanks = set(_BLANK.findall(" ".join(map(str, dict(_values(own_data(key))).values()))))
    for path, value in _values(table):
        if isinstance(value, str):
            strange = [blank for blank in _BLANK.findall(value) if blank not in blanks]
            if len(value) > LONGEST_TEXT:
                raise FileError(f"{path}: text has at most {LONGEST_TEXT} letters")
            if unseen := next((sign for sign in value if not sign.isprintable()), None):
                raise FileError(f"{path}: text is one line, without the sign U+{ord(unseen):04X}")
            if strange:
                raise FileError(f"{path}: {strange[0]} is not a blank that this file can fill")
        elif not isinstance(value, int | float):
            raise FileError(f"{path}: no data file has dates or times")
        elif not (abs(value) <= LARGEST_NUMBER and math.isfinite(value)):
            raise FileError(f"{path}: the limit for any number is {LARGEST_NUMBER}")


def _values(data: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            if not re.fullmatch(r"[\w -]{1,40}", key):
                raise FileError(f"{key[:40]!r}: a key has up to 40 letters, digits and underscores")
            yield from _values(value, f"{path}.{key}".lstrip("."))
    elif isinstance(data, list):
        for place, value in enumerate(data):
            yield from _values(value, f"{path}.{place}")
    else:
        yield path, data


def _files_in(folder: Path) -> Iterator[Path]:
    """Down to a picture's depth. A link may not lead out of the mod."""
    level = [folder]
    for _ in range(5):
        entries = [entry for path in level for entry in _entries(path)]
        for entry in entries:
            if not Path(os.path.realpath(entry)).is_relative_to(os.path.realpath(folder)):
                raise FileError(f"{entry.relative_to(folder).as_posix()}: it leads out of the mod")
        yield from (entry for entry in entries if not entry.is_dir())
        level = [entry for entry in entries if entry.is_dir() and not entry.is_symlink()]


def _entries(folder: Path) -> list[Path]:
    """Without what systems and archivers leave in a folder."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError as error:
        raise FileError(f"{folder.name} cannot be read ({error.strerror})") from error


def _table_in(path: Path) -> Table:
    if path.is_file() and path.stat().st_size > LARGEST_DATA:
        raise FileError(f"it is larger than the limit of {LARGEST_DATA // 1000} KB")
    try:
        table = tomllib.loads(_ODD_SPACE.sub(" ", as_text(read_limited(path, may_be_empty=True))))
    except RecursionError as error:
        raise too_deep() from error
    except FileError:
        raise
    except ValueError as error:
        raise FileError(f"it is not sound TOML: {error}") from error
    check_nesting(table)
    return table


def _name_in(about: Table) -> str:
    for key in about:
        if key not in _ABOUT:
            raise FileError(f"there is no key {key[:40]!r}{near_miss(key, _ABOUT)}")
    name = about.get("name")
    if not (isinstance(name, str) and one_line(name)):
        raise FileError('name: it needs a line such as name = "My mod"')
    return one_line(name)[:LONGEST_NAME]


def _check_picture(path: Path, number: int) -> None:
    from PIL import Image  # only a mod with pictures pays for it

    if number > MOST_PICTURES:
        raise FileError(f"a mod has at most {MOST_PICTURES} pictures")
    if path.suffix != ".png" or not path.is_file():
        raise FileError("a picture is a PNG file, whose name ends in .png")
    if path.stat().st_size > LARGEST_PICTURE:
        raise FileError(f"it is larger than the limit of {LARGEST_PICTURE // 10**6} MB")
    try:
        with Image.open(path, formats=["PNG"]) as picture:
            if max(picture.size) > LONGEST_SIDE:
                raise FileError(f"the limit is {LONGEST_SIDE} pixels a side")
            picture.load()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise FileError("it is not a sound PNG picture") from error
