"""Decides what one screen shows next, and whose secrets it may show."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.match.history import Beat
from game.match.match import Match
from game.rules.contract import PUBLIC, Action, Event, Outcome, View
from game.storage.record import How


class HandOver(NamedTuple):
    """The screen must pass to another person before anything more is shown."""

    seat: int
    recap: list[str]
    """The log since that person last had the screen."""


class Prompt(NamedTuple):
    """A person must decide."""

    seat: int
    actions: Sequence[Action]
    view: View


class Thinking(NamedTuple):
    """The computer must decide."""

    seat: int


Cue = Beat | HandOver | Prompt | Thinking | Outcome


class Screen:
    """How much of a match has been shown, and as whom."""

    def __init__(self, match: Match, viewer: int, shown: int) -> None:
        self.match = match
        self.viewer = viewer
        """The seat whose view is on the screen, or PUBLIC or OPEN."""
        self.shown = shown
        """How many beats have been shown."""

    def view(self) -> View:
        """The viewer's view after the last beat that was shown."""
        return self.match.view_after(self.shown, self.viewer)

    def beat_shown(self) -> None:
        self.shown += 1

    def latest_events(self) -> Iterator[Event]:
        """Those that have been shown, as the viewer may see them, from the last backwards."""
        return (self.match.beat(index, self.viewer).event for index in reversed(range(self.shown)))

    def lines(self, first: int = 0, viewer: int | None = None) -> list[str]:
        """The log from beat `first` to the last one shown."""
        start = self.match.lines_after(first) if first > 0 else 0
        return self._read_from(start, self.viewer if viewer is None else viewer)

    def last_line(self) -> list[str]:
        """What the last beat shown added to the log, if anything."""
        return self._read_from(self.match.lines_after(self.shown - 1), self.viewer)

    def _read_from(self, start: int, reader: int) -> list[str]:
        lines = self.match.transcript[start : self.match.lines_after(self.shown)]
        return [words for line in lines if (words := line.read_by(reader))]


class HotSeat(Screen):
    """The people at a match that is being played."""

    def __init__(self, match: Match, shown: int = 0) -> None:
        super().__init__(match, PUBLIC, shown)
        self._last_shown_to = {
            seat: min(shown, match.beats_after_move_of(seat)) for seat in match.people
        }
        self._settle_lone_viewer()

    def next_cue(self, kept: Callable[[View], Action | None] = lambda view: None) -> Cue:
        """What is due. It stays due until `beat_shown`, `hand_over` or an action answers it.

        `kept` has any answer that a person gave beforehand. It comes before his standing orders.
        """
        match = self.match
        self._settle_lone_viewer()
        while self.shown == match.beats and (self._play_kept(kept) or match.play_automatic()):
            pass
        if self.shown < match.beats:
            public = match.beat(self.shown, PUBLIC)
            if match.info.watched_by_all(*public) and self._guards_secrets():
                self._show_to(PUBLIC)
                return public
            return self._pass_screen(public.view) or match.beat(self.shown, self.viewer)
        if match.to_act is None:
            assert match.outcome is not None
            return match.outcome
        seat = match.to_act
        if hand_over := self._pass_screen(match.view(PUBLIC)):
            return hand_over
        if seat not in match.people:
            return Thinking(seat)
        if self.viewer != seat:
            # A decision that anyone may watch, so nobody's secrets are shown for it.
            self._show_to(PUBLIC if self._guards_secrets() else seat)
        return Prompt(seat, match.view(seat).legal_actions(), match.view(self.viewer))

    def why_no_undo(self, asking: int) -> str | None:
        chosen = (step.seat for step in reversed(self.match.steps) if step.how is How.CHOSEN)
        refusal = self.match.why_no_undo()
        if not refusal and self._guards_secrets() and next(chosen) != asking:
            return "That move was another player's, so it stands."
        return refusal

    def undo(self) -> None:
        self.match.undo()
        self.shown = min(self.shown, self.match.beats)
        self._last_shown_to = {seat: min(n, self.shown) for seat, n in self._last_shown_to.items()}

    def hand_over(self, seat: int) -> None:
        """That person has taken the screen."""
        self._show_to(seat)

    def look_away(self) -> None:
        """Nobody is known to be at the screen, so the next person must take it first."""
        if self._guards_secrets():
            self._show_to(PUBLIC)

    @property
    def present(self) -> list[int]:
        """The people with a stake in the match. One who lent his seat to the computer is one."""
        seats = enumerate(self.match.plan.seats)
        return [n for n, seat in seats if seat.is_human and n not in self.match.conceded]

    def _play_kept(self, kept: Callable[[View], Action | None]) -> bool:
        match, seat = self.match, self.match.to_act
        action = kept(match.view(seat)) if seat is not None and seat in match.people else None
        if action is not None:
            match.play(action, How.ORDERED)
        return action is not None

    def _guards_secrets(self) -> bool:
        match = self.match
        # The last person playing still has to take the screen once, in front of the others.
        settled = len(self.present) < 2 or match.people == [self.viewer]
        hidden = match.info.has_secrets and not settled and not match.plan.play_open
        return hidden and match.info.secrets_remain(match.view_after(self.shown, PUBLIC))

    def _settle_lone_viewer(self) -> None:
        if len(self.present) == 1:
            self._show_to(self.present[0])
        elif self.viewer not in self.match.people:
            self._show_to(PUBLIC)

    def _pass_screen(self, public: View) -> HandOver | None:
        seat = public.to_act
        if seat is None or seat == self.viewer:
            return None
        is_person = seat in self.match.people
        if not self._guards_secrets():
            if is_person:
                self._show_to(seat)
        elif public.needs_privacy():
            self._show_to(PUBLIC)
            if is_person:
                return HandOver(seat, self.lines(self._last_shown_to.get(seat, 0), PUBLIC))
        return None

    def _show_to(self, viewer: int) -> None:
        self._last_shown_to[self.viewer] = self.shown
        self.viewer = viewer
