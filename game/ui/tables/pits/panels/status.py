"""The side panels: the title with the round, each player's progress, and the action points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.pits.gladiator import Gladiator
from game.rules.pits.terms import Terms
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold, title
from game.ui.tables.pits import layout
from game.ui.tables.pits.looks import look_of

_PORTRAIT = 72
_PIPS = 6


def paint_panels(canvas: Canvas, teams: Sequence[palette.Team]) -> None:
    plaque = layout.TITLE
    ornaments.panel(canvas, plaque, "clay")
    for top in (plaque.top + 11, plaque.bottom - 24):
        ornaments.meander(canvas, (plaque.left + 12, top, plaque.width - 24, 14), palette.GLAZE)
    canvas.text("The Pits", (plaque.centerx, plaque.top + 50), title(46, palette.GLAZE), "centre")
    for seat, team in enumerate(teams):
        colour = palette.shade(team.colour, 0.62)
        ornaments.panel(canvas, layout.plate(seat), "plaster", colour, studs=False)
    chronicle = layout.chronicle(len(teams))
    ornaments.panel(canvas, chronicle)
    ornaments.heading(
        canvas, "Chronicle", (chronicle.left + 20, chronicle.top + 32), chronicle.width - 40
    )
    ornaments.panel(canvas, layout.ACTIONS)
    canvas.text(
        "Actions",
        (layout.ACTIONS.left + 22, layout.ACTIONS.top + 33),
        title(26, palette.GOLD),
        widest=124,
    )


def draw_round(canvas: Canvas, number: int, limit: int) -> None:
    place = (layout.TITLE.centerx, layout.TITLE.top + 85)
    canvas.text(f"Round {number} of {limit}", place, bold(colour=palette.GLAZE), "centre")


class Plate(NamedTuple):
    seat: int
    contestant: palette.Contestant
    gladiator: Gladiator
    has_turn: bool
    sheet_open: bool

    @property
    def reach(self) -> FRect:
        """The plate with its frame and its pointer."""
        return layout.plate(self.seat).inflate(36, 12).move(12, 0)


def draw_plate(canvas: Canvas, content: Plate, terms: Terms) -> None:
    seat, (name, team), gladiator, has_turn, sheet_open = content
    plate = layout.plate(seat)
    if has_turn:
        ornaments.material(canvas, plate, "plaster", palette.shade(team.colour, 0.1))
        ornaments.frame(canvas, plate)
    if sheet_open:
        canvas.icon("chevron", (plate.right + 17, plate.centery), 22, palette.GOLD)
    portrait = figures.portrait(look_of(seat, team, gladiator), canvas.px(_PORTRAIT))
    canvas.place(
        portrait, (plate.left + 48, plate.centery), opacity=0.4 if gladiator.conceded else 1
    )
    canvas.sprite(f"tokens/team_{team.name}", (plate.left + 76, plate.bottom - 19), 36)

    edge, y = plate.right - 12, plate.top + 26
    if gladiator.kills or terms.kills_to_win:
        kills = (
            f"{gladiator.kills}/{terms.kills_to_win}"
            if terms.kills_to_win
            else str(gladiator.kills)
        )
        canvas.text(kills, (edge, y), bold(), "right")
        edge -= canvas.text_width(kills, bold()) + 26
        canvas.icon("skull", (edge + 12, y), 22, palette.IVORY)
    for _ in gladiator.wounds:
        canvas.sprite("tokens/wound", (edge - 12, y + 1), 30)
        edge -= 18
    canvas.text(name, (plate.left + 98, y), title(27), widest=edge - plate.left - 106)

    y = plate.bottom - 25
    if gladiator.conceded:
        canvas.text("Conceded", (plate.left + 98, y), bold(colour=palette.MUTED))
        return
    held, suit = terms.best_progress(gladiator)
    if held:
        canvas.icon(str(suit), (plate.left + 109, y), 24, palette.GOLD)
    pitch = 122 / terms.goal
    for step in range(terms.goal):
        notch = (plate.left + 127 + step * pitch, y - 8, pitch - 2.4, 16)
        canvas.box(notch, palette.GOLD if step < held else "#0000006c", radius=1.5)
    canvas.text(f"{held}/{terms.goal}", (plate.right - 12, y), bold(), "right")


def draw_points(
    canvas: Canvas, roll: int, left: int, lost: int, about_to_spend: int, *, rolling: bool
) -> None:
    """A coin for each action left, a socket for each spent, and a cross for each lost to wounds."""
    if rolling:
        roll = left = 0
    allowed = max(0, roll - lost)
    y = layout.ACTIONS.top + 33
    for pip in range(_PIPS):
        centre = (layout.ACTIONS.left + 176 + pip * 42, y)
        rim = palette.MUTED + ("a0" if pip < roll else "30")
        canvas.box(around(centre, 32), palette.MUTED + "14", rim, line=1.5, radius=16)
        if pip < left:
            canvas.sprite(
                "tokens/action",
                (centre[0] + 1, y + 1),
                44,
                opacity=1 if pip < left - about_to_spend else 0.4,
            )
        elif allowed <= pip < roll:
            canvas.icon("cross", centre, 22, "#e5523e")
    if not rolling:
        canvas.text(f"{left}/{allowed}", (layout.ACTIONS.right - 22, y), bold(28), "right")
