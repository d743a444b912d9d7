"""What each champion and foe looks like. Men and beasts are drawn through the same few calls."""

import functools

import pygame
from msgspec.structs import replace

from game.rules.hunt.figures import Champion
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Situation
from game.ui import beasts, figures
from game.ui.beasts import Beast
from game.ui.figures import Look, Picture
from game.ui.figures.classes import MANICA, armour

Figure = Look | Beast

_BEAST_SCALE = 0.86
"""At their true size, beasts would hide whoever stands beside them."""
_LEGGINGS = ("left_leg", "right_leg")
_MEN = {
    "venator": Look(
        0, armour(linen=(*MANICA, *_LEGGINGS), leather=("chest",)), ("boar_spear", "steel")
    ),
    "bestiarius": Look(
        0,
        armour(bronze=("head", *_LEGGINGS), iron=MANICA),
        ("gladius", "steel"),
        ("oval", "bronze"),
        "provocator",
    ),
    "sagittarius": Look(0, armour(leather=("chest", "left_arm", *_LEGGINGS)), ("bow", "steel")),
    "taurarius": Look(
        0,
        armour(iron=("left_shoulder", *MANICA), bronze=_LEGGINGS),
        ("great_axe", "steel"),
    ),
    "bandit": Look(
        0,
        armour(leather=("chest", "left_leg")),
        ("sica", "iron"),
        ("round", "leather"),
        face="scarred",
    ),
    "archer": Look(0, armour(linen=("left_arm", *_LEGGINGS)), ("bow", "steel"), face="punic"),
}
_VOICES = {
    "lion": "roar",
    "nemean_lion": "roar",
    "bear": "roar",
    "bull": "bellow",
    "cretan_bull": "bellow",
}
_MANS_CLIPS = {"roar": "triumph", "dodge": "leap"}
_BEASTS_CLIPS = {"lunge": "strike", "triumph": "roar"}


@functools.cache
def figure_of(kind: str, team: int, enraged: bool = False) -> Figure:
    """`kind` is the id of a kit or a foe."""
    return Beast(kind, enraged) if kind in beasts.KINDS else replace(_MEN[kind], team=team)


def standee(figure: Figure, clip: str, progress: float, height: int, *, flip: bool) -> Picture:
    if isinstance(figure, Beast):
        clip = _BEASTS_CLIPS.get(clip, clip)
        return beasts.standee(
            figure, clip, progress, round(height * _BEAST_SCALE), flip=flip, edge=False
        )
    clip = _MANS_CLIPS.get(clip, clip)
    return figures.standee(figure, clip, progress, height, flip=flip, edge=False)


def warm(figure: Figure, height: int) -> None:
    if isinstance(figure, Beast):
        beasts.warm(figure, round(height * _BEAST_SCALE))
    for flip in (False, True):  # a pose that stands in while the first real one is made
        standee(figure, "idle", 0, height, flip=flip)


def portrait(figure: Figure, diameter: int, *, flip: bool = False) -> pygame.Surface:
    if isinstance(figure, Beast):
        return beasts.portrait(figure, diameter, flip=flip)
    return figures.portrait(figure, diameter, flip=flip)


def stature(figure: Figure) -> float:
    """The top of its head, as a share of the height that it is drawn at."""
    return beasts.stature(figure) * _BEAST_SCALE if isinstance(figure, Beast) else 0.95


def voice(figure: Figure) -> str:
    """The sound with which it attacks."""
    return _VOICES.get(figure.kind, "growl") if isinstance(figure, Beast) else "swish"


def fighters(view: Situation) -> list[Fighter]:
    """The champions and then the foes. The table numbers its figures by this list."""
    return [*view.champions, *view.beasts]


def number_of(view: Situation, fighter: Fighter) -> int:
    return fighter.seat if isinstance(fighter, Champion) else view.beastmaster + fighter.number


def look_of(view: Situation, fighter: Fighter) -> Figure:
    if isinstance(fighter, Champion):
        return figure_of(fighter.kit.id, fighter.seat)
    return figure_of(fighter.foe.id, view.beastmaster, fighter.enraged)


def cast(view: Situation) -> set[Figure]:
    """Every look that the encounter can show."""
    bosses = (beast.foe.id for beast in view.beasts if beast.foe.is_boss)
    enraged = {figure_of(boss, view.beastmaster, True) for boss in bosses}
    return enraged | {look_of(view, fighter) for fighter in fighters(view)}
