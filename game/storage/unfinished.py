"""What Continue returns to: `unfinished.json` lists the matches and series, the last played first.

The list spares the title screen from reading every save. If it is lost, it is made from them again.
"""

import contextlib
from pathlib import Path

import msgspec

from game.rules.errors import FileError
from game.storage import record_format, saves, series_files
from game.storage.folders import user_folder
from game.storage.kept_file import locked, newest_first
from game.storage.reading import read_limited
from game.storage.writing import write_atomically


def to_continue() -> Path | None:
    """It may be damaged, so that opening it tells the player."""
    listed = _listed()
    if listed is None:
        listed = _found()
        if saves.saves_folder().exists():
            with contextlib.suppress(OSError), locked(user_folder()):
                _write(_listed() or listed)
    return next((path for path in listed if path.exists()), None)


def note(path: Path, *, unfinished: bool) -> None:
    """Put a file first in the list, or take it out. One that cannot be written is made anew."""
    try:
        with locked(user_folder()):
            listed = _listed()
            others = [each for each in (_found() if listed is None else listed) if each != path]
            if (wanted := [path] * unfinished + others) != listed:
                _write([each for each in wanted if each.exists()])
    except OSError:
        with contextlib.suppress(OSError):
            _list_file().unlink()


def _list_file() -> Path:
    return user_folder() / "unfinished.json"


def _listed() -> list[Path] | None:
    try:
        names = msgspec.json.decode(read_limited(_list_file()), type=list[str])
    except (FileError, ValueError):
        return None
    folder = user_folder()
    return [folder / name for name in names]


def _write(paths: list[Path]) -> None:
    names = [f"{path.parent.name}/{path.name}" for path in paths]
    write_atomically(_list_file(), msgspec.json.encode(names))


def _found() -> list[Path]:
    """A damaged file counts only if it is the very last that was played."""
    found = []
    for age, path in enumerate(newest_first(saves.saves_folder(), series_files.series_folder())):
        try:
            counts = not _is_over(path)
        except FileError:
            counts = age == 0
        found += [path] * counts
    return found


def _is_over(path: Path) -> bool:
    if path.parent == series_files.series_folder():
        return series_files.decode(read_limited(path)).state.outcome is not None
    return record_format.decode_heading(read_limited(path)).winners is not None
