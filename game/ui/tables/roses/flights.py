"""The steps that scripts are made of: cards and pieces in the air, and a star's moves."""

import math
from collections.abc import Sequence

from pygame import Vector2
from pygame.typing import Point

from game.ui.tables.roses.faces import Face
from game.ui.tables.roses.motion import FlyingCard, FlyingPiece, Motion
from game.ui.widgets.script import Tween, ease, ease_out

_STAGGER = 0.18
"""How far each of several things in flight lags behind the one before."""


def _shares(progress: float, things: int) -> list[tuple[int, float]]:
    """Those in the air, each with how far it has come."""
    whole = progress * (1 + _STAGGER * (things - 1))
    shares = enumerate(whole - _STAGGER * number for number in range(things))
    return [(number, share) for number, share in shares if 0 < share < 1]


def cards(
    motion: Motion,
    faces: Sequence[Face | str],
    starts: Sequence[Point],
    end: Point,
    zooms: tuple[float, float] = (0.7, 0.7),
) -> Tween:
    def apply(progress: float) -> None:
        motion.flying = [
            FlyingCard(
                faces[number],
                Vector2(starts[number % len(starts)]).lerp(end, ease_out(share)),
                zooms[0] + (zooms[1] - zooms[0]) * ease_out(share),
                40 * (1 - ease_out(share)),
            )
            for number, share in _shares(progress, len(faces))
        ]

    return Tween(0.34 + 0.06 * len(faces), apply)


def pieces(
    motion: Motion, sprite: str, start: Point, end: Point, height: float, number: int = 1
) -> Tween:
    """They flutter along an arc."""

    def apply(progress: float) -> None:
        motion.flying = [
            FlyingPiece(
                sprite,
                Vector2(start).lerp(end, ease(share))
                + (0, (70 + 26 * n) * math.sin(share * math.pi)),
                height,
                15 * round(24 * share * (-1) ** n),
            )
            for n, share in _shares(progress, number)
        ]

    return Tween(0.5 + 0.07 * number, apply)


def clip(motion: Motion, seat: int, name: str, seconds: float = 0.5) -> Tween:
    return Tween(seconds, lambda progress: motion.clips.update({seat: (name, progress)}))


def walk(motion: Motion, seat: int, start: Vector2, end: Vector2) -> Tween:
    def apply(progress: float) -> None:
        motion.feet[seat] = start.lerp(end, ease(progress))
        motion.clips[seat] = ("step", progress * 2 % 1)

    return Tween(0.25 + start.distance_to(end) / 3000, apply)


def together(*tweens: Tween) -> Tween:
    """All in the time of the longest."""
    return Tween(
        max(tween.seconds for tween in tweens),
        lambda progress: [tween.apply(progress) for tween in tweens],
    )
