"""The true state of an encounter, and the view of it, which hides nothing."""

import random
from typing import Any, Self

from msgspec.structs import astuple, replace

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.hunt import choices, play, rounds
from game.rules.hunt.situation import Part, Situation
from game.rules.hunt.stage import Stage


def _copied_fields(source: Situation) -> tuple[Any, ...]:
    """Only the figures are ever changed in place."""
    champions, beasts, *rest = astuple(source)
    return ([*map(replace, champions)], [*map(replace, beasts)], *rest)


class State(Situation):
    def legal_actions(self) -> list[Action]:
        return choices.legal_actions(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        """A given position may be in any part of its round."""
        stage = Stage(self, chance, emit)
        if self.part is Part.INTENTS:
            rounds.begin_round(stage)
        elif self.part is Part.CHAMPIONS:
            rounds.next_champion(stage)
        else:
            rounds.next_beast(stage, 0)

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        play.perform(Stage(self, chance, emit), action)

    def concede(self, seat: int, chance: Chance, emit: Emit | None = None) -> None:
        play.concede(Stage(self, chance, emit), seat)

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
        return self.as_state()

    def as_state(self) -> State:
        """A copy to try things out on."""
        *fields, _seat = _copied_fields(self)
        return State(*fields)
