"""What the `State` and `View` of every game do alike.

A game's `Situation` is a struct that holds its fields. Its `State` and `View` add the shells.
"""

import random
from typing import Any, Generic, Self, TypeVar

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit, Outcome, State
from game.rules.errors import IllegalActionError, SetupError

S = TypeVar("S", bound=State)
V = TypeVar("V", bound="ViewShell[Any]")


class SituationShell:
    """What the two shells need from a game."""

    __slots__ = ()

    to_act: int | None
    outcome: Outcome | None

    @property
    def seat_count(self) -> int:
        raise NotImplementedError

    def copied_fields(self) -> tuple[Any, ...]:
        """Every field in order, with a copy of each that the rules change in place."""
        raise NotImplementedError

    def choices(self) -> list[Action]:
        """What the seat to act may do."""
        raise NotImplementedError


class StateShell(SituationShell, Generic[V]):
    __slots__ = ()

    def legal_actions(self) -> list[Action]:
        return self.choices()

    def copy(self) -> Self:
        return type(self)(*self.copied_fields())

    def view(self, seat: int) -> V:
        if seat not in range(OPEN, self.seat_count):
            raise SetupError(self._no_such(seat))
        view = self._masked_for(seat)
        view.seat = seat
        return view

    def concede(self, seat: int, chance: Chance, emit: Emit | None = None) -> None:
        if seat not in range(self.seat_count):
            raise IllegalActionError(self._no_such(seat))
        if self.outcome:
            raise IllegalActionError("the match is over, so nobody can concede")
        if self._has_conceded(seat):
            raise IllegalActionError(f"seat {seat} has already conceded")
        self._withdraw(seat, chance, emit)

    def _masked_for(self, seat: int) -> V:
        """A copy without what is hidden from `seat`."""
        raise NotImplementedError

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        raise NotImplementedError

    def _has_conceded(self, seat: int) -> bool:
        """Only a game that goes on after a concession need say."""
        return False

    def _no_such(self, seat: object) -> str:
        return f"there is no seat {seat!r}; the seats are 0 to {self.seat_count - 1}"


class ViewShell(SituationShell, Generic[S]):
    """The defaults suit a game without secrets."""

    __slots__ = ()

    seat: int = PUBLIC

    def legal_actions(self) -> list[Action]:
        return self.choices() if self.seat in (self.to_act, OPEN) else []

    def forced_action(self) -> Action | None:
        actions = self.legal_actions()
        return actions[0] if len(actions) == 1 else None

    def needs_privacy(self) -> bool:
        return False

    def guess(self, rng: random.Random) -> S:
        return self.as_state()

    def as_state(self) -> S:
        """A copy to try things out on. Whatever is masked here is masked in it."""
        *fields, _seat = self.copied_fields()
        return self._state_type()(*fields)

    def _state_type(self) -> type[S]:
        raise NotImplementedError
