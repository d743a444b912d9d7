"""What the shell gives a game's table, and what it asks of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from pygame import FRect

from game.rules.contract import Action, Event, View
from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.focus import Focus
from game.ui.script import Script
from game.ui.still import Still
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.effects import Effects
from game.ui.widgets.prompt_bar import Verb

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Host:
    names: Sequence[str]
    focus: Focus
    tray: DiceTray
    effects: Effects
    play: Callable[[Sequence[Action]], None]
    """Answer the prompt. Further actions answer the next ones, for as long as they are legal."""
    refocus: Callable[[], None]
    """Call this when the table's controls have changed under the player, as on entering a mode."""
    refuse: Callable[[str], None]
    """Tell the player why what he tried cannot be done."""
    settings: Callable[[], Settings]
    """A table honours `no_blood` itself. The shell sees to speed and reduced motion."""
    advised: Callable[[], Action | None] = lambda: None
    """The action that a hint or a lesson points to. A table that would gather several actions into
    one input plays this one by itself."""


class Table(ABC, Generic[V]):
    """A table draws `view` and picks from `actions`. It never works out a rule for itself."""

    TRAY: ClassVar[FRect]
    THROWING_GROUND: ClassVar[FRect]
    INSTRUCTION: ClassVar[FRect]
    DICE: ClassVar[tuple[str, ...]]
    CAPTIONED: ClassVar[FRect] = FRect()
    """Where controls have figures or words just above them, so that an arrow points from below."""

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.view = view
        """The view after the last event revealed."""
        self.actions: Sequence[Action] = ()
        """What the person at the screen may do. Empty while nobody is being asked."""

    def ask(self, view: V, actions: Sequence[Action]) -> None:
        self.view, self.actions = view, actions

    def see(self, view: V) -> None:
        """The screen is now another viewer's: forget whatever was shown to the last."""
        self.view = view

    def jump_to(self, view: V) -> None:
        """The match has jumped in time, as in a replay: drop whatever events left behind."""
        self.see(view)

    def recall(self, latest: Iterator[Event]) -> None:
        """After `see` or `jump_to`: the events that led to the view, from the last backwards."""

    def back(self) -> bool:
        """Leave a mode, such as aiming. Returns False if there was none to leave."""
        return False

    def withdraw(self) -> None:
        """The prompt is answered, or no longer stands."""
        self.actions = ()

    @property
    @abstractmethod
    def log(self) -> FRect:
        """Where the shell draws the log."""

    @property
    def shows_tray(self) -> bool:
        return True

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Paint what never changes, and load what `draw` will need at this size."""

    @abstractmethod
    def patch(self, still: Still) -> None:
        """Bring up to date what changes only from one event to the next."""

    @abstractmethod
    def draw(self, canvas: Canvas, now: float) -> None:
        """Draw what moves or follows the focus. `now` is for idle motion."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """Whatever is being carried, which goes over the log, the dice and the bar."""

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def verbs(self) -> list[Verb]: ...

    @abstractmethod
    def likeliest(self) -> Hashable: ...

    @abstractmethod
    def way_to(self, action: Action) -> Hashable:
        """The key of the control or verb to press next, from wherever the player stands, in order
        to play `action`, which is one of `actions`. Hints and lessons light it."""

    @abstractmethod
    def topic(self) -> str:
        """The title of the rulebook's topic for what is going on."""

    @abstractmethod
    def instruction(self) -> str:
        """What the person being asked can do, written like a line of the log."""

    @abstractmethod
    def perform(self, event: Event, after: V) -> Script:
        """Show `event`. `view` stays the earlier view until the script yields `Reveal`."""

    @abstractmethod
    def portrait(self, seat: int, diameter: int) -> pygame.Surface: ...


AnyTable = Table[Any]
