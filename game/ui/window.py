"""The operating system's window."""

import os
from collections.abc import Sequence

import pygame

from game.ui import sdl, sprites

_SMALLEST = (960, 540)


class Window:
    def __init__(self, size: tuple[int, int] | None, remembered: tuple[int, int] | None) -> None:
        """It opens at `size` if given, else as `remembered` if the desktop still has the room."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() in ("x11", "dummy"):
            # X11 takes a finished picture faster than it takes one by way of OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(
            "Munera", size or _on_the_desktop(remembered), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(sprites.sprite("icon", 128))
        self.fullscreen = False
        self.minimised = False
        self._windowed_size = self._window.size
        pygame.key.set_repeat(380, 70)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit in which the pointer is reported."""
        return self.surface.width / self._window.size[0]

    @property
    def windowed_size(self) -> tuple[int, int]:
        return self._windowed_size if self.fullscreen else self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def follow(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False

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
