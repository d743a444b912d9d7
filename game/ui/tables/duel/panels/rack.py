"""The rack of luck dice, beside the tray."""

import math

from pygame import FRect, Vector2

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.duel.layout import RACK
from game.ui.tables.duel.panels.dice import LUCK, draw_die


def sockets(dice: int) -> list[FRect]:
    across = 3 if dice in (5, 6) else 4 if dice <= 8 else 5
    pitch = min(60, (RACK.width - 12) / across, 108 / max(1, math.ceil(dice / across)))
    rows, used = math.ceil(dice / across), min(dice, across)
    first = Vector2(RACK.center) - Vector2(used - 1, rows - 1) * pitch / 2
    return [around(first + Vector2(n % across, n // across) * pitch, pitch) for n in range(dice)]


def draw_rack(canvas: Canvas, team: Team, dice: int, away: frozenset[int] | None) -> None:
    """`away` has the dice that are in the pool or in the hand. It is None if none may go."""
    live, away = away is not None, away or frozenset()
    y = RACK.top + 20
    canvas.sprite(f"tokens/team_{team.name}", (RACK.left + 22, y + 1), 36)
    canvas.text("Luck dice", (RACK.left + 44, y), bold(colour=team.text), widest=RACK.width - 48)
    for number, socket in enumerate(sockets(dice)):
        rim = palette.GOLD if number in away else palette.LEGAL if live else palette.SEPIA
        canvas.box(socket.inflate(-4, -4), "#0d0806", rim)
        if number in away:
            canvas.icon("arrow", socket.center, socket.width * 0.45, palette.GOLD)
        else:
            draw_die(canvas, LUCK, 6, socket.center, socket.width * 0.72)
    style, foot = Style(colour=palette.MUTED), (RACK.centerx, RACK.bottom - 18)
    if not dice:
        canvas.text("None", RACK.center, style, "centre", RACK.width - 16)
    elif live:
        words = "Lost on 1–3" if away else "Add to a throw"
        canvas.text(words, foot, style, "centre", RACK.width - 12)
