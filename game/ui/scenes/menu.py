"""The base of every menu and form: pygame-gui's widgets, worked by the focus layer."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Final, TypeVar

import pygame
from pygame import FRect
from pygame.typing import RectLike
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UILabel, UITextEntryLine

from game.ui import ornaments, palette
from game.ui.canvas import STAGE, Canvas
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import Command, Intent, Navigate, Scroll
from game.ui.scene import Scene
from game.ui.widgets.captions import draw_hints
from game.ui.widgets.effects import Effects

if TYPE_CHECKING:
    from game.ui.app import App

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

    RING: ClassVar[float] = 26
    """How much larger than a painted control its ring of focus is."""

    def __init__(self, app: "App", backdrop: Painter = wall) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self._controls: list[Control] = []
        self._buttons: dict[Hashable, UIButton] = {}
        self._framed: dict[Hashable, FRect] = {}
        self._fields: dict[Hashable, tuple[UITextEntryLine, Callable[[str], None]]] = {}
        self._settling = 0.0
        self._petals = Effects(lambda: app.settings)

    @abstractmethod
    def compose(self, canvas: Canvas) -> None: ...

    def celebrate(self) -> None:
        self._petals.petals(STAGE, 80)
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

    def likeliest(self) -> Hashable:
        return next(control.key for control in self._controls if control.enabled)

    @property
    def typing(self) -> bool:
        return any(field.is_focused for field, _ in self._fields.values())

    def feed(self, event: pygame.Event) -> None:
        if event.type != pygame.MOUSEWHEEL:  # that comes as an intent
            self._manager.process_events(event)
        self._settling = _SETTLING_SECONDS
        for field, store in self._fields.values():
            if field.is_focused:
                store(field.get_text())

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
        for key, button in self._buttons.items():
            if button.is_selected != (key == self.app.focus.key) and button.is_enabled:
                button.unselect() if button.is_selected else button.select()
        self._manager.update(seconds)
        self._settling -= seconds
        return self._petals.update(seconds) or self._settling > 0 or self.typing

    def draw(self, canvas: Canvas) -> None:
        canvas.copy_from(self._picture)
        focused = self.app.focus.current(self._controls)
        if focused and (focused.key in self._buttons or focused.key in self._fields):
            canvas.glow(focused.rect.inflate(10, 10), palette.GOLD + "c0", 14)
        elif focused:
            ring = focused.rect.inflate(self.RING, self.RING)
            canvas.box(ring.inflate(6, 6), outline=palette.INK, line=10, radius=15)  # for papyrus
            canvas.box(ring, outline=palette.GOLD, line=4, radius=12)
        self._manager.draw_ui(canvas.surface)
        for key, rect in self._framed.items():
            ornaments.frame(canvas, rect, studs=key == self.app.focus.key)
        self._petals.draw(canvas)

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """Widgets light themselves, so this only says how to work them without a pointer."""
        if not self.app.focus.by_pointer:
            hints = {Command.CONFIRM: "Choose", Command.BACK: "Back"}
            hints |= {
                c.shortcut: str(c.key)
                for c in controls
                if c.shortcut and c.key not in hints.values()
            }
            draw_hints(canvas, [(self.app.devices.label(c), words) for c, words in hints.items()])

    def add(self, control: Control) -> None:
        self._controls.append(control)

    def button(
        self,
        caption: str,
        rect: RectLike,
        activate: Callable[[], object],
        *,
        primary: bool = False,
        refusal: str | None = None,
        shortcut: Command | None = None,
    ) -> None:
        """Its caption is also its key."""
        self._framed[caption] = FRect(rect)
        self._add_button(caption, caption, rect, "@primary" if primary else None)
        if refusal:
            self._buttons[caption].disable()
        self.add(Control(caption, FRect(rect), self._clicking(activate), "", refusal, shortcut))

    def key(
        self,
        key: Hashable,
        caption: str,
        rect: RectLike,
        activate: Callable[[], object],
        shortcut: Command | None = None,
        *,
        lit: bool = False,
    ) -> None:
        """A small plain button, of which every quick press counts."""
        self._add_button(key, caption, rect, "@lit" if lit else "@choice")
        self.add(
            Control(key, FRect(rect), self._clicking(activate), shortcut=shortcut, repeatable=True)
        )

    def label(self, words: str, rect: RectLike) -> None:
        UILabel(self.app.canvas.area(rect), words, self._manager)

    def stepper(
        self,
        key: Hashable,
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
            self._buttons[key].set_text(choices[values[place[0]]])
            change(values[place[0]])

        whole = FRect(rect)
        middle = whole.inflate(-2 * _ARROW_WIDTH - 8, 0)
        self._add_button(key, choices[value], middle, "@choice")
        self.add(Control(key, middle, self._clicking(lambda: step(1)), tip, repeatable=True))
        for by, sign, left in ((-1, "‹", whole.left), (1, "›", whole.right - _ARROW_WIDTH)):
            arrow = FRect(left, whole.top, _ARROW_WIDTH, whole.height)
            self._add_button((key, by), sign, arrow, "@choice")
            activate = self._clicking(functools.partial(step, by))
            self.add(Control((key, by), arrow, activate, repeatable=True, pointer_only=True))

    def row(
        self,
        label: str,
        rect: RectLike,
        choices: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        tip: str = "",
        width: float = 340,
    ) -> None:
        """A label, which is also the key, and a stepper `width` wide."""
        left, top, whole, height = FRect(rect)
        self.label(label, (left, top, whole - width, height))
        self.stepper(label, (left + whole - width, top, width, height), choices, value, change, tip)

    def field(
        self,
        key: Hashable,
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
        entry = UITextEntryLine(
            self.app.canvas.area(line), self._manager, placeholder_text=if_empty
        )
        entry.set_text_length_limit(longest)
        entry.set_text(words)
        self._fields[key] = (entry, store)

        def open_keyboard() -> None:
            # Imported here because that scene is itself a menu.
            from game.ui.scenes.keyboard import KeyboardScene

            self.app.push(KeyboardScene(self.app, entry.get_text(), longest, store))

        def edit() -> None:
            if self.app.devices.pad:
                open_keyboard()
            else:
                self._manager.set_focus_set(entry)

        self.add(Control(key, line, edit, tip, repeatable=True))
        opener = FRect(line.right + 4, line.top, _ARROW_WIDTH, line.height)
        self._add_button((key, "keyboard"), "…", opener, "@choice")
        self.add(
            Control(
                (key, "keyboard"),
                opener,
                open_keyboard,
                "A keyboard on the screen.",
                pointer_only=True,
            )
        )

    def scroll(self, notches: float) -> None:
        """For a menu that has more than it shows."""

    def _add_button(self, key: Hashable, caption: str, rect: RectLike, style: str | None) -> None:
        area = self.app.canvas.area(rect)
        self._buttons[key] = UIButton(area, caption, self._manager, object_id=ObjectID(None, style))

    def _clicking(self, activate: Callable[[], object]) -> Callable[[], None]:
        def click() -> None:
            self.app.audio.play("click")
            activate()

        return click
