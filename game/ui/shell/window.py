"""The operating system's window."""

import os
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.storage.settings import Settings
from game.ui.drawing import sprites
from game.ui.shell import sdl

_SMALLEST = (960, 540)
_KEY_REPEAT = (380, 70)
_RESHAPING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class Shape(NamedTuple):
    """As the settings remember it."""

    window: tuple[int, int]
    """Its size when it is neither maximised nor full screen."""
    maximised: bool


class Window:
    def __init__(self, size: tuple[int, int] | None, settings: Settings) -> None:
        """It opens at `size` if given, else as it was closed if the desktop still has the room."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() in ("x11", "dummy"):
            # X11 takes a finished picture faster than it takes one by way of OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(
            "Munera", size or _on_the_desktop(settings.window), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(sprites.sprite("icon", 128))
        self.fullscreen = False
        self.minimised = False
        self.focused = True
        self.shape = Shape(self._window.size, settings.maximised and size is None)
        self._typing = self._by_pad = True  # as SDL starts
        self.follow_use(typing=False, by_pad=False)
        if self.shape.maximised:
            self._window.maximize()
        self.set_fullscreen(settings.fullscreen and size is None)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit in which the pointer is reported."""
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def follow(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _RESHAPING and not (self.fullscreen or self.minimised):
            maximised = sdl.is_maximised(self._window)
            self.shape = Shape(self.shape.window if maximised else self._window.size, maximised)

    def follow_use(self, *, typing: bool, by_pad: bool) -> None:
        """An input method must not take the hotkeys, and a pad does not keep the screen awake."""
        if typing != self._typing:
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        if by_pad != self._by_pad:
            pygame.display.set_allow_screensaver(not by_pad)
        self._typing, self._by_pad = typing, by_pad
        if not typing:
            pygame.key.set_repeat(*_KEY_REPEAT)  # a text field turns it off on losing the focus

    def present(self, changed: Sequence[pygame.Rect]) -> None:
        if changed and not sdl.present(self._window, changed):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _on_the_desktop(remembered: tuple[int, int] | None) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if remembered and remembered[0] <= width and remembered[1] <= height:
        return max(remembered[0], _SMALLEST[0]), max(remembered[1], _SMALLEST[1])
    # The largest 16:9 that leaves room for a title bar and a task bar.
    unit = max(_SMALLEST[0] // 16, int(min(width * 0.94 / 16, height * 0.87 / 9)))
    return 16 * unit, 9 * unit
