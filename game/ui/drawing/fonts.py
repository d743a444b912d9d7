"""Opens fonts: ours, and one of the system's for a name in a script that ours lack."""

import functools
import warnings
from pathlib import Path

import pygame

from game.rules.user_text import without_controls
from game.ui.drawing.font_files import Face, font_file, is_font

_EAST_ASIAN = (
    *("microsoftyahei", "yugothic", "meiryo", "malgungothic", "microsoftjhenghei", "simsun"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "stheitimedium", "arialunicode"),
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "wenquanyizenhei", "nanumgothic"),
)
"""Those of Windows, macOS and Linux, as pygame names them."""


def font(face: Face, pixels: int) -> pygame.Font:
    return _opened(font_file(face), pixels)


def font_for(words: str, face: Face, pixels: int) -> pygame.Font:
    """`face` if it has every sign of `words`, and otherwise whichever font has most of them."""
    if words.isascii() or not _lacking(font_file(face), words):
        return font(face, pixels)
    plain = Face.BOLD if face is Face.TITLE else face
    return _opened(fallback_file(words) or font_file(plain), pixels)


def fallback_file(words: str) -> Path | None:
    """A font of the system's that has more of `words` than ours do, if there is one."""
    ours = font_file(Face.BOLD)
    if not _lacking(ours, words):
        return None
    best = min((ours, *_system_files()), key=lambda path: _lacking(path, words))
    return None if best == ours else best


@functools.lru_cache(maxsize=1024)
def has_sign(typeface: pygame.Font, sign: str) -> bool:
    """A missing sign is drawn as the same box as a code point that is never assigned."""
    if sign != without_controls(sign) or not typeface.size(sign)[0]:
        return False
    drawn, box = (typeface.render(each, True, "white") for each in (sign, "\U0010fffd"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


def _lacking(path: Path, words: str) -> int:
    return sum(not (sign.isascii() or has_sign(_opened(path, 12), sign)) for sign in words)


@functools.cache
def _system_files() -> list[Path]:
    """Looking for them is slow, so it waits until a name needs one."""
    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
        found = filter(None, map(pygame.font.match_font, _EAST_ASIAN))
        return [Path(path) for path in found if is_font(Path(path))]


@functools.lru_cache(maxsize=128)
def _opened(path: Path, pixels: int) -> pygame.Font:
    return pygame.Font(path, max(1, pixels))
