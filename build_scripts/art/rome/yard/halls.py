"""The two buildings that stand against the far colonnade, at either level."""

import math

from build_scripts.art.frames import meander
from build_scripts.art.icons import icon
from build_scripts.art.rome.yard.materials import (
    LEAVES,
    MARBLE,
    PLASTER,
    RED,
    SHADOW,
    STONE,
    STRAW,
    TILE,
    WOOD,
    arch,
    block,
    column,
    fire,
    flaked,
    foliage,
    masonry,
    pole,
    roof,
    smoke,
    voussoirs,
)
from build_scripts.art.rome.yard.perspective import (
    EDGE,
    NORTH,
    Spot,
    floor,
    plane,
    seen,
    side,
    standing,
)
from build_scripts.art.roses import props
from build_scripts.art.svg import (
    NONE,
    blurred,
    circle,
    clipped,
    ellipse,
    line,
    mirrored,
    path,
    place,
    rect,
    spline,
)
from game.ui.drawing.palette import GOLD, HOUSES, INK, IVORY, shade


def _shell(x: float, z: float, half: float, height: float, colour: str) -> str:
    """The shadow of a building that stands against the colonnade, and the one side that shows."""
    inner = x - math.copysign(half, x)
    cast: list[Spot] = [
        (x - half, 0, z - 30),
        (x + half, 0, z - 30),
        (x + half + 260, 0, NORTH - 50),
        (x, 0, NORTH),
    ]
    flank = plane(side(inner, z, NORTH, 0, height), shade(colour, 0.38 if x < 0 else 0.08))
    footing = plane(floor(x - half - 20, x + half + 50, z - 110, z), SHADOW, NONE, 0.3)
    return blurred(plane(cast, SHADOW, NONE, 0.45), 3) + blurred(footing, 7) + flank


def _portico() -> str:
    """Marble, gilding and a physician's herbs."""
    herbs = foliage(1, -62, 34, 20) + block((-40, -44, 80, 44), TILE, 5)
    return (
        block((-318, -424, 636, 50), MARBLE)
        + meander(-300, -414, 30, 20, HOUSES[2].colour)
        + mirrored("".join(place(column(), x, -12, scale=1.01) for x in (196, 280)))
        + mirrored(icon("palmette", 316, -486, 84, GOLD) + place(herbs, 238, 14))
        + line("M-236 -452L0 -566L236 -452Z", GOLD, 7)
        + mirrored(icon("laurel", 104, -480, 48, GOLD))
    )


def infirmary(x: float, z: float, level: int) -> str:
    curtain = path(
        spline("166,-310! 30,-310! 70,-236 146,-150! 132,-70 128,-14! 166,-14!"),
        HOUSES[2].colour,
        EDGE,
        3,
    )
    curtain += line(
        "M70 -306Q96 -224 152 -156M116 -306Q128 -220 157 -156M153 -140L145 -20", LEAVES[0], 3
    )
    curtain += line("M142 -150H168", GOLD, 8)
    jars = "".join(
        props.put(jar, -14 + n * 44, -160 - height, 0.24)
        for n, (jar, height) in enumerate(
            ((props.amphora(), 24), (props.bowl(LEAVES[2]), 18), (props.amphora(), 24))
        )
    )
    ward = (
        rect((-165, -310, 330, 310), "#5c3620", EDGE, 3)
        + rect((-165, -50, 330, 50), "#8a6240")
        + jars
        + block((-44, -160, 146, 9), WOOD)
        + "".join(pole((leg, -70, 13, 52)) for leg in (-124, 118))
        + block((-130, -76, 268, 16), WOOD)
        + block((-126, -102, 260, 28), IVORY, 12)
        + block((-40, -106, 174, 40), RED, 9)
        + block((-122, -120, 60, 24), IVORY, 12)
        + rect((-165, -290, 330, 130), "url(#eaves)")
    )
    face = (
        rect((-290, -430, 580, 430), PLASTER, EDGE, 3)
        + rect((-290, -130, 580, 130), RED, EDGE, 3)
        + rect((-290, -144, 580, 14), STRAW, EDGE, 2)
        + flaked(-218, -270)
        + ward
        + mirrored(curtain)
        + block((-186, -326, 372, 20), WOOD)
        + "".join(pole((edge, -430, 30, 430), MARBLE) for edge in (-294, 264))
        + rect((-290, -420, 580, 44), "url(#eaves)", opacity=0.6)
        + path("M-318 -440L0 -590L318 -440Z", MARBLE, EDGE, 3)
        + path("M-236 -452L0 -566L236 -452Z", shade(HOUSES[2].colour, 0.25), EDGE, 3)
        + circle(0, -500, 52, IVORY, EDGE, 3)
        + props.put(props.staff(), 0, -500, 0.45)
        + block((-318, -444, 636, 24), MARBLE)
        + line("M-330 -446L0 -602L330 -446", EDGE, 24)
        + line("M-330 -446L0 -602L330 -446", TILE, 17)
        + block((-306, -14, 612, 22), STONE)
    )
    if level > 1:
        face += _portico()
    slope = roof(
        ((x + 330, 446, z), (x + 330, 446, NORTH + 150)),
        ((x, 602, z), (x, 602, NORTH + 300)),
        shade(TILE, 0.14),
    )
    return _shell(x, z, 290, 440, PLASTER) + slope + standing(face, x, z)


def _armoury() -> str:
    """A master's work, hung out for show."""
    shields = "".join(
        props.put(props.shield("round", "gold"), x, -352, 0.62) for x in (-270, 20, 120, 220)
    )
    stand = pole((-6, -150, 12, 150)) + block((-40, -12, 80, 14), WOOD)
    stand += props.put(props.corselet("gold"), 0, -130, 0.62)
    stand += props.put(props.helmet(), 0, -226, 0.62)
    return shields + place(stand, 300, 16) + place(stand, -316, 16, scale=(-1, 1))


def forge(x: float, z: float, level: int) -> str:
    mouth = arch(-130, -70, 220, 230)
    coals = "".join(
        circle(-226 + n * 16, -76 - n % 2 * 7, 11, ("#f9a22e", "#b0301a")[n % 2]) for n in range(13)
    )
    hearth = (
        path(mouth, "#4a160a")
        + fire(-178, -76, 1.1)
        + fire(-84, -76, 1.2)
        + fire(-130, -72, 1.8)
        + coals
    )
    arms = "".join(props.put(props.sword(), 66 + n * 44, -200, 0.75, 90) for n in range(3))
    face = (
        masonry((-320, -420, 640, 420), "#a98a68")
        + clipped(hearth, path(mouth, INK))
        + line(mouth, EDGE, 3)
        + voussoirs(-130, -190, 110, "#b8603a")
        + masonry((-278, -72, 296, 72), "#b8603a", (46, 18))
        + rect((36, -306, 256, 236), "#3f2516", EDGE, 3)
        + block((36, -250, 256, 12), WOOD)
        + arms
        + props.put(props.shield("round"), 236, -150, 0.62)
        + props.put(props.helmet("bronze"), 236, -256, 0.5)
        + block((26, -76, 276, 16), WOOD)
        + "".join(pole((edge, -420, 28, 420)) for edge in (-328, 300))
        + rect((-328, -420, 656, 80), "url(#eaves)")
    )
    if level > 1:
        face += _armoury()
    chimney = masonry((-50, -720, 100, 240), "#b8603a", (40, 20)) + block(
        (-62, -738, 124, 22), STONE
    )
    chimney += rect((-50, -716, 100, 70), "url(#eaves)")
    glow = blurred(ellipse(-130, 30, 190, 40, "#ff9a3a", opacity=0.45), 16)
    return (
        _shell(x, z, 320, 420, "#a98a68")
        + plane(
            [(x - 320, 420, z), (x - 320, 570, z + 260), (x - 320, 420, NORTH + 100)], "#a98a68"
        )
        + standing(glow + face, x, z)
        + "".join(
            smoke(*seen(flue, 745, z + 300), 0.75, "#8a7470") + standing(chimney, flue, z + 300)
            for flue in (x + 170, x - 130)[:level]
        )
        + roof(
            ((x - 360, 424, z - 50), (x + 360, 424, z - 50)),
            ((x - 350, 580, z + 260), (x + 350, 580, z + 260)),
            "#b4502f",
        )
    )
