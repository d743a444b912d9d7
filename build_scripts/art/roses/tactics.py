"""The schools' tactics, as frescoes on a wall of each school's colour."""

from build_scripts.art.raster import Sprites
from build_scripts.art.roses import props
from build_scripts.art.roses.moves import (
    BRAWLER,
    HOPLOMACHUS,
    MURMILLO,
    RETIARIUS,
    SECUTOR,
    SWORDSMAN,
    THRAEX,
    doing,
)
from build_scripts.art.roses.props import put
from build_scripts.art.roses.staging import (
    FRAME,
    actor,
    cloud,
    crowd,
    finished,
    halo,
    moment,
    shower,
    spark,
    streaks,
)
from build_scripts.art.svg import NONE, inset, line, rect
from game.ui.drawing.palette import HOUSES, IVORY, tint
from game.ui.figures import Look

WIDTH = 330
WALLS = {
    "capua": "#a8485a",
    "messana": "#66884e",
    "magnus": "#6f4a86",
    "ravenna": "#3d7896",
    "pompeii": "#b5552c",
}


def _whole(look: Look, clip: str, progress: float, x: float, scale: float = 0.9) -> str:
    return actor(look, moment(look, clip, progress), x, 450, scale)


def _capua() -> dict[str, str]:
    return {
        "grand_entrance": put(props.gateway(), 360, 250, 1.5)
        + _whole(MURMILLO, "step", 0.25, 350, 0.78),
        "crowd_pleaser": crowd(WALLS["capua"])
        + actor(THRAEX, moment(THRAEX, "triumph", 1), 360, 590, 1.05),
        "martyrs_pose": _whole(Look(HOUSES[3], wounds=frozenset({"chest"})), "kneel", 1, 350, 1.15)
        + shower(12),
        "encore": put(props.horn(), 250, 260, 1.7) + put(props.mask(), 520, 290, 1.4, 14),
        "thrown_roses": shower(16, 4)
        + put(props.rose(), 190, 290, 1.8, 20)
        + put(props.rose(), 540, 300, 1.7, -30)
        + put(props.rose(), 370, 200, 2.6),
    }


def _messana() -> dict[str, str]:
    seam = line("M130 370Q360 320 590 380", "#8c2119", 12) + line(
        "".join(f"M{x} 322l26 62M{x + 26} 322l-26 62" for x in range(190, 520, 76)), IVORY, 7
    )
    return {
        "barley_diet": "".join(
            put(props.barley(), 360 + n * 80, 200, 1.4, n * 24) for n in (-1, 0, 1)
        )
        + put(props.bowl("#e6c880"), 360, 300, 1.9),
        "surgeon": put(props.staff(), 270, 240, 1.9) + put(props.bowl("#6fa04c"), 500, 340, 1.1),
        "padded_linen": put(props.corselet("linen"), 360, 250, 1.8),
        "second_breath": cloud(530, 150, 1, IVORY) + doing(BRAWLER, "triumph", 1, 290, 1),
        "stitches": seam + put(props.needle(), 360, 220, 2.2, 16),
    }


def _magnus() -> dict[str, str]:
    return {
        "imperial_armoury": put(props.shield(metal="gold"), 180, 260, 1.6, -10)
        + put(props.sword(), 570, 250, 1.7, -78)
        + put(props.helmet(), 380, 250, 1.7),
        "drillmaster": put(props.post(), 560, 280, 1.4)
        + _whole(SWORDSMAN, "strike", 0.5, 220, 1)
        + spark(528, 176, 0.7),
        "heavy_blade": put(props.sword("iron"), 360, 240, 3.2, -26) + spark(560, 130, 0.8),
        "reserves": "".join(
            _whole(look, "idle", 0, x)
            for look, x in ((HOPLOMACHUS, 520), (SECUTOR, 350), (MURMILLO, 170))
        ),
        "relentless": streaks(220, 200)
        + streaks(200, 320)
        + _whole(SECUTOR, "lunge", 0.5, 290, 1.05),
    }


def _ravenna() -> dict[str, str]:
    rope = "M290 130Q200 20 130 150T20 200"
    return {
        "boarding_hook": props.waves(420)
        + line(rope, "#d8bc84", 10)
        + put(props.hook(), 390, 230, 1.9, -42),
        "sea_legs": _whole(RETIARIUS, "stagger", 0.25, 370) + props.waves(430),
        "press_gang": _whole(BRAWLER, "hit", 0.2, 540, -0.9) + _whole(RETIARIUS, "cast", 0.5, 200),
        "salvage": put(props.amphora(), 540, 270, 1.4, 24)
        + put(props.chest(), 290, 260, 1.8, -6)
        + props.waves(420),
        "broadside": put(props.galley(), 350, 270, 2.1) + props.waves(430),
    }


def _pompeii() -> dict[str, str]:
    scrawl = line(
        "M430 120l22 64l22 -64M500 120v64M526 120l22 64l22 -64M590 184l22 -64l22 64m-36 -20h28"
        "M440 260v70M470 260v70M500 260v70M530 260v70M424 316l124 -44",
        IVORY,
        8,
    )
    rioters = "".join(put(props.torch(), x, 230, 1.6, turn) for x, turn in ((160, -16), (560, 14)))
    return {
        "graffiti": actor(MURMILLO, moment(MURMILLO, "idle", 0), 220, 440, 0.9, "black-figure")
        + scrawl,
        "ash_cloud": put(props.volcano(), 360, 340, 1.5)
        + cloud(360, 180, 0.8, "#8a7a74")
        + cloud(250, 100, 1.2, "#a0928a")
        + cloud(460, 92, 1.4, "#a0928a"),
        "pickpocket": put(props.purse(), 300, 250, 1.9, -12)
        + put(props.sword(), 500, 130, 1.2, 165)
        + put(props.coin(), 540, 330, 1.4),
        "street_brawl": _whole(Look(HOUSES[4]), "hit", 0.2, 480, -0.95)
        + _whole(BRAWLER, "lunge", 0.5, 230, 0.95)
        + spark(446, 170, 0.8),
        "riot": crowd(WALLS["pompeii"]) + rioters + put(props.amphora(), 360, 190, 1.3, 50),
    }


def sprites() -> Sprites:
    schools = (_capua(), _messana(), _magnus(), _ravenna(), _pompeii())
    for colour, scenes in zip(WALLS.values(), schools, strict=True):
        wall = halo(colour, 360, 240) + rect(inset(FRAME, 22), NONE, tint(colour, 0.5), 4)
        for name, scene in scenes.items():
            yield f"tactics/{name}", finished(wall + scene, WIDTH)
