"""The one call of SDL's that `pygame.Window` lacks: showing only parts of a window."""

import ctypes
import functools
import sys
from collections.abc import Sequence

import pygame


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Returns whether it could. If not, the whole window must be flipped."""
    if not (library := _library()):
        return False
    rects = (ctypes.c_int * (4 * len(areas)))(*[side for area in areas for side in area])
    handle = library.SDL_GetWindowFromID(window.id)
    return not library.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas))


@functools.cache
def _library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Except on Windows, its own module leads to the symbols."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        update = library.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return None
    update.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    return library
