"""The main loop and the stack of scenes."""

import functools
import gc
import sys
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Final, Self

import pygame
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from game.match.sitting import Sitting
from game.storage.settings import change_settings, load_settings
from game.ui.drawing.canvas import STAGE
from game.ui.drawing.palette import GOLD
from game.ui.drawing.text import Run, title
from game.ui.drawing.window_canvas import WindowCanvas
from game.ui.input.devices import Devices
from game.ui.input.focus import Focus
from game.ui.input.guard import Guard
from game.ui.shell.audio import Audio
from game.ui.shell.mods import turn_to_mods
from game.ui.shell.navigator import Navigator
from game.ui.shell.router import Router
from game.ui.shell.scene import Scene
from game.ui.shell.skin import Skin
from game.ui.shell.window import Window
from game.ui.widgets.captions import Notice, Tip, pill

FRAME_RATE: Final = 60
_LONGEST_STEP = 0.1
"""A stall longer than this is not counted, so that it cuts no animation and outlasts no guard."""
_MINIMISED_NAP = 0.2
_DOZING_AFTER, _DOZING_RATE = 2.0, 20
"""With no input for so many seconds and nothing in motion, it looks for input less often."""
_STARTING_SECONDS = 2
_COMPLAINT_SECONDS = 8


class App:
    def __init__(
        self, navigator: Callable[[Self], Navigator], size: tuple[int, int] | None = None
    ) -> None:
        """Given a `size`, it opens a window of just that size, whatever the settings remember."""
        self.notice = Notice()
        self.settings, complaint = load_settings()
        self.sitting = Sitting(self.complain)
        if complaint:
            self.complain(f"{complaint} {self.notice.message}".strip())
        self.window = Window(size, self.settings)
        self._opening_shape = self.window.shape
        self.canvas = WindowCanvas(self.window.surface, large_text=self.settings.large_text)
        self.audio = Audio(self.settings)
        self.skin = Skin()
        self.now = 0.0
        """Seconds since the start, as the sum of the frames."""
        self.devices = Devices(self._to_stage, self.settings)
        self.focus = Focus(lambda: self.now, self.refuse)
        self.guard = Guard()
        self.scenes: list[Scene] = []
        self.running = True
        self.go = navigator(self)
        self._tip = Tip(self.focus, self.devices.label)
        self._router = Router(self, self.devices, self.guard)
        self._focus_under: dict[Scene, Hashable] = {}
        self._stale = True
        self._stirred_at = 0.0
        _spare_the_collector()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self._focus_under[self.scene] = self.focus.id
        self._restack(len(self.scenes), scene)

    def pop(self, scenes: int = 1) -> None:
        """Uncover an earlier scene, with the focus where it was left."""
        left_on = self._focus_under.get(self.scenes[-1 - scenes])
        self._restack(len(self.scenes) - scenes)
        controls = self.scene.controls()
        if any(control.id == left_on for control in controls):
            self.focus.restart(controls, left_on)

    def replace(self, scene: Scene) -> None:
        self._restack(len(self.scenes) - 1, scene)

    def return_to_title(self, then: Scene | None = None) -> None:
        self._restack(1, then)

    def refresh(self) -> None:
        """Lay the top scene out again, keeping the focus where it is."""
        self.scene.hide()
        self.scene.show(self.canvas)
        self._stale = True

    def refocus(self, pause: float = 0) -> None:
        """The controls are new. No press answers them until they have been shown for `pause`."""
        self.focus.restart(self.scene.controls(), self.scene.default_focus())
        self.guard.screen_changed(pause)
        self._stale = True

    def refuse(self, reason: str) -> None:
        self.notice.show(reason)
        self.audio.play("refuse")

    def complain(self, fault: str) -> None:
        """Tell of a file that could not be read or written."""
        self.notice.show(fault, _COMPLAINT_SECONDS, lasting=True)

    def show_wait(self, words: str) -> None:
        """Say at once, over the last frame, why the window is about to stand still."""
        self._follow_window()
        self.canvas.dim()
        pill(self.canvas, [Run(words, title(36, GOLD))], STAGE.center, STAGE.width)
        self.window.present([self.canvas.surface.get_rect()])
        self.canvas.spoil()

    def cue(self, sound: str) -> None:
        """A sound from the table. A hit is also felt."""
        self.audio.play(sound)
        if self.settings.rumble:
            self.devices.pads.rumble(sound)

    def change_settings(self, **changes: Any) -> None:
        """Apply and store the changes. A setting given for this run alone is not stored."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.audio.apply(self.settings)
        self.devices.apply(self.settings)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
            self._follow_window()
        try:
            change_settings(before, changes)
        except OSError as error:
            self.complain(f"Your settings could not be saved: {error.strerror}.")

    def switch_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.window.fullscreen)

    def follow_system(self, event: pygame.Event) -> None:
        self.window.follow(event)
        match event.type:
            case pygame.QUIT:
                self.go.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                self.canvas.spoil()
            # macOS may hand over the program's own arguments as if they had been dropped.
            case pygame.DROPFILE if self.now > _STARTING_SECONDS or event.file not in sys.argv:
                self.go.open_file(Path(event.file))

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            if self.window.minimised:
                time.sleep(_MINIMISED_NAP)
            dozing = self.scene.at_rest and self.now - self._stirred_at > _DOZING_AFTER
            passed = clock.tick(_DOZING_RATE if dozing else FRAME_RATE) / 1000
            self.frame(min(passed, _LONGEST_STEP))

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. Returns whether it drew."""
        self.now += seconds
        self.devices.pads.begin_frame()
        self._take_input()
        self.audio.follow(paused=self.window.minimised, quiet=not self.window.focused)
        if self.window.minimised:
            return False
        self._stale |= self.scene.update(min(seconds, _LONGEST_STEP))
        self._stale |= self.notice.update(min(seconds, _LONGEST_STEP))
        self.window.follow_use(typing=self.scene.typing, by_pad=self.devices.pad is not None)
        self.audio.end_frame()
        if drawing := self._stale:
            self._present()
        self.scene.end_frame()
        return drawing

    def draw(self) -> list[pygame.Rect]:
        """Returns the pixels that have changed."""
        scene, controls = self.scene, self.scene.controls()
        if self.focus.current(controls) is None:
            self.focus.settle_on(controls, scene.default_focus())
        scene.draw(self.canvas)
        scene.mark_focus(self.canvas, controls)
        self._tip.draw(self.canvas, controls, scene.contestants)
        self.notice.draw(self.canvas, scene.NOTICE_HEIGHT)
        return self.canvas.finish()

    def close(self) -> None:
        if self.window.shape != self._opening_shape:
            self.change_settings(**self.window.shape._asdict())
        if self.scenes:
            self.scene.hide()
        while self.scenes:
            self.scenes.pop().close()
        self.sitting.save_everything()
        turn_to_mods(())
        self.devices.pads.close()
        self.audio.close()
        self.window.close()

    def _take_input(self) -> None:
        events = pygame.event.get()
        self._follow_window()
        if self._router.route(events):
            self._stale, self._stirred_at = True, self.now

    def _present(self) -> None:
        self._follow_window()
        self.window.present(self.draw())
        self._stale = False
        self.audio.open()  # only now, so that the title never waits for a sound device
        if self.guard.unseen:
            drawn = self.scene
            self._take_input()  # whatever was pressed while the screen was being made is dropped
            if self.scene is drawn:
                self.guard.screen_seen(self.now)

    def _follow_window(self) -> None:
        surface = self.window.surface
        if (self.canvas.size, self.canvas.large_text) == (surface.size, self.settings.large_text):
            self.canvas.surface = surface
        else:
            self.canvas = WindowCanvas(surface, large_text=self.settings.large_text)
            self.refresh()

    def _to_stage(self, point: Point) -> Vector2:
        return self.canvas.to_stage(Vector2(point) * self.window.density)

    def _restack(self, keep: int, top: Scene | None = None) -> None:
        self.notice.leave_scene()
        if self.scenes:
            self.scene.hide()
        while len(self.scenes) > keep:
            self._focus_under.pop(self.scene, None)
            self.scenes.pop().close()
        if top:
            self.scenes.append(top)
        turn_to_mods(next((s.mods for s in reversed(self.scenes) if s.mods is not None), ()))
        self.scene.show(self.canvas)
        self.refocus(self.scene.PAUSE_SECONDS)


@functools.cache
def _spare_the_collector() -> None:
    """The loaded modules are never garbage, and looking through them would cost several frames."""
    gc.freeze()
