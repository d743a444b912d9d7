"""The figures on the sand, each within its hex, with its health on its base."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.hexes import Hex
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.figures import Look
from game.ui.kit.animator import Act
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges
from game.ui.tables.hunt.panels.board.camera import CLOSEST, Shot

HEIGHT: Final = 0.74
FEET: Final = -0.12
"""How far above the middle of its hex a figure stands. Both are in hexes."""
LEAST_FOR_NUMBERS: Final = 100
"""On smaller hexes, numbers would hide the figures."""

_LEAST_FOR_BARS = 180
_BREATH_SECONDS = 2


class Missile(NamedTuple):
    sprite: str
    size: float
    start: Vector2
    end: Vector2
    progress: float


class DrawContext(NamedTuple):
    """What every figure is drawn with."""

    canvas: Canvas
    shot: Shot
    view: Situation
    teams: Sequence[Team]


def stature(figure: looks.Figure) -> float:
    """In hexes. A small beast is drawn larger than life, so that it fills its own."""
    true = looks.stature(figure)
    return HEIGHT * (true if isinstance(figure, Look) else 0.42 + 0.46 * true)


def composed_height(canvas: Canvas, figure: looks.Figure) -> int:
    """Figures are composed for the closest shot alone, so that a zoom reads nothing from disk."""
    return canvas.px(CLOSEST * stature(figure) / looks.stature(figure))


def draw(
    context: DrawContext,
    acts: Mapping[int, Act],
    facing: Mapping[int, Vector2],
    now: Mapping[int, float],
) -> None:
    """From the back to the front. Only the figures in `now` breathe, which spares their poses."""
    fighters, standing = looks.fighters(context.view), []
    for number, fighter in enumerate(fighters):
        act = acts.get(number) or _at_rest(context.view, fighter, now.get(number, 0))
        if act.spot is None:
            act = act._replace(spot=context.shot.spot(fighter.at))
        if fighter.health or number in acts:
            standing.append((context.shot.point(act.spot or (0, 0), -9 * act.lift).y, number, act))
    for _, number, act in sorted(standing, key=lambda each: each[:2]):
        _put_base(context, number, act)
        with context.canvas.as_piece("figure", number):
            _stand(context, fighters[number], act, facing.get(number))


def draw_fallen(context: DrawContext, acting: Collection[int]) -> None:
    """They lie faintly where nobody stands."""
    fighters = looks.fighters(context.view)
    taken = {each.at for each in fighters if each.health}
    for number, fighter in enumerate(fighters):
        has_left = isinstance(fighter, Champion) and fighter.conceded
        if not (fighter.at in taken or number in acting or has_left):
            _stand(context, fighter, Act("fall", 1, context.shot.spot(fighter.at), 0.3), None)


def draw_ghost(context: DrawContext, number: int, place: Hex) -> None:
    """Where a choice would leave it."""
    act = Act("idle", 0, context.shot.spot(place), opacity=0.5)
    _put_base(context, number, act)
    _stand(context, looks.fighters(context.view)[number], act, None)


def draw_missile(canvas: Canvas, shot: Shot, missile: Missile) -> None:
    start, end = shot.point(missile.start, 0.3), shot.point(missile.end, 0.15)
    arc = math.sin(missile.progress * math.pi) * start.distance_to(end) * 0.08
    at, heading = start.lerp(end, missile.progress) - (0, arc), (end - start).as_polar()[1]
    canvas.sprite(missile.sprite, at, missile.size * shot.pitch, angle=-heading)


def draw_badges(
    canvas: Canvas,
    shot: Shot,
    view: Situation,
    teams: Sequence[Team],
    losses: Mapping[int, int],
    moving: frozenset[int],
) -> None:
    for number, fighter in enumerate(looks.fighters(view)):
        if fighter.health and number not in moving:
            with canvas.as_piece("badge", number):
                _draw_badge(canvas, shot, fighter, teams, losses.get(number, 0))


def _draw_badge(
    canvas: Canvas, shot: Shot, fighter: Fighter, teams: Sequence[Team], loss: int
) -> None:
    at, health = shot.at(fighter.at, -0.3), fighter.health
    most = fighter.full_health if isinstance(fighter, Beast) else fighter.kit.health
    if shot.pitch < LEAST_FOR_NUMBERS:
        gauges.health_bar(canvas, around(at, shot.pitch * 0.6, 5), health, most, loss)
        return
    is_close = shot.pitch >= _LEAST_FOR_BARS
    has_chip = is_close if isinstance(fighter, Champion) else bool(gauges.numeral(fighter))
    plate = around(at, (112 if is_close else 50) + 22 * has_chip, 30 if is_close else 28)
    canvas.box(plate, palette.GLAZE, palette.GOLD if loss else palette.BRONZE, radius=15)
    left = plate.left + 22 * has_chip
    if is_close:
        gauges.health_bar(canvas, FRect(left + 48, at.y - 5, 54, 11), health, most, loss)
    else:
        gauges.health_bar(canvas, FRect(left + 7, plate.bottom - 3, 38, 4), health, most, loss)
    canvas.text(str(health), (left + 26, at.y - 1 + is_close), bold(), "centre", 36)
    chip = (plate.left + 11, at.y)
    if isinstance(fighter, Beast):
        gauges.chip(canvas, fighter, chip)
    elif has_chip:
        canvas.sprite(f"tokens/team_{teams[fighter.seat].name}", chip, 38)


def _at_rest(view: Situation, fighter: Fighter, now: float) -> Act:
    if isinstance(fighter, Champion) and view.outcome and view.outcome.scores[fighter.seat]:
        return Act("triumph", 1)
    return Act("stunned" if fighter.staggered else "idle", now / _BREATH_SECONDS % 1)


def _put_base(context: DrawContext, number: int, act: Act) -> None:
    shot, team = context.shot, context.teams[min(number, context.view.beastmaster)]
    at = shot.point(act.spot or (0, 0), FEET - 0.02)
    context.canvas.sprite(f"arena/base_{team.name}", at, 0.4 * shot.pitch, opacity=act.opacity)


def _stand(context: DrawContext, fighter: Fighter, act: Act, facing: Vector2 | None) -> None:
    canvas, shot, spot = context.canvas, context.shot, act.spot or Vector2()
    flip = (_watched_by(context, fighter, spot) if facing is None else facing).x < spot.x - 0.01
    figure, scale = looks.of_fighter(fighter, context.teams), shot.pitch / CLOSEST
    height = composed_height(canvas, figure)
    picture = looks.standee(figure, act.clip, act.progress, height, flip=flip, edge=True)
    feet = Vector2(canvas.to_pixels(shot.point(spot, FEET + act.lift)))
    canvas.blit(_shrunk(picture.surface, scale), feet - Vector2(picture.feet) * scale, act.opacity)
    if isinstance(fighter, Beast) and fighter.netted and fighter.health:
        canvas.sprite("hunt/net", shot.point(spot, 0.05), 0.8 * shot.pitch, opacity=act.opacity)
    if fighter.staggered and fighter.health:
        head = shot.point(spot, FEET + stature(figure))
        canvas.glow(around(head, 0.22 * shot.pitch, 0.1 * shot.pitch), "#140602c0", 10)
        canvas.sprite("hunt/stagger", head, 0.3 * shot.pitch, palette.GOLD)


def _watched_by(context: DrawContext, fighter: Fighter, spot: Vector2) -> Vector2:
    """The other party to its blow, or else its quarry, or else the nearest enemy."""
    view, enemies = context.view, context.view.sides_of(fighter)[1]
    if blow := view.strike or view.assault:
        pair: list[Fighter] = [view.champions[blow.seat], view.beasts[blow.beast]]
        if fighter in pair:
            return context.shot.spot(pair[1 - pair.index(fighter)].at)
    if isinstance(fighter, Beast) and fighter.line:
        return context.shot.spot(fighter.line[-1])
    if isinstance(fighter, Beast) and fighter.quarry is not None:
        return context.shot.spot(view.champions[fighter.quarry].at)
    spots = [context.shot.spot(each.at) for each in enemies if each.health and fighter.health]
    return min(spots, key=spot.distance_to, default=spot)


@cached(megabytes=5)
def _shrunk(picture: Surface, scale: float) -> Surface:
    return picture if scale == 1 else pygame.transform.smoothscale_by(picture, scale)
