"""The beasts of The Hunt, as baked parts and as whole drawings."""

import cmath
import functools
from collections.abc import Callable

from PIL import Image

from build_scripts.art import svg
from build_scripts.art.beasts import bear, boar, bulls, leopard, lions, wolf
from build_scripts.art.beasts.anatomy import Anatomy, Leg
from build_scripts.art.beasts.brush import along
from build_scripts.art.figure.pen import DEFINITIONS, Pen
from build_scripts.art.raster import Sprites
from build_scripts.art.squeezing import squeezed
from game.ui.beasts import CLIPS, Beast, rig
from game.ui.beasts.builds import Limb
from game.ui.beasts.parts import PIXELS_PER_UNIT
from game.ui.drawing.palette import INK

ANATOMIES: dict[Beast, Callable[[], Anatomy]] = {
    Beast("wolf"): wolf.wolf,
    Beast("boar"): boar.boar,
    Beast("leopard"): leopard.leopard,
    Beast("bear"): bear.bear,
    Beast("lion"): lions.lion,
    Beast("bull"): bulls.bull,
    Beast("nemean_lion"): lions.nemean_lion,
    Beast("nemean_lion", enraged=True): functools.partial(lions.nemean_lion, enraged=True),
    Beast("cretan_bull"): bulls.cretan_bull,
    Beast("cretan_bull", enraged=True): functools.partial(bulls.cretan_bull, enraged=True),
}

_REACH = 300
"""No part extends farther than this from its joint."""
_LEAST_CANVAS = 110
_SKETCH = 5
"""Units to a pixel of the quick rendering that finds a part's extent."""


def _about(joint: complex, drawing: str) -> str:
    return svg.place(drawing, -joint.real, -joint.imag)


def _cut(leg: Leg, limb: Limb) -> list[str]:
    """A leg in three. Each part begins with a disc, which fills the gap when the joint bends."""
    rim = along(leg.outline, closed=True)
    sole = limb.end.real + 0j

    def across(before: complex, joint: complex, after: complex, overlap: float) -> list[complex]:
        onward = cmath.rect(1, (cmath.phase(joint - before) + cmath.phase(after - joint)) / 2)
        return [joint + onward * (overlap + side) for side in (70j, -70j)]

    def part(joint: complex, top: list[complex], bottom: list[complex]) -> str:
        corners = ((point.real, point.imag) for point in (*top, *reversed(bottom)))
        window = svg.path(svg.polygon(corners), INK)
        if joint != limb.root:
            radius = min(abs(point - joint) for point in rim) + 2
            window += svg.circle(joint.real, joint.imag, radius, INK)
        return _about(joint, svg.clipped(leg.drawing, window))

    elbow, wrist = (limb.root, limb.middle, limb.end), (limb.middle, limb.end, sole)
    above, below = [limb.root + x - 90j for x in (-99, 99)], [sole + x + 20j for x in (-99, 99)]
    back, front = across(*elbow, 3)
    if limb.middle.real > limb.root.real:
        # A knee opens a gap behind it as it straightens, which more of the thigh must fill.
        back += 48j
    return [
        part(limb.root, above, [back, limb.middle + 3j, front]),
        part(limb.middle, across(*elbow, 0), across(*wrist, 3)),
        part(limb.end, across(*wrist, 0), below),
    ]


@functools.cache
def drawings(beast: Beast) -> dict[str, str]:
    """Every part that the rig can ask for, drawn about its joint."""
    anatomy, build = ANATOMIES[beast](), beast.build
    legs = {"fore": _cut(anatomy.fore, build.fore), "hind": _cut(anatomy.hind, build.hind)}
    return {
        "body": _about(build.hind.root, anatomy.body),
        "neck": _about(build.neck, anatomy.neck),
        "tail": _about(build.tail, anatomy.tail),
        "jaw": _about(build.hinge, anatomy.jaw),
        "head": anatomy.head + anatomy.eyes[0],
        "head_blinking": anatomy.head + anatomy.eyes[1],
        **{
            f"{name}_{part}": drawing
            for name, parts in legs.items()
            for part, drawing in zip(rig.LEG_PARTS, parts, strict=True)
        },
    }


def posed(beast: Beast, clip: str, progress: float) -> str:
    """A whole beast as one drawing, for the key art."""
    pose = CLIPS[clip].pose(beast.build, CLIPS[clip].frame_at(progress))
    pieces = "".join(
        svg.place(drawings(beast)[piece.layers[0]], piece.at.real, piece.at.imag, turn=piece.turn)
        for piece in rig.in_profile(beast, pose)
    )
    return DEFINITIONS + Pen().outlined(pieces)


def _baked(drawing: str) -> Image.Image:
    """Cropped as closely as leaves the joint in the middle."""

    def rendered(x: int, y: int, scale: float) -> Image.Image:
        size = round(2 * x * scale), round(2 * y * scale)
        return svg.render(DEFINITIONS + drawing, size, (-x, -y, 2 * x, 2 * y))

    bounds = rendered(_REACH, _REACH, 1 / _SKETCH).getbbox()
    assert bounds is not None
    x, y = (max(abs(edge * _SKETCH - _REACH) for edge in bounds[axis::2]) + 6 for axis in (0, 1))
    # On a canvas much smaller than the drawing, resvg leaves nested layers out.
    roomy = rendered(max(x, _LEAST_CANVAS), max(y, _LEAST_CANVAS), PIXELS_PER_UNIT)
    left, top = roomy.width // 2 - x * PIXELS_PER_UNIT, roomy.height // 2 - y * PIXELS_PER_UNIT
    return roomy.crop((left, top, roomy.width - left, roomy.height - top))


def sprites() -> Sprites:
    for beast in ANATOMIES:
        for part, drawing in drawings(beast).items():
            yield f"beasts/{beast.hide}/{part}.webp", squeezed(_baked(drawing), 88)
