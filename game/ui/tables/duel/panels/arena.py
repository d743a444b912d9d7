"""The sand, what lies on it, and the two who fight there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.duel.situation import FLOOR, Missile, Situation
from game.ui import figures
from game.ui.drawing import palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.figures.pose import Pose, blend
from game.ui.figures.puppet import draw_puppet, warm_puppet
from game.ui.kit.animator import Act
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import FIGURE_HEIGHT, HOMES, SCENERY, VIEWPORT, forward, point

_PILES = (104, 304, 504)
"""From the middle, for each kind that a gladiator brings: they fall on his rival's side."""
_PILE_ROW = 652
_LOOSE_HEIGHT = 280
"""A loose weapon is drawn as for a figure of this height."""


class Lying(NamedTuple):
    weapon: str
    at: tuple[float, float]
    turn: int


class Ground(NamedTuple):
    stains: Sequence[Vector2]
    roused: bool
    spotlit: bool


class Figure(NamedTuple):
    seat: int
    look: figures.Look
    act: Act
    stunned: bool

    @property
    def spot(self) -> Vector2:
        return HOMES[self.seat] if self.act.spot is None else self.act.spot


class Flight(NamedTuple):
    weapon: str
    at: Vector2
    turn: float
    piece: int | None = None
    """Which of the missiles it is, if it is one."""


def pile_rect(view: Situation, pile: Missile) -> FRect:
    kinds = list(dict.fromkeys(each for each in view.missiles if each.owner == pile.owner))
    across = _PILES[kinds.index(pile) % len(_PILES)]
    return around((VIEWPORT.centerx + across * forward(pile.owner), _PILE_ROW), 192, 56)


def lying(view: Situation, piece: int) -> Lying:
    """Where a piece comes to rest."""
    pile = view.missiles[piece]
    number = piece - view.missiles.index(pile)
    x, y = pile_rect(view, pile).center
    return Lying(pile.weapon, (x + number % 2 * 14 - 7, y + number * 9 - 8), 5 - number * 7 % 16)


def knocked_away(seat: int, weapon: str) -> Lying:
    """Where the weapon comes to rest that he is disarmed of."""
    x, y = point(seat, -250, 0.06)
    return Lying(weapon, (x, y), 186 if seat else -6)


def preload(canvas: Canvas, view: Situation, teams: Sequence[Team]) -> None:
    """Read now what a blow would otherwise wait for."""
    for roused in (False, True):
        _backdrop(canvas, roused=roused)
    thrown = {missile.weapon for missile in view.missiles}
    for seat, gladiator in enumerate(view.gladiators):
        build = gladiator.profile.build
        if build.rank("signature"):
            sprites.sprite("duel/spotlight", canvas.px(SCENERY.height))
        for weapon in thrown.union(gladiator.profile.in_hand):
            look = looks.look_of(build, teams[seat], weapon, looks.gashes(0))
            pose = figures.CLIPS["idle"].pose(look, 0)
            warm_puppet(look, pose, canvas.px(FIGURE_HEIGHT), flip=seat == 1)
    for piece in range(len(view.missiles)):
        weapon, _, turn = lying(view, piece)
        _loose(canvas, weapon, turn)


def draw_ground(canvas: Canvas, ground: Ground) -> None:
    stains, roused, spotlit = ground
    canvas.place(_backdrop(canvas, roused=roused), SCENERY.center)
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", stain, 70, opacity=0.8)
    if spotlit:
        canvas.sprite("duel/spotlight", SCENERY.center, SCENERY.height)


def draw_lying(canvas: Canvas, view: Situation, flight: Flight | None) -> None:
    loose = [lying(view, n) for n in view.pieces(FLOOR) if not (flight and flight.piece == n)]
    for seat, own in enumerate(view.gladiators):
        if own.dropped and not (flight and flight.piece is None and flight.weapon == own.dropped):
            loose.append(knocked_away(seat, own.dropped))
    for weapon, at, turn in loose:
        picture = _loose(canvas, weapon, turn)
        _draw_shadow(canvas, Vector2(at) + (6, 10), canvas.size_of(picture).x * 0.16)
        canvas.place(picture, at)


def draw_pair(canvas: Canvas, pair: Sequence[Figure], in_front: int, now: float) -> None:
    for figure in pair:
        shadow = figure.spot + (8 * forward(figure.seat), 0)
        _draw_shadow(canvas, shadow, 62 - round(figure.act.lift / 40) * 4)
    for figure in (pair[1 - in_front], pair[in_front]):
        seat, look, act, stunned = figure
        feet = canvas.to_pixels(figure.spot - (0, act.lift))
        pose, flip = _pose(look, act, stunned=stunned), (seat == 1) != act.turned_away
        with canvas.as_piece("figure", seat):
            draw_puppet(canvas, look, pose, feet, canvas.px(FIGURE_HEIGHT), flip=flip)
        if stunned:
            _draw_stars(canvas, figure.spot + (36 * forward(seat), -0.9 * FIGURE_HEIGHT), now)


def draw_flight(canvas: Canvas, flight: Flight) -> None:
    picture = _loose(canvas, flight.weapon, 0)
    canvas.place(pygame.transform.rotozoom(picture, -flight.turn, 1), flight.at)


def _pose(look: figures.Look, act: Act, *, stunned: bool) -> Pose:
    """Clips run from the guard and back, but one who is stunned has dropped his."""
    pose = figures.CLIPS[act.clip].pose_at(look, min(1, max(0, act.progress)))
    if stunned and act.clip in ("hit", "stagger"):
        roused = min(1, act.progress * 5, (1 - act.progress) * 2.5)
        return blend(figures.CLIPS["stunned"].pose(look, 0), pose, roused)
    return pose


def _backdrop(canvas: Canvas, *, roused: bool) -> pygame.Surface:
    name = "duel/arena_roused" if roused else "duel/arena"
    return sprites.scenery(name, canvas.px(SCENERY.height) + 1)


def _loose(canvas: Canvas, weapon: str, turn: int) -> pygame.Surface:
    return figures.dropped(looks.part(weapon), canvas.px(_LOOSE_HEIGHT), turn)


def _draw_shadow(canvas: Canvas, at: Vector2, height: float) -> None:
    canvas.sprite("duel/shadow", at, height)


def _draw_stars(canvas: Canvas, centre: Vector2, now: float) -> None:
    for number in range(5):
        angle = now * 2.2 + number * math.tau / 5
        at = centre + (math.cos(angle) * 72, math.sin(angle) * 14)
        size = 34 if math.sin(angle) > 0 else 26
        canvas.icon("star", at, size + 8, palette.INK)
        canvas.icon("star", at, size, palette.GOLD)
