"""The camera, which fits whoever is in the fight and otherwise keeps still."""

from collections.abc import Callable

from game.rules.hexes import Hex
from game.ui.tables.hunt.panels.board.camera import Shot, fitted
from game.ui.widgets.effects import Effects
from game.ui.widgets.script import ease_out

_GLIDE_SECONDS = 0.3


class Framing:
    def __init__(self, wide: Shot, effects: Effects) -> None:
        self.wide = self.target = self._start = wide
        self._effects = effects
        self._progress: Callable[[], float] = lambda: 1

    @property
    def shot(self) -> Shot:
        """Where it is now, on its way to `target`."""
        return self._start.towards(self.target, ease_out(self._progress()))

    def cut_to(self, places: frozenset[Hex]) -> None:
        self.target = self._start = fitted(self.wide, places)

    def follow(self, places: frozenset[Hex], *, closing_in: bool) -> None:
        """It moves only to show what it does not, or if `closing_in`, to show it all larger."""
        best = fitted(self.wide, places)
        would_be_closer = closing_in and best.pitch > self.target.pitch
        if places and best != self.target and (would_be_closer or not self.target.shows(places)):
            self._start, self.target = self.shot, best
            self._progress = self._effects.timer(_GLIDE_SECONDS)
