"""A scene of pygame-gui's widgets over a painted picture, worked by the focus layer."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import ClassVar

import pygame
from pygame import FRect
from pygame.typing import RectLike
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from game.rules.user_text import without_controls
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.forms.text_field import TextField
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import Command, Intent, Navigate, Scroll
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.captions import draw_hints

_SETTLING_SECONDS = 0.2
"""pygame-gui redraws a changed widget over several frames, and does not say when."""
_STEPS = {Command.PREVIOUS: (-1, "Previous"), Command.NEXT: (1, "Next")}


class GuiScene(Scene):
    app: App

    RING: ClassVar[float] = 26
    """How much larger than a painted control its ring of focus is."""
    LEADS_BACK: ClassVar[bool] = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._controls: list[Control] = []
        self._buttons: dict[Hashable, UIButton] = {}
        self._framed: dict[Hashable, FRect] = {}
        self._fields: dict[Hashable, TextField] = {}
        self._settling = 0.0

    @abstractmethod
    def _lay_out(self, canvas: Canvas) -> None:
        """Paint the picture and add the widgets."""

    def show(self, canvas: Canvas) -> None:
        self._manager = self.app.skin.manager(canvas, self.app.window.density)
        self._picture = canvas.blank()
        self._lay_out(self._picture)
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
        elif isinstance(intent, Command) and (step := self._arrows().get(intent)):
            self.app.focus.by_pointer = False
            step()
            return Handled.QUIETLY
        return super().handle(intent)

    def update(self, seconds: float) -> bool:
        for control_id, button in self._buttons.items():
            if button.is_selected != (control_id == self.app.focus.id) and button.is_enabled:
                button.unselect() if button.is_selected else button.select()
        self._manager.update(seconds)
        self._settling -= seconds
        return self._settling > 0 or self.typing

    def draw(self, canvas: Canvas) -> None:
        canvas.copy_from(self._picture)
        focused = self.app.focus.current(self._controls)
        is_widget = focused and (focused.id in self._buttons or focused.id in self._fields)
        if focused and is_widget:
            canvas.glow(focused.rect.inflate(10, 10), palette.GOLD + "c0", 14)
        elif focused:
            ring = focused.rect.inflate(self.RING, self.RING)
            canvas.box(ring.inflate(6, 6), outline=palette.INK, line=10, radius=15)  # for papyrus
            canvas.box(ring, outline=palette.GOLD, line=4, radius=12)
        self._manager.draw_ui(canvas.surface)
        for control_id, rect in self._framed.items():
            ornaments.frame(canvas, rect, studs=control_id == self.app.focus.id)
        if is_widget:
            # A focused button turns red, as a primary one always is.
            Scene.mark_focus(self, canvas, self._controls)

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """The ring is drawn with the widgets, so this only says how to work them."""
        if not self.app.focus.by_pointer:
            hints = {Command.CONFIRM: "Choose"}
            if self.LEADS_BACK:
                hints[Command.BACK] = "Back"
            hints |= {command: _STEPS[command][1] for command in self._arrows()}
            hints |= {c.shortcut: c.caption for c in controls if c.shortcut and c.id != "back"}
            draw_hints(canvas, [(self.app.devices.label(c), words) for c, words in hints.items()])

    def add(self, control: Control) -> None:
        self._controls.append(control)

    def scroll(self, notches: float) -> None:
        """For a menu that has more than it shows."""

    def _arrows(self) -> dict[Command, Callable[[], object]]:
        """The shoulder buttons work those of a focused stepper, unless they turn pages here."""
        taken = {control.shortcut for control in self._controls}
        return {
            command: control.activate
            for command, (by, _) in _STEPS.items()
            for control in self._controls
            if control.id == (self.app.focus.id, by) and control.activate and command not in taken
        }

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
