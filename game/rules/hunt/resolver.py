"""An encounter in play, with its dice and whoever is listening."""

from game.rules.contract import unheard
from game.rules.hexes import Hex, Path
from game.rules.hunt.figures import Figure
from game.rules.hunt.situation import Phase, Situation
from game.rules.resolver import BaseResolver


class Resolver(BaseResolver[Situation]):
    __slots__ = ()

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase

    def route(self, figure: Figure, destination: Hex) -> Path:
        """Only an event has a use for the way, so it is not worked out when nobody listens."""
        return () if self.emit is unheard else self.state.route(figure, destination)
