"""Dice, ray-cast as real solids so that the tumbling frames and the faces at rest match."""

import functools
from collections.abc import Callable

from build_scripts.art.dice import cube, faces, polyhedra
from build_scripts.art.dice.camera import TUMBLE_FRAMES, Hits, photograph
from build_scripts.art.raster import Field, Sprites
from build_scripts.art.squeezing import squeezed
from game.ui.drawing.palette import GOLD, INK, IVORY, OXBLOOD
from game.ui.widgets.dice_tray import FACES

_CUBE_NUMERAL = 54
_STONES = {
    "d4": ("#4d8a3c", IVORY),
    "d6": (IVORY, OXBLOOD),
    "d8": ("#2c6cab", IVORY),
    "d10": ("#ee9440", INK),
    "d12": ("#7d4596", IVORY),
    "d20": ("#463a40", "#ffdc84"),
    "tens": (GOLD, INK),
    "units": ("#f6e4b4", INK),
}
"""The colours of a numbered die and of its numerals."""


def _tumble(kind: str, sides: list[Field], cast: Callable[[int], Hits]) -> Sprites:
    for frame in range(TUMBLE_FRAMES):
        yield f"dice/{kind}/tumble_{frame:02}.webp", squeezed(photograph(sides, cast(frame)), 62)


def _cube(kind: str, sides: list[Field]) -> Sprites:
    for top, face in enumerate(FACES[kind]):
        yield f"dice/{kind}/{face}.webp", photograph(cube.with_on_top(sides, top), cube.cast(0))
    yield from _tumble(kind, sides, cube.cast)


def _label(kind: str, face: int) -> str:
    """A dot tells 6 from 9 on a die that has both."""
    if face in (6, 9) and 9 in FACES[kind]:
        return f"{face}."
    return f"{face:02}" if kind == "tens" else str(face)


def _numbered(kind: str) -> Sprites:
    labels = [_label(kind, face) for face in FACES[kind]]
    count = len(labels)
    height = _CUBE_NUMERAL if count == 6 else polyhedra.SOLIDS[count].numeral
    cast = cube.cast if count == 6 else functools.partial(polyhedra.cast, count)
    bright, faint = (
        [faces.numbered(label, *_STONES[kind], height, faint=faint) for label in labels]
        for faint in (False, True)
    )
    for top, face in enumerate(FACES[kind]):
        sides = [bright[top], *faint[top + 1 :], *faint[:top]]
        yield f"dice/{kind}/{face}.webp", photograph(sides, cast(0))
    yield from _tumble(kind, bright, cast)


def sprites() -> Sprites:
    yield from _cube("white", faces.pips(IVORY, INK))
    yield from _cube("blue", faces.pips("#24598f", IVORY))
    yield from _cube("red", faces.pips("#a3281e", IVORY))
    yield from _cube("green", faces.pips("#3d7a34", IVORY))
    yield from _cube("arena", faces.arena())
    for kind in _STONES:
        yield from _numbered(kind)
