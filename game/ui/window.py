"""The operating system's window."""

import os

import pygame

from game.ui import sprites

_SMALLEST = (960, 540)


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "x11":
            # X11 takes a finished picture faster than it takes one by way of OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(
            "Munera", size or _fitting_the_desktop(), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(sprites.sprite("icon", 128))
        self._fullscreen = False
        pygame.key.set_repeat(400, 60)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit in which the pointer is reported."""
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def present(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_the_desktop() -> tuple[int, int]:
    """The largest 16:9 window that leaves room for a title bar and a task bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = max(_SMALLEST[0] // 16, int(min(width * 0.94 / 16, height * 0.87 / 9)))
    return 16 * unit, 9 * unit
