"""A state in play, with its dice and whoever is listening."""

from collections.abc import Callable
from typing import ParamSpec

from msgspec import Struct

from game.rules.chance import Chance
from game.rules.contract import Emit, Event
from game.rules.hunt.situation import Phase, Situation

P = ParamSpec("P")


class Stage(Struct):
    state: Situation
    chance: Chance
    emit: Emit | None

    def tell(self, event: Callable[P, Event], *facts: P.args, **named: P.kwargs) -> None:
        """The event is built only if somebody is listening."""
        if self.emit:
            self.emit(event(*facts, **named))

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase
