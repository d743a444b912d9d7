"""The gauntlet as a branching road, with the foes of each fight pictured at its milestone."""

import itertools
from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.foes import encounters, foes
from game.rules.hunt.gauntlet import Gauntlet
from game.rules.hunt.road import Stop
from game.rules.log_text import count, listed
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold, title
from game.ui.input.controls import Control
from game.ui.tables.hunt import looks

PANEL: Final = FRect(60, 122, 1800, 330)
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_WAY_PITCH, _MILESTONE = 92, 84
_PAVING, _FORSAKEN = "#8a7355", "#3a2c22"


def paint(canvas: Canvas, gauntlet: Gauntlet, team: Team) -> None:
    """`team` is the beastmaster's."""
    ornaments.panel(canvas, PANEL)
    stops = [(step, way) for step, fork in enumerate(gauntlet.road) for way in range(len(fork))]
    for colour in (_FORSAKEN, _PAVING, palette.GOLD):
        for step, way in stops:
            for stretch, has_reached in zip(_way(gauntlet, step, way), (0, 1), strict=True):
                if _colour(gauntlet, step, way, has_reached) == colour:
                    _paint_way(canvas, stretch, colour)
    for step, way in stops:
        _paint_stop(canvas, gauntlet, step, way, team)
    for step in range(len(gauntlet.road)):
        ink = palette.GOLD if step == gauntlet.step else palette.MUTED
        numeral = _NUMERALS[step] if step < len(_NUMERALS) else str(step + 1)
        canvas.text(
            numeral, (_milestone(gauntlet, step, 0).x, PANEL.top + 24), title(26, ink), "centre"
        )


def controls(gauntlet: Gauntlet) -> list[Control]:
    return [
        Control(
            ("stop", step, way),
            around(_milestone(gauntlet, step, way), _MILESTONE - 14),
            tip=_tip(gauntlet, stop),
            group="road",
        )
        for step, fork in enumerate(gauntlet.road)
        for way, stop in enumerate(fork)
    ]


def foes_in_words(gauntlet: Gauntlet, stop: Stop) -> str:
    pack = gauntlet.pack(stop).foes
    counts = {foes()[foe].name: pack.count(foe) for foe in pack}
    return listed([f"{name} ×{number}" if number > 1 else name for name, number in counts.items()])


def _tip(gauntlet: Gauntlet, stop: Stop) -> str:
    if not stop.encounter:
        return "*A rest.* It heals every wound, and gives no reward."
    encounter = encounters()[stop.encounter]
    lines = [f"*{encounter.name}.* {encounter.about}", f"Foes: {foes_in_words(gauntlet, stop)}."]
    if stop not in gauntlet.road[-1]:
        lines.append(f"It gives each champion {count(stop.rewards, 'reward')}.")
    return "\n".join(lines)


def _milestone(gauntlet: Gauntlet, step: int, way: int) -> Vector2:
    pitch, ways = (PANEL.width - 8) / len(gauntlet.road), len(gauntlet.road[step])
    down = (way - (ways - 1) / 2) * (_WAY_PITCH if ways > 2 else 1.4 * _WAY_PITCH)
    return Vector2(PANEL.left + 4 + (step + 0.5) * pitch, PANEL.centery + 18 + down)


def _way(gauntlet: Gauntlet, step: int, way: int) -> list[list[Vector2]]:
    """To a stop from the fork before it, and on from there to the next."""
    at, half = _milestone(gauntlet, step, way), (PANEL.width - 8) / len(gauntlet.road) / 2
    middle = PANEL.centery + 18

    def bend(side: int) -> list[Vector2]:
        inset = 12 * (step + side in (-1, len(gauntlet.road)))
        ends = (Vector2(at.x + side * reach, middle) for reach in (half - 18, half - inset))
        return [at, at + (side * (half - 64), 0), *ends]

    return [bend(-1), bend(1)]


def _colour(gauntlet: Gauntlet, step: int, way: int, has_reached: int) -> str:
    if step >= len(gauntlet.taken):
        return _PAVING
    if gauntlet.taken[step] != way:
        return _FORSAKEN
    return palette.GOLD if step + has_reached <= gauntlet.step else _PAVING


def _paint_way(canvas: Canvas, points: list[Vector2], colour: str) -> None:
    for paint, width in ((palette.shade(colour, 0.45), 20), (colour, 13)):
        canvas.line(points, paint, width)
        for corner in points[1:]:
            canvas.box(around(corner, width), paint, radius=width)
    for start, end in itertools.pairwise(points):
        for stone in range(8, int(start.distance_to(end)), 16):
            canvas.box(around(start.move_towards(end, stone), 5), palette.shade(colour), radius=2)


def _paint_stop(canvas: Canvas, gauntlet: Gauntlet, step: int, way: int, team: Team) -> None:
    at, stop = _milestone(gauntlet, step, way), gauntlet.road[step][way]
    is_forsaken = step < len(gauntlet.taken) and gauntlet.taken[step] != way
    is_due = step == gauntlet.step and not is_forsaken
    size = 150 if len(gauntlet.road[step]) == 1 else _MILESTONE
    for ring in range(4 * is_due):
        canvas.box(around(at, size + 4 + 6 * ring), palette.GOLD + "48", radius=120)
    if stop.encounter:
        leader, *others = (looks.of_foe(foe, team) for foe in gauntlet.pack(stop).foes)
        canvas.place(looks.portrait(leader, canvas.px(size), flip=True), at)
        if others and not is_forsaken:
            tag = around(at + (-size * 0.42, size * 0.3), 36, 32)
            canvas.box(tag, palette.GLAZE, palette.BRONZE, radius=16)
            canvas.text(str(len(others) + 1), tag.center, bold(), "centre")
    else:
        canvas.box(around(at, size - 6), "#35542c", palette.BRONZE, line=4, radius=120)
        canvas.icon("hearts", at, size * 0.48, palette.IVORY)
    for reward in range(stop.rewards * (stop.is_richer and not is_forsaken)):
        canvas.sprite("tokens/favour", at + (size * 0.46, 26 * reward - 12), 40)
    if is_forsaken or step < gauntlet.step or (is_due and gauntlet.outcome):
        canvas.box(around(at, size if is_forsaken else size - 12), "#1b1311b8", radius=120)
        if not is_forsaken:
            symbol, colour = ("skull", palette.IVORY) if is_due else ("laurel", palette.GOLD)
            canvas.icon(symbol, at, size * (0.5 if is_due else 0.7), colour)
