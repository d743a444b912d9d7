"""The figures of a picture: who stands where, and the pose into which each moves."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.rome.billing import Bill
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui import beasts, figures
from game.ui.beasts import Beast
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Look
from game.ui.scenes.rome import looks

_BEAST_SCALE = 0.84
_BEASTS_CLIPS = {"block": "strike", "kneel": "stagger", "triumph": "roar"}
_HELD_AT = {"strike": 0.5, "lunge": 0.5, "block": 0.5, "roar": 0.5, "stagger": 0.4}
"""The height of a clip that would otherwise come back to rest."""
_BETWEEN_COMRADES, _PAIR_WIDTH = 0.42, 2.6
"""In heights of a figure, like every distance here."""


class Actor(NamedTuple):
    figure: Look | Beast
    clip: str
    across: float = 0
    """How far to the right of the middle it stands."""
    flip: bool = False


class Cast(NamedTuple):
    actors: Sequence[Actor]
    """From back to front."""
    feet: Vector2
    height: float
    within: FRect

    def draw(self, canvas: Canvas, progress: float = 1) -> None:
        with canvas.clipped(self.within):
            for figure, clip, across, flip in self.actors:
                if isinstance(figure, Beast):
                    clip, size = _BEASTS_CLIPS.get(clip, clip), self.height * _BEAST_SCALE
                    moment = progress * _HELD_AT.get(clip, 1)
                    picture = beasts.standee(
                        figure, clip, moment, canvas.px(size), flip=flip, edge=False
                    )
                else:
                    moment, size = progress * _HELD_AT.get(clip, 1), self.height
                    picture = figures.standee(
                        figure, clip, moment, canvas.px(size), flip=flip, edge=False
                    )
                picture.draw(canvas, self.feet + (across * self.height, 0))


def foe_of(road: Road, lanista: str, foe: Gladiator, beast: str | None) -> Look | Beast:
    if beast in beasts.KINDS:
        return Beast(str(beast))
    return looks.look_of(foe, road.rival(lanista).colours, helmet=True)


def facing(
    road: Road, party: Sequence[int], foe: Look | Beast, ours: str, theirs: str
) -> list[Actor]:
    """The party on the left in one clip, and its foe on the right in another."""
    gap = 0.62 if isinstance(foe, Beast) or "fall" in (ours, theirs) else 0.53
    shift = _BETWEEN_COMRADES * max(0, len(party) - 1) / 2
    team = [
        Actor(
            looks.look_of(road.gladiator(each), road.colours),
            "idle" if place and ours == "lunge" else ours,
            shift - gap - _BETWEEN_COMRADES * place,
        )
        for place, each in enumerate(party)
    ]
    return [Actor(foe, theirs, shift + gap, flip=True), *reversed(team)]


def clash(road: Road, bill: Bill, party: Sequence[int]) -> list[Actor]:
    foe = foe_of(road, bill.lanista, bill.foe, bill.contract.beast)
    return facing(road, party, foe, "lunge", "roar" if isinstance(foe, Beast) else "block")


def on_poster(actors: Sequence[Actor], picture: FRect, share: float = 0.94) -> Cast:
    """They take that `share` of its height, or less if they would not fit across it."""
    feet = Vector2(picture.centerx, picture.top + picture.height * looks.POSTER_GROUND)
    across = _PAIR_WIDTH + _BETWEEN_COMRADES * (len(actors) - 2)
    return Cast(actors, feet, min(picture.height * share, picture.width / across), picture)
