"""Writes that leave either the old file or the new one, never a part of either."""

import contextlib
import itertools
import os
import time
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.1, 0.3)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        _replace(path, draft)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses for a moment while a virus scanner or an indexer holds either file."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def remove_drafts(folder: Path) -> None:
    """Clear what killed processes left. The caller makes sure that nobody is writing there."""
    for draft in folder.glob(".*.tmp"):
        draft.unlink(missing_ok=True)


def keep_damaged(path: Path, content: bytes) -> Path:
    """Write what that file held under a spare name beside it, which is returned."""
    spares = (path.with_stem(f"{path.stem}-damaged-{number}") for number in itertools.count(1))
    copy = next(spare for spare in spares if not spare.exists())
    write_atomically(copy, content)
    return copy
