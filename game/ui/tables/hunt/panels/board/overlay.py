"""What is marked on the sand: the hexes to choose, every intent, and where a choice leads."""

import functools
import math
from collections.abc import Collection, Iterator, Mapping
from typing import Final, NamedTuple

from pygame import Vector2

from game.rules.hexes import Hex, Path, distance
from game.rules.hunt import previews
from game.rules.hunt.foes import Aim
from game.rules.hunt.forecast import Course, Forecast
from game.rules.hunt.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import terms
from game.ui.tables.hunt.panels.board import arrows, ground
from game.ui.tables.hunt.panels.board.camera import Shot
from game.ui.tables.hunt.panels.board.pieces import LEAST_FOR_NUMBERS
from game.ui.tables.hunt.panels.preview import Prospect, Space

_RISE: Final = 0.08
_CLEAR_OF_FIGURE = 0.24
_SHORT = 0.8
_RED, _GOLD, _DARK_RED = "#dc2a18", "#ffd566", "#4e0a06"


class Sketch(NamedTuple):
    """All that the marks depend on."""

    shot: Shot
    view: Situation
    forecast: Forecast
    prospect: Prospect
    watched: int | None
    """The beast that is pointed at."""
    busy: frozenset[int]
    """The figures that are acting, whose arrows would only be in the way."""

    def place_of(self, figure: int) -> Hex:
        return self.prospect.places.get(figure) or looks.fighters(self.view)[figure].at


def draw_hexes(
    canvas: Canvas,
    sketch: Sketch,
    spaces: Mapping[Hex, Space],
    targets: Collection[Hex],
    ringed: Collection[Hex],
) -> None:
    shot, prospect = sketch.shot, sketch.prospect
    view, forecast = prospect.after or sketch.view, prospect.forecast or sketch.forecast
    for seat, risk in enumerate(forecast.risks):
        if risk.most and sketch.place_of(seat) not in (*targets, *spaces):
            ground.lay(canvas, shot, "hunt/hex_lit", sketch.place_of(seat), _RED)
    for place in spaces:
        if prospect.account:  # they step back while an attack is previewed
            ground.lay(canvas, shot, "hunt/hex_rim", place, palette.LEGAL + "70")
            continue
        with canvas.as_piece("space", place):
            ground.lay(canvas, shot, "hunt/hex_lit", place, palette.LEGAL + "d0")
    for place in {place for beast in view.beasts for place in previews.lane(view, beast)}:
        ground.lay(canvas, shot, "hunt/hex_striped", place, _RED + "c0")
    for place in (*targets, *targets):  # twice, so that they stand out from the spaces
        ground.lay(canvas, shot, "hunt/hex_lit", place, palette.LEGAL)
    for place in prospect.places.values():
        ground.lay(canvas, shot, "hunt/hex_lit", place, palette.IVORY)
        ground.lay(canvas, shot, "hunt/hex_dashed", place, palette.SEPIA + "c0")
    for place in ringed:
        ground.lay(canvas, shot, "hunt/hex_rim", place, _GOLD)


def draw_spaces(
    canvas: Canvas, shot: Shot, spaces: Mapping[Hex, Space], prospect: Prospect
) -> None:
    """On each hex: swords if he could attack from it, and his risk there unless all are alike."""
    differ = len({space.risk for space in spaces.values()}) > 1
    for place, (risk, can_attack) in spaces.items():
        if prospect.account or place in prospect.places.values() or shot.pitch < LEAST_FOR_NUMBERS:
            continue
        if can_attack:
            canvas.icon("swords", shot.at(place, 0.17), 0.27 * shot.pitch, "#0b3a36")
        if risk and differ:
            at, width = shot.at(place, -0.2), canvas.text_width(str(risk), bold()) + 18
            canvas.box(around(at, width + 12, 27), "#f0e6c8b8", radius=13)
            canvas.sprite(terms.DAMAGE.symbol, at - (width / 2 - 7, 0), 19, palette.WOUND)
            canvas.text(str(risk), at - (width / 2 - 17, 0), bold(colour=_DARK_RED))


def draw_arrows(canvas: Canvas, sketch: Sketch, *, on_top: bool) -> None:
    """Long ones pass under the figures. Those between neighbours would be lost there."""
    shot, prospect = sketch.shot, sketch.prospect
    coming = prospect.forecast or sketch.forecast

    def draw(line: list[Vector2], colour: str, weight: float, opacity: float = 1) -> None:
        is_short = line[0].distance_to(line[-1]) < _SHORT * shot.pitch
        if is_short == on_top:
            width = weight * shot.pitch * (0.08 if is_short else 0.06)
            arrows.draw(canvas, line, colour, width, (0.06 + 0.1 * weight) * shot.pitch, opacity)

    broken = [
        line
        for beast, course in sketch.forecast.courses.items()
        if course.seats and not coming.courses.get(beast, Course(beast)).seats
        for line in lines_of(sketch._replace(prospect=Prospect()), course)
    ]
    for line in broken:
        draw(line, _RED, 1, 0.6)
    for course in coming.courses.values():
        is_certain = bool(course.seats) and not course.chooses
        faded = sketch.watched not in (None, course.beast) and not prospect.forecast
        for line in lines_of(sketch, course):
            colour = _RED if course.seats else palette.MUTED
            draw(line, colour, 1 if is_certain else 0.6, 1 - 0.7 * faded)
            if course.path and course.seats and not (on_top or faded or course.obstacle):
                arrows.mark_stop(canvas, line, shot.at(course.path[-1], _RISE), 0.2 * shot.pitch)
    for way in prospect.ways:
        draw(_line(shot, way), _GOLD, 1)
    for line in broken if on_top else ():
        arrows.cross_out(canvas, line)
    for last, obstacle, damage in _crashes(sketch, coming) if on_top else ():
        start, end = shot.at(last, _RISE), shot.at(obstacle, _RISE)
        at = start.lerp(end, 1 if end.y > start.y + 1 else 0.55)  # clear of its badge
        canvas.sprite("hunt/crash", at, max(56, 0.44 * shot.pitch))
        canvas.text(str(damage), at, bold(24 + shot.pitch // 50), "centre")


def lines_of(sketch: Sketch, course: Course) -> Iterator[list[Vector2]]:
    """A beast that will choose among several has arrows only while it is pointed at."""
    view, shot = sketch.prospect.after or sketch.view, sketch.shot
    figure, intent = view.beastmaster + course.beast, view.beasts[course.beast].intent
    if figure in sketch.busy or (len(course.seats) > 1 and sketch.watched != course.beast):
        return
    start, is_charge = sketch.place_of(figure), intent and intent.aim is Aim.LINE
    through = () if is_charge else course.path
    for end in map(sketch.place_of, course.seats):
        is_slanting = shot.layout.in_rows and distance(start, end) == 1 and start.r != end.r
        if is_slanting:
            yield _hook(shot, start, end)
            continue
        standing = (
            sketch.place_of(n) for n, each in enumerate(looks.fighters(view)) if each.health
        )
        yield _passing(shot, (start, *through, end), frozenset(standing) - {start, end})
    if course.path and not course.seats:
        yield _line(shot, (start, *(through or course.path[-1:])), end=0)


@functools.lru_cache(maxsize=128)
def _passing(shot: Shot, way: Path, bystanders: frozenset[Hex]) -> list[Vector2]:
    spots = [shot.at(at, _RISE) for at in bystanders]
    return arrows.bowed(_line(shot, way), spots, shot.pitch)


@functools.lru_cache(maxsize=128)
def _line(shot: Shot, way: Path, end: float = _CLEAR_OF_FIGURE) -> list[Vector2]:
    """It keeps to every other hex, which takes the zigzag out of a long way."""
    points = [shot.at(place, _RISE) for place in (*way[:-2:2], *way[-2:])]
    if len(way) > 2 or distance(way[0], way[-1]) > 1:
        end *= 1.3
    return arrows.course(points, (_CLEAR_OF_FIGURE + 0.08) * shot.pitch, end * shot.pitch)


@functools.lru_cache(maxsize=128)
def _hook(shot: Shot, beast: Hex, champion: Hex) -> list[Vector2]:
    """Between neighbours in two rows, it goes round the badge of the upper one."""
    rises = beast.r > champion.r
    upper, lower = map(shot.at, (champion, beast) if rises else (beast, champion))
    out = math.copysign(shot.pitch, lower.x - upper.x)
    points = [
        lower + Vector2(0.04 * out, -(0.4 if rises else 0.48) * shot.pitch),
        Vector2(lower.x + 0.06 * out, upper.y - 0.14 * shot.pitch),
        upper + Vector2((0.16 if rises else 0.3) * out, -0.18 * shot.pitch),
    ]
    return arrows.course(points if rises else points[::-1], 0, 0)


def _crashes(sketch: Sketch, coming: Forecast) -> Iterator[tuple[Hex, Hex, int]]:
    """Where a beast comes to rest, what has stopped it, and its damage."""
    prospect, first = sketch.prospect, sketch.view.beastmaster
    for course in coming.courses.values():
        harm = sum(each.damage for each in course.harms if each.beast == course.beast)
        if course.obstacle and harm and not course.seats:
            last = course.path[-1] if course.path else sketch.place_of(first + course.beast)
            yield last, course.obstacle, harm
    if prospect.crash and prospect.account:
        yield (sketch.place_of(first + prospect.account.beast), *prospect.crash)
