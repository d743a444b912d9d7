"""Where each building stands, the three small ones, and the plot of one that is not built."""

import math
from collections.abc import Callable
from typing import NamedTuple

from build_scripts.art.icons import icon
from build_scripts.art.rome.yard.halls import forge, infirmary
from build_scripts.art.rome.yard.materials import (
    GLOOM,
    MARBLE,
    RED,
    STONE,
    STRAW,
    arch,
    block,
    column,
    fire,
    masonry,
    pole,
    roof,
    shadow,
)
from build_scripts.art.rome.yard.perspective import (
    EDGE,
    floor,
    plane,
    seen,
    standing,
)
from build_scripts.art.rome.yard.props import post
from build_scripts.art.roses import props
from build_scripts.art.svg import (
    ellipse,
    filtered,
    line,
    mirrored,
    path,
    place,
    polygon,
    rect,
    spline,
)
from game.ui.drawing.palette import GOLD, IVORY, OXBLOOD


def _larder() -> str:
    """A ham, sausages and a second fire's worth of stores."""
    ham = props.daub("0,-44! 10,-20 26,14 0,34 -26,14 -10,-20", "#b8543a")
    links = "".join(ellipse(0, n * 17, 6, 10, "#8a3a26", EDGE, 2) for n in range(4))
    loaves = "".join(
        ellipse(x, -12, 20, 12, STRAW, EDGE, 2.5) + line(f"M{x - 9} -18l4 9m6 -11l2 10", EDGE, 1.5)
        for x in (-40, 0, 40)
    )
    return (
        place(ham, 22, -166, scale=0.7)
        + "".join(place(links, x, -184) for x in (-112, 108))
        + block((-124, -68, 248, 12), MARBLE)
        + place(loaves, 0, 10)
        + "".join(props.put(props.amphora(), x, -50, 0.56) for x in (-156, 156))
    )


def kitchen(x: float, z: float, level: int) -> str:
    """A bread oven and a cauldron, under a roof on posts."""
    dome = arch(-52, -62, 136, 96)
    pot = spline("36,-104! 104,-104! 108,-80 92,-62! 48,-62! 32,-80")
    face = (
        "".join(pole((edge, -196, 14, 196)) for edge in (-134, 120))
        + path(dome, "#dca06a", EDGE, 3)
        + path(dome, "url(#round)")
        + path(arch(-52, -62, 58, 54), GLOOM, EDGE, 3)
        + fire(-52, -62, 0.45)
        + line("M70 -196V-136M38 -104Q70 -166 102 -104", EDGE, 3)
        + path(pot, "url(#bronze)", EDGE, 3)
        + masonry((-124, -62, 248, 62), "#c27a4c", (42, 21))
    )
    if level > 1:
        face += _larder()
    eave = ((x - 120, 157, z - 12), (x + 120, 157, z - 12))
    ridge = ((x - 104, 166, z + 100), (x + 104, 166, z + 100))
    return standing(shadow(270, 240) + face, x, z, 0.8) + roof(eave, ridge)


def _offerings() -> str:
    """Gilding, garlands and a brazier on each side."""
    brazier = line("M-14 0L0 -70L14 0M0 0V-70", EDGE, 5) + fire(0, -80, 0.5)
    brazier += path("M-24 -82H24Q20 -62 0 -62T-24 -82Z", "url(#bronze)", EDGE, 3)
    garland = "".join(
        props.put(props.rose(), x, -170 - x * x / 190, 0.17) for x in range(-60, 61, 15)
    )
    return (
        garland
        + line("M-102 -209L0 -260L102 -209", GOLD, 8)
        + icon("eagle", 0, -228, 28, GOLD)
        + mirrored(icon("palmette", 98, -228, 44, GOLD) + place(brazier, 132, 4))
    )


def shrine(x: float, z: float, level: int) -> str:
    """A little temple, with a wreath and a flame for Nemesis."""
    face = (
        rect((-66, -190, 132, 140), OXBLOOD, EDGE, 3)
        + icon("laurel", 0, -146, 70, GOLD)
        + fire(0, -92, 0.42)
        + block((-22, -92, 44, 40), MARBLE)
        + "".join(place(column(), edge, -50, scale=0.4) for edge in (-68, 68))
        + block((-90, -52, 180, 34), MARBLE)
        + block((-104, -18, 208, 18), STONE)
        + path("M-100 -208L0 -258L100 -208Z", MARBLE, EDGE, 3)
        + path("M-62 -215L0 -246L62 -215Z", RED, EDGE, 2)
        + block((-94, -210, 188, 16), MARBLE)
    )
    if level > 1:
        face += _offerings()
    return standing(shadow(210, 260) + face, x, z, 0.78)


def _dummy() -> str:
    """It turns on its post, and hits back."""
    return (
        post()
        + props.put(props.helmet("iron"), 2, -268, 0.5)
        + props.put(props.shield("round"), -52, -206, 0.6)
        + props.put(props.sword("bronze"), 58, -236, 0.55, -80)
    )


def posts(x: float, z: float, level: int) -> str:
    """A raked ring with a rack of wooden swords. At the second level it has a kerb and a dummy."""

    def ring(radius: float) -> str:
        turns = (n * math.tau / 64 for n in range(64))
        return polygon(
            seen(x + radius * math.cos(t), 0, z - 50 + radius * 0.36 * math.sin(t)) for t in turns
        )

    raked = path(ring(400), "#c99a5a", opacity=0.36)
    raked += "".join(
        line(ring(reach), "#a87840", 1.6, opacity=0.3) for reach in range(130, 390, 28)
    )
    kerb = 5 * level**1.4
    raked += line(ring(400), "#94744c", kerb + 3) + place(line(ring(400), MARBLE, kerb), -1, -2)
    if level > 1:
        raked += line(ring(376), RED, 4, opacity=0.8)
    swords = "".join(props.put(props.sword("leather"), at, -66, 0.6, 90) for at in (-48, 48))
    rack = "".join(pole((edge, -104, 10, 106)) for edge in (-78, 68)) + pole((-84, -92, 168, 10))
    return raked + standing(rack + swords + (_dummy() if level > 1 else post()), x, z, 0.72)


class Site(NamedTuple):
    draw: Callable[[float, float, int], str]
    x: float
    z: float
    half_width: float


SITES = {
    "infirmary": Site(infirmary, -760, 1600, 290),
    "forge": Site(forge, 840, 1600, 320),
    "posts": Site(posts, 0, 130, 60),
    "kitchen": Site(kitchen, -630, 130, 112),
    "shrine": Site(shrine, 590, 130, 86),
}


def plot(site: Site) -> str:
    """Dug ground inside stakes and a cord, with the ghost of what could stand there."""
    left, right = site.x - site.half_width - 14, site.x + site.half_width + 14
    corners = floor(left, right, site.z - 56, site.z + 120)
    stake = (
        shadow(8, 50)
        + pole((-4.5, -46, 9, 48), "#b98a50")
        + path("M4 -44l20 7l-20 8Z", RED, EDGE, 1.5)
    )

    def cord(*numbers: int) -> str:
        taut = polygon((seen(corners[n][0], 28, corners[n][2]) for n in numbers), closed=False)
        return line(taut, EDGE, 4) + line(taut, IVORY, 2)

    def stakes(*numbers: int) -> str:
        return "".join(standing(stake, corners[n][0], corners[n][2]) for n in numbers)

    return (
        plane(corners, "#a87444", "#7c5430", 0.8)
        + cord(0, 3, 2, 1)
        + stakes(2, 3)
        + filtered(site.draw(site.x, site.z, 1), "plan")
        + cord(0, 1)
        + stakes(0, 1)
    )
