"""The `series` folder: a file for each series that has been begun."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.rules.errors import FileError
from game.rules.mods.mod import Mods, modded
from game.rules.registry import SERIES
from game.storage import snapshots
from game.storage.documents import Format, NewerFileError, shaped
from game.storage.folders import user_folder
from game.storage.reading import as_text, check_nesting, read_limited
from game.storage.record import Count, Part, Player, SaveName, Sharing, check_date

FORMAT: Final = Format("munera series", "a saved series", 2, {1: dict})


class SeriesRecord(Part, frozen=True):
    series: str
    version: Annotated[int, Meta(ge=1)]
    id: str
    """Its matches name it by this."""
    saved: datetime
    players: tuple[Player, ...]
    seed: Count
    played: Count
    """How many of its matches have been taken in."""
    state: Any
    match: SaveName | None = None
    """The file in `saves` of the match under way."""
    sharing: Sharing = Sharing.HAND_OVER
    mods: Mods = ()
    replays: tuple[SaveName | None, ...] = ()
    """The files of the matches that it has taken in, as far back as they are known."""


def series_folder() -> Path:
    return user_folder() / "series"


def is_series(path: Path) -> bool:
    """By where it is or what it says it is, so that a damaged one is known too."""
    with contextlib.suppress(FileError):
        if FORMAT.is_named_in(as_text(read_limited(path), errors="replace")):
            return True
    return path.parent == series_folder()


def encode(record: SeriesRecord) -> bytes:
    state = snapshots.sealed(record.state, len(record.players))
    fields = asdict(replace(record, state=state))
    return FORMAT.written({key: fields[key] for key in fields if key != "mods" or record.mods})


def decode(content: bytes) -> SeriesRecord:
    """With its state in today's form. Raises a `FileError` that gives the cause."""
    document = FORMAT.read(as_text(content))
    check_nesting(document)
    record = shaped(document, SeriesRecord)
    if not (info := SERIES.get(record.series)):
        raise FileError(f"its series, {record.series[:40]!r}, is not in this Munera")
    if record.version > info.version:
        raise NewerFileError(f"it is from a newer Munera (version {record.version} of {info.name})")
    check_date(record.saved)
    upgrades = [info.upgrades.get(version) for version in range(record.version, info.version)]
    with modded(record.mods):
        state = snapshots.unsealed(
            record.state, len(record.players), upgrades, info.state_type, info.name
        )
    return replace(record, version=info.version, state=state)
