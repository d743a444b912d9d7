"""One run of the program: the school, match and series in hand, until each is safely stored."""

import functools
import itertools
from collections.abc import Callable
from pathlib import Path

from game.match.campaign import Campaign, stored_campaigns
from game.match.honours import result_of, with_result
from game.match.match import Match
from game.match.rome.legacy import with_road
from game.match.saver import MatchSaver
from game.rules.errors import FileError
from game.storage.school import School, change_school, load_school

_Change = Callable[[School], School]


class Sitting:
    def __init__(self, complain: Callable[[str], None]) -> None:
        """`complain` tells the player of a file that could not be read or written."""
        self.school, complaint = load_school()
        self.saver: MatchSaver | None = None
        self.campaign: Campaign | None = None
        """The series last played. If its file could not be written, this is all there is of it."""
        self._complain = complain
        self._unsaved_changes: list[_Change] = []
        self._counted: Match | None = None
        if complaint:
            complain(complaint)

    @property
    def unfinished(self) -> MatchSaver | None:
        return self.saver if self.saver and not self.saver.is_finished else None

    def change_school(self, change: _Change) -> None:
        """If it cannot be stored, the change still holds, and is tried again with the next."""
        self.school = change(self.school)
        self._unsaved_changes.append(change)
        if failure := self.save_school():
            self._complain(failure)

    def sit_down(self, saver: MatchSaver) -> None:
        self.saver = saver
        if campaign := self._campaign_awaiting(saver.match):
            saver.save_now()
            campaign.follow(saver.path)

    def count_result(self, saver: MatchSaver) -> None:
        """As soon as a match is decided, or closing the window before its end would lose it."""
        if saver.match.outcome and self._counted is not saver.match:
            self._counted = saver.match
            saver.save_now()
            saver.match.file_name = saver.path.name if saver.path else None
            if result := result_of(saver.match):
                self.change_school(lambda school: with_result(school, result))

    def conclude(self, saver: MatchSaver) -> Campaign | None:
        """The end of a match has been shown. Returns the series that has taken it in, if any."""
        self.count_result(saver)
        saver.save_now()
        if campaign := self._campaign_awaiting(saver.match):
            campaign.take_in(saver.match)
        return campaign

    def record_road(self, campaign: Campaign) -> None:
        """Bring the school's file up to date with a campaign on the Road to Rome."""
        change = functools.partial(with_road, key=campaign.id, road=campaign.series)
        changed = change(self.school)
        if {*changed.alumni, *changed.roads} != {*self.school.alumni, *self.school.roads}:
            self.change_school(change)

    def forget(self, path: Path) -> None:
        """That file has been changed or deleted, so what is in hand no longer stands for it."""
        if self.saver and self.saver.path == path:
            self.saver = None
        if self.campaign and self.campaign.file.path == path:
            self.campaign = None

    def save_match(self) -> str | None:
        """These store what is owed, and say why if they cannot."""
        if self.saver:
            self.saver.save_now()
        cause = self.saver and self.saver.failure
        return f"Your match could not be saved: {cause}." if cause else None

    def save_series(self) -> str | None:
        if self.campaign and self.campaign.save_failure:
            self.campaign.save()
        cause = self.campaign and self.campaign.save_failure
        return f"Your series could not be saved: {cause}." if cause else None

    def save_school(self) -> str | None:
        if self._unsaved_changes:
            try:
                self.school = change_school(*self._unsaved_changes)
            except FileError as error:
                return str(error)
            self._unsaved_changes = []
        return None

    def save_everything(self) -> str | None:
        return _together(self.save_match(), self.save_series(), self.save_school())

    def save_before(self, saver: MatchSaver) -> str | None:
        """Store whatever sitting down to that match would put out of hand."""
        leg, campaign = saver.match.plan.leg, self.campaign
        other_series = leg and campaign and leg.series != campaign.id
        return _together(
            None if saver is self.saver else self.save_match(),
            self.save_series() if other_series else None,
        )

    def _campaign_awaiting(self, match: Match) -> Campaign | None:
        if not match.plan.leg:
            return None
        known = itertools.chain(filter(None, [self.campaign]), stored_campaigns())
        found = next((each for each in known if each.id == match.plan.leg.series), None)
        if found and found.awaits(match):
            self.campaign = found
            return found
        return None


def _together(*failures: str | None) -> str | None:
    return " ".join(filter(None, failures)) or None
