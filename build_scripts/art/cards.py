"""Playing cards, and the pieces of gear that illustrate them."""

from PIL import Image

from build_scripts.art.figure import armour, arms, body, helmets
from build_scripts.art.figure.pen import DEFINITIONS, Pen
from build_scripts.art.icons import icon
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.svg import (
    GLOSS,
    NONE,
    Box,
    circle,
    ellipse,
    inset,
    line,
    place,
    rect,
    render,
)
from game.ui.drawing.palette import INK

CARD: Box = (-26.6, -33.6, 53.2, 65.6)
SUIT_METALS = ("leather", "iron", "copper", "gold")
GEAR_SIDE, GEAR_MARGIN = 256, 8

_SLIP, _GROUND = "#d08a4a", "#33211b"


def _stock(face: str, edge: str) -> str:
    side = place(rect(CARD, edge, INK, 0.7, radius=5), 0, 1.6)
    return side + rect(CARD, face, INK, 0.4, radius=5)


def card_back() -> str:
    half = icon("palmette", 0, -12.5, 33, _SLIP)
    design = (
        half
        + place(half, turn=180)
        + ellipse(0, 0, 13, 8, _GROUND)
        + circle(0, 0, 4.5, _SLIP)
        + circle(0, 0, 1.6, _GROUND)
        + line("M-17 0H-8M8 0H17", _SLIP, 1.5)
    )
    return (
        _stock("#c9854a", "#8f7350")
        + rect(inset(CARD, 2.4), _GROUND, radius=3)
        + rect(inset(CARD, 5.2), NONE, "#c47a3e", 0.9, radius=1)
        + place(design, 0, -0.8)
        + rect(CARD, GLOSS, radius=5, opacity=0.7)
    )


def card_face() -> str:
    return _stock("#fbf3de", "#b39b72") + rect(CARD, GLOSS, radius=5, opacity=0.3)


def _gear(pen: Pen, metal: str) -> dict[str, str]:
    shield = pen.lit(arms.shield_face(pen, "scutum")) + arms.shield_fittings(pen, "scutum", metal)
    helmet = helmets.profile_crest(pen, "murmillo") + helmets.profile_helmet(pen, "murmillo", metal)
    boot = armour.boot(pen, metal) + place(armour.boot_cuff(pen, metal), 0, -100)
    arm = place(body.fist(pen), 0, 68) + armour.manica(pen, metal)
    return {
        "weapon": place(arms.weapon(pen, "gladius", metal), turn=-45, scale=(1, 1.25)),
        "shield": place(shield, turn=14, scale=(1.2, 0.9)),
        "head": pen.lit(helmet),
        "neck": place(pen.lit(armour.gorget(pen, metal, body.FRONTAL)), 0, 160, scale=1.3),
        "chest": place(pen.lit(armour.cuirass(pen, metal, body.FRONTAL)), 0, 70),
        "shoulder": place(pen.lit(armour.pauldron(pen, metal)), turn=-24, scale=(1.2, 1)),
        "arm": place(pen.lit(arm), turn=-130, scale=1.15),
        "leg": place(pen.lit(armour.greave(pen, metal)), turn=18, scale=(1.2, 1)),
        "foot": place(pen.lit(boot), scale=1.5),
    }


def _filling_canvas(drawing: str) -> Image.Image:
    bounds = render(drawing, (400, 400), (-200, -200, 400, 400)).getbbox()
    assert bounds is not None
    left, top, right, bottom = (edge - 200 for edge in bounds)
    side = max(right - left, bottom - top) * GEAR_SIDE / (GEAR_SIDE - 2 * GEAR_MARGIN)
    box = ((left + right - side) / 2, (top + bottom - side) / 2, side, side)
    return render(drawing, (GEAR_SIDE, GEAR_SIDE), box)


def sprites() -> Sprites:
    for name, drawing in (("back", card_back()), ("blank", card_face())):
        yield f"cards/{name}.png", weathered(render(drawing, (162, 204), (-27, -34, 54, 68)), 0.008)
    pen = Pen()
    for metal in SUIT_METALS:
        for piece, drawing in _gear(pen, metal).items():
            picture = _filling_canvas(DEFINITIONS + pen.outlined(drawing))
            yield f"cards/gear/{piece}_{metal}.webp", weathered(picture, 0.02, grit=0)
    for piece, drawing in _gear(Pen("black-figure"), "iron").items():
        yield f"cards/gear/{piece}_empty.webp", _filling_canvas(drawing)
