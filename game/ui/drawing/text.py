"""Lettering: single lines, and paragraphs of several styles."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

import pygame

from game.rules.log_text import phrases, unmarked
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.font_files import Face
from game.ui.drawing.fonts import font_for, has_sign

SMALLEST: Final = 24
"""The size whose capitals are 10 pixels tall in a 1280×800 window."""
SMALLEST_LARGE: Final = 30
"""The same for 13 pixels. With large text on, nothing is drawn smaller."""

_TIGHTEST = 0.72
"""How far a line may be narrowed to fit, before it is cut short instead."""
_SURELY_FITS = 0.9
"""The share of a row up to which adding the words' widths will do, kerning or no kerning."""
_SLACK = 3
"""The ems that a balanced row may have beyond the average, since words do not break."""


class Style(NamedTuple):
    size: float = SMALLEST
    colour: str = palette.IVORY
    face: Face = Face.BODY


def bold(size: float = SMALLEST, colour: str = palette.IVORY) -> Style:
    return Style(size, colour, Face.BOLD)


def title(size: float, colour: str = palette.IVORY) -> Style:
    return Style(size, colour, Face.TITLE)


class Run(NamedTuple):
    text: str
    style: Style


_Rows = list[list[tuple[pygame.Font, str, Style]]]


class Lettering(NamedTuple):
    surface: pygame.Surface
    middle: int
    """How far down the surface the middle of the capitals is."""
    cut_short: bool


def runs(
    line: str, contestants: Sequence[palette.Contestant], style: Style, stress: str = palette.GOLD
) -> tuple[Run, ...]:
    """A line of the log, with each name in its team's colour."""
    styled = []
    for text, seat, stressed in phrases(line, [each.name for each in contestants]):
        if seat is not None:
            styled.append(Run(text, bold(style.size, contestants[seat].team.text)))
        else:
            styled.append(Run(text, bold(style.size, stress) if stressed else style))
    return tuple(styled)


def plain(line: str, contestants: Sequence[palette.Contestant]) -> str:
    names = [each.name for each in contestants]
    return unmarked(line, names)


def shortened(name: str, most: int = 16) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"


@cached(megabytes=4)
def line(text: str, style: Style, widest: int | None = None) -> Lettering:
    """One line at `style.size` pixels. To fit `widest` it is narrowed, then cut short."""
    typeface, text = _set_in(text, style)
    room = round(widest / _TIGHTEST) if widest else None
    cut_short = room is not None and typeface.size(text)[0] > room
    if room and cut_short:
        text = text[: _fitting(typeface, text, room - typeface.size("…")[0])].rstrip() + "…"
    surface = _inked(typeface, text, style)
    if widest and surface.width > widest:
        surface = pygame.transform.smoothscale(surface, (widest, surface.height))
    return Lettering(surface, typeface.get_ascent() - capital_height(typeface) // 2, cut_short)


@cached(megabytes=3)
def paragraph(content: tuple[Run, ...], widest: int, centred: bool = False) -> pygame.Surface:
    """Runs wrapped to `widest` pixels. The surface is only as wide as its longest row."""
    wrap = _balanced if centred else _wrapped
    rows = [[_inked(*piece) for piece in row] for row in wrap(content, widest)]
    pitch = round(max((run.style.size for run in content), default=0) * 1.17)
    widths = [sum(piece.width for piece in row) for row in rows]
    block = pygame.Surface((max(widths), pitch * len(rows) + pitch // 8), pygame.SRCALPHA)
    for number, row in enumerate(rows):
        left = (block.width - widths[number]) // 2 if centred else 0
        for piece in row:
            block.blit(piece, (left, number * pitch))
            left += piece.width
    return block


def _balanced(content: tuple[Run, ...], widest: int) -> _Rows:
    """The same number of rows, but of like length, so that no word is left alone on the last."""
    rows = _wrapped(content, widest)
    if len(rows) == 1:
        return rows
    pieces = [(typeface, words) for row in rows for typeface, words, _ in row]
    average = sum(_width(*piece) for piece in pieces) / len(rows)
    longest = max(
        (_width(face, word) for face, words in pieces for word in words.split()), default=0
    )
    even = round(max(average, longest) + _SLACK * content[0].style.size)
    narrower = _wrapped(content, even) if even < widest else rows
    return narrower if len(narrower) == len(rows) else rows


def _wrapped(content: tuple[Run, ...], widest: int) -> _Rows:
    rows: _Rows = [[]]
    used = roughly = 0
    for run in content:
        typeface, text = _set_in(run.text, run.style)
        # Punctuation stays with the word before it, so each row keeps room for one mark.
        room, piece = widest - _width(typeface, "."), ""
        for word in _words(typeface, text, room):
            roughly += _width(typeface, word)
            nearly_full = roughly > room * _SURELY_FITS
            too_long = nearly_full and used + _width(typeface, piece + word.rstrip(".,:")) > room
            if word == "\n" or (too_long and (used or piece) and word.strip(" .,:")):
                if rows[-1] and not piece:  # the space after the last run's last word
                    before, words, style = rows[-1].pop()
                    rows[-1].append((before, words.rstrip(" "), style))
                rows[-1].append((typeface, piece, run.style))
                rows.append([])
                used, piece, word = 0, "", word.lstrip()
                roughly = _width(typeface, word)
            piece += word
        rows[-1].append((typeface, piece, run.style))
        used += _width(typeface, piece)
    return rows


@functools.lru_cache(maxsize=2048)
def _width(typeface: pygame.Font, words: str) -> int:
    """Measuring is slow wherever two letters share a place in SDL_ttf's cache of glyphs."""
    return typeface.size(words)[0]


def _words(typeface: pygame.Font, text: str, widest: int) -> Iterator[str]:
    """Each with the spaces before it. One too long for a row, such as a path, comes in parts."""
    for word in re.findall(r"\n| *[^ \n]+| +", text):
        while len(word) > 1 and _width(typeface, word) > widest:
            fitting = max(1, _fitting(typeface, word, widest))
            yield word[:fitting]
            word = word[fitting:]
        yield word


def _set_in(text: str, style: Style) -> tuple[pygame.Font, str]:
    """The font for `text`, and `text` with a question mark for each sign that no font has."""
    typeface = font_for(text, style.face, round(style.size))
    if text.isascii() and text.isprintable():
        return typeface, text
    return typeface, "".join(s if s == "\n" or has_sign(typeface, s) else "?" for s in text)


def _fitting(typeface: pygame.Font, text: str, widest: int) -> int:
    return next(
        (n - 1 for n in range(1, len(text)) if typeface.size(text[:n])[0] > widest), len(text) - 1
    )


def capital_height(typeface: pygame.Font) -> int:
    (metrics,) = typeface.metrics("H")
    return metrics[3] if metrics else 0


def _inked(typeface: pygame.Font, text: str, style: Style) -> pygame.Surface:
    """Light lettering gets a shadow, which lifts it off a busy ground."""
    letters = typeface.render(text, True, style.colour)
    if not text or pygame.Color(style.colour).grayscale().r < 140:
        return letters
    drop = max(1, round(style.size / 14))
    inked = pygame.Surface((letters.width, letters.height + drop), pygame.SRCALPHA)
    inked.blit(letters, (drop // 2, drop))
    inked.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    inked.fill("#140806", special_flags=pygame.BLEND_RGB_ADD)
    inked.blit(letters, (0, 0))
    return inked
