"""Sets a topic of the rulebook in pages: its paragraphs, and then its charts."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.charts import Chart
from game.rules.log_text import phrases
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.kit.rulebook import Topic

_BODY, _CELL = 28, 25
_FEWEST_ROWS = 3
_LEADING, _PADDING, _INDENT = 16, 10, 24


class Block(NamedTuple):
    height: float
    paint: Callable[[Canvas, float, float], None]
    """At this left and top."""
    heading: "Block | None" = None
    """What goes above it, if it is the first of its chart on a page."""


def paginate(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """A chart that fits a page stays whole. A longer one has a few rows on each of its pages."""
    pages: list[list[Block]] = [[]]
    for heading, same in itertools.groupby(blocks, key=lambda block: block.heading):
        above = [heading] if heading else []
        for number, run in enumerate(_runs(list(same), heading, height)):
            added = run if number else above + run
            if pages[-1] and _height(pages[-1] + added) > height:
                pages.append(above + run)
            else:
                pages[-1] += added
    return pages


def _runs(blocks: list[Block], heading: Block | None, height: float) -> list[list[Block]]:
    """The blocks, in groups that no page may part."""
    if heading and _height([heading, *blocks]) <= height:
        return [blocks]
    first, middle, last = blocks[:_FEWEST_ROWS], blocks[_FEWEST_ROWS:-2], blocks[_FEWEST_ROWS:][-2:]
    runs = [first, *([each] for each in middle), last]
    if heading and last and all(_height([heading, *run]) <= height for run in runs):
        return runs
    return [[each] for each in blocks]


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def blocks_of(
    canvas: Canvas, topic: Topic, charts: Mapping[str, Callable[[], Chart]], width: float
) -> Iterator[Block]:
    for rule in (*topic.notes, *topic.rules):
        yield _paragraph(canvas, _inked(rule, _BODY), width)
    for rule in topic.all_house_rules:
        mark = Run("House rule. ", bold(_BODY, palette.OXBLOOD))
        yield _paragraph(canvas, [mark, *_inked(rule, _BODY)], width, barred=True)
    for name in topic.charts:
        yield from _chart(canvas, name, charts[name](), width)


def _inked(words: str, size: float) -> list[Run]:
    return [
        Run(text, bold(size, palette.INK) if stressed else Style(size, palette.INK))
        for text, _, stressed in phrases(words, ())
    ]


def _paragraph(canvas: Canvas, runs: Sequence[Run], width: float, barred: bool = False) -> Block:
    indent = _INDENT * barred
    lines = canvas.paragraph(runs, width - indent)
    height = canvas.size_of(lines).y

    def paint(canvas: Canvas, left: float, top: float) -> None:
        if barred:
            canvas.box((left, top + 4, 6, height - 8), palette.CLAY, radius=2)
        canvas.place(lines, (left + indent, top), "topleft")

    return Block(height + _LEADING, paint)


def _chart(canvas: Canvas, name: str, chart: Chart, width: float) -> Iterator[Block]:
    widths = _column_widths(canvas, chart, width)
    captions = [[Run(words, bold(_CELL, palette.IVORY))] for words in chart.columns]
    columns = _row(canvas, captions, widths, palette.OXBLOOD)

    def paint_heading(canvas: Canvas, left: float, top: float) -> None:
        words = name[0].upper() + name[1:]
        end = canvas.text(words, (left, top + 30), title(28, palette.OXBLOOD), widest=width)
        if chart.note:
            room, style = left + width - end - _INDENT, bold(_CELL, palette.OXBLOOD)
            canvas.text(chart.note, (left + width, top + 30), style, "right", room)
        columns.paint(canvas, left, top + 54)

    heading = Block(columns.height + 54, paint_heading)
    # A row with no name goes on from the one above, so it shares that one's stripe and page.
    entries: list[list[Block]] = []
    for first, *others in chart.rows:
        if first or not entries:
            entries.append([])
        cells = [[Run(first, bold(_CELL, palette.INK))], *(_inked(c, _CELL) for c in others)]
        stripe = None if len(entries) % 2 else palette.SEPIA + "20"
        entries[-1].append(_row(canvas, cells, widths, stripe))
    yield from (_stacked(rows, heading) for rows in entries)


def _stacked(rows: Sequence[Block], heading: Block) -> Block:
    def paint(canvas: Canvas, left: float, top: float) -> None:
        for row in rows:
            row.paint(canvas, left, top)
            top += row.height

    return Block(sum(row.height for row in rows), paint, heading)


def _column_widths(canvas: Canvas, chart: Chart, width: float) -> list[float]:
    """Narrow columns get all that they need, and the wordy ones share the rest."""
    needs = [
        max(canvas.text_width(cell, bold(_CELL, palette.INK)) for cell in column) + 3 * _PADDING
        for column in zip(chart.columns, *chart.rows, strict=True)
    ]
    widths, room = [0.0] * len(needs), width
    for settled, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], room / (len(needs) - settled))
        room -= widths[column]
    return [each + room / len(widths) for each in widths]


def _row(
    canvas: Canvas, cells: Sequence[Sequence[Run]], widths: Sequence[float], fill: str | None
) -> Block:
    pairs = zip(cells, widths, strict=True)
    set_cells = [canvas.paragraph(runs, width - 2 * _PADDING) for runs, width in pairs]
    height = max(canvas.size_of(cell).y for cell in set_cells) + 8

    def paint(canvas: Canvas, left: float, top: float) -> None:
        if fill:
            canvas.box(FRect(left, top, sum(widths), height), fill, radius=0)
        for runs, cell, width in zip(cells, set_cells, widths, strict=True):
            if any(run.text for run in runs):
                canvas.place(cell, (left + _PADDING, top + 4), "topleft")
            left += width

    return Block(height, paint)
