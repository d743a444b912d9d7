"""The sand, what lies on it, and the two who fight there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.duel.missiles import armed_with
from game.rules.duel.situation import FLOOR, Missile, Situation
from game.ui import figures
from game.ui.drawing import palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.figures.pose import Pose, blend
from game.ui.figures.puppet import draw_puppet, warm_puppet
from game.ui.tables.duel.layout import FIGURE_HEIGHT, HOMES, VIEWPORT
from game.ui.tables.duel.looks import look_of, part
from game.ui.tables.duel.motion import Act, Motion

_PILES = (Vector2(130, 732), Vector2(478, 728), Vector2(478, 622))
"""From the middle, for each kind that a gladiator brings: they fall on his rival's side."""
_LOOSE_HEIGHT = 330
"""A loose weapon is drawn as for a figure of this height."""
_BREATH_SECONDS = 4
_GASHES = {0.75: "right_thigh", 0.5: "chest", 0.25: "right_shoulder"}
"""By the share of health at which each opens."""


class Lying(NamedTuple):
    weapon: str
    at: tuple[float, float]
    turn: int


class Ground(NamedTuple):
    stains: Sequence[Vector2]
    roused: bool
    spotlit: bool


def forward(seat: int) -> int:
    return -1 if seat else 1


def point(seat: int, advance: float = 0, height: float = 0) -> Vector2:
    """On or above the sand, where `height` is a share of a figure's."""
    return HOMES[seat] + (advance * forward(seat), -height * FIGURE_HEIGHT)


def pile_rect(view: Situation, pile: Missile) -> FRect:
    kinds = list(dict.fromkeys(each for each in view.missiles if each.owner == pile.owner))
    across, y = _PILES[kinds.index(pile) % len(_PILES)]
    return around((VIEWPORT.centerx + across * forward(pile.owner), y), 244, 64)


def lying(view: Situation, piece: int) -> Lying:
    """Where a piece comes to rest."""
    pile = view.missiles[piece]
    number = piece - view.missiles.index(pile)
    x, y = pile_rect(view, pile).center
    return Lying(pile.weapon, (x + number % 2 * 18 - 9, y + number * 11 - 16), 5 - number * 7 % 16)


def load(canvas: Canvas, view: Situation) -> None:
    """Read now what a blow would otherwise wait for."""
    for roused in (False, True):
        _backdrop(canvas, roused=roused)
    sprites.sprite("duel/spotlight", canvas.px(VIEWPORT.height))
    for seat, gladiator in enumerate(view.gladiators):
        for weapon in view.weapons:
            look = look_of(gladiator.profile.build, seat, weapon, frozenset(_GASHES.values()))
            pose = figures.CLIPS["idle"].pose(look, 0)
            warm_puppet(look, pose, canvas.px(FIGURE_HEIGHT), flip=seat == 1)
    for piece in range(len(view.missiles)):
        _loose(canvas, *lying(view, piece)[::2])


def draw_ground(canvas: Canvas, ground: Ground) -> None:
    stains, roused, spotlit = ground
    canvas.place(_backdrop(canvas, roused=roused), VIEWPORT.center)
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", stain, 70, opacity=0.8)
    if spotlit:
        canvas.sprite("duel/spotlight", VIEWPORT.center, VIEWPORT.height)


def draw_lying(canvas: Canvas, view: Situation, motion: Motion) -> None:
    flight = motion.flight or motion.circling
    for piece in view.pieces(FLOOR):
        if not (flight and flight.piece == piece):
            weapon, at, turn = lying(view, piece)
            picture = _loose(canvas, weapon, turn)
            _draw_shadow(canvas, Vector2(at) + (6, 10), canvas.size_of(picture).x * 0.16)
            canvas.place(picture, at)


def draw_pair(canvas: Canvas, view: Situation, motion: Motion, now: float, *, gore: bool) -> None:
    acts = [motion.acts.get(seat) or _at_rest(view, motion, seat, now) for seat in (0, 1)]
    for seat, act in enumerate(acts):
        _draw_shadow(canvas, point(seat, act.advance + 8), 62 - round(act.lift / 40) * 4)
    for seat in (1 - view.active, view.active):
        act, look = acts[seat], dressed(view, motion, seat, gore=gore)
        stunned = view.gladiators[seat].stunned and not (view.outcome or seat in motion.beaten)
        feet = canvas.to_pixels(point(seat, act.advance) - (0, act.lift))
        pose, flip = _pose(look, act, stunned=stunned), (seat == 1) != act.turned_away
        height = canvas.px(FIGURE_HEIGHT)
        draw_puppet(canvas, look, pose, feet, height, flip=flip)
        if stunned:
            _draw_stars(canvas, point(seat, act.advance + 36, 0.9), now)
    if flight := motion.flight or motion.circling:
        picture = _loose(canvas, view.missiles[flight.piece].weapon, 0)
        canvas.place(pygame.transform.rotozoom(picture, -flight.turn, 1), flight.at)


def dressed(view: Situation, motion: Motion, seat: int, *, gore: bool) -> figures.Look:
    own, armed = view.gladiators[seat], armed_with(view, seat)
    weapon = motion.wielded.get(seat)
    if weapon not in armed and seat not in motion.acts:
        weapon = None
    share = own.health / own.profile.health
    wounds = frozenset(where for opens, where in _GASHES.items() if gore and share <= opens)
    return look_of(own.profile.build, seat, weapon or armed[0], wounds)


def _at_rest(view: Situation, motion: Motion, seat: int, now: float) -> Act:
    own = view.gladiators[seat]
    if view.outcome and view.outcome.scores[seat] == 1:
        return Act("triumph", 1)
    if view.outcome and not view.outcome.scores[seat]:
        return Act("kneel" if own.health else "fall", 1)
    if seat in motion.beaten:
        return Act(motion.beaten[seat], 1)
    return Act("stunned" if own.stunned else "idle", (now / _BREATH_SECONDS + seat * 0.375) % 1)


def _pose(look: figures.Look, act: Act, *, stunned: bool) -> Pose:
    """Clips run from the guard and back, but one who is stunned has dropped his."""
    pose = figures.CLIPS[act.clip].pose_at(look, min(1, max(0, act.progress)))
    if stunned and act.clip in ("hit", "stagger"):
        roused = min(1, act.progress * 5, (1 - act.progress) * 2.5)
        return blend(figures.CLIPS["stunned"].pose(look, 0), pose, roused)
    return pose


def _backdrop(canvas: Canvas, *, roused: bool) -> pygame.Surface:
    name = "duel/arena_roused" if roused else "duel/arena"
    return sprites.scenery(name, canvas.px(VIEWPORT.height) + 1)


def _loose(canvas: Canvas, weapon: str, turn: int) -> pygame.Surface:
    return figures.dropped(part(weapon), canvas.px(_LOOSE_HEIGHT), turn)


def _draw_shadow(canvas: Canvas, at: Vector2, height: float) -> None:
    canvas.sprite("duel/shadow", at, height)


def _draw_stars(canvas: Canvas, centre: Vector2, now: float) -> None:
    for number in range(5):
        angle = now * 2.2 + number * math.tau / 5
        at = centre + (math.cos(angle) * 72, math.sin(angle) * 14)
        size = 34 if math.sin(angle) > 0 else 26
        canvas.icon("star", at, size + 8, palette.INK)
        canvas.icon("star", at, size, palette.GOLD)
