"""Draws a sweep: each share of wins with its 95% interval, from one value to the next."""

from collections.abc import Mapping, Sequence
from typing import IO, Final

from PIL import Image, ImageDraw, ImageFont

from game.match.simulate import interval

_SIZE: Final = (2400, 1400)
"""Twice what is written, which smooths the lines."""
_LEFT, _TOP, _RIGHT, _BOTTOM = 190, 190, 1860, 1160
_COLOURS: Final = ("#b02e22", "#25628f", "#47773f", "#6f3c7c", "#a8701c")
_INK, _RULE = "#24140e", "#e2d8c4"
_MOST_LABELS: Final = 12


def draw_sweep(
    file: IO[bytes],
    title: str,
    axis: str,
    values: Sequence[str],
    wins: Mapping[str, Sequence[tuple[float, int]]],
) -> None:
    """`wins` has, for each line's name, its wins and games at each value."""
    picture = Image.new("RGB", _SIZE, "white")
    pen = ImageDraw.Draw(picture)

    def write(
        words: str, x: float, y: float, anchor: str, size: int = 40, fill: str = _INK
    ) -> None:
        pen.text((x, y), words, fill, ImageFont.load_default(size), anchor)

    def height(share: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * share

    write(title, _LEFT, 90, "lm", 54)
    write(axis, (_LEFT + _RIGHT) / 2, _BOTTOM + 150, "mm")
    for tenth in range(11):
        y = height(tenth / 10)
        pen.line([(_LEFT, y), (_RIGHT, y)], _INK if tenth == 0 else _RULE, 3)
        write(f"{tenth * 10}%", _LEFT - 24, y, "rm")
    places = [_LEFT + (_RIGHT - _LEFT) * (n + 0.5) / len(values) for n in range(len(values))]
    for value, x in list(zip(values, places, strict=True))[:: -(-len(values) // _MOST_LABELS)]:
        write(value[:16], x, _BOTTOM + 56, "mm")
    for number, (name, counts) in enumerate(wins.items()):
        colour, aside = _COLOURS[number % len(_COLOURS)], 22 * (number - (len(wins) - 1) / 2)
        spots = [
            (x + aside, height(won / games)) for x, (won, games) in zip(places, counts, strict=True)
        ]
        pen.line(spots, colour, 6, "curve")
        for (x, y), count in zip(spots, counts, strict=True):
            low, high = map(height, interval(*count))
            pen.line([(x, low), (x, high)], colour, 5)
            for end in (low, high):
                pen.line([(x - 12, end), (x + 12, end)], colour, 5)
            pen.regular_polygon((x, y, 18), 3 + number, fill=colour)
        key = _TOP + 30 + 70 * number
        pen.regular_polygon((_RIGHT + 70, key, 18), 3 + number, fill=colour)
        write(name[:20], _RIGHT + 110, key, "lm", fill=colour)
    picture.reduce(2).save(file, "PNG")
