"""An encounter in play, with its dice and whoever is listening."""

from game.rules.hunt.situation import Phase, Situation
from game.rules.resolver import BaseResolver


class Resolver(BaseResolver[Situation]):
    __slots__ = ()

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase
