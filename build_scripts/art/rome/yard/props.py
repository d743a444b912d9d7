"""What a gladiator works with. Each stands on the origin, in the yard's units."""

from build_scripts.art.rome.yard.materials import IRON, RED, STONE, STRAW, block, pole, shadow
from build_scripts.art.rome.yard.perspective import EDGE
from build_scripts.art.roses import props
from build_scripts.art.svg import GLOSS, circle, ellipse, line, path, place, rect, spline
from game.ui.drawing.palette import IVORY, shade


def post() -> str:
    """A notched stake, padded with straw."""
    straw = "".join(f"M{dx} -214l{dx / 7:.1f} 108" for dx in range(-21, 22, 7))
    return (
        shadow(34, 270)
        + ellipse(0, 0, 42, 11, "#bf945a", "#94744c", 1.5)
        + pole((-58, -232, 116, 13))
        + pole((-17, -270, 34, 272), "#9a6636")
        + ellipse(0, -270, 17, 5, "#dcb27c", EDGE, 2.5)
        + line("M-16 -250l15 6M4 -84l12 -7M-16 -62l17 5M-4 -30v22", EDGE, 2)
        + pole((-28, -214, 56, 110), STRAW)
        + line(straw, shade(STRAW, 0.35), 1.4)
        + "".join(pole((-30, y, 60, 7), "#d8bc84") for y in (-202, -122))
        + circle(0, -160, 17, IVORY, RED, 6)
        + circle(0, -160, 5, RED)
    )


def bench() -> str:
    legs = "".join(pole((edge, -62, 16, 62)) for edge in (-112, 96))
    return shadow(230, 70) + legs + block((-130, -78, 260, 20), "#b07a42", 3)


def anvil() -> str:
    iron = spline("-66,-132! 48,-132! 48,-114! 24,-106 22,-88 38,-74! -36,-74! -18,-90 -24,-110")
    return (
        shadow(84, 130)
        + pole((-44, -76, 88, 78))
        + path(iron, IRON, EDGE, 3)
        + path(iron, GLOSS)
        + rect((-40, -140, 76, 8), "#f9a22e", "#b0301a", 2, radius=3)
    )


def stake() -> str:
    """All that a school without training posts has to hit."""
    notches = line("M-14 -210l14 6M3 -170l12 -7M-14 -140l16 5M-4 -60v30", EDGE, 2)
    return shadow(30, 240) + pole((-15, -244, 30, 246), "#9a6636") + notches


def gallows() -> str:
    """The sack swings from the end of its beam."""
    return shadow(20, 260) + pole((30, -280, 18, 282)) + pole((-26, -290, 80, 16))


def sack() -> str:
    bag = spline("-8,-222! 8,-222! 28,-190 30,-136 0,-120 -30,-136 -28,-190")
    return (
        line("M0 -280V-220", EDGE, 4)
        + path(bag, STRAW)
        + path(bag, "url(#round)", EDGE, 3)
        + line("M-12 -216H12M-18 -170l10 8M-8 -170l-10 8", EDGE, 3)
    )


def hurdles() -> str:
    hurdle = shadow(50, 50) + pole((-26, -56, 8, 58)) + pole((18, -56, 8, 58))
    hurdle += block((-32, -54, 64, 12), IVORY) + rect((-10, -53, 20, 10), RED)
    return place(hurdle, 24, -12, scale=0.9) + place(hurdle, -8, 6)


def stone() -> str:
    """It is lifted, so it has no shadow and its middle is the origin."""
    lump = spline("-56,6 -44,-22 -4,-30 42,-22 57,4 36,25 -34,25")
    cracks = line("M-20 -18l12 12l-6 12M22 -8l14 10", shade(STONE, 0.5), 2)
    return path(lump, "#a39a8c") + path(lump, GLOSS, EDGE, 3) + cracks


def strongbox() -> str:
    return shadow(90, 70) + props.put(props.chest(), 0, -38, 0.5)


def bouquets() -> str:
    roses = ((-34, -8, 0), (6, 0, 70), (36, -14, 150))
    wreath = place(props.put(props.wreath(), 0, 0, 0.4), 0, -22, scale=(1, 0.55))
    return wreath + "".join(props.put(props.rose(), x, y, 0.3, turn) for x, y, turn in roses)


PROPS = (post, stake, bench, anvil, gallows, sack, hurdles, stone, strongbox, bouquets)
