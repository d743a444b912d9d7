"""Keeps a match that is being played, and how much of it has been shown, in its file."""

from pathlib import Path
from typing import Self

from game.match.hot_seat import HotSeat
from game.match.loading import Loaded
from game.match.records import record_of
from game.storage.autosave import Autosave
from game.storage.saves import SaveFile


class MatchSaver:
    def __init__(self, hot_seat: HotSeat, file: SaveFile | None = None) -> None:
        self.hot_seat, self.match = hot_seat, hot_seat.match
        self.autosave = Autosave(file)
        self._kept: tuple[int, int] | None = None

    @classmethod
    def returning_to(cls, loaded: Loaded) -> Self:
        return cls(HotSeat(loaded.match, loaded.match.beats - loaded.unseen), loaded.file)

    @property
    def path(self) -> Path | None:
        """The match's file, once it has one."""
        return self.autosave.file.path

    @property
    def failure(self) -> str | None:
        return self.autosave.failure

    @property
    def is_finished(self) -> bool:
        """It is not until its end has been shown."""
        return self.match.outcome is not None and self.hot_seat.shown == self.match.beats

    def keep(self, *, resting: bool) -> None:
        """Save any new decision and, once the table is `resting`, how much has been shown."""
        now = self.match.revision, self.hot_seat.shown
        decided = self._kept is None or self._kept[0] != self.match.revision
        if decided or (resting and self._kept != now):
            self.autosave.keep(record_of(self.match, self.match.beats - self.hot_seat.shown))
            self._kept = now

    def save_now(self) -> None:
        """Save, or try again if the last write failed, and wait for the disk."""
        self.autosave.wait()
        self._kept = None if self.failure else self._kept
        self.keep(resting=True)
        self.autosave.wait()
