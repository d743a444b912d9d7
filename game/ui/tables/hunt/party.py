"""The party in camp: each champion's wounds, statistics and boons."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import Boon, boons
from game.rules.telling import count
from game.ui import ornaments, palette
from game.ui.canvas import Canvas, around
from game.ui.input.controls import Control
from game.ui.tables.hunt import gauges, looks
from game.ui.tables.hunt.terms import SYMBOLS, statistics
from game.ui.text import Run, Style, bold, title

PANEL: Final = FRect(60, 476, 800, 440)
_LINE = 46


def paint(canvas: Canvas, gauntlet: Gauntlet, names: Sequence[str]) -> None:
    ornaments.panel(canvas, PANEL, "papyrus")
    for seat, member in enumerate(gauntlet.party):
        row = _row(gauntlet, seat)
        if seat == gauntlet.choosing and len(gauntlet.party) > 1:
            canvas.box(row.inflate(16, 0), palette.GOLD + "70", radius=0)
        if seat:
            canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        size = _portrait_size(row)
        portrait = looks.portrait(looks.figure_of(member.kit_id, seat), canvas.px(size))
        canvas.place(portrait, (row.left + size / 2, _lines(row)[0].top + size / 2 - 2))
        health = member.kit.health - member.wounds if gauntlet.outcome else member.health
        _paint_member(canvas, row, seat, names[seat], member, health)


def controls(gauntlet: Gauntlet) -> list[Control]:
    return [
        Control(("boon", seat, boon.name), rect, tip=f"*{boon.name}.* {boon.about}")
        for seat, member in enumerate(gauntlet.party)
        for boon, rect in _boons(_row(gauntlet, seat), member)
    ]


def paint_boon(canvas: Canvas, boon: Boon, rect: FRect) -> None:
    """A medal with the symbol of what it betters."""
    gains = (symbol for term, symbol in SYMBOLS.items() if getattr(boon, term.lower(), 0))
    canvas.box(rect, palette.OXBLOOD, palette.GOLD, line=rect.width / 22, radius=rect.width)
    canvas.sprite(next(gains, "icons/hand"), rect.center, rect.width * 0.58, palette.IVORY)


def _row(gauntlet: Gauntlet, seat: int) -> FRect:
    pitch = (PANEL.height - 24) / len(gauntlet.party)
    return FRect(PANEL.left + 24, PANEL.top + 12 + seat * pitch, PANEL.width - 48, pitch)


def _portrait_size(row: FRect) -> float:
    return min(3 * _LINE, row.height - 10)


def _lines(row: FRect) -> list[FRect]:
    """Two beside the portrait, a third if there is room, and a lone champion's has many more."""
    number, left = min(8, int(row.height // _LINE)), row.left + _portrait_size(row) + 16
    number = 3 if 3 < number < 8 else number
    first = FRect(left, row.centery - number * _LINE / 2, row.right - left, _LINE)
    return [first.move(0, line * _LINE) for line in range(number)]


def _boons(row: FRect, member: Member) -> list[tuple[Boon, FRect]]:
    first = around((row.right - 21, _lines(row)[1].centery), 42)
    return [(boons()[key], first.move(-44 * n, 0)) for n, key in enumerate(reversed(member.boons))]


def _paint_member(
    canvas: Canvas, row: FRect, seat: int, name: str, member: Member, health: int
) -> None:
    kit, plain = member.kit, Style(colour=palette.INK)
    heading, wounds, *more = _lines(row)
    ink = palette.shade(palette.TEAMS[seat].colour, 0.4)
    edge = canvas.text(name, heading.midleft, title(30, ink), widest=200)
    canvas.text(kit.name, (edge + 14, heading.centery), plain, widest=130)
    tally = f"{count(member.kills, 'kill')}, {member.damage} damage"
    canvas.text(tally, heading.midright, plain, "right", 220)
    gauges.health_bar(
        canvas, FRect(wounds.left + 2, wounds.centery - 10, 220, 20), health, kit.health
    )
    canvas.text(
        f"{health}/{kit.health}", (wounds.left + 234, wounds.centery), bold(26, palette.INK)
    )
    for boon, rect in _boons(row, member):
        paint_boon(canvas, boon, rect)
    if more:
        figures = {"Stamina": str(kit.stamina)} | statistics(kit, kit.poise)
        for number, (term, value) in enumerate(figures.items()):
            at = (more[0].left + number * 104, more[0].centery)
            gauges.statistic(canvas, SYMBOLS[term], value, at, palette.INK, palette.SEPIA)
    if len(more) > 1:
        ornaments.meander(canvas, (row.left, more[1].centery - 4, row.width, 16), palette.BRONZE)
        moves = ", ".join(technique.name for technique in kit.techniques)
        words = [
            Run(f"{kit.arms}. {kit.about}\n", plain._replace(size=28)),
            Run(moves, bold(28, palette.OXBLOOD)),
        ]
        canvas.place(canvas.paragraph(words, row.width, True), (row.centerx, more[3].bottom))
