"""The side panels: the title with the round, each player's progress, and the action points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.log_text import count
from game.rules.pits.cards import WEAPON
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.terms import Terms
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.tables.pits import layout
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.panels import marks

_PORTRAIT = 72
_REACHES = {1: "Sure to reach you", ACTION_DIE: "Reaches you on a {roll}"}
_PROGRESS = palette.tint(palette.GOLD, 0.5)


def paint_plates(canvas: Canvas, teams: Sequence[palette.Team]) -> None:
    """With the title above them."""
    plaque = layout.TITLE
    ornaments.panel(canvas, plaque, "clay")
    canvas.text("The Pits", (plaque.centerx, plaque.top + 29), title(38, palette.GLAZE), "centre")
    for side in (-1, 1):
        canvas.icon("palmette", (plaque.centerx + side * 120, plaque.top + 31), 36, palette.GLAZE)
    for seat, team in enumerate(teams):
        colour = palette.shade(team.colour, 0.62)
        ornaments.panel(canvas, layout.plate(seat), "plaster", colour, studs=False)


def paint_panels(canvas: Canvas, teams: Sequence[palette.Team]) -> None:
    paint_plates(canvas, teams)
    chronicle = layout.chronicle(len(teams))
    ornaments.panel(canvas, chronicle)
    ornaments.heading(
        canvas, "Chronicle", (chronicle.left + 20, chronicle.top + 32), chronicle.width - 40
    )
    ornaments.panel(canvas, layout.TRACKER, studs=False)
    ornaments.panel(canvas, layout.ACTIONS)
    label = (layout.POINTS.left + 22, layout.POINTS.centery + 3)
    canvas.text("Actions", label, title(26, palette.GOLD), widest=124)


def draw_round(canvas: Canvas, number: int, limit: int) -> None:
    place = (layout.TITLE.centerx, layout.TITLE.top + 63)
    canvas.text(f"Round {number} of {limit}", place, bold(colour=palette.GLAZE), "centre")


class Plate(NamedTuple):
    seat: int
    contestant: palette.Contestant
    gladiator: Gladiator
    has_turn: bool
    sheet_open: bool = False
    threat: int | None = None
    """The least roll with which he could attack the viewer next turn."""
    may_threaten: bool = False
    """False for the viewer's own plate, and for an onlooker."""

    @property
    def reach(self) -> FRect:
        """The plate with its frame and its pointer."""
        return layout.plate(self.seat).inflate(36, 12).move(12, 0)


def draw_plate(canvas: Canvas, content: Plate, terms: Terms) -> None:
    seat, (name, team), gladiator, has_turn, sheet_open, *_ = content
    plate = layout.plate(seat)
    if has_turn:
        ornaments.material(canvas, plate, "plaster", palette.shade(team.colour, 0.1))
        ornaments.frame(canvas, plate)
    if sheet_open:
        canvas.icon("chevron", (plate.right + 17, plate.centery), 22, palette.GOLD)
    portrait = figures.portrait(look_of(seat, team, gladiator), canvas.px(_PORTRAIT))
    canvas.place(
        portrait, (plate.left + 46, plate.centery - 4), opacity=0.4 if gladiator.conceded else 1
    )
    canvas.sprite(f"tokens/team_{team.name}", (plate.left + 72, plate.bottom - 26), 36)

    edge, y = plate.right - 12, plate.top + 23
    if gladiator.runner.armatura:
        edge = _draw_pace(canvas, gladiator.pace, edge, y)
    elif gladiator.kills or terms.kills_to_win:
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
        edge -= min(18, 54 / len(gladiator.wounds))
    left = plate.left + 94
    canvas.text(name, (left, y), title(27), widest=edge - left - 8)
    room = plate.right - 10 - left
    if gladiator.conceded:
        canvas.text("Conceded", (left, y + 32), bold(colour=palette.MUTED))
        return
    canvas.text(_progress(gladiator, terms), (left, y + 32), bold(colour=_PROGRESS), widest=room)
    if content.threat:
        marks.draw_danger(canvas, content.threat, (left + 13, y + 63), 25)
        words = _REACHES.get(content.threat, "Reaches you on {roll}+").format(roll=content.threat)
        canvas.text(words, (left + 32, y + 63), bold(), widest=room - 32)
    else:
        canvas.text(_arms(content, terms), (left, y + 63), Style(), widest=room)


def _draw_pace(canvas: Canvas, pace: int, edge: float, y: float) -> float:
    """What it does to his die, up against `edge`. Gives the edge that it leaves."""
    if not pace:
        return edge
    change = "+1" if pace > 0 else "−1"
    canvas.text(change, (edge, y), bold(), "right")
    edge -= canvas.text_width(change, bold()) + 26
    canvas.icon("foot", (edge + 12, y), 22, palette.IVORY)
    return edge


def _progress(gladiator: Gladiator, terms: Terms) -> str:
    if terms.prize:
        return f"Held {gladiator.held} of {count(terms.prize.turns, 'turn')}"
    if not terms.suits_win:
        return f"{len(gladiator.wounds)} of {gladiator.fatal_wounds(terms.numbers)} wounds"
    held, suit = terms.best_progress(gladiator)
    return f"{held} of {terms.goal} {suit}" if held else "No cards yet"


def _arms(content: Plate, terms: Terms) -> str:
    if not (dice := content.gladiator.blue_dice(terms.numbers)):
        return "Cannot attack" if content.gladiator.worn(WEAPON) else "No weapon"
    return "Cannot reach you" if content.may_threaten else count(dice, "blue die", "blue dice")


def draw_points(
    canvas: Canvas, roll: int, left: int, added: int, about_to_spend: int, *, rolling: bool
) -> None:
    """A coin for each action left, a socket for each spent, and a cross for each lost to wounds."""
    if rolling:
        roll = left = added = 0
    allowed = max(0, roll + added)
    pips = max(ACTION_DIE, allowed)
    y = layout.POINTS.centery + 3
    for pip in range(pips):
        centre = (layout.ACTIONS.left + 176 + pip * 210 / (pips - 1), y)
        rim = palette.MUTED + ("a0" if pip < max(roll, allowed) else "30")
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
