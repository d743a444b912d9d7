"""The calls of SDL's that `pygame.Window` lacks."""

import ctypes
import functools
import sys
from collections.abc import Sequence

import pygame

_MAXIMISED = 0x80


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Show only parts of a window. If it returns False, the whole window must be flipped."""
    if not (library := _library()):
        return False
    rects = (ctypes.c_int * (4 * len(areas)))(*[side for area in areas for side in area])
    handle = library.SDL_GetWindowFromID(window.id)
    return not library.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas))


def is_maximised(window: pygame.Window) -> bool:
    if not (library := _library()):
        return False
    handle = ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
    return bool(library.SDL_GetWindowFlags(handle) & _MAXIMISED)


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
