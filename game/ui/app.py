"""The window, the main loop and the stack of scenes."""

import functools
import gc
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Final

import pygame
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from game.match.audience import Audience
from game.match.campaign import Campaign
from game.rules.errors import FileError
from game.storage.school import School, change_school, load_school
from game.storage.settings import load_settings, save_settings
from game.ui.audio import Audio
from game.ui.canvas import STAGE
from game.ui.input.devices import Devices
from game.ui.input.focus import Focus
from game.ui.input.guard import Guard
from game.ui.input.router import Router
from game.ui.pacing import PACING
from game.ui.palette import GOLD
from game.ui.scene import Scene
from game.ui.skin import Skin
from game.ui.text import Run, title
from game.ui.widgets.captions import Notice, Tip, pill
from game.ui.window import Window
from game.ui.window_canvas import WindowCanvas

FRAME_RATE: Final = 60
_LONGEST_STEP = 0.1
"""A stall longer than this pauses animations rather than cutting them."""
_MINIMISED_NAP = 0.2
_DOZING_AFTER, _DOZING_RATE = 2.0, 20
"""With no input for so many seconds and nothing in motion, it looks for input less often."""


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Given a `size`, it opens a window of just that size, whatever the settings remember."""
        self.settings, complaint = load_settings()
        self.school, school_complaint = load_school()
        self.window = Window(size, self.settings.window)
        self._opening_size = self.window.windowed_size
        self.window.set_fullscreen(self.settings.fullscreen and size is None)
        self.canvas = WindowCanvas(self.window.surface, large_text=self.settings.large_text)
        self.audio = Audio(self.settings)
        self.skin = Skin()
        self.now = 0.0
        """Seconds since the start, as the sum of the frames."""
        self.devices = Devices(self._to_stage, self.settings)
        self.focus = Focus(lambda: self.now, self.refuse)
        self.guard = Guard()
        self.notice = Notice()
        self.unfinished: Audience | None = None
        """The match that Continue returns to."""
        self.campaign: Campaign | None = None
        """The series last played. If its file could not be written, this is all there is of it."""
        self.on_file_dropped: Callable[[Path], None] | None = None
        self.scenes: list[Scene] = []
        self.running = True
        self._tip = Tip(self.focus, self.devices.label)
        self._router = Router(self)
        self._focus_under: dict[Scene, Hashable] = {}
        self._stale = True
        self._stirred_at = 0.0
        self._unsaved_school: list[Callable[[School], School]] = []
        _spare_the_collector()
        if complaints := " ".join(filter(None, (complaint, school_complaint))):
            self.notice.show(complaints, seconds=10)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self._focus_under[self.scene] = self.focus.key
        self._restack(len(self.scenes), scene)

    def pop(self, scenes: int = 1) -> None:
        """Uncover an earlier scene, with the focus where it was left."""
        left_on = self._focus_under.get(self.scenes[-1 - scenes])
        self._restack(len(self.scenes) - scenes)
        controls = self.scene.controls()
        if any(control.key == left_on for control in controls):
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

    def refocus(self) -> None:
        self.focus.restart(self.scene.controls(), self.scene.likeliest())

    def refuse(self, reason: str) -> None:
        self.notice.show(reason)
        self.audio.play("refuse")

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
        self.settings = replace(self.settings, **changes)
        self.audio.apply(self.settings)
        self.devices.apply(self.settings)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
            self._follow_window()
        try:
            # Read afresh, since another running copy may have changed other settings.
            save_settings(replace(load_settings().settings, **changes))
        except OSError as error:
            self.notice.show(f"Your settings could not be saved: {error.strerror}.", seconds=6)

    def change_school(self, change: Callable[[School], School]) -> None:
        """If it cannot be stored, the change still holds, and the next one tries again."""
        owed = [*self._unsaved_school, change]
        try:
            self.school = change_school(*owed)
            self._unsaved_school = []
        except FileError as error:
            self.school, self._unsaved_school = change(self.school), owed
            self.notice.show(str(error), seconds=6)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.Clock()
        while self.running:
            if self.window.minimised:
                time.sleep(_MINIMISED_NAP)
            dozing = self.scene.at_rest and self.now - self._stirred_at > _DOZING_AFTER
            self.frame(clock.tick(_DOZING_RATE if dozing else FRAME_RATE) / 1000)

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. Returns whether it drew."""
        PACING.begin_frame()
        try:
            return self._frame(seconds)
        finally:
            PACING.end_frame()

    def _frame(self, seconds: float) -> bool:
        self.now += seconds
        events = pygame.event.get()
        self._follow_window()
        if self._router.route(events):
            self._stale, self._stirred_at = True, self.now
        self.audio.suspend(self.window.minimised)
        if self.window.minimised:
            return False
        self._stale |= self.scene.update(min(seconds, _LONGEST_STEP))
        self._stale |= self.notice.update(min(seconds, _LONGEST_STEP))
        self.audio.end_frame()
        drawing = self._stale
        if drawing:
            self._follow_window()
            self.window.present(self.draw())
            PACING.run_errands()
            self._stale = PACING.owes
            self.audio.open()  # only now, so that the title never waits for a sound device
        self.scene.end_frame()
        return drawing

    def draw(self) -> list[pygame.Rect]:
        """Returns the pixels that have changed."""
        with PACING.drawing_the_window():
            self._draw()
        return self.canvas.finish()

    def _draw(self) -> None:
        scene, controls = self.scene, self.scene.controls()
        if self.focus.current(controls) is None:
            self.focus.settle_on(controls, scene.likeliest())
            PACING.think_again()  # controls can depend on the focus
        scene.draw(self.canvas)
        scene.mark_focus(self.canvas, controls)
        self._tip.draw(self.canvas, controls, scene.names)
        self.notice.draw(self.canvas, scene.NOTICE_HEIGHT)

    def close(self) -> None:
        if self.window.windowed_size != self._opening_size:
            self.change_settings(window=self.window.windowed_size)
        if self.scenes:
            self.scene.hide()
        while self.scenes:
            self.scenes.pop().close()
        if self.unfinished:
            self.unfinished.save_now()  # a last try, if an earlier write failed
        if self.campaign and self.campaign.save_failure:
            self.campaign.save()
        self.devices.pads.close()
        self.audio.close()
        self.window.close()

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
        PACING.insist()
        if self.scenes:
            self.scene.hide()
        while len(self.scenes) > keep:
            self._focus_under.pop(self.scene, None)
            self.scenes.pop().close()
        if top:
            self.scenes.append(top)
        self.scene.show(self.canvas)
        self.refocus()
        self._stale = True


@functools.cache
def _spare_the_collector() -> None:
    """The loaded modules are never garbage, and looking through them would cost several frames."""
    gc.freeze()
