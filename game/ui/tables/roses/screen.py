"""A screen: what the table shows, and offers, in one part of an event."""

import functools
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Concatenate, NamedTuple, ParamSpec

from pygame import FRect

from game.rules.contract import Action
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.rulebook import rulebook
from game.ui.tables.roses import layout
from game.ui.tables.roses.hand import Slot
from game.ui.tables.roses.pieces import Button
from game.ui.widgets.prompt_bar import Verb

if TYPE_CHECKING:
    from game.ui.tables.roses.table import RosesTable


P = ParamSpec("P")


class Layer(NamedTuple):
    """A drawing that is put off. Equal layers draw the same."""

    draw: Callable[..., object]
    args: tuple[object, ...]
    keywords: dict[str, object]


def layer(
    draw: Callable[Concatenate[Canvas, P], object], *args: P.args, **keywords: P.kwargs
) -> Layer:
    return Layer(draw, args, keywords)


def draw_layers(canvas: Canvas, layers: Sequence[Layer]) -> None:
    for draw, args, keywords in layers:
        draw(canvas, *args, **keywords)


class Screen:
    """It is drawn whoever is to act. `actions` is empty unless a person is being asked."""

    TOPIC: ClassVar[str]
    SHOWS_HAND: ClassVar[bool] = False

    def __init__(self, table: "RosesTable") -> None:
        self.table = table
        self.host, self.motion = table.host, table.motion

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def actions(self) -> Sequence[Action]:
        return self.table.actions

    def playing(self, *actions: Action) -> Callable[[], None]:
        return functools.partial(self.host.play, actions)

    def reset(self) -> None:
        """The prompt has gone: forget any choice that was half made."""

    def back(self) -> bool:
        return False

    def layers(self) -> list[Layer]:
        """What stands still from one event to the next."""
        return []

    def draw(self, canvas: Canvas, now: float) -> None:
        """What moves or follows the focus. The buttons are drawn over it."""

    def buttons(self) -> list[Button]:
        return []

    def controls(self) -> list[Control]:
        return []

    def hand_controls(self, slots: list[Slot]) -> Iterator[Control]:
        return (Control(slot.key, slot.rect, group="hand") for slot in slots)

    def verbs(self) -> list[Verb]:
        return []

    def default_focus(self) -> Hashable:
        return self.actions[0]

    def control_for(self, action: Action) -> Hashable:
        """Unless a screen says otherwise, an action is the key of the control that plays it."""
        return action

    def instruction(self) -> str:
        return ""


def term(*names: str) -> str:
    """A tip that explains these terms."""
    return "\n".join(f"*{name}*: {rulebook('roses').terms[name]}" for name in names)


def draw_board(canvas: Canvas, name: str, rect: FRect = layout.BOARD) -> None:
    ornaments.material(canvas, rect, "tesserae", "#361c16")
    for left in (rect.left + 40, rect.centerx + 280):
        band = (left, rect.top + 16, rect.width / 2 - 320, 18)
        ornaments.meander(canvas, band, palette.shade(palette.CLAY, 0.35))
    ornaments.frame(canvas, rect)
    ornaments.banner(canvas, name, (rect.centerx, rect.top + 16), 440, size=28)
