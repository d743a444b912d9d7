"""Reviews the school's matches that nobody has asked about, for the hall of fame."""

import contextlib
import functools
from pathlib import Path
from typing import NamedTuple

from game.match.loading import load_match
from game.match.review.progress import Findings, findings_of, seats_by_hand, with_findings
from game.match.review.review import Review
from game.match.sitting import Sitting
from game.match.worker import Worker
from game.rules.errors import MuneraError
from game.rules.mods.mod import modded
from game.storage.saves import save_paths


class Reviewing(NamedTuple):
    """A job for the `Worker`. A match that is gone or damaged has no findings."""

    path: Path

    def run(self) -> Findings:
        with contextlib.suppress(MuneraError):
            if seats_by_hand(match := load_match(self.path).match):
                with modded(match.plan.opening.mods):
                    return findings_of(Review(match).completed())
        return Findings(self.path.name)

    def run_in_window(self) -> Findings:
        """The match can wait until the page is next opened."""
        return Findings(self.path.name)


class Backlog:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._worker = sitting, Worker()
        kept = {path.name: path for path in save_paths()}
        files = (each.match for each in sitting.school.results if each.loss is None)
        self._due = [Reviewing(kept[file]) for file in files if file in kept]

    def __len__(self) -> int:
        return len(self._due)

    def advance(self) -> bool:
        """Returns whether another match is done. It never waits."""
        findings = self._worker.answer(self._due[0]) if self._due else None
        if findings is None:
            return False
        del self._due[0]
        enter(findings, self._sitting)
        if not self._due:
            self.close()
        return True

    def close(self) -> None:
        self._worker.close()


def enter(findings: Findings, sitting: Sitting) -> None:
    """The school's file is written only if they are news."""
    if with_findings(findings, sitting.school) != sitting.school:
        sitting.change_school(functools.partial(with_findings, findings))
