"""Paragraphs and tables, as strips that flow down columns and on over pages."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.rules.charts import Chart
from game.ui.printing.lettering import BODY, Type, Word, bold, title, width_of, wrapped
from game.ui.printing.page import Leaf, Page
from game.ui.printing.paper import Box, Paper

_GUTTER, _PADDING, _RULE = 6, 1.3, 190
_UNBROKEN_ROWS = 16


class Strip(NamedTuple):
    height: float
    paint: Callable[[Page, float, float], None]
    """Given its left and its top."""
    leads: bool = False
    """It stays with the next."""
    heading: "Strip | None" = None
    """What is repeated above it at the top of a column."""


def paragraph(words: str, width: float, style: Type = BODY) -> Strip:
    lines = wrapped(words, style, width)
    return Strip((len(lines) + 0.3) * style.leading, functools.partial(_write, lines, style))


def heading(words: str, width: float, size: float = 3.8) -> Strip:
    def paint(page: Page, left: float, top: float) -> None:
        page.text(words, (left, top + size), title(size), room=width)
        page.line([(left, top + size * 1.6), (left + width, top + size * 1.6)], grey=_RULE)

    return Strip(size * 1.85, paint, leads=True)


def table(chart: Chart, width: float, style: Type = BODY) -> list[Strip]:
    widths = _column_widths(chart, width, style)
    head = _row(chart.columns, widths, bold(style.size), 0)._replace(leads=True)
    rows = [_row(row, widths, style, _RULE)._replace(heading=head) for row in chart.rows]
    if len(rows) <= _UNBROKEN_ROWS:
        rows[:-1] = [row._replace(leads=True) for row in rows[:-1]]
    return [head, *rows, Strip(2, lambda page, left, top: None)]


def natural_width(chart: Chart, style: Type) -> float:
    """With each row on one line."""
    return sum(_needs(chart, style))


def column_width(paper: Paper, columns: int) -> float:
    return (paper.body.width - _GUTTER * (columns - 1)) / columns


def flowed(name: str, strips: Sequence[Strip], paper: Paper, columns: int = 1) -> list[Leaf]:
    body, filled, used = paper.body, [list[Strip]()], 0.0
    for number, strip in enumerate(strips):
        leaders = len(list(itertools.takewhile(lambda each: each.leads, strips[number:])))
        if used and used + height_of(strips[number : number + leaders + 1]) > body.height:
            filled.append([strip.heading] if strip.heading else [])
            used = height_of(filled[-1])
        filled[-1].append(strip)
        used += strip.height

    def paint(first: int, page: Page) -> None:
        for number, column in enumerate(filled[first : first + columns]):
            left = body.left + number * (column_width(paper, columns) + _GUTTER)
            stack(page, column, left, body.top)

    return [Leaf(name, functools.partial(paint, n)) for n in range(0, len(filled), columns)]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def stack(page: Page, strips: Iterable[Strip], left: float, top: float) -> None:
    for strip in strips:
        strip.paint(page, left, top)
        top += strip.height


def fill(page: Page, room: Box, paragraphs: Sequence[str], size: float = BODY.size) -> None:
    """In smaller type, if that is what it takes to fit."""
    while True:
        strips = [paragraph(words, room.width, Type(size)) for words in paragraphs if words]
        if height_of(strips) <= room.height or size < 1:
            return stack(page, strips, room.left, room.top)
        size *= 0.94


def _write(lines: list[list[Word]], style: Type, page: Page, left: float, top: float) -> None:
    for number, line in enumerate(lines):
        for word in line:
            page.text(
                word.text, (left + word.left, top + (number + 0.5) * style.leading), word.style
            )


def _row(cells: Sequence[str], widths: Sequence[float], style: Type, rule: int) -> Strip:
    texts = [
        wrapped(cell, style, width - 2 * _PADDING)
        for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(map(len, texts)) * style.leading + 1

    def paint(page: Page, left: float, top: float) -> None:
        for lines, x in zip(texts, itertools.accumulate(widths, initial=left), strict=False):
            _write(lines, style, page, x + _PADDING, top + 0.5)
        page.line([(left, top + height), (left + sum(widths), top + height)], 0.1, rule)

    return Strip(height, paint)


def _column_widths(chart: Chart, width: float, style: Type) -> list[float]:
    """Narrow columns get all that they need, and the wide ones share the rest."""
    needs = _needs(chart, style)
    if sum(needs) <= width:
        return [need * width / sum(needs) for need in needs]
    widths, left = list(needs), width
    for done, number in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[number] = min(needs[number], left / (len(needs) - done))
        left -= widths[number]
    return widths


def _needs(chart: Chart, style: Type) -> list[float]:
    return [
        max(width_of(cell, bold(style.size)) for cell in column) + 2 * _PADDING + 1
        for column in zip(chart.columns, *chart.rows, strict=True)
    ]
