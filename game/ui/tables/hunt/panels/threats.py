"""A beast's intent in brief, as its card and its plate show it."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.rules.hunt.figures import Beast
from game.rules.hunt.forecast import Course
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import bold
from game.ui.tables.hunt.panels import gauges, terms

_DIE_PITCH, _EMBLEM_PITCH = 30, 26
_WIDEST_NAME = 96


class Threat(NamedTuple):
    name: str
    seats: tuple[int, ...]
    """Whom it will attack. Several are those among whom it will choose."""
    blows: tuple[tuple[tuple[int, ...], int], ...]
    """Each one's dice, and the damage of a die."""

    @property
    def dice(self) -> int:
        return sum(len(dice) for dice, _ in self.blows)


def of_beast(beast: Beast, course: Course | None) -> Threat | None:
    """Against one champion, the damage is what he would really take."""
    if not (beast.intent and beast.health):
        return None
    seats = tuple(course.seats) if course else ()
    blows: list[tuple[tuple[int, ...], int]] = [(blow.dice, blow.damage) for blow in beast.blows]
    if course and len(seats) == 1:
        grouped = itertools.groupby(course.hits, key=lambda hit: (hit.blow.name, hit.damage))
        blows = [(tuple(hit.sides for hit in hits), damage) for (_, damage), hits in grouped]
    has_turned = beast.quarry is not None and seats not in ((), (beast.quarry,))
    return Threat("Turns aside" if has_turned else beast.intent.name, seats, tuple(blows))


def blows_width(canvas: Canvas, threat: Threat) -> float:
    numbers = sum(canvas.text_width(str(damage), bold(26)) + 36 for _, damage in threat.blows)
    return threat.dice * _DIE_PITCH + numbers - 12


def draw_blows(canvas: Canvas, at: Vector2, threat: Threat) -> None:
    """Faint, if they will reach nobody."""
    x, opacity = at.x, 1 if threat.seats else 0.4
    ink, accent = (palette.IVORY, terms.DANGER) if threat.seats else (palette.MUTED, palette.SEPIA)
    for dice, damage in threat.blows:
        for sides in dice:
            gauges.die(canvas, sides, (x + _DIE_PITCH / 2, at.y), 38, opacity)
            x += _DIE_PITCH
        x = gauges.statistic(canvas, terms.DAMAGE.symbol, damage, (x, at.y), ink, accent) + 12


def quarry_width(canvas: Canvas, threat: Threat, owners: Sequence[Contestant]) -> float:
    if len(threat.seats) > 1:
        return 26 + _EMBLEM_PITCH * len(threat.seats) + 16
    name = owners[threat.seats[0]].name if threat.seats else "nobody"
    return 26 + min(_WIDEST_NAME, canvas.text_width(name, bold()))


def draw_quarry(canvas: Canvas, at: Vector2, threat: Threat, owners: Sequence[Contestant]) -> None:
    """An arrow to a name, or to the emblems of those among whom it will choose."""
    canvas.icon("arrow", at + (10, 0), 20, terms.DANGER if threat.seats else palette.MUTED)
    at = at + (26, 0)
    if len(threat.seats) > 1:
        for number, seat in enumerate(threat.seats):
            centre = at + ((number + 0.5) * _EMBLEM_PITCH, 0)
            canvas.sprite(f"tokens/team_{owners[seat].team.name}", centre, 34)
        canvas.text("?", at + (_EMBLEM_PITCH * len(threat.seats) + 2, 0), bold())
    elif threat.seats:
        name, team = owners[threat.seats[0]]
        canvas.text(name, at, bold(colour=team.text), widest=_WIDEST_NAME)
    else:
        canvas.text("nobody", at, bold(colour=palette.MUTED), widest=_WIDEST_NAME)
