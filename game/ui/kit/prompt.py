"""How a person answers one prompt of any game."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from game.rules.contract import Action
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.widgets.prompt_bar import Verb

V = TypeVar("V")


class PromptHandler(ABC, Generic[V]):
    """It lives for one prompt, and holds whatever choice is half made."""

    def __init__(self, host: Host, view: V, actions: Sequence[Action]) -> None:
        self.host, self.view, self.actions = host, view, actions

    @abstractmethod
    def instruction(self) -> str:
        """What the person can do, written like a line of the log."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """One with the id of something that the table shows takes its place."""

    def verbs(self) -> list[Verb]:
        return []

    @abstractmethod
    def default_focus(self) -> Hashable:
        """The id of the control or verb on which the focus starts."""

    @abstractmethod
    def control_for(self, action: Action) -> Hashable:
        """The id of the control or verb to press next, from wherever the player stands, in order
        to play `action`, which is one of `actions`. Hints and lessons light it."""

    def back(self) -> bool:
        """Drop a choice that is half made. Returns False if there was none."""
        return False

    def playing(self, *actions: Action) -> Callable[[], None]:
        """What a control does that answers with these."""
        return functools.partial(self.host.play, actions)
