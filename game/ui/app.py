"""The window, the main loop and the stack of scenes."""

from typing import Any, Final

import pygame
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from game.match.audience import Audience
from game.storage.settings import load_settings, save_settings
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.devices import Devices
from game.ui.focus import Focus, Handled
from game.ui.guard import Guard
from game.ui.intents import Command, Intent
from game.ui.scene import Scene
from game.ui.skin import Skin
from game.ui.widgets.captions import Notice, draw_tip
from game.ui.window import Window

FRAME_RATE: Final = 60
_LONGEST_STEP = 0.1
"""A stall longer than this pauses animations rather than cutting them."""


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.window = Window(size)
        self.settings, complaint = load_settings()
        self.canvas = Canvas(self.window.surface, large_text=self.settings.large_text)
        self._stored = self.settings
        self.audio = Audio(self.settings)
        self.skin = Skin()
        self.now = 0.0
        """Seconds since the start, as the sum of the frames."""
        self.devices = Devices(self._to_stage)
        self.focus = Focus(lambda: self.now, self.refuse)
        self.guard = Guard()
        self.notice = Notice()
        self.unfinished: Audience | None = None
        """The match that Continue returns to."""
        self.scenes: list[Scene] = []
        self.running = True
        self._stale = True
        if complaint:
            self.notice.show(complaint, seconds=10)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack(len(self.scenes), scene)

    def pop(self, scenes: int = 1) -> None:
        self._restack(len(self.scenes) - scenes)

    def replace(self, scene: Scene) -> None:
        self._restack(len(self.scenes) - 1, scene)

    def return_to_title(self, then: Scene | None = None) -> None:
        self._restack(1, then)

    def refresh(self) -> None:
        """Lay the top scene out again, keeping the focus where it is."""
        self.scene.hide()
        self.scene.show(self.canvas)
        self._stale = True

    def refocus(self) -> None:
        self.focus.restart(self.scene.controls(), self.scene.likeliest())

    def refuse(self, reason: str) -> None:
        self.notice.show(reason)
        self.audio.play("refuse")

    def cue(self, sound: str) -> None:
        """A sound from the table."""
        self.audio.play(sound)

    def change_settings(self, **changes: Any) -> None:
        """Apply and store the changes. A setting given for this run alone is not stored."""
        self.settings = replace(self.settings, **changes)
        self._stored = replace(self._stored, **changes)
        self.audio.apply(self.settings)
        try:
            save_settings(self._stored)
        except OSError as error:
            self.notice.show(f"Your settings could not be saved: {error.strerror}.", seconds=6)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            self.frame(clock.tick(FRAME_RATE) / 1000)

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. Returns whether it drew."""
        self.now += seconds
        self._follow_window()
        for event in pygame.event.get():
            self._take(event)
        self._stale |= self.scene.update(min(seconds, _LONGEST_STEP))
        self._stale |= self.notice.update(min(seconds, _LONGEST_STEP))
        self.audio.end_frame()
        drawing, self._stale = self._stale, False
        if drawing:
            self._follow_window()
            self.draw()
            self.window.present()
        return drawing

    def draw(self) -> None:
        self.scene.draw(self.canvas)
        draw_tip(self.canvas, self.focus, self.scene.controls(), self.scene.names)
        self.notice.draw(self.canvas)

    def close(self) -> None:
        if self.scenes:
            self.scene.hide()
        while self.scenes:
            self.scenes.pop().close()
        self.audio.close()
        self.window.close()

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        self._stale = True
        intent = self.devices.intent(event, self.scene.typing)
        if intent and self.guard.drops(intent, self.now):
            return
        self.scene.feed(event)
        if intent:
            self._dispatch(intent)

    def _dispatch(self, intent: Intent) -> None:
        if intent is Command.FULLSCREEN:
            self.window.toggle_fullscreen()
        elif self.scene.handle(intent) is Handled.DECISIVELY:
            self.guard.note(intent, self.now)

    def _follow_window(self) -> None:
        surface = self.window.surface
        self.canvas.surface = surface
        if (self.canvas.size, self.canvas.large_text) != (surface.size, self.settings.large_text):
            self.canvas = Canvas(surface, large_text=self.settings.large_text)
            self.refresh()

    def _to_stage(self, point: Point) -> Vector2:
        return self.canvas.to_stage(Vector2(point) * self.window.density)

    def _restack(self, keep: int, top: Scene | None = None) -> None:
        if self.scenes:
            self.scene.hide()
        while len(self.scenes) > keep:
            self.scenes.pop().close()
        if top:
            self.scenes.append(top)
        self.scene.show(self.canvas)
        self.refocus()
        self._stale = True
