"""The owners of the rival schools: a bust of each, robed in each school's colour."""

from build_scripts.art.figure.faces import Face
from build_scripts.art.figure.pen import DEFINITIONS, Pen
from build_scripts.art.raster import Sprites
from build_scripts.art.roses.props import daub, put
from build_scripts.art.roses.sponsors import Sitter, bust, laurels
from build_scripts.art.svg import circle, line, path, render, spline
from game.ui.drawing.palette import GOLD, HOUSES, INK, IVORY

SIDE = 320
_VIEW = (-58, -52, 116, 116)


def _ampliatus(robe: str) -> Sitter:
    """Old and bald, with a leopard's skin on his shoulder and its claws' marks on his crown."""
    pen = Pen(skin="#dba680")
    wrinkles = pen.lines("skin", "9,-17 18,-15", "10,-13 19,-12", "11,3 16,3", "16,8 12,16 12,22")
    claws = line("M-10 -24l7 9M-5 -26l7 9M0 -26l6 7", "#a8483a", 1.2)
    pelt = daub("-22,30! -6,40 2,60! -60,70! -48,42", "#dca848")
    spots = ((-20, 39), (-10, 47), (-30, 45), (-20, 52), (-38, 54), (-6, 56))
    pelt += "".join(circle(x, y, 2.2, "#8a5420", INK, 1.3) for x, y in spots)
    return Sitter(pen.skin, Face("#d8d0c2", "bald"), robe, IVORY, headwear=wrinkles + claws + pelt)


def _batiatus(robe: str) -> Sitter:
    brooch = circle(-14, 44, 5, GOLD, INK, 1.2) + circle(-14, 44, 2, "#b02e22")
    face = Face("#17100e", "curly", "beard")
    return Sitter("#bd7e4f", face, robe, GOLD, headwear=laurels() + brooch)


def _julia(robe: str) -> Sitter:
    diadem = daub("-6,-31! 8,-42 22,-30 21,-19! 10,-27", GOLD) + circle(12, -33, 2.2, "#b02e22")
    pearls = "".join(
        circle(x, 34 - (x - 2) ** 2 / 42, 2.3, IVORY, INK, 0.7) for x in range(-14, 13, 4)
    )
    face = Face("#7a3a1c", "knotted", "earring")
    return Sitter("#e8b48c", face, robe, GOLD, headwear=diadem + pearls, woman=True)


def _scaurus(robe: str) -> Sitter:
    """Hollow in the cheek, with a nose for his trade and a gold fish on a chain."""
    pen = Pen(skin="#cf9a68", hair="#4a4038")
    nose = path(spline("19,-6! 29,-1 33,9! 21,10!"), pen.skin)
    nose += line(spline("21.5,-5 29,-1 33,9! 22,10!", closed=False), INK, 1.7)
    cheek = pen.glaze("4,7! 15,8 11,22!", light=False) + pen.lines("skin", "5,6 12,9 11,21")
    goatee = pen.shape("14,25! 22,21! 25,38!", "hair", 1.2)
    fish = line("M-14 32Q-6 44 6 44", GOLD, 1.6) + path(
        "M16 47Q8 39 -1 46L-6 42V52L-1 48Q8 55 16 47Z", GOLD, INK, 1
    )
    extras = nose + cheek + goatee + fish
    return Sitter(pen.skin, Face(pen.hair, "cropped"), robe, IVORY, headwear=extras)


SITTERS = {"ampliatus": _ampliatus, "batiatus": _batiatus, "julia": _julia, "scaurus": _scaurus}


def sprites() -> Sprites:
    for name, sitter in SITTERS.items():
        for house in HOUSES:
            drawing = DEFINITIONS + put(bust(sitter(house.colour)), 0, 0)
            yield f"lanistae/{name}_{house.name}.webp", render(drawing, (SIDE, SIDE), _VIEW)
