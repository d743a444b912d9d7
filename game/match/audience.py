"""Decides what one screen shows next, and whose secrets it may show."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.match import Beat, Match
from game.rules.contract import PUBLIC, Action, Outcome, View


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


class Audience:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.viewer = PUBLIC
        """The seat whose view is on the screen, or PUBLIC."""
        self.shown = 0
        """How many beats have been shown."""
        self._last_shown_to: dict[int, int] = {}
        self._settle_lone_viewer()

    def view(self) -> View:
        """The viewer's view after the last beat that was shown."""
        return self.match.view_after(self.shown, self.viewer)

    def next_cue(self) -> Cue:
        """What is due. It stays due until `beat_shown`, `hand_over` or an action answers it."""
        match = self.match
        self._settle_lone_viewer()
        while self.shown == match.beats and (action := match.automatic_action()):
            match.play(action)
        if self.shown < match.beats:
            then = match.view_after(self.shown + 1, PUBLIC)
            return self._pass_screen(then) or match.beat(self.shown, self.viewer)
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

    def beat_shown(self) -> None:
        self.shown += 1

    def hand_over(self, seat: int) -> None:
        """That person has taken the screen."""
        self._show_to(seat)

    def look_away(self) -> None:
        """Nobody is known to be at the screen, so the next person must take it first."""
        if self._guards_secrets():
            self._show_to(PUBLIC)

    def line(self, beat: Beat) -> str | None:
        return self.match.info.narrate(beat.event, beat.view)

    def lines(self, first: int = 0, viewer: int | None = None) -> list[str]:
        """The log from beat `first` to the last one shown."""
        reader = self.viewer if viewer is None else viewer
        beats = (self.match.beat(index, reader) for index in range(max(0, first), self.shown))
        return [line for line in map(self.line, beats) if line]

    def _guards_secrets(self) -> bool:
        match = self.match
        return match.info.has_secrets and len(match.people) > 1 and not match.plan.play_open

    def _settle_lone_viewer(self) -> None:
        people = self.match.people
        if len(people) == 1:
            self._show_to(people[0])
        elif self.viewer not in people:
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
