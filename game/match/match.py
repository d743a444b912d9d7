"""A running match: it checks each action, applies it, and keeps what happened."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.match.history import Beat, Past, Position
from game.match.seats import MatchPlan
from game.rules.chance import Chance, RecordedChance
from game.rules.contract import OPEN, PUBLIC, Action, Emit, Event, Outcome, State, View
from game.rules.errors import IllegalActionError, MuneraError
from game.rules.luck import Luck, totalled
from game.rules.mods.mod import Mods, modded
from game.rules.registry import GAMES
from game.storage.record import BEGIN, CONCEDE, LAY_OUT, How, Line, Snapshot, Step

_Change = Callable[[State, Chance, Emit], None]


class _Moment(NamedTuple):
    """An event, with the state and the length of the transcript just after it."""

    event: Event
    state: State
    lines: int


class _Mark(NamedTuple):
    """The match between two steps."""

    snapshot: Snapshot
    beats: int
    reveals: int
    """How many events so far have shown anyone something new."""


class Match:
    """The true state leaves this class only to be saved, or reviewed once it is over."""

    def __init__(self, plan: MatchPlan, past: Past | None = None) -> None:
        """A new match runs to its first decision. One with a past stands where that ends."""
        self.plan = plan
        self.info = GAMES[plan.game]
        self.seats = list(plan.seats)
        self.title = ""
        self.file_name: str | None = None
        """Of its save, by which the school's record knows it."""
        self.stored_mods: Mods = ()
        """As its save had them, even if today's data refuses them."""
        self.revision = 0
        """It grows with every change."""
        self.settled = 0
        """How many steps stand because another seat answered them, though it took that back."""
        self.stood_in_for: set[int] = set()
        """The people's seats whose latest choice the computer made."""
        given = past or self._lay_out()
        self.origin = given.origin
        self.steps = list(given.steps)
        self.transcript = list(given.transcript)
        self.conceded = {step.seat for step in self.steps if step.move == CONCEDE}
        self._chance = self._chance_after_steps()
        self._state: State = self.origin.state
        self._moments: list[_Moment] = []
        self._marks = [_Mark(self.origin, 0, 0)]
        if past is None:
            self.begin()

    @property
    def to_act(self) -> int | None:
        return self._state.to_act

    @property
    def decision(self) -> int:
        return self._state.decision

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def beats(self) -> int:
        """How many events there have been since the origin."""
        return len(self._moments)

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing."""
        seats = enumerate(self.seats)
        return [number for number, seat in seats if seat.is_human and number not in self.conceded]

    @property
    def seed_is_secret(self) -> bool:
        """It would give away the deal, or those of a series' later matches."""
        return self.plan.leg is not None or (self.info.has_secrets and self.outcome is None)

    @property
    def snapshot(self) -> Snapshot:
        return self._marks[-1].snapshot

    def view(self, viewer: int) -> View:
        return self._state.view(viewer)

    def view_after(self, beats: int, viewer: int) -> View:
        state: State = self._moments[beats - 1].state if beats else self.origin.state
        return state.view(viewer)

    def beat(self, index: int, viewer: int) -> Beat:
        return Beat(self._moments[index].event.seen_by(viewer), self.view_after(index + 1, viewer))

    def lines_after(self, beats: int) -> int:
        """How long the transcript was then."""
        return self._moments[beats - 1].lines if beats else self.origin.lines

    def beats_after_move_of(self, seat: int) -> int:
        """How many beats there were when that seat had last moved."""
        moves = zip(reversed(self.steps), reversed(self._marks), strict=False)
        return next((mark.beats for step, mark in moves if step.seat == seat), 0)

    def course(self) -> list[Position]:
        """From the first decision that is on record."""
        if not self.outcome:
            raise MuneraError("this match is not over, and a review would give its secrets away")
        steps = [*self.steps[self.origin.steps :], None]
        return [
            Position(mark.snapshot.state, mark.snapshot.steps, mark.beats, step)
            for mark, step in zip(self._marks, steps, strict=True)
            if not (step and step.move == BEGIN)
        ]

    def luck_of(self, seat: int) -> list[Luck]:
        return [luck for luck in self.snapshot.luck if luck.seat == seat]

    def begin(self) -> None:
        self._take(Step(BEGIN), lambda state, chance, emit: state.begin(chance, emit))

    def play(self, action: Action, how: How = How.CHOSEN) -> None:
        if action not in self._state.legal_actions():
            raise IllegalActionError(f"'{action}' is not legal at decision {self.decision}")
        step = Step(str(action), self.to_act, how)
        self._take(step, lambda state, chance, emit: state.apply(action, chance, emit))
        if how is How.CHOSEN and step.seat is not None and self.plan.seats[step.seat].is_human:
            by_person = self.seats[step.seat].is_human
            (self.stood_in_for.discard if by_person else self.stood_in_for.add)(step.seat)

    def action_named(self, move: str) -> Action:
        for action in self._state.legal_actions():
            if str(action) == move:
                return action
        raise IllegalActionError(f"{move[:60]!r} is not a legal move")

    def play_automatic(self) -> bool:
        """Play a move that public facts force, or a standing order's. Returns whether it did."""
        if self.to_act is None:
            return False
        view, seat = self.view(self.to_act), self.seats[self.to_act]
        standing = seat.orders if seat.is_human else ()
        watched = sum(each.is_human for each in self.plan.seats) > 1 and not self.plan.play_open
        orders = (o for o in self.info.orders if o.key in standing and not (o.betrays and watched))
        answers = (order.answer(view) for order in orders)
        forced = view.forced_action()
        if action := forced or next(filter(None, answers), None):
            self.play(action, How.FORCED if forced else How.ORDERED)
        return action is not None

    def concede(self, seat: int) -> None:
        if self.outcome or seat in self.conceded or seat not in range(len(self.seats)):
            raise IllegalActionError(f"seat {seat} is no longer playing, so it cannot concede")
        step = Step(CONCEDE, seat)
        self._take(step, lambda state, chance, emit: state.concede(seat, chance, emit))
        self.conceded.add(seat)

    def why_no_undo(self) -> str | None:
        """Undo is free until a roll, a reveal or another seat's choice."""
        steps = self._last_input()
        if self.outcome:
            return "The match is over."
        if not steps or steps[0].seat is None:
            return "There is no move to take back."
        if steps[0].move == CONCEDE:
            return "A concession cannot be taken back."
        ordered = (step.seat for step in steps if step.how is How.ORDERED)
        if any(step.dice for step in steps):
            return "Dice have been rolled since the last choice, so it stands."
        answered = len(self.steps) <= self.settled or any(s != steps[0].seat for s in ordered)
        if answered or steps[0].seat not in self.people:
            return "Another player has chosen since your last move, so it stands."
        if self._marks[-1 - len(steps)].reveals < self._marks[-1].reveals:
            return "The last move revealed something, so it stands."
        return None

    def undo(self) -> None:
        """Take back a person's last input, with all that followed from it by itself."""
        if reason := self.why_no_undo():
            raise IllegalActionError(reason)
        undone = self._last_input()
        del self.steps[-len(undone) :], self._marks[-len(undone) :]
        if any(step.seat != undone[0].seat for step in self._last_input()[:1]):
            self.settled = len(self.steps)
        del self._moments[self._marks[-1].beats :], self.transcript[self.snapshot.lines :]
        self._state = self.snapshot.state
        self.revision += 1

    def set_level(self, seat: int, level: str) -> None:
        """Hand a seat to the computer, or back to a person."""
        self.seats[seat] = replace(self.seats[seat], level=level, script=None)
        self.revision += 1

    def set_order(self, seat: int, key: str, standing: bool) -> None:
        orders = self.seats[seat].orders
        orders = orders | {key} if standing else orders - {key}
        self.seats[seat] = replace(self.seats[seat], orders=orders)
        self.revision += 1

    def _lay_out(self) -> Past:
        chance = RecordedChance(self.plan.seed, self.plan.script)
        with modded(self.plan.opening.mods):
            state = self.info.lay_out(self.plan.opening, chance)
        return Past(Snapshot(1, 0, (), state), [Step(LAY_OUT, dice=chance.take())], [])

    def _chance_after_steps(self) -> RecordedChance:
        chance = RecordedChance(self.plan.seed, self.plan.script)
        chance.skip(sum(len(step.dice) for step in self.steps))
        return chance

    def _last_input(self) -> list[Step]:
        """The steps from the last one that somebody chose."""
        for first in reversed(range(self.origin.steps, len(self.steps))):
            if self.steps[first].how is How.CHOSEN:
                return self.steps[first:]
        return []

    def _take(self, step: Step, change: _Change) -> None:
        """A fault in the rules leaves the match as it was, and so fit to be saved."""
        try:
            self._take_on_a_copy(step, change)
        except BaseException:
            self._chance = self._chance_after_steps()
            raise

    def _take_on_a_copy(self, step: Step, change: _Change) -> None:
        state, happened = self._state.copy(), list[tuple[Event, State]]()
        change(state, self._chance, lambda event: happened.append((event, state.copy())))

        lines, moments, luck = list[Line](), list[_Moment](), list[Luck]()
        reveals, before = self._marks[-1].reveals, self._state
        for event, after in happened:
            public = after.view(PUBLIC)
            lines += filter(None, [self._line(event, after, public)])
            luck += self.info.luck(event, public)
            reveals += self.info.reveals(event, before.view(PUBLIC))
            moments.append(_Moment(event, after, len(self.transcript) + len(lines)))
            before = after

        self._state = state
        self._moments += moments
        self.transcript += lines
        self.steps.append(Step(step.move, step.seat, step.how, self._chance.take()))
        totals = totalled([*self.snapshot.luck, *luck]) if luck else self.snapshot.luck
        snapshot = Snapshot(len(self.steps), len(self.transcript), totals, state)
        self._marks.append(_Mark(snapshot, self.beats, reveals))
        self.revision += 1

    def _line(self, event: Event, state: State, public_view: View) -> Line | None:
        public = self.info.narrate(event.seen_by(PUBLIC), public_view) or ""
        readers = (OPEN, *range(len(self.seats))) if self.info.has_secrets else ()
        told = {r: self.info.narrate(event.seen_by(r), state.view(r)) or "" for r in readers}
        private = {reader: words for reader, words in told.items() if words != public}
        if not (public or private):
            return None
        return Line(public, open=private.pop(OPEN, None), seats=private)
