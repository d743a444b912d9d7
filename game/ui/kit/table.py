"""What the shell asks of a game's table."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from pygame import FRect

from game.rules.contract import Action, Event, View
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.animator import Animator
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler

V = TypeVar("V", bound=View)
P = TypeVar("P", bound=PromptHandler[Any])


class Table(ABC, Generic[V, P]):
    """It draws a view, with whatever its animator has in motion, and never works out a rule."""

    TRAY: ClassVar[FRect]
    THROWING_GROUND: ClassVar[FRect]
    INSTRUCTION: ClassVar[FRect]
    HEADLINE: ClassVar[FRect | None] = None
    """Where a control's headline goes, if not just under the instruction."""
    DICE: ClassVar[tuple[str, ...]]
    CAPTIONED: ClassVar[FRect] = FRect()
    """Where controls have figures or words just above them, so that an arrow points from below."""
    RECAP_WORDS: ClassVar[FRect | None] = None
    """Where a hand-over's words go, if `paint_recap` fills the rest of its screen."""

    animator: Animator[V]

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.view = view
        """The view after the last event revealed."""
        self.prompt: P | None = None
        """While a person is being asked."""
        self.shows_log = True
        """The shell turns it off while the words of a hint or a lesson lie on the log."""
        self._described: tuple[V, Hashable] | None = None
        self._inspectables: list[Control] = []

    def ask(self, view: V, actions: Sequence[Action]) -> None:
        self.view = view
        self.prompt = self.handler_for(view, actions)

    def ask_openly(self, view: V) -> None:
        """The seat to act has not uncovered its secrets. A table may `ask` it for a move that
        anyone can tell is legal, which saves it the press."""

    def withdraw(self) -> None:
        """The prompt is answered, or no longer stands."""
        self.prompt = None

    def kept_answer(self, view: V) -> Action | None:
        """A legal answer to this decision that the person gave as part of an earlier one."""
        return None

    def see(self, view: V) -> None:
        """The screen is now another viewer's: forget whatever was shown to the last."""
        self.view = view

    def jump_to(self, view: V) -> None:
        """The match has jumped in time, as in a replay."""
        self.animator.reset()
        self.see(view)

    def recall(self, latest: Iterator[Event]) -> None:
        """After `see` or `jump_to`: the events that led to the view, from the last backwards."""

    def back(self) -> bool:
        """Leave a mode, such as aiming. Returns False if there was none to leave."""
        return self.prompt is not None and self.prompt.back()

    def controls(self) -> list[Control]:
        subject = self.opened()
        if (
            not self._described
            or self._described[0] is not self.view
            or self._described[1] != subject
        ):
            self._described, self._inspectables = (self.view, subject), self.inspectables()
        offered = self.prompt.controls() if self.prompt else []
        taken = {control.id for control in offered}
        return [control for control in self._inspectables if control.id not in taken] + offered

    def opened(self) -> Hashable:
        """Whatever `inspectables` depends on beside the view, such as whose sheet is open."""
        return None

    @property
    def shows_tray(self) -> bool:
        return True

    @property
    @abstractmethod
    def log(self) -> FRect:
        """Where the shell draws the log. It is empty if there is no room for one."""

    @abstractmethod
    def handler_for(self, view: V, actions: Sequence[Action]) -> P: ...

    @abstractmethod
    def inspectables(self) -> list[Control]:
        """What can be looked at, whoever's turn it is."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Paint what never changes, and load what the table will need at this size."""

    @abstractmethod
    def draw_panels(self, backdrop: Backdrop) -> None:
        """Draw what changes only from one event to the next."""

    @abstractmethod
    def draw(self, canvas: Canvas, now: float) -> None:
        """Draw what moves or follows the focus. `now` is for idle motion."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """Whatever is being carried, which goes over the log, the dice and the bar."""

    def paint_recap(self, canvas: Canvas) -> None:
        """With `RECAP_WORDS`: the board as anyone may see it, and what was last done on it."""

    def encore(self) -> tuple[Action, str] | None:
        """With `RECAP_WORDS`: a throw that the seat to act may repeat while everyone still watches,
        and the words for its button."""
        return None

    @abstractmethod
    def topic(self) -> str:
        """The id of the rulebook's topic for what is going on."""

    @abstractmethod
    def portrait(self, seat: int, diameter: int) -> pygame.Surface: ...

    @abstractmethod
    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        """For the result: that seat's fighter as he fought, at the end of "triumph" or "kneel"."""

    def epilogue(self) -> str:
        """For the result: how it ended, in a sentence or two written like a line of the log."""
        return ""

    def account(self, seat: int) -> str:
        """For the result: a line on how that seat came by its figures."""
        return ""


AnyTable = Table[Any, Any]
