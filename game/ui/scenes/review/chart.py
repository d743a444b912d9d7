"""The review's large chart, with its legend, its rounds and its turning points."""

import itertools
from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.match.review.marks import Kind, Mark
from game.match.review.review import Review
from game.rules.dice import percent
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.scenes.review.layout import CHART, PLOT
from game.ui.widgets.chance_chart import Chart, draw_curve, draw_mark, signed

MARK: Final = 36

_LEGEND: Final = {
    Kind.BLOW_TAKEN: "blow taken",
    Kind.BLOW_DEALT: "blow dealt",
    Kind.GREAT_LUCK: "luck",
    Kind.OWN_FAULT: "error made",
    Kind.OTHERS_FAULT: "other's error",
    Kind.FIND: "find",
}
_LEGEND_WIDTH, _LEAST_BETWEEN_ROUNDS = 960, 150
_LABELLED = 2
_QUIET = Style(24, palette.INK)


def paint_ground(canvas: Canvas, rounds: Sequence[tuple[float, float, str]]) -> None:
    """Each round has where it begins and ends, as shares of the match, and its name."""
    ornaments.panel(canvas, CHART, "papyrus")
    labelled = -float(_LEAST_BETWEEN_ROUNDS)
    for number, (start, end, name) in enumerate(rounds):
        band = FRect(PLOT.left + PLOT.width * start, PLOT.top, PLOT.width * (end - start), 0)
        band.height = PLOT.height
        if number % 2 == 0:
            canvas.box(band, palette.BRONZE + "28", radius=0)
        middle = min(band.centerx, PLOT.right - 40)
        if middle - labelled >= _LEAST_BETWEEN_ROUNDS:
            labelled = middle
            canvas.text(name, (middle, PLOT.bottom + 32), _QUIET, "centre")
    for edge in (PLOT.top, PLOT.bottom):
        canvas.line([(PLOT.left, edge), (PLOT.right, edge)], palette.BRONZE)


def draw_chart(
    canvas: Canvas, chart: Chart, name: str, numbered: Sequence[tuple[int, int]]
) -> None:
    """`numbered` has the moments on the cards: each one's number, and the beats before it."""
    heading = (CHART.left + 30, CHART.top + 42)
    canvas.text(f"{name}'s chance", heading, title(28, palette.OXBLOOD), widest=380)
    _draw_legend(canvas, chart)
    for chance in (0, chart.even, 1):
        spot = chart.spot(PLOT, 0, chance)
        canvas.text(percent(chance), spot - (22, 0), _QUIET, "right", 66)
    draw_curve(canvas, chart, PLOT, palette.INK, 3.5)
    own = {m.beats: m for m in chart.marks if m.kind in (Kind.OWN_FAULT, Kind.FIND)}
    flagged = {own[beats]: number for number, beats in numbered if beats in own}
    taken: list[FRect] = []
    for mark in flagged:
        taken.append(_draw_stem(canvas, chart, mark, taken))
    for (mark, number), room in zip(flagged.items(), taken, strict=True):
        head = Vector2(chart.spot(PLOT, mark.beats, 0).x, room.centery)
        _draw_points(canvas, mark.worth, around(head + (room.center - head) * 1.7, 62, 32))
        draw_mark(canvas, chart, mark.kind, head, MARK, str(number))
    shown = []
    for mark in chart.legible(PLOT, MARK):
        place = around(chart.spot(PLOT, mark.beats, mark.chance), MARK)
        if mark not in flagged and place.collidelist(taken) < 0:
            draw_mark(canvas, chart, mark.kind, place.center, MARK)
            shown.append((mark, place))
    taken += [place for _, place in shown]
    for mark, place in shown[:_LABELLED]:
        _draw_worth(canvas, mark, place, taken)


def draw_cursor(
    canvas: Canvas, chart: Chart, beats: int, contestants: Sequence[Contestant]
) -> None:
    """Where the replay would open, and what happened there."""
    chance = chart.chance_at(beats)
    spot = chart.spot(PLOT, beats, chance)
    canvas.box(around((spot.x, PLOT.centery), 3, PLOT.height), palette.INK + "90", radius=0)
    canvas.box(around(spot, MARK + 16), outline=palette.LEGAL, line=4, radius=MARK)
    words = chart.words_at(beats) or f"*{percent(chance)}*"
    block = canvas.paragraph(text.runs(f"{words}. Watch from here.", contestants, Style()), 1100)
    plate = around((spot.x, PLOT.bottom + 32), *(canvas.size_of(block) + (28, 8)))
    plate.clamp_ip(CHART.inflate(-16, -8))
    canvas.box(plate, palette.GLAZE, palette.BRONZE)
    canvas.place(block, plate.center)


def draw_progress(canvas: Canvas, progress: float) -> None:
    bar = around((PLOT.centerx, CHART.bottom + 76), 600, 16)
    canvas.text(
        "The judge is going over the match…", (bar.centerx, bar.top - 24), bold(26), "centre"
    )
    canvas.box(bar.move(0, 8), palette.SEPIA, radius=8)
    canvas.box((bar.left, bar.top + 8, 16 + 584 * progress, 16), palette.GOLD, radius=8)


def _draw_legend(canvas: Canvas, chart: Chart) -> None:
    widths = [canvas.text_width(words, _QUIET) for words in _LEGEND.values()]
    narrowing = min(1, (_LEGEND_WIDTH - 58 * len(widths)) / sum(widths))
    left = CHART.right - 14 - 58 * len(widths) - sum(widths) * narrowing
    for (kind, words), width in zip(_LEGEND.items(), widths, strict=True):
        draw_mark(canvas, chart, kind, (left + 16, CHART.top + 42), 30)
        canvas.text(words, (left + 42, CHART.top + 42), _QUIET, widest=width * narrowing + 1)
        left += 58 + width * narrowing


def _draw_stem(canvas: Canvas, chart: Chart, mark: Mark, taken: list[FRect]) -> FRect:
    """To the first height at which its flag has room. Returns that room."""
    spot = chart.spot(PLOT, mark.beats, mark.chance)
    side = 1 if spot.x < PLOT.right - 90 else -1
    heights = [PLOT.top + 26 + 46 * row for row in range(4)]
    heights.sort(key=lambda height: abs(abs(height - spot.y) - 70) + 20 * (height > spot.y))
    rooms = [around((spot.x + 32 * side, height), 116, 44) for height in heights]
    room = next((each for each in rooms if each.collidelist(taken) < 0), rooms[0])
    canvas.line([spot, (spot.x, room.centery)], palette.INK, 2)
    canvas.box(around(spot, 13), palette.IVORY, palette.INK, line=3, radius=7)
    return room


def _draw_worth(canvas: Canvas, mark: Mark, beside: FRect, taken: list[FRect]) -> None:
    rooms = (
        around(beside.move(way).center, 62, 32) for way in ((52, 0), (-52, 0), (0, 38), (0, -38))
    )
    free = (
        room for room in rooms if PLOT.inflate(0, 30).contains(room) and room.collidelist(taken) < 0
    )
    if abs(mark.worth) >= 0.1 and (room := next(free, None)):
        _draw_points(canvas, mark.worth, room)
        taken.append(room)


def _draw_points(canvas: Canvas, worth: float, plate: FRect) -> None:
    canvas.box(plate, palette.IVORY, palette.BRONZE, line=1.5)
    style = bold(colour=palette.OXBLOOD if worth < 0 else palette.INK)
    canvas.text(signed(worth), plate.center, style, "centre", plate.width - 8)


def rounds_of(review: Review) -> list[tuple[float, float, str]]:
    """Where each starts and ends, as shares of the match, and its name."""
    info = review.info
    rounds = itertools.groupby(
        review.positions[:-1], lambda position: info.commentary.round_of(position.state.view(0))
    )
    starts = [(next(alike).beats / review.match.beats, count) for count, alike in rounds]
    return [
        (start, end, f"{info.round_name.capitalize()} {count}")
        for (start, count), (end, _) in itertools.pairwise([*starts, (1, 0)])
    ]
