"""The true state of an encounter, and the view of it, which hides nothing."""

from game.rules.chance import Chance
from game.rules.contract import PUBLIC, Action, Emit
from game.rules.hunt import play, rounds
from game.rules.hunt.choices import legal_actions
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Part, Situation
from game.rules.shells import StateShell, ViewShell


class State(StateShell["View"], Situation):
    def choices(self) -> list[Action]:
        return legal_actions(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        """A given position may be in any part of its round."""
        resolver = Resolver(self, chance, emit)
        if self.part is Part.INTENTS:
            rounds.begin_round(resolver)
        elif self.part is Part.CHAMPIONS:
            rounds.next_champion(resolver)
        else:
            rounds.next_beast(resolver)

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        play.perform(Resolver(self, chance, emit), action)

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        play.concede(Resolver(self, chance, emit), seat)

    def _has_conceded(self, seat: int) -> bool:
        return seat != self.beastmaster and self.champions[seat].conceded

    def _masked_for(self, seat: int) -> "View":
        return View(*self.copied_fields())


class View(ViewShell[State], Situation):
    seat: int = PUBLIC

    def choices(self) -> list[Action]:
        return legal_actions(self)

    def _state_type(self) -> type[State]:
        return State
