"""What came of the latest attacks, kept in sight until a person has chosen again."""

import itertools
from collections.abc import Iterator

from game.rules.contract import Event
from game.rules.sands import events
from game.rules.sands.summaries import Summary, summarised, summary_of

_MOST = 2


class Outcomes:
    def __init__(self) -> None:
        self.shown: tuple[Summary, ...] = ()
        """The oldest first."""
        self._read = False
        self._turns_shown = 0

    def mark_read(self) -> None:
        """They go with the next deed or turn."""
        self._read = True

    def hear(self, event: Event) -> None:
        self._turns_shown += isinstance(event, events.TurnBegan)
        if isinstance(event, events.Declared | events.TurnBegan):
            if self._read or self._turns_shown > 1:  # in a replay, nobody chooses
                self.shown = ()
        elif isinstance(event, events.AttackResolved):
            unread = () if self._read else tuple(each for each in self.shown if each.hit)
            latest = summarised(None, event)
            assert latest is not None
            self.shown, self._read, self._turns_shown = (*unread, latest)[-_MOST:], False, 0
        elif self.shown and (grown := summarised(self.shown[-1], event)):
            self.shown = (*self.shown[:-1], grown)

    def recall(self, latest: Iterator[Event]) -> None:
        """For a view whose events were not watched: the attack that was the last deed."""
        if not self.shown:
            since = itertools.takewhile(lambda each: not isinstance(each, events.Declared), latest)
            summary = summary_of(reversed(list(since)))
            self.shown = (summary,) if summary else ()
