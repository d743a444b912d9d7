"""The true state of a bout, and the view of it, which hides only a sealed choice of luck."""

import random
from typing import Any, Self

from msgspec.structs import astuple, replace

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.duel import choices, endings
from game.rules.duel.play import perform
from game.rules.duel.situation import Phase, Situation
from game.rules.duel.stage import Stage
from game.rules.duel.turns import begin_bout


def _copied_fields(source: Situation) -> tuple[Any, ...]:
    """Only the two gladiators are ever changed in place."""
    numbers, weapons, turn_limit, (first, second), *rest = astuple(source)
    return (numbers, weapons, turn_limit, [replace(first), replace(second)], *rest)


class State(Situation):
    def legal_actions(self) -> tuple[Action, ...]:
        return choices.legal_actions(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        begin_bout(Stage(self, chance, emit))

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        perform(Stage(self, chance, emit), action)

    def concede(self, seat: int, chance: Chance, emit: Emit | None = None) -> None:
        self.decision += 1
        endings.by_conceding(Stage(self, chance, emit), seat)

    def copy(self) -> Self:
        return type(self)(*_copied_fields(self))

    def view(self, seat: int) -> "View":
        view = View(*_copied_fields(self))
        view.seat = seat
        if seat not in (0, OPEN):
            view.sealed = None
        return view


class View(Situation):
    seat: int = PUBLIC

    def legal_actions(self) -> tuple[Action, ...]:
        return choices.legal_actions(self) if self.seat in (self.to_act, OPEN) else ()

    def forced_action(self) -> Action | None:
        actions = self.legal_actions()
        return actions[0] if len(actions) == 1 else None

    def needs_privacy(self) -> bool:
        wagering = self.phase is Phase.WAGERING and self.to_act is not None
        return wagering and all(self.luck_allowed(seat) for seat in (0, 1))

    def guess(self, rng: random.Random) -> State:
        *fields, _seat = _copied_fields(self)
        state = State(*fields)
        if self.to_act == 1 and self.sealed is None and self.needs_privacy():
            state.sealed = rng.randint(0, self.luck_allowed(0))
        return state
