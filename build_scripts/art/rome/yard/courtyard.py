"""What the yard has in every city: sand, colonnades and the gatehouse."""

import math
from random import Random

from build_scripts.art.frames import meander
from build_scripts.art.icons import LEAF, icon
from build_scripts.art.rome.yard.materials import (
    GLOOM,
    LEAVES,
    MARBLE,
    PLASTER,
    SHADOW,
    STONE,
    TILE,
    arch,
    block,
    column,
    cypress,
    foliage,
    masonry,
    roof,
    shadow,
    voussoirs,
)
from build_scripts.art.rome.yard.perspective import (
    EAST,
    EDGE,
    NORTH,
    PORCH,
    VANISHING,
    WEST,
    floor,
    front,
    plane,
    side,
    standing,
)
from build_scripts.art.roses import props
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    blurred,
    circle,
    clipped,
    ellipse,
    line,
    path,
    place,
    rect,
    spline,
)
from game.ui.drawing.palette import GOLD, INK, IVORY, OXBLOOD, Team, mix, shade

_GATE = NORTH - 110


def _ground() -> str:
    rng, marks = Random(2), ""
    for _ in range(46):
        x, y = rng.uniform(-330, 1490), rng.uniform(610, 1080)
        colour = rng.choice(("#c6975a", "#f8e0a8"))
        marks += ellipse(x, y, rng.uniform(50, 170), rng.uniform(8, 22), colour, opacity=0.34)
    marks = blurred(marks, 9)
    for _ in range(900):
        x, z, size = rng.uniform(-1400, 1600), rng.uniform(-250, NORTH), rng.uniform(1.2, 4.2)
        grit = ellipse(1.5, 1, size * 1.5, size * 0.8, SHADOW, opacity=0.25)
        grit += ellipse(0, 0, size * 1.3, size * 0.8, rng.choice(("#f8e8bc", "#bf945a", "#d6ac6c")))
        marks += standing(grit, x, z)
    for z in range(1190, NORTH - 110, 110):
        for x in range(-165, 165, 110):
            if rng.random() < (z - 1080) / 300:
                slab = floor(x + rng.uniform(2, 9), x + 104, z + rng.uniform(2, 12), z + 100)
                marks += plane(slab, mix("#dcc79c", STONE, rng.uniform(0, 0.7)), "#94744c", 0.85)
    return rect((-340, 420, 1840, 680), "url(#sand)") + marks


def _north_range() -> str:
    left, right, back = WEST - PORCH, EAST + PORCH, NORTH + PORCH
    wall = rect((left, -420, right - left, 420), "#c08a44") + rect(
        (left, -150, right - left, 150), OXBLOOD
    )
    wall += meander(left, -180, 26, int((right - left) / 26), "#5a2412")
    for x in range(left + 110, right, 300):
        wall += rect((x - 10, -256, 116, 256), "#d2b888", EDGE, 3) + rect((x, -244, 96, 244), GLOOM)
    wall += rect((left, -420, right - left, 420), "#3a140a", opacity=0.42)
    wall += rect((left, -380, right - left, 300), "url(#eaves)")
    return (
        standing(wall, 0, back)
        + plane(floor(left, right, NORTH - 50, back), "#9c7550")
        + plane(floor(left, right, NORTH - 50, NORTH + 70), "#dcc498", NONE)
        + plane(front(left, right, NORTH - 50, -18, 0), STONE)
        + "".join(standing(column(), x, NORTH) for x in range(WEST, EAST + 1, 150))
        + plane(front(left, right, NORTH, 360, 404), PLASTER)
        + plane(front(left, right, NORTH, 384, 404), SHADOW, NONE, 0.5)
        + roof(
            ((left, 410, NORTH - 40), (right, 410, NORTH - 40)),
            ((left, 560, back + 100), (right, 560, back + 100)),
        )
    )


def _wing(x: float, near: int) -> str:
    """A side colonnade. The sun is behind the western one."""
    out = math.copysign(1, x)
    wall, dusk = x + out * PORCH, 0.22 if x < 0 else 0
    drawing = plane(side(wall, near, NORTH + PORCH, 0, 420), "#74461f")
    drawing += plane(side(wall, near, NORTH + PORCH, 0, 150), shade(OXBLOOD, 0.35))
    for z in range(near, NORTH, 330):
        drawing += plane(side(wall, z, z + 130, 0, 244), GLOOM, STONE)
    drawing += plane(floor(wall, x - out * 50, near, NORTH), "#a8825a")
    drawing += plane(side(x - out * 50, near, NORTH - 50, -18, 0), shade(STONE))
    drawing += "".join(standing(column(), x, z) for z in range(NORTH, near, -235))
    drawing += plane(side(x, near, NORTH, 360, 404), shade(PLASTER, dusk))
    eave, ridge = x - out * 40, wall + out * 100
    return drawing + roof(
        ((eave, 410, NORTH - 40), (eave, 410, near)),
        ((ridge, 560, NORTH + PORCH + 100), (ridge, 560, near)),
        shade(TILE, dusk / 2),
    )


def _banner(team: Team) -> str:
    cloth = "M-36 0H36V190L0 222L-36 190Z"
    return (
        place(path(cloth, SHADOW, opacity=0.35), 8, 8)
        + path(cloth, team.colour, EDGE, 3)
        + line("M-28 8V186L0 210L28 186V8", GOLD, 3)
        + path(cloth, GLOSS)
        + icon(team.emblem, 0, 86, 52, IVORY)
        + rect((-46, -8, 92, 11), GILT, EDGE, 2, radius=5)
    )


def colours(team: Team) -> str:
    """The school's tablet and banners, which hang on the gatehouse."""
    hangings = (
        block((-150, -532, 300, 84), team.colour)
        + icon(team.emblem, 0, -488, 70, GOLD)
        + "".join(icon("laurel", x, -488, 52, GOLD) for x in (-96, 96))
        + "".join(place(_banner(team), x, -396) for x in (-178, 178))
    )
    return standing(hangings, 0, _GATE)


def _gatehouse() -> str:
    z, way = _GATE, arch(0, 0, 190, 350)
    street = (
        rect((-99, -360, 198, 360), "url(#sky)")
        + path(spline("-110,-100! -110,-170! -30,-186 110,-160! 110,-100!"), "#9aa06c")
        + rect((-99, -130, 198, 130), "#b7ae6c")
        + path("M-90 0Q-10 -80 4 -150H16Q30 -80 90 0Z", "#ecd8a8")
        + cypress(-50, -110, 0.9)
        + cypress(58, -120, 0.7)
        + line(way, shade(STONE, 0.5), 34)
    )
    face = (
        masonry((-225, -560, 450, 560), "#dcbf8a", (90, 46))
        + clipped(street, path(way, INK))
        + line(way, EDGE, 3)
        + voussoirs(0, -255, 95, MARBLE)
        + block((-238, -436, 476, 20), MARBLE)
        + rect((-225, -560, 450, 50), "url(#eaves)")
    )
    cap = roof(
        ((-262, 560, z - 40), (262, 560, z - 40)), ((-150, 680, z + 220), (150, 680, z + 220))
    )
    return standing(face, 0, z) + cap


def _potted() -> str:
    pot = spline("-38,-62! 38,-62! 34,-30 22,0! -22,0! -34,-30")
    blossom = "".join(
        circle(44 * math.sin(n * 2.4), -122 + 30 * math.cos(n * 3.7), 5, "#f08a8a")
        for n in range(13)
    )
    bush = foliage(1, -108, 34, 40) + blossom
    return (
        shadow(60, 150)
        + bush
        + path(pot, TILE)
        + path(pot, "url(#round)", EDGE, 3)
        + block((-43, -70, 86, 13), TILE, 4)
    )


def _amphorae() -> str:
    jars = ((-34, -66, -6), (22, -56, 3))
    return shadow(130, 110) + "".join(
        props.put(props.amphora(), x, y, 0.6, turn) for x, y, turn in jars
    )


def _vine() -> str:
    """It climbs a column and runs along the eave."""
    rng, leaves = Random(4), ""
    for n in range(190):
        x, y = (
            (rng.gauss(0, 15), -n * 4.6)
            if n < 84
            else (rng.uniform(-130, 150), rng.gauss(-392, 17))
        )
        leaf = path(LEAF, rng.choice(LEAVES[1:]), LEAVES[0], 1.6)
        leaves += place(leaf, x, y, turn=rng.uniform(0, 360), scale=(1.2, 0.75))
    return leaves


def _shade_of_a_tree() -> str:
    """It stands behind the eye, and darkens the near corners."""
    rng, dapples = Random(8), ""
    for _ in range(300):
        x = rng.uniform(-340, 1500)
        y = 1060 - abs(rng.gauss(0, 22 + 95 * min(1, abs(x - VANISHING[0]) / 760) ** 2))
        dapples += ellipse(x, y, rng.uniform(24, 70), rng.uniform(6, 15), SHADOW)
    return f'<g opacity=".24">{blurred(dapples, 4)}</g>'


def _sunbeams() -> str:
    beams = ((-60, 150), (170, 70), (330, 110))
    light = "".join(
        path(f"M{x} 0h{wide}l{700 + wide} 900h{-2.2 * wide}Z", "#fff0c0", opacity=0.06)
        for x, wide in beams
    )
    return blurred(light, 16)


def courtyard() -> str:
    """It is clear above the roofs."""
    return (
        _ground()
        + _shade_of_a_tree()
        + _north_range()
        + blurred(plane(floor(WEST, WEST + 330, 100, NORTH - 50), SHADOW, NONE, 0.36), 2)
        + _wing(WEST, 200)
        + _wing(EAST, 1200)
        + standing(_vine(), WEST, NORTH - 470, 0.96)
        + _gatehouse()
        + "".join(standing(_potted(), x, NORTH - 230) for x in (-270, 270))
        + standing(_amphorae(), 1290, 1760)
        + _sunbeams()
    )
