"""Draws the gladiators at their work, and the freed who train them."""

from collections.abc import Sequence

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.rules.rome.gladiator import Gladiator, Order
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Look, Picture, rig
from game.ui.figures.classes import armour
from game.ui.figures.picture import flipped, overlaid, trimmed
from game.ui.figures.pictures import STANDEE_UNITS, in_pose
from game.ui.figures.pose import Pose
from game.ui.scenes.rome import looks
from game.ui.scenes.rome import yard_layout as layout
from game.ui.scenes.rome.yard.activities import ACTIVITIES, AT_EASE, FRAMES
from game.ui.scenes.rome.yard_layout import Spot

CONTACT = FRAMES // 2
"""The frame in which a blow lands. With reduced motion it is the only one."""
_SPARKS = {Order.SKILL: (0.61, -0.56), Order.FORGE: (0.48, -0.42)}
"""Where, from his feet and as shares of his height."""
_BANDAGES = armour(linen=("right_thigh", "left_arm"))
_PROP_SIZE = 0.9
_BEAM = 280 / layout.PROP_UNITS
"""How high the sack hangs."""


def frame_at(gladiator: Gladiator, seconds: float) -> int:
    """No two keep time with each other."""
    turns = seconds / ACTIVITIES[gladiator.order].seconds + gladiator.id * 0.37
    return int(turns * FRAMES) % FRAMES


def draw_gladiator(
    canvas: Canvas, gladiator: Gladiator, colours: str, spot: Spot, frame: int, *, posts: bool
) -> None:
    """`posts` is whether the school has proper ones to hit."""
    activity, height = ACTIVITIES[gladiator.order], canvas.px(spot.height)
    look = activity.dress(looks.look_of(gladiator, colours))
    if gladiator.injury:
        look = replace(look, armour=look.armour | _BANDAGES)
    feet, forward = Vector2(spot.x, spot.y), -1 if spot.faces_left else 1

    def ahead(share: float, up: float = 0) -> Vector2:
        return feet + Vector2(forward * share, up) * spot.height

    size = round(height * _PROP_SIZE)
    if activity.prop:
        prop = "stake" if activity.prop == "post" and not posts else activity.prop
        _prop(prop, size, spot.faces_left).draw(canvas, ahead(activity.reach))
    if gladiator.order is Order.GRIT:
        swing = round(30 * (1 - abs(frame - CONTACT) / CONTACT) - 8) * -forward
        canvas.place(_sack(size, swing), ahead(activity.reach, -_BEAM * _PROP_SIZE))
    with canvas.as_piece("figure", gladiator.id):
        _at_work(look, gladiator.order, frame, height, spot.faces_left).draw(canvas, feet)
    if frame == CONTACT and gladiator.order in _SPARKS:
        canvas.sprite("rome/props/spark", ahead(*_SPARKS[gladiator.order]), spot.height * 0.24)


def draw_trainers(canvas: Canvas, trainers: Sequence[Gladiator], colours: str) -> None:
    """Each with his wooden sword. The latest to be freed are shown, if they are many."""
    shown = zip(layout.TRAINERS, trainers[-len(layout.TRAINERS) :], strict=False)
    for spot, trainer in sorted(shown, key=lambda each: each[0].x):
        look = Look(looks.look_of(trainer, colours).team, weapon=("rudis", "steel"))
        with canvas.as_piece("figure", trainer.id):
            _standing(look, canvas.px(spot.height)).draw(canvas, (spot.x, spot.y))


def draw_base(canvas: Canvas, spot: Spot, colours: str) -> None:
    """A ring on the sand, under the one whose sheet is shown."""
    ring = _ring(canvas.px(spot.height), looks.house(colours).colour)
    canvas.place(ring, (spot.x, spot.y - 0.03 * spot.height))


@cached(megabytes=26)
def _at_work(look: Look, order: Order, frame: int, height: int, flip: bool) -> Picture:
    pose = ACTIVITIES[order].pose(look, frame)
    figure = in_pose(look, pose, height, flip=flip)
    return overlaid(figure, _stone(look, pose, height, flip)) if order is Order.MIGHT else figure


def _stone(look: Look, pose: Pose, height: int, flip: bool) -> Picture:
    fists = [piece.at for piece in rig.in_profile(look, pose) if piece.bone == "fist"]
    held = (sum(fists) / len(fists) + 14 - 22j) * height / STANDEE_UNITS
    surface, (x, y) = _prop("stone", round(height * 0.8), flip=False)
    stone = Picture(surface, (x - round(held.real), y - round(held.imag)))
    return flipped(stone) if flip else stone


@cached(megabytes=4)
def _prop(name: str, height: int, flip: bool) -> Picture:
    scale = height / layout.PROP_UNITS
    surface = sprites.sprite(f"rome/props/{name}", round(layout.PROP.height * scale))
    foot = (round(-layout.PROP.left * scale), round(-layout.PROP.top * scale))
    prop = trimmed(Picture(surface, foot), 0)
    return flipped(prop) if flip else prop


@cached(megabytes=4)
def _sack(height: int, swing: int) -> pygame.Surface:
    """Centred on the point that it hangs from."""
    sack = _prop("sack", height, flip=False).surface
    hung = pygame.Surface((sack.width, 2 * sack.height), pygame.SRCALPHA)
    hung.blit(sack, (0, sack.height))
    return pygame.transform.rotozoom(hung, swing, 1)


@cached(megabytes=1)
def _standing(look: Look, height: int) -> Picture:
    return in_pose(look, AT_EASE, height)


@cached(megabytes=1)
def _ring(height: int, colour: str) -> pygame.Surface:
    large = pygame.Surface((height * 2, height // 2), pygame.SRCALPHA)
    large.fill(colour + "00")
    whole = large.get_rect()
    pygame.draw.ellipse(large, palette.IVORY + "70", whole)
    pygame.draw.ellipse(large, colour, whole, max(2, height // 22))
    pygame.draw.ellipse(large, palette.GOLD, whole.inflate(-4, -4), max(1, height // 70))
    return pygame.transform.smoothscale_by(large, 0.42)
