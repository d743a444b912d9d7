"""The true state of a bout, and the view of it, which hides nothing."""

import random
from typing import Any, Self

from msgspec.structs import astuple, replace

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.sands import choices, endings
from game.rules.sands.play import perform
from game.rules.sands.situation import Situation
from game.rules.sands.stage import Stage
from game.rules.sands.turns import begin_turn


def _copied_fields(source: Situation) -> tuple[Any, ...]:
    """Only the two play sheets are ever changed in place."""
    arena, numbers, (first, second), *rest = astuple(source)
    return (arena, numbers, [replace(first), replace(second)], *rest)


class State(Situation):
    def legal_actions(self) -> list[Action]:
        return choices.legal_actions(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        """A position that gives them dice is in a turn already."""
        if not self.holder.dice:
            begin_turn(Stage(self, chance, emit))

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
        return view


class View(Situation):
    seat: int = PUBLIC

    def legal_actions(self) -> list[Action]:
        return choices.legal_actions(self) if self.seat in (self.to_act, OPEN) else []

    def forced_action(self) -> Action | None:
        actions = self.legal_actions()
        return actions[0] if len(actions) == 1 else None

    def needs_privacy(self) -> bool:
        return False

    def guess(self, rng: random.Random) -> State:
        *fields, _seat = _copied_fields(self)
        return State(*fields)
