"""The gauntlet as a road, with the foes of each encounter pictured at its milestone."""

from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.foes import foes
from game.rules.hunt.gauntlet import Gauntlet
from game.rules.log_text import listed
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold, title
from game.ui.input.controls import Control
from game.ui.tables.hunt import looks

PANEL: Final = FRect(60, 140, 1800, 310)
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def paint(canvas: Canvas, gauntlet: Gauntlet, team: Team) -> None:
    """`team` is the beastmaster's."""
    ornaments.panel(canvas, PANEL)
    paving = FRect(PANEL.left + 4, _milestone(gauntlet, 0).y - 26, PANEL.width - 8, 52)
    ornaments.material(canvas, paving, "tesserae", "#6d5a44")
    trodden = paving.copy()
    finished = gauntlet.won == len(gauntlet.route)
    if not finished:
        trodden.width = _milestone(gauntlet, gauntlet.won).x - paving.left
    ornaments.material(canvas, trodden, "tesserae", palette.GOLD)
    for edge in (paving.top - 3, paving.bottom):
        canvas.box((paving.left, edge, paving.width, 3), palette.BRONZE, radius=0)
    for stage in range(len(gauntlet.route)):
        _paint_stage(canvas, gauntlet, stage, team)


def controls(gauntlet: Gauntlet) -> list[Control]:
    return [
        Control(
            ("stage", stage), around(_milestone(gauntlet, stage), 140), tip=_tip(gauntlet, stage)
        )
        for stage in range(len(gauntlet.route))
    ]


def _tip(gauntlet: Gauntlet, stage: int) -> str:
    encounter, pack = gauntlet.encounter(stage), gauntlet.pack(stage).foes
    counts = {foes()[foe].name: pack.count(foe) for foe in pack}
    names = [f"{name} ×{number}" if number > 1 else name for name, number in counts.items()]
    return f"*{encounter.name}.* {encounter.about}\nFoes: {listed(names)}."


def _milestone(gauntlet: Gauntlet, stage: int) -> Vector2:
    pitch = (PANEL.width - 40) / len(gauntlet.route)
    return Vector2(PANEL.left + 20 + (stage + 0.5) * pitch, PANEL.top + 140)


def _paint_stage(canvas: Canvas, gauntlet: Gauntlet, stage: int, team: Team) -> None:
    at, (leader, *others) = _milestone(gauntlet, stage), gauntlet.pack(stage).foes
    won, due = stage < gauntlet.won, stage == gauntlet.won
    size = 164 if foes()[leader].is_boss else 132
    if due:
        for ring in range(6):
            canvas.box(around(at, size + 12 + 7 * ring), palette.GOLD + "38", radius=120)
    canvas.place(looks.portrait(looks.of_foe(leader, team), canvas.px(size), flip=True), at)
    for number, foe in enumerate(others):
        place = at + ((number - (len(others) - 1) / 2) * 44, 76)
        canvas.place(looks.portrait(looks.of_foe(foe, team), canvas.px(54), flip=True), place)
    if won or (due and gauntlet.outcome):
        canvas.box(around(at, size - 12), "#1b1311a8", radius=120)
        symbol, colour = ("laurel", palette.GOLD) if won else ("skull", palette.IVORY)
        canvas.icon(symbol, at, size * (0.74 if won else 0.5), colour)
    ink = palette.GOLD if due else palette.MUTED if won else palette.IVORY
    numeral = _NUMERALS[stage] if stage < len(_NUMERALS) else str(stage + 1)
    canvas.text(numeral, (at.x, PANEL.top + 28), title(28, ink), "centre")
    canvas.text(
        gauntlet.encounter(stage).name, (at.x, PANEL.bottom - 38), bold(28, ink), "centre", 236
    )
