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

    def mark_read(self) -> None:
        """They go with the next attack or turn."""
        self._read = True

    def hear(self, event: Event) -> None:
        if isinstance(event, events.TurnBegan):
            self.shown, self._read = () if self._read else self.shown, True
        elif isinstance(event, events.AttackResolved):
            unread = () if self._read else tuple(each for each in self.shown if each.hit)
            latest = summarised(None, event)
            assert latest is not None
            self.shown, self._read = (*unread, latest)[-_MOST:], False
        elif self.shown and (grown := summarised(self.shown[-1], event)):
            self.shown = (*self.shown[:-1], grown)

    def recall(self, latest: Iterator[Event]) -> None:
        """For a view whose events were not watched: the last attack of this turn."""
        if not self.shown:
            turn = itertools.takewhile(lambda each: not isinstance(each, events.TurnBegan), latest)
            summary = summary_of(reversed(list(turn)))
            self.shown = (summary,) if summary else ()
