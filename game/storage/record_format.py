"""Writes a record as JSON, and reads one of any format version."""

import re
from typing import Final, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from game.rules.errors import FileError
from game.rules.registry import GAMES
from game.storage import snapshots
from game.storage.documents import Document, Format, shaped
from game.storage.reading import as_text, check_nesting
from game.storage.record import Heading, Record, Snapshot, Step, check_date

H = TypeVar("H", bound=Heading)

FORMAT: Final = Format("munera match", "a saved match", 1)

_STEPS = re.compile(r'"steps"\s*:\s*\[')
_STEP = re.compile(r"[\s,]*(\{[^{}]*\})")


def encode(record: Record) -> bytes:
    def stored(snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, state=snapshots.sealed(snapshot.state, len(record.players)))

    last = record.snapshot and stored(record.snapshot)
    return FORMAT.written(asdict(replace(record, origin=stored(record.origin), snapshot=last)))


def decode(content: bytes) -> Record:
    """Raises a `FileError` that gives the cause. Whether the moves are legal is not checked."""
    record = _record(FORMAT.read(as_text(content)))
    if record.snapshot is None:
        raise FileError("its last position is missing")
    return record


def decode_heading(content: bytes) -> Heading:
    return _shaped(FORMAT.read(as_text(content)), Heading)


def retitled(content: bytes, title: str) -> bytes:
    """The same file under another title, whichever rules it was played by."""
    return FORMAT.written(FORMAT.read(as_text(content)) | {"title": title})


def salvage(content: bytes) -> Record:
    """Of what `decode` refuses: the record up to the last step that is whole."""
    text = as_text(content, errors="replace")
    if not (steps := _STEPS.search(text)):
        raise FileError("it holds no moves")
    end = steps.end()
    while (step := _STEP.match(text, end)) and _is_step(step[1]):
        end = step.end()
    return _record(FORMAT.read(text[:end] + "]}"))


def _is_step(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=Step)
    except msgspec.DecodeError:
        return False
    return True


def _shaped(document: Document, shape: type[H]) -> H:
    heading = shaped(document, shape)
    if not (info := GAMES.get(heading.game)):
        raise FileError(f"its game, {heading.game[:40]!r}, is not in this Munera")
    if heading.rules > info.rules_version:
        raise FileError(f"it is from a newer Munera (rules {heading.rules} of {info.name})")
    check_date(heading.saved)
    players = len(heading.players)
    if players not in info.players or any(seat >= players for seat in heading.winners or ()):
        raise FileError("its list of players is damaged")
    return heading


def _record(document: Document) -> Record:
    check_nesting(document)
    record = _shaped(document, Record)

    def loaded(snapshot: Snapshot) -> Snapshot:
        info, players = GAMES[record.game], len(record.players)
        upgrades = [info.upgrades.get(rules) for rules in range(record.rules, info.rules_version)]
        state = snapshots.unsealed(snapshot.state, players, upgrades, info.state_type, info.name)
        return replace(snapshot, state=state)

    last = record.snapshot and loaded(record.snapshot)
    return replace(record, origin=loaded(record.origin), snapshot=last)
