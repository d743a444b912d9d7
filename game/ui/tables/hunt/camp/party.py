"""The party in camp: each champion's wounds, statistics and boons."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import boons
from game.rules.log_text import count
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import cards, gauges, terms
from game.ui.tables.hunt.panels.terms import Term

PANEL: Final = FRect(60, 476, 800, 440)
_LINE = 46


def paint(canvas: Canvas, gauntlet: Gauntlet, owners: Sequence[Contestant]) -> None:
    ornaments.panel(canvas, PANEL, "papyrus")
    for seat, member in enumerate(gauntlet.party):
        row = _row(gauntlet, seat)
        if seat == gauntlet.choosing and len(gauntlet.party) > 1:
            canvas.box(row.inflate(16, 0), palette.GOLD + "70", radius=0)
        if seat:
            canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        _paint_likeness(canvas, row, looks.of_kit(member.kit_id, owners[seat].team))
        health = member.kit.health - member.wounds if gauntlet.outcome else member.health
        _paint_member(canvas, row, owners[seat], member, health)


def controls(gauntlet: Gauntlet) -> list[Control]:
    found = []
    for seat, member in enumerate(gauntlet.party):
        row = _row(gauntlet, seat)
        for key, rect in _boons(row, member):
            boon = boons()[key]
            found.append(Control(("boon", key, seat), rect, tip=f"*{boon.name}.* {boon.about}"))
        for term, _, rect in _statistics(row, member):
            found.append(Control((term.id, seat), rect, tip=term.tip))
    return found


def paint_boon(canvas: Canvas, key: str, rect: FRect) -> None:
    """A medal, which is purple for a reward that changes how he plays."""
    boon = boons()[key]
    gains = (term.symbol for term in terms.OF_BOONS if getattr(boon, term.id))
    colour = "#5a2a66" if boon.changes_play else palette.OXBLOOD
    canvas.box(rect, colour, palette.GOLD, line=rect.width / 22, radius=rect.width)
    canvas.sprite(
        looks.of_boon(key) or next(gains, "icons/star"),
        rect.center,
        rect.width * 0.58,
        palette.IVORY,
    )


def _row(gauntlet: Gauntlet, seat: int) -> FRect:
    pitch = (PANEL.height - 24) / len(gauntlet.party)
    return FRect(PANEL.left + 24, PANEL.top + 12 + seat * pitch, PANEL.width - 48, pitch)


def _is_alone(row: FRect) -> bool:
    return row.height > PANEL.height / 2


def _likeness_width(row: FRect) -> float:
    return 260 if _is_alone(row) else min(3 * _LINE, row.height - 10)


def _lines(row: FRect) -> list[FRect]:
    """Two beside the portrait, a third if there is room, and more for a lone champion."""
    number = int(row.height // _LINE) if _is_alone(row) else min(3, int(row.height // _LINE))
    left = row.left + _likeness_width(row) + 16
    first = FRect(left, row.centery - number * _LINE / 2, row.right - left, _LINE)
    return [first.move(0, line * _LINE) for line in range(number)]


def _boons(row: FRect, member: Member) -> list[tuple[str, FRect]]:
    room = _lines(row)[1].width - (130 if _is_alone(row) else 290)
    pitch = min(44, room / max(1, len(member.boons)))
    first = around(
        (row.right - pitch / 2, _lines(row)[3 if _is_alone(row) else 1].centery), pitch - 2
    )
    return [(key, first.move(-pitch * n, 0)) for n, key in enumerate(reversed(member.boons))]


def _statistics(row: FRect, member: Member) -> list[tuple[Term, str, FRect]]:
    """They take the third line, where there is one."""
    values = {terms.STAMINA: str(member.kit.stamina)} | terms.statistics(
        member.kit, member.kit.poise
    )
    return [
        (term, value, rect)
        for line in _lines(row)[2:3]
        for (term, value), rect in zip(values.items(), cards.places(line, len(values)), strict=True)
    ]


def _paint_likeness(canvas: Canvas, row: FRect, figure: looks.Figure) -> None:
    width = _likeness_width(row)
    middle = Vector2(row.left + width / 2, row.centery)
    if _is_alone(row):
        canvas.icon("laurel", middle, width, "#dcc48e")
        gauges.draw_figure(canvas, figure, middle + (-24, 160), 310)
    else:
        canvas.place(looks.portrait(figure, canvas.px(width)), middle)


def _paint_member(
    canvas: Canvas, row: FRect, owner: Contestant, member: Member, health: int
) -> None:
    kit, plain = member.kit, Style(colour=palette.INK)
    heading, wounds, *more = _lines(row)
    ink = palette.shade(owner.team.colour, 0.4)
    edge = canvas.text(owner.name, heading.midleft, title(30, ink), widest=200)
    canvas.text(kit.name, (edge + 14, heading.centery), plain, widest=130)
    tally = f"{count(member.kills, 'kill')}, {member.damage} damage"
    canvas.text(tally, (wounds if _is_alone(row) else heading).midright, plain, "right", 196)
    gauges.health_bar(
        canvas, FRect(wounds.left + 2, wounds.centery - 10, 190, 20), health, kit.health
    )
    canvas.text(
        f"{health}/{kit.health}", (wounds.left + 202, wounds.centery), bold(26, palette.INK)
    )
    for key, rect in _boons(row, member):
        paint_boon(canvas, key, rect)
    for term, value, rect in _statistics(row, member):
        gauges.statistic(canvas, term.symbol, value, rect.midleft, palette.INK, palette.SEPIA)
    if _is_alone(row):
        canvas.text("Rewards" if member.boons else "No rewards yet", more[1].midleft, plain)
        ornaments.heading(canvas, "Cards", more[2].midleft, more[2].width, palette.OXBLOOD)
        columns = cards.places(more[2], 2)
        for number, technique in enumerate(kit.techniques):
            at = Vector2(columns[number % 2].left, more[2].bottom + 18 + 42 * (number // 2))
            canvas.sprite("hunt/token", at + (14, 1), 32)
            canvas.text(str(technique.cost), at + (32, 0), bold(26, palette.INK))
            ink = palette.OXBLOOD if technique.effect else palette.INK
            canvas.text(technique.name, at + (58, 0), bold(26, ink), widest=170)
