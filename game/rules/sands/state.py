"""The true state of a bout, and the view of it, which hides nothing."""

from game.rules.chance import Chance
from game.rules.contract import PUBLIC, Action, Emit
from game.rules.sands import endings
from game.rules.sands.choices import legal_actions
from game.rules.sands.play import perform
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Situation
from game.rules.sands.turns import begin_turn
from game.rules.shells import StateShell, ViewShell


class State(StateShell["View"], Situation):
    def choices(self) -> list[Action]:
        return legal_actions(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        """A position that gives them dice is in a turn already."""
        if not self.holder.dice:
            begin_turn(Resolver(self, chance, emit))

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        perform(Resolver(self, chance, emit), action)

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        self.decision += 1
        endings.by_conceding(Resolver(self, chance, emit), seat)

    def _masked_for(self, seat: int) -> "View":
        return View(*self.copied_fields())


class View(ViewShell[State], Situation):
    seat: int = PUBLIC

    def choices(self) -> list[Action]:
        return legal_actions(self)

    def _state_type(self) -> type[State]:
        return State
