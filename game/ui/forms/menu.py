"""The base of every menu and form, with the widgets that they are made of."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping
from typing import Final, TypeVar

from pygame import FRect
from pygame.typing import RectLike
from pygame_gui.elements import UILabel

from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.drawing.text import bold, shortened
from game.ui.forms.gui_scene import GuiScene
from game.ui.forms.text_field import TextField
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.shell.app import App
from game.ui.widgets.effects import Effects

SWITCH: Final = {False: "Off", True: "On"}

T = TypeVar("T")

Painter = Callable[[Canvas], None]

_ARROW_WIDTH = 52


def wall(canvas: Canvas) -> None:
    canvas.cover("scenes/wall")


def dimmed(painter: Painter) -> Painter:
    def paint(canvas: Canvas) -> None:
        painter(canvas)
        canvas.dim()

    return paint


class Menu(GuiScene):
    """A subclass paints what is fixed and adds its widgets, both in `compose`."""

    def __init__(self, app: App, backdrop: Painter = wall) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self._petals, self._petals_fall_in = Effects(lambda: app.settings), STAGE

    @abstractmethod
    def compose(self, canvas: Canvas) -> None: ...

    def celebrate(self, picture: FRect) -> None:
        """Petals fall over `picture` alone, where they hide no words."""
        self._petals.petals(picture, 50)
        self._petals_fall_in = picture
        self.app.audio.play("cheer")

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._petals.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        with canvas.clipped(self._petals_fall_in):
            self._petals.draw(canvas)

    def button(
        self,
        control_id: Hashable,
        caption: str,
        rect: RectLike,
        activate: Callable[[], object],
        *,
        primary: bool = False,
        refusal: str | None = None,
        shortcut: Command | None = None,
        tip: str = "",
    ) -> None:
        self._framed[control_id] = FRect(rect)
        self._add_button(control_id, caption, rect, "@primary" if primary else None)
        if refusal:
            self._buttons[control_id].disable()
        click = self._clicking(activate)
        self.add(Control(control_id, FRect(rect), click, tip, refusal, shortcut, caption=caption))

    def small_button(
        self,
        control_id: Hashable,
        caption: str,
        rect: RectLike,
        activate: Callable[[], object],
        shortcut: Command | None = None,
        *,
        lit: bool = False,
        hint: str = "",
        tip: str = "",
    ) -> None:
        """A small plain button, of which every quick press counts.

        `hint` is what to call its shortcut, if not by its caption.
        """
        self._add_button(control_id, caption, rect, "@lit" if lit else "@choice")
        self.add(
            Control(
                control_id,
                FRect(rect),
                self._clicking(activate),
                tip,
                shortcut=shortcut,
                repeatable=True,
                caption=hint or caption,
            )
        )

    def label(self, words: str, rect: RectLike) -> None:
        UILabel(self.app.canvas.area(rect), words, self._manager)

    def stepper(
        self,
        control_id: Hashable,
        rect: RectLike,
        choices: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        tip: str = "",
    ) -> None:
        """A value between two arrows. Activating the value steps it forward."""
        values, place = list(choices), [list(choices).index(value)]

        def step(by: int) -> None:
            place[0] = (place[0] + by) % len(values)
            self._set_caption(control_id, choices[values[place[0]]])
            change(values[place[0]])

        whole = FRect(rect)
        middle = whole.inflate(-2 * _ARROW_WIDTH - 8, 0)
        self._add_button(control_id, choices[value], middle, "@choice")
        self.add(Control(control_id, middle, self._clicking(lambda: step(1)), tip, repeatable=True))
        for by, sign, left in ((-1, "‹", whole.left), (1, "›", whole.right - _ARROW_WIDTH)):
            arrow = FRect(left, whole.top, _ARROW_WIDTH, whole.height)
            self._add_button((control_id, by), sign, arrow, "@choice")
            activate = self._clicking(functools.partial(step, by))
            self.add(Control((control_id, by), arrow, activate, repeatable=True, pointer_only=True))

    def row(
        self,
        control_id: Hashable,
        label: str,
        rect: RectLike,
        choices: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        tip: str = "",
        width: float = 340,
    ) -> None:
        """A label and a stepper `width` wide."""
        left, top, whole, height = FRect(rect)
        self.label(label, (left, top, whole - width, height))
        self.stepper(
            control_id, (left + whole - width, top, width, height), choices, value, change, tip
        )

    def field(
        self,
        control_id: Hashable,
        rect: RectLike,
        words: str,
        store: Callable[[str], None],
        longest: int,
        tip: str = "",
        if_empty: str | None = None,
    ) -> None:
        """A line of text. A pad opens the keyboard on the screen; the mouse has a button for it."""
        whole = FRect(rect)
        line = FRect(whole.topleft, (whole.width - _ARROW_WIDTH - 4, whole.height))
        area = self.app.canvas.area(line)
        field = TextField(area, self._manager, self.app.skin, words, store, longest, if_empty)
        self._fields[control_id] = field

        def open_keyboard() -> None:
            self.app.go.type_on_screen(field.words, longest, store)

        def edit() -> None:
            focus = self.app.focus
            if self.app.devices.pad:
                open_keyboard()
            else:
                field.edit(
                    self.app.canvas.to_pixels(focus.pointer)[0] if focus.by_pointer else None
                )

        self.add(Control(control_id, line, edit, tip, repeatable=True))
        opener = FRect(line.right + 4, line.top, _ARROW_WIDTH, line.height)
        self._add_button((control_id, "keyboard"), "…", opener, "@choice")
        self.add(
            Control(
                (control_id, "keyboard"),
                opener,
                open_keyboard,
                "A keyboard on the screen.",
                pointer_only=True,
            )
        )

    def fitted(self, words: str, width: float) -> str:
        """A widget does not narrow its caption, and a player's name can be of any width."""
        while self.app.canvas.text_width(words, bold(28)) > width:
            words = shortened(words, len(words) - 1)
        return words

    def redrawing(self, change: Callable[[T], object]) -> Callable[[T], None]:
        """For a widget whose value shows elsewhere on the screen too."""

        def change_and_redraw(value: T) -> None:
            change(value)
            self.app.refresh()

        return change_and_redraw

    def _lay_out(self, canvas: Canvas) -> None:
        self.backdrop(canvas)
        self.compose(canvas)

    def _clicking(self, activate: Callable[[], object]) -> Callable[[], None]:
        def click() -> None:
            self.app.audio.play("click")
            activate()

        return click
