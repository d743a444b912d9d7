"""A table at which people answer prompts, in a match or a lesson."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace

from game.rules.log_text import who
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.forms.pad_lost import PadLostScene
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Press
from game.ui.input.navigation import SHELL_GROUP
from game.ui.input.pad import Pad
from game.ui.playback.director import Director
from game.ui.scenes.match.arena import ArenaScene
from game.ui.shell.app import App
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import (
    draw_arrow,
    draw_aside,
    draw_instruction,
    draw_ring,
    draw_teaching,
)
from game.ui.widgets.prompt_bar import Verb

_TAP_SECONDS = 0.4
_HINT_TIP = "What the Champion would do with what you can see, and why."


class PlayScene(ArenaScene):
    def __init__(self, app: App, director: Director) -> None:
        super().__init__(app, director)
        self.director = director
        self._headline, self._aside = CachedDrawing(), CachedDrawing()
        self._last_lit: Hashable = None
        self._held_since: float | None = None
        app.audio.play("horn")

    @property
    def seat_asked(self) -> int | None:
        asking = self.director.tray.waiting or self.director.prompt
        return asking.seat if asking else self.director.covered

    @property
    def at_rest(self) -> bool:
        return self.director.awaits_person and not self._moving

    @property
    def _has_slip(self) -> bool:
        return self.director.advice is not None

    def show(self, canvas: Canvas) -> None:
        super().show(canvas)
        self.director.reconsider()

    def hide(self) -> None:
        """Secrets that a held button uncovers must not show behind whatever comes on top."""
        if self._held_since is not None:
            self._held_since = None
            self.director.cover()

    def close(self) -> None:
        super().close()
        self.director.worker.close()

    def pad_went(self, pad: Pad) -> None:
        if pad.used:
            owner = None if pad.seat is None else self.contestants[pad.seat].name
            self.app.push(PadLostScene(self.app, self.draw_table, owner))

    def update(self, seconds: float) -> bool:
        covered = self._cover_when_let_go()
        changed = super().update(seconds) | self._follow_lit() | covered
        self._rest_focus()
        return changed

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._point_to_lit(canvas)

    def _point_to_lit(self, canvas: Canvas) -> None:
        if (lit := self.lit()) is None:
            return
        found = self.app.focus.by_pointer and self.app.focus.hovered == lit
        for rect in (control.rect for control in self.controls() if control.id == lit):
            draw_ring(canvas, rect)
            if not found:  # once the pointer is there, the arrow would only hide things
                draw_arrow(canvas, rect, self.table.CAPTIONED.collidepoint(rect.center))

    def lit(self) -> Hashable:
        """The id of the control that a hint or a lesson points to, if any."""
        advice, prompt = self.director.advice, self.table.prompt
        return prompt.control_for(advice.action) if advice and prompt else None

    def default_focus(self) -> Hashable:
        if self.director.tray.waiting:
            return dice_tray.KEY
        if self.director.covered is not None:
            return "uncover"
        if (lit := self.lit()) is not None:
            return lit
        return self.table.prompt.default_focus() if self.table.prompt else "skip"

    def handle(self, intent: Intent) -> Handled:
        was_held = self.director.tray.held
        handled = super().handle(intent)
        if self.director.tray.held and not was_held:
            self.app.audio.play("shake")
        pressed = isinstance(intent, Press) or intent is Command.CONFIRM
        if handled is Handled.NO and pressed and not self.director.awaits_person:
            self.director.skip()
            return Handled.DECISIVELY
        return handled

    def back(self) -> None:
        if not self.table.back():
            self._pause()

    @abstractmethod
    def _pause(self) -> None: ...

    def _draw_headline(self, canvas: Canvas) -> None:
        place, advice = self.table.INSTRUCTION, self.director.advice
        if advice:
            self._headline.show(canvas, draw_teaching, advice.words, self.contestants, place)
        else:
            words = self._instruction()
            self._headline.show(canvas, draw_instruction, words, self.contestants, place)
            self._draw_aside(canvas)

    def _draw_aside(self, canvas: Canvas, lower_by: float = 0) -> None:
        """What the control under the pointer has to say. The question stays where it is."""
        focused = self.app.focus.current(self.table.controls())
        if focused and focused.headline and self.app.focus.hovered is not None:
            place = self.table.HEADLINE or self.table.INSTRUCTION.move(0, 54 + lower_by)
            self._aside.show(canvas, draw_aside, focused.headline, self.contestants, place)

    def _instruction(self) -> str:
        if throw := self.director.tray.waiting:
            return f"{who(throw.seat)}: throw {throw.purpose}."
        if self.director.prompt and self.table.prompt:
            return f"{who(self.director.prompt.seat)}: {self.table.prompt.instruction()}"
        if (seat := self.director.covered) is not None and self.table.prompt:
            return f"{who(seat)}: play what is lit, or show your whole hand."
        if seat is not None:
            return f"{who(seat)}: press *Show my hand*, below, or hold it for a glance."
        return ""

    def _own_controls(self) -> list[Control]:
        return [self.director.tray.control()] if self.director.tray.waiting else []

    def _verbs(self) -> list[Verb]:
        if self.director.tray.waiting:
            return [Verb("throw", "Throw", self.director.tray.throw, command=VERBS[0])]
        if self.director.covered is not None:
            return [Verb("uncover", "Show my hand", self._uncover, command=VERBS[0])]
        if not self.table.prompt:
            return [Verb("skip", "Skip", self.director.skip, command=Command.CONFIRM)]
        numbered = zip(self.table.prompt.verbs(), VERBS, strict=False)
        return [replace(verb, command=verb.command or command) for verb, command in numbered]

    def _shell_verbs(self) -> list[Verb]:
        director, tip = self.director, "Take back your last move."
        about_hints = "" if director.advice else _HINT_TIP  # or it would cover what is lit
        no_hint = director.why_no_hint()
        return [
            Verb("undo", "Undo", director.undo, director.why_no_undo(), tip, Command.UNDO),
            Verb("hint", "Hint", director.ask_for_hint, no_hint, about_hints, Command.HINT),
            *super()._shell_verbs(),
            Verb("menu", "Menu", self._pause, command=Command.MENU),
        ]

    def _follow_lit(self) -> bool:
        """The focus goes with the arrow, so that Confirm alone follows it."""
        lit, before = self.lit(), self._last_lit
        self._last_lit = lit
        if lit is not None and lit != before and self.app.focus.dragged is None:
            self.app.refocus()
        return lit != before

    def _rest_focus(self) -> None:
        """While the table moves, a ring on it would circle what has gone. Skip takes the focus."""
        focus = self.app.focus
        if not (self.director.awaits_person or focus.by_pointer or focus.inspecting):
            focused = focus.current(self.controls())
            if focused and focused.group != SHELL_GROUP:
                focus.id = "skip"

    def _uncover(self) -> None:
        self._held_since = self.app.now if self.app.devices.is_down(VERBS[0]) else None
        self.director.uncover()

    def _cover_when_let_go(self) -> bool:
        if self._held_since is None or self.app.devices.is_down(VERBS[0]):
            return False
        held, self._held_since = self.app.now - self._held_since > _TAP_SECONDS, None
        if held:
            self.director.cover()
        return held
