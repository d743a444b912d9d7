"""The true state of a bout, and the view of it, which hides only a sealed choice of luck."""

import random

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.duel import endings
from game.rules.duel.choices import legal_actions
from game.rules.duel.play import perform
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import Phase, Situation
from game.rules.duel.turns import begin_bout
from game.rules.shells import StateShell, ViewShell


class State(StateShell["View"], Situation):
    def choices(self) -> list[Action]:
        return list(legal_actions(self))

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        begin_bout(Resolver(self, chance, emit))

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        perform(Resolver(self, chance, emit), action)

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        self.decision += 1
        endings.by_conceding(Resolver(self, chance, emit), seat)

    def _masked_for(self, seat: int) -> "View":
        view = View(*self.copied_fields())
        if seat not in (0, OPEN):
            view.sealed = None
        return view


class View(ViewShell[State], Situation):
    seat: int = PUBLIC

    def choices(self) -> list[Action]:
        return list(legal_actions(self))

    def needs_privacy(self) -> bool:
        wagering = self.phase is Phase.WAGERING and self.to_act is not None
        return wagering and all(self.luck_allowed(seat) for seat in (0, 1))

    def guess(self, rng: random.Random) -> State:
        state = self.as_state()
        if self.to_act == 1 and self.sealed is None and self.needs_privacy():
            state.sealed = rng.randint(0, self.luck_allowed(0))
        return state

    def _state_type(self) -> type[State]:
        return State
