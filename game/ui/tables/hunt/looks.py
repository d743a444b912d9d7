"""What champions, foes and arenas look like. Men and beasts are drawn by the same calls."""

from collections.abc import Sequence

import pygame
from msgspec import Struct

from game.rules.booking import ARMATURAE
from game.rules.data import cached_data, load_data
from game.rules.hunt.figures import Champion
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Situation
from game.storage.folders import SOUNDS
from game.ui import beasts, figures
from game.ui.beasts import Beast
from game.ui.drawing.palette import Team
from game.ui.figures import Look, Picture
from game.ui.figures.classes import class_look
from game.ui.figures.look import require_known
from game.ui.figures.outfit import Outfit

Figure = Look | Beast

_BEAST_SCALE = 0.86
"""At their true size, beasts would hide whoever stands beside them."""
_MANS_CLIPS = {"roar": "triumph", "dodge": "leap"}
_BEASTS_CLIPS = {"kneel": "fall", "shoot": "strike", "triumph": "roar"}


class _FoeLook(Outfit, frozen=True):
    beast: str = ""
    voice: str = "swish"

    def __post_init__(self) -> None:
        super().__post_init__()
        require_known("beast", [self.beast], ("", *beasts.KINDS))
        if not (SOUNDS / f"{self.voice}_1.ogg").exists():
            raise ValueError(f"there is no sound {self.voice!r}")


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    floor: str = "sand"
    pillar: str = "column"
    light: str = "#e6d8c8"


class _Looks(Struct, frozen=True, forbid_unknown_fields=True):
    kits: dict[str, Outfit] = {}
    foes: dict[str, _FoeLook] = {}
    arenas: dict[str, Scenery] = {}
    boons: dict[str, str] = {}


@cached_data
def _looks() -> _Looks:
    return load_data("game.ui.tables.hunt", "looks.toml", _Looks)


@cached_data
def of_kit(kit: str, team: Team) -> Figure:
    if kit in ARMATURAE:
        return class_look(kit, team)
    return _looks().kits.get(kit, Outfit()).worn_by(team)


@cached_data
def of_foe(foe: str, team: Team, enraged: bool = False) -> Figure:
    look = _looks().foes.get(foe, _FoeLook())
    return Beast(look.beast, enraged) if look.beast else look.worn_by(team)


def of_fighter(fighter: Fighter, teams: Sequence[Team]) -> Figure:
    """`teams` are those of the table, where the beastmaster has the last seat."""
    if isinstance(fighter, Champion):
        return of_kit(fighter.kit.id, teams[fighter.seat])
    return of_foe(fighter.foe.id, teams[-1], fighter.enraged)


def of_arena(name: str) -> Scenery:
    return _looks().arenas.get(name, Scenery())


def of_boon(key: str) -> str | None:
    return _looks().boons.get(key)


def voice(foe: str) -> str:
    """The sound with which it attacks."""
    return _looks().foes.get(foe, _FoeLook()).voice


def standee(
    figure: Figure, clip: str, progress: float, height: int, *, flip: bool, edge: bool = False
) -> Picture:
    if isinstance(figure, Beast):
        clip = _BEASTS_CLIPS.get(clip, clip)
        return beasts.standee(
            figure, clip, progress, round(height * _BEAST_SCALE), flip=flip, edge=edge
        )
    clip = _MANS_CLIPS.get(clip, clip)
    return figures.standee(figure, clip, progress, height, flip=flip, edge=edge)


def exulting(figure: Figure, height: int, *, flip: bool, edge: bool = False) -> Picture:
    """A man holds his triumph to the end; a beast's is at its height half-way."""
    progress = 0.5 if isinstance(figure, Beast) else 1
    return standee(figure, "triumph", progress, height, flip=flip, edge=edge)


def warm(figure: Figure, height: int) -> None:
    if isinstance(figure, Beast):
        beasts.warm(figure, round(height * _BEAST_SCALE))
    else:
        figures.warm(figure, height)


def portrait(figure: Figure, diameter: int, *, flip: bool = False) -> pygame.Surface:
    if isinstance(figure, Beast):
        return beasts.portrait(figure, diameter, flip=flip)
    return figures.portrait(figure, diameter, flip=flip)


def stature(figure: Figure) -> float:
    """The top of its head, as a share of the height that it is drawn at."""
    return beasts.stature(figure) * _BEAST_SCALE if isinstance(figure, Beast) else 0.95


def fighters(view: Situation) -> list[Fighter]:
    """The champions and then the foes. The table numbers its figures by this list."""
    return [*view.champions, *view.beasts]


def number_of(view: Situation, fighter: Fighter) -> int:
    return fighter.seat if isinstance(fighter, Champion) else view.beastmaster + fighter.number
