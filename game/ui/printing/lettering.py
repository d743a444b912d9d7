"""The game's typefaces on paper: measuring words, breaking lines, and inking them."""

import functools
import re
from pathlib import Path
from typing import Final, NamedTuple

import pygame
from PIL import Image, ImageDraw, ImageFont

from game.ui.drawing.font_files import Face, font_file
from game.ui.drawing.fonts import fallback_file
from game.ui.printing.paper import px


class Type(NamedTuple):
    size: float = 3.1
    face: Face = Face.BODY
    grey: int = 0
    """From black at 0 to white at 255."""

    @property
    def leading(self) -> float:
        return self.size * 1.2


BODY: Final = Type()
FAINT: Final = 110


def bold(size: float = BODY.size, grey: int = 0) -> Type:
    return Type(size, Face.BOLD, grey)


def title(size: float, grey: int = 0) -> Type:
    return Type(size, Face.TITLE, grey)


class Word(NamedTuple):
    left: float
    text: str
    style: Type


def width_of(words: str, style: Type) -> float:
    return _length(words, style.face, px(style.size)) / px(254) * 254


def fitted(words: str, style: Type, room: float) -> tuple[str, Type]:
    """Smaller if it must be, down to two thirds, and then without its end."""
    if (width := width_of(words, style)) > room:
        style = style._replace(size=style.size * max(2 / 3, 0.97 * room / width))
    while len(words) > 1 and width_of(words, style) > room:
        words = words[:-2] + "…"
    return words, style


def wrapped(paragraph: str, style: Type, room: float) -> list[list[Word]]:
    """Its lines. *Stars* stress words."""
    lines: list[list[Word]] = [[]]
    x, may_break = 0.0, False
    for number, run in enumerate(re.split(r"\*([^*]+)\*", paragraph)):
        own = style._replace(face=Face.BOLD) if number % 2 else style
        for piece in re.findall(r" +|[^ ]+", run):
            if piece.isspace():
                x, may_break = x + width_of(" ", own), True
                continue
            text, sized = fitted(piece, own, room + 0.01)
            if may_break and x + width_of(text, sized) > room + 0.01:
                lines.append([])
                x = 0
            lines[-1].append(Word(x, text, sized))
            x, may_break = x + width_of(text, sized), False
    return lines


@functools.lru_cache(maxsize=2048)
def stencil(words: str, face: Face, pixels: int) -> Image.Image:
    """Its letters begin `pixels` from the left, and their small ones are centred on its height."""
    mask = Image.new("L", (round(_length(words, face, pixels)) + 2 * pixels, 2 * pixels))
    ImageDraw.Draw(mask).text((pixels, pixels * 1.3), words, 255, _font(words, face, pixels), "ls")
    return mask


@functools.lru_cache(maxsize=8192)
def _length(words: str, face: Face, pixels: int) -> float:
    return _font(words, face, pixels).getlength(words)


def _font(words: str, face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    pygame.font.init()  # which tells the letters that a font has
    if words.isascii():
        return _opened(font_file(face), pixels)
    plain = Face.BOLD if face is Face.TITLE else face
    return _opened(fallback_file(words) or font_file(plain), pixels)


@functools.lru_cache(maxsize=64)
def _opened(path: Path, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, max(1, pixels), layout_engine=ImageFont.Layout.BASIC)
