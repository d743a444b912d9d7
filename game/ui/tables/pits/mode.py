"""A mode: one way of answering a prompt of The Pits."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from pygame import FRect

from game.rules.contract import Action
from game.rules.pits.actions import Attack, Threaten
from game.rules.pits.state import View
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.kit.table import Host
from game.ui.tables.pits.board import describe
from game.ui.tables.pits.floor import Floor
from game.ui.tables.pits.motion import Motion
from game.ui.widgets.prompt_bar import Verb


@dataclass(frozen=True)
class Asking:
    """One prompt, and the table around it."""

    host: Host
    floor: Floor
    motion: Motion
    view: View
    seat: int
    actions: Sequence[Action]
    enter: Callable[["Mode"], None]

    def playing(self, *actions: Action) -> Callable[[], None]:
        return functools.partial(self.host.play, actions)

    @property
    def targets(self) -> list[int]:
        return sorted({a.target for a in self.actions if isinstance(a, Attack | Threaten)})


class Mode(ABC):
    """It lives for one prompt."""

    TOPIC: ClassVar[str]

    def __init__(self, asking: Asking, parent: "Mode | None" = None) -> None:
        self.asking = asking
        self.parent = parent
        """The mode that Back returns to. None when the rules demand this one."""
        self.me = asking.view.gladiators[asking.seat]

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def verbs(self) -> list[Verb]: ...

    @abstractmethod
    def default_focus(self) -> Hashable: ...

    @abstractmethod
    def control_for(self, action: Action) -> Hashable: ...

    @abstractmethod
    def instruction(self) -> str: ...

    def lit(self) -> dict[int, str]:
        """The places to mark on the sand, with their colours."""
        return {}

    def on_sand(self, place: int, activate: Callable[[], object], offer: str) -> Control:
        headline = f"{offer} {describe(self.asking.view, place)}".strip()
        rect = self.asking.floor.rects[place]
        return Control(("place", place), rect, activate, headline=headline, group="sand")

    def on_rival(self, seat: int, activate: Callable[[], object], offer: str) -> list[Control]:
        """His space, and the part of his standee that rises above it."""
        space = self.on_sand(self.asking.view.gladiators[seat].place, activate, offer)
        body = FRect(0, 0, space.rect.width * 0.45, space.rect.height * 0.45)
        body.midbottom = space.rect.midtop
        return [
            replace(space, group=TARGETS),
            replace(space, key=("body", space.key), rect=body, pointer_only=True),
        ]

    def leave(self) -> None:
        if self.parent:
            self.asking.enter(self.parent)
