"""The base of every menu and form: pygame-gui's widgets, worked by the focus layer."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import ClassVar, Final, TypeVar

import pygame
from pygame import FRect
from pygame.typing import RectLike
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UILabel

from game.rules.user_text import without_controls
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.forms.text_field import TextField
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import Command, Intent, Navigate, Scroll
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.captions import draw_hints
from game.ui.widgets.effects import Effects

SWITCH: Final = {False: "Off", True: "On"}

T = TypeVar("T")

Painter = Callable[[Canvas], None]

_ARROW_WIDTH = 52
_SETTLING_SECONDS = 0.2
"""pygame-gui redraws a changed widget over several frames, and does not say when."""


def wall(canvas: Canvas) -> None:
    canvas.cover("scenes/wall")


def dimmed(painter: Painter) -> Painter:
    def paint(canvas: Canvas) -> None:
        painter(canvas)
        canvas.dim()

    return paint


class Menu(Scene):
    """A subclass paints what is fixed and adds its widgets, both in `compose`."""

    app: App

    RING: ClassVar[float] = 26
    """How much larger than a painted control its ring of focus is."""

    def __init__(self, app: App, backdrop: Painter = wall) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self._controls: list[Control] = []
        self._buttons: dict[Hashable, UIButton] = {}
        self._framed: dict[Hashable, FRect] = {}
        self._fields: dict[Hashable, TextField] = {}
        self._settling = 0.0
        self._petals, self._petals_fall_in = Effects(lambda: app.settings), STAGE

    @abstractmethod
    def compose(self, canvas: Canvas) -> None: ...

    def celebrate(self, picture: FRect) -> None:
        """Petals fall over `picture` alone, where they hide no words."""
        self._petals.petals(picture, 50)
        self._petals_fall_in = picture
        self.app.audio.play("cheer")

    def show(self, canvas: Canvas) -> None:
        self._manager = self.app.skin.manager(canvas, self.app.window.density)
        self._picture = canvas.blank()
        self.backdrop(self._picture)
        self.compose(self._picture)
        self._settling = _SETTLING_SECONDS

    def hide(self) -> None:
        self._manager.set_focus_set(None)
        self._manager.clear_and_reset()
        self._controls, self._buttons, self._framed, self._fields = [], {}, {}, {}
        del self._picture

    def controls(self) -> list[Control]:
        return self._controls

    def default_focus(self) -> Hashable:
        return next(control.id for control in self._controls if control.enabled)

    @property
    def typing(self) -> bool:
        return any(field.is_focused for field in self._fields.values())

    def feed(self, event: pygame.Event) -> None:
        if event.type != pygame.MOUSEWHEEL:  # that comes as an intent
            self._manager.process_events(event)
        self._settling = _SETTLING_SECONDS
        for field in self._fields.values():
            field.follow_typing()

    def handle(self, intent: Intent) -> Handled:
        if self.typing and isinstance(intent, Command | Navigate):
            self._manager.set_focus_set(None)
            if isinstance(intent, Command):
                return Handled.DECISIVELY
        self._settling = _SETTLING_SECONDS
        if isinstance(intent, Scroll):
            self.scroll(intent.notches_down)
        return super().handle(intent)

    def update(self, seconds: float) -> bool:
        for control_id, button in self._buttons.items():
            if button.is_selected != (control_id == self.app.focus.id) and button.is_enabled:
                button.unselect() if button.is_selected else button.select()
        self._manager.update(seconds)
        self._settling -= seconds
        return self._petals.update(seconds) or self._settling > 0 or self.typing

    def draw(self, canvas: Canvas) -> None:
        canvas.copy_from(self._picture)
        focused = self.app.focus.current(self._controls)
        if focused and (focused.id in self._buttons or focused.id in self._fields):
            canvas.glow(focused.rect.inflate(10, 10), palette.GOLD + "c0", 14)
        elif focused:
            ring = focused.rect.inflate(self.RING, self.RING)
            canvas.box(ring.inflate(6, 6), outline=palette.INK, line=10, radius=15)  # for papyrus
            canvas.box(ring, outline=palette.GOLD, line=4, radius=12)
        self._manager.draw_ui(canvas.surface)
        for control_id, rect in self._framed.items():
            ornaments.frame(canvas, rect, studs=control_id == self.app.focus.id)
        with canvas.clipped(self._petals_fall_in):
            self._petals.draw(canvas)

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """Widgets light themselves, so this only says how to work them without a pointer."""
        if not self.app.focus.by_pointer:
            hints = {Command.CONFIRM: "Choose", Command.BACK: "Back"}
            hints |= {c.shortcut: c.caption for c in controls if c.shortcut and c.id != "back"}
            draw_hints(canvas, [(self.app.devices.label(c), words) for c, words in hints.items()])

    def add(self, control: Control) -> None:
        self._controls.append(control)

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
    ) -> None:
        self._framed[control_id] = FRect(rect)
        self._add_button(control_id, caption, rect, "@primary" if primary else None)
        if refusal:
            self._buttons[control_id].disable()
        click = self._clicking(activate)
        self.add(Control(control_id, FRect(rect), click, "", refusal, shortcut, caption=caption))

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

    def scroll(self, notches: float) -> None:
        """For a menu that has more than it shows."""

    def _add_button(
        self, control_id: Hashable, caption: str, rect: RectLike, style: str | None
    ) -> None:
        area = self.app.canvas.area(rect)
        self._buttons[control_id] = UIButton(
            area, "", self._manager, object_id=ObjectID(None, style)
        )
        self._set_caption(control_id, caption)

    def _set_caption(self, control_id: Hashable, caption: str) -> None:
        button, words = self._buttons[control_id], without_controls(caption)
        self.app.skin.find_font(button, words)
        button.set_text(words)

    def _clicking(self, activate: Callable[[], object]) -> Callable[[], None]:
        def click() -> None:
            self.app.audio.play("click")
            activate()

        return click
