"""The combat cards: a gladiator in the act, on his category's ground."""

from msgspec.structs import replace

from build_scripts.art import cast
from build_scripts.art.raster import Sprites
from build_scripts.art.roses import props
from build_scripts.art.roses.props import put
from build_scripts.art.roses.staging import (
    actor,
    arcade,
    cloud,
    crowd,
    finished,
    floor,
    moment,
    rays,
    shower,
    spark,
    streaks,
    sweep,
)
from build_scripts.art.svg import line, place
from game.ui.drawing.palette import HOUSES, IVORY, SAND
from game.ui.figures import Look
from game.ui.figures.pose import Arm, Leg, Pose
from game.ui.tables.roses.looks import CATEGORIES

WIDTH = 432

MURMILLO, THRAEX, SECUTOR = cast.MURMILLO, cast.THRAEX, cast.SECUTOR
RETIARIUS, HOPLOMACHUS = cast.RETIARIUS, cast.HOPLOMACHUS
SWORDSMAN = replace(MURMILLO, shield=None)
BRAWLER = Look(HOUSES[1], frozenset({("right_arm", "leather"), ("left_leg", "bronze")}))


def doing(look: Look, clip: str, progress: float, x: float, scale: float = 1.12) -> str:
    return actor(look, moment(look, clip, progress), x, scale=scale)


def _attacks() -> dict[str, str]:
    overhead = moment(MURMILLO, "strike", 0.42)._replace(
        hip=24 - 150j, right_leg=Leg(-120, 8, 22), left_leg=Leg(110), right_arm=Arm(136, 140)
    )
    return {
        "cleave": sweep("250,20! 470,30 610,170 620,330! 560,190 440,80")
        + doing(THRAEX, "kneel", 1, 600, -1.12)
        + actor(MURMILLO, overhead._replace(blade=-22), 230),
        "thrust": streaks(470, 232)
        + doing(THRAEX, "hit", 0.2, 610, -1.12)
        + doing(MURMILLO, "lunge", 0.5, 170, 1.2)
        + spark(548, 200, 0.8),
        "slash": sweep("330,40! 560,90 640,260 520,420! 570,260 510,130")
        + doing(THRAEX, "strike", 0.67, 210, 1.25),
        "lunge": streaks(190, 300)
        + actor(
            HOPLOMACHUS,
            moment(HOPLOMACHUS, "lunge", 0.5)._replace(
                hip=60 - 124j, lean=40, right_leg=Leg(-130, 8, 30), left_leg=Leg(150)
            ),
            190,
            450,
        ),
        "bash": streaks(170, 250)
        + doing(RETIARIUS, "stagger", 0.25, 540, -1.12)
        + doing(SECUTOR, "cast", 0.5, 190)
        + spark(478, 190),
        "net": doing(SECUTOR, "block", 0.3, 610, -1.05) + doing(RETIARIUS, "cast", 0.5, 160),
    }


def _defences() -> dict[str, str]:
    parrying = moment(SWORDSMAN, "idle", 0)._replace(
        right_arm=Arm(84, 118), left_arm=Arm(-60, -20), blade=-52
    )
    ducking = moment(RETIARIUS, "idle", 0)._replace(
        hip=-10 - 140j, lean=-40, nod=-8, right_leg=Leg(-110), left_leg=Leg(120), blade=-30
    )
    airborne = moment(THRAEX, "strike", 0.3)._replace(
        lean=16, right_leg=Leg(-130, 110, 70), left_leg=Leg(70, 96, 20)
    )
    high_thrust = moment(SWORDSMAN, "lunge", 0.5)._replace(left_arm=Arm(-110, -150), blade=-10)
    return {
        "parry": doing(THRAEX, "strike", 0.5, 690, -1.12)
        + actor(SWORDSMAN, parrying, 200)
        + spark(372, 150),
        "block": doing(HOPLOMACHUS, "lunge", 0.5, 830, -1.12)
        + doing(MURMILLO, "block", 0.3, 220, 1.2)
        + spark(410, 204),
        "dodge": streaks(330, 190, 180)
        + doing(SECUTOR, "lunge", 0.5, 640, -1.12)
        + actor(RETIARIUS, ducking, 270, 480),
        "leap": streaks(210, 330, -35)
        + sweep("110,440! 330,446 560,390! 330,420")
        + actor(THRAEX, airborne, 330, 470, 1),
        "riposte": sweep("250,330! 330,380 450,320 480,210! 430,300 330,350")
        + doing(SECUTOR, "stagger", 0.25, 590, -1.12)
        + actor(SWORDSMAN, high_thrust, 190)
        + spark(540, 196, 0.7),
    }


def _effects() -> dict[str, str]:
    ready = moment(BRAWLER, "lunge", 0.5)
    reaching = ready._replace(right_arm=Arm(78, 100), left_arm=Arm(84, 104))
    empty_handed, bare = replace(SECUTOR, weapon=None), Look(HOUSES[3], weapon=("gladius", "steel"))
    upward = moment(THRAEX, "lunge", 0.5)._replace(right_arm=Arm(100, 130), blade=-40)
    jeering = moment(bare, "triumph", 1)._replace(
        lean=-10, right_arm=Arm(-70, -110), left_arm=Arm(80, 150), blade=-150
    )
    resting = Pose(-8 - 116j, 14, Leg(-122, 22, 84), Leg(84), Arm(24, 96), Arm(40, 84), nod=20)
    bound = Look(HOUSES[0], frozenset({("left_arm", "linen"), ("left_thigh", "linen")}))
    ghost = doing(SWORDSMAN, "strike", 0.3, 400)
    return {
        "disarm": sweep("420,200! 430,90 520,40! 450,100")
        + doing(empty_handed, "hit", 0.2, 560, -1.12)
        + actor(THRAEX, upward, 150)
        + put(props.sword(), 470, 70, 0.9, -150),
        "grab": actor(replace(bare, weapon=None), moment(bare, "hit", 0.6), 430, scale=-1.15)
        + actor(BRAWLER, reaching, 170, scale=1.15),
        "shove": streaks(150, 240)
        + actor(MURMILLO, moment(MURMILLO, "fall", 0.38), 520, 470, -1.1)
        + actor(BRAWLER, reaching, 170)
        + spark(440, 200, 0.8),
        "feint": f'<g opacity="0.42">{ghost}</g>'
        + doing(SWORDSMAN, "lunge", 0.3, 230)
        + sweep("330,300! 470,370 650,300! 470,344"),
        "sand": doing(bare, "stagger", 0.25, 580, -1.12)
        + actor(BRAWLER, ready._replace(right_arm=Arm(96, 116)), 130)
        + cloud(420, 160, 0.5, SAND)
        + cloud(520, 130, 0.95, SAND),
        "taunt": actor(bare, jeering, 310, 590, 1.3)
        + line("M400 70l50 -26M412 100h62M402 128l46 22", IVORY, 8),
        "bind": actor(bound, resting, 250, 470, 1.3) + put(props.bandage(), 540, 380, 1.1),
        "rally": place(streaks(0, 0), 140, 130, turn=-90)
        + place(streaks(0, 0), 560, 130, turn=-90)
        + doing(SECUTOR, "kneel", 0.35, 330, 1.25),
        "salute": actor(MURMILLO, moment(MURMILLO, "triumph", 1), 320, 610, 1.08) + shower(22),
    }


def sprites() -> Sprites:
    for ground, scenes in (
        (rays(CATEGORIES["attack"].ground), _attacks()),
        (arcade(CATEGORIES["defence"].ground), _defences()),
        (crowd(CATEGORIES["effect"].ground), _effects()),
    ):
        for name, scene in scenes.items():
            yield f"cards/{name}", finished(ground + floor() + scene, WIDTH)
