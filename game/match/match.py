"""A running match: it checks each action, applies it, and keeps what happened."""

from dataclasses import replace
from typing import NamedTuple

from game.match.seats import MatchPlan
from game.rules.chance import SeededChance
from game.rules.contract import Action, Event, Outcome, State, View
from game.rules.errors import IllegalActionError
from game.rules.registry import GAMES


class Beat(NamedTuple):
    """An event as one viewer saw it, with that viewer's view just after it."""

    event: Event
    view: View


class Match:
    """The true state never leaves this class: callers get views and beats."""

    def __init__(self, plan: MatchPlan) -> None:
        self.plan = plan
        self.info = GAMES[plan.game]
        self.seats = list(plan.seats)
        self.conceded: set[int] = set()
        self._chance = SeededChance(plan.seed)
        self._events: list[Event] = []
        self._state = self.info.start(plan.opening, self._chance, self._events.append)
        self._states: list[State] = [self._state.copy()] * (len(self._events) + 1)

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
        """How many events there have been."""
        return len(self._events)

    @property
    def people(self) -> list[int]:
        """The seats that people are still playing."""
        seats = enumerate(self.seats)
        return [number for number, seat in seats if seat.is_human and number not in self.conceded]

    def view(self, viewer: int) -> View:
        return self._state.view(viewer)

    def view_after(self, beats: int, viewer: int) -> View:
        return self._states[beats].view(viewer)

    def beat(self, index: int, viewer: int) -> Beat:
        return Beat(self._events[index].seen_by(viewer), self.view_after(index + 1, viewer))

    def play(self, action: Action) -> None:
        if action not in self._state.legal_actions():
            raise IllegalActionError(f"'{action}' is not legal at decision {self.decision}")
        self._state.apply(action, self._chance, self._keep)

    def automatic_action(self) -> Action | None:
        """What to play without asking: a move that public facts force, or a standing order's."""
        if self.to_act is None:
            return None
        view, seat = self.view(self.to_act), self.seats[self.to_act]
        standing = seat.orders if seat.is_human else ()
        answers = (order.answer(view) for order in self.info.orders if order.key in standing)
        return view.forced_action() or next(filter(None, answers), None)

    def concede(self, seat: int) -> None:
        if self.outcome or seat in self.conceded:
            raise IllegalActionError(f"seat {seat} is no longer playing, so it cannot concede")
        self.conceded.add(seat)
        self._state.concede(seat, self._chance, self._keep)

    def set_level(self, seat: int, level: str) -> None:
        """Hand a seat to the computer, or back to a person."""
        self.seats[seat] = replace(self.seats[seat], level=level)

    def set_order(self, seat: int, key: str, standing: bool) -> None:
        orders = self.seats[seat].orders
        orders = orders | {key} if standing else orders - {key}
        self.seats[seat] = replace(self.seats[seat], orders=orders)

    def _keep(self, event: Event) -> None:
        self._events.append(event)
        self._states.append(self._state.copy())
