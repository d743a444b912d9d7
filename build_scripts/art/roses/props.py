"""Things, painted like the figures. Each is about 200 units across and centred on the origin."""

from build_scripts.art.figure import armour, arms, body, helmets
from build_scripts.art.icons import LEAF, icon
from build_scripts.art.roses.staging import PEN, ROSE
from build_scripts.art.svg import circle, ellipse, line, mirrored, path, place, rect, spline
from game.ui.drawing.palette import CLAY, GLAZE, GOLD, INK, IVORY, shade, tint

GREEN, SEA = "#5d8040", "#2f7fa0"


def put(thing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return place(PEN.outlined(thing), x, y, turn=turn, scale=scale)


def daub(points: str, colour: str) -> str:
    return PEN.lit(path(spline(points), colour, INK, 2))


def sword(metal: str = "steel") -> str:
    return place(arms.weapon(PEN, "gladius", metal), -66, scale=1.4)


def shield(kind: str = "scutum", metal: str = "bronze") -> str:
    return PEN.lit(arms.shield_face(PEN, kind)) + arms.shield_fittings(PEN, kind, metal)


def helmet(metal: str = "gold", kind: str = "murmillo") -> str:
    drawing = helmets.profile_crest(PEN, kind) + helmets.profile_helmet(PEN, kind, metal)
    return place(PEN.lit(drawing), 12, 30, scale=1.4)


def corselet(material: str) -> str:
    return place(PEN.lit(armour.cuirass(PEN, material, body.FRONTAL)), 0, 100, scale=1.4)


def rose() -> str:
    lobe = daub("0,4! -24,-14 -18,-38 0,-42 18,-38 24,-14", ROSE)
    whorls = "".join(
        place(lobe, turn=turn + 37 * ring, scale=size)
        for ring, size in enumerate((1, 0.7, 0.42))
        for turn in range(0, 360, 72)
    )
    leaves = mirrored(place(path(LEAF, GREEN, INK, 0.8), 0, 20, turn=125, scale=2.3))
    return leaves + whorls + circle(0, 0, 5, shade(ROSE, 0.5))


def wreath(colour: str = GOLD) -> str:
    pair = mirrored(place(path(LEAF, colour, INK, 1.1), turn=28, scale=1.5))
    branch = "".join(place(place(pair, 76), turn=turn) for turn in range(-48, 90, 19))
    return mirrored(branch + daub("0,76! 26,70 44,104! 22,100!", ROSE))


def amphora() -> str:
    handle = line("M16 -78Q52 -84 40 -36", INK, 12) + line("M16 -78Q52 -84 40 -36", CLAY, 7)
    jar = "-22,-98! 22,-98! 15,-84 16,-58 50,-34 48,20 12,82! 22,98! -22,98! -12,82! -48,20 "
    return (
        mirrored(handle)
        + daub(jar + "-50,-34 -16,-58 -15,-84", CLAY)
        + path("M-53 -24H53L48 20H-48Z", GLAZE)
        + icon("palmette", 0, -1, 42, CLAY)
    )


def grapes() -> str:
    rows = ((-30, 4), (-8, 4), (14, 3), (36, 2), (56, 1))
    berries = "".join(
        circle(x, y, 14, "#7a3a86", INK, 2) + circle(x - 4, y - 5, 3.5, "#d9b4e0")
        for y, count in reversed(rows)
        for x in range(-12 * (count - 1), 12 * count, 24)
    )
    return mirrored(place(path(LEAF, GREEN, INK, 0.8), 0, -36, turn=50, scale=2.2)) + berries


def coin() -> str:
    return PEN.disc(0, 0, 26, 26, "gold") + icon("laurel", 0, 0, 38, "#8d5f24")


def purse() -> str:
    bag = "-20,-46! -38,-82! -12,-74 4,-86 20,-74 40,-82! 20,-46! 62,0 66,58 0,80 -66,58 -62,0"
    folds = PEN.lines("wood", "-10,-40 -30,0 -34,36", "10,-40 26,-6 30,20")
    cord = arms.cords(PEN, ["-24,-46 0,-42 24,-46", "8,-44 36,-30 44,-4"])
    return daub(bag, "#96623a") + folds + cord + place(coin(), 56, 62) + place(coin(), 14, 74)


def scroll() -> str:
    writing = "".join(line(f"M-48 {y}h{96 - y % 26}", "#6d5238", 4) for y in range(-40, 50, 20))
    rod = rect((66, -84, 9, 168), "#80532e", INK, 2, radius=4)
    rod += daub("56,-68! 86,-68! 86,68! 56,68!", IVORY)
    return daub("-64,-62! 0,-58 64,-62! 64,62! 0,66 -64,62!", "#ecdab0") + writing + mirrored(rod)


def lyre() -> str:
    strings = PEN.bars("linen", *(f"{x},-62 {x * 0.7},60" for x in (-21, -7, 7, 21)))
    horn = PEN.shape("20,70! 62,36 60,-10 42,-52 60,-92! 30,-62 40,-8 38,24 10,44!", "gold")
    bar = rect((-56, -68, 112, 9), "#80532e", INK, 2, radius=4)
    return mirrored(PEN.lit(horn)) + bar + PEN.disc(0, 64, 42, 28, "wood") + strings


def bowl(contents: str) -> str:
    dish = daub("-92,0! 92,0! 66,46 26,62! 34,76! -34,76! -26,62! -66,46", CLAY)
    heap = daub("-82,2! -46,-26 0,-40 46,-26 82,2!", contents)
    return heap + dish + path("M-87 12H87L76 32H-76Z", GLAZE)


def barley() -> str:
    grain = mirrored(line("M6 -20L22 -62", GOLD, 1.6) + place(path(LEAF, GOLD, INK, 1.4), turn=28))
    return line("M0 110V-50", "#b4923a", 5) + "".join(
        place(grain, 0, y) for y in range(-60, 20, 15)
    )


def staff() -> str:
    """With the serpent of Aesculapius."""
    coils = spline("6,84 -22,62 22,34 -26,2 26,-30 -20,-58 14,-76", closed=False)
    return (
        rect((-6, -104, 12, 208), "#80532e", INK, 2, radius=6)
        + line(coils, INK, 17)
        + line(coils, "#6fa04c", 12)
        + daub("8,-86 30,-86 42,-76! 26,-68 8,-68", "#6fa04c")
        + circle(26, -79, 2.4, INK)
    )


def bandage() -> str:
    tail = daub("0,-2! 60,20 120,6! 112,50! 56,62 -6,42!", IVORY)
    turns = "".join(circle(-24, 0, radius, "none", "#6d5238", 1.6) for radius in (8, 19, 30))
    return tail + PEN.disc(-24, 0, 44, 44, "linen") + turns


def needle() -> str:
    thread = spline("-78,0 -100,-40 -50,-66 -10,-36 40,-70 90,-50", closed=False)
    steel = PEN.shape("-94,0 -78,-8 0,-5 104,0! 0,5 -78,8", "steel")
    return steel + ellipse(-78, 0, 9, 2.6, INK) + line(thread, ROSE, 4)


def hook() -> str:
    fluke = PEN.shape("0,84! 50,66 70,16! 82,22! 66,-22! 46,18! 57,16! 42,54 0,66!", "iron")
    shank = PEN.shape("-7,-66! 7,-66! 8,80! 0,94! -8,80!", "iron")
    return mirrored(PEN.lit(fluke)) + shank + circle(0, -80, 16, "none", "#8f9ca6", 8)


def galley() -> str:
    hull = "-112,-34! -98,-4 -70,22! 84,22! 100,-20! 106,24! 128,48! 70,56! -70,54 -108,20"
    oars = line("".join(f"M{x} 38l-22 44" for x in range(-54, 76, 18)), "#d8bc84", 4)
    stripes = "".join(line(f"M{x} -90q16 44 0 86", "#b02e22", 13) for x in (-34, 2, 38))
    return (
        rect((-3, -112, 7, 140), "#80532e", INK, 2)
        + daub("-58,-94! 58,-94! 68,-48 58,0! 0,-6 -58,0! -50,-48", IVORY)
        + stripes
        + line("M-68 -95H68", "#80532e", 7)
        + daub(hull, "#80532e")
        + line("M-76 30H92", GOLD, 4)
        + ellipse(92, 38, 8, 5, IVORY, INK, 1.5)
        + oars
    )


def waves(top: float) -> str:
    crests = "q30 0 44 -30q16 -20 34 -6q-20 6 -12 22q6 14 24 14" * 10
    return "".join(
        path(f"M{-90 + 45 * row} {top + 44 * row}{crests}V480H-90Z", tint(SEA, light), INK, 3)
        for row, light in enumerate((0.3, 0.1))
    )


def chest() -> str:
    hoard = "".join(place(coin(), x, -18 - x % 17, scale=0.8) for x in (-58, 54, -30, 28, 0))
    straps = mirrored(PEN.shape("50,-10! 68,-10! 68,76! 50,76!", "bronze"))
    return (
        daub("-90,-10! -78,-84! 78,-84! 90,-10!", "#4a2c18")
        + hoard
        + daub("-92,-10! 92,-10! 92,76! -92,76!", "#80532e")
        + PEN.lines("wood", "-90,20 90,20", "-90,48 90,48")
        + straps
        + PEN.disc(0, 12, 14, 17, "bronze")
    )


def flame() -> str:
    tongue = "0,30 -26,12 -24,-22! -12,-12 -6,-44 8,-70! 12,-36 28,-10 24,16"
    return daub(tongue, "#f0761e") + place(path(spline(tongue), "#ffd45a"), 0, 12, scale=0.55)


def torch() -> str:
    return place(flame(), 0, -56) + daub("-18,-34! 18,-34! 6,104! -6,104!", "#80532e")


def lamp() -> str:
    dish = PEN.shape("-70,10 -20,-12 30,-2 78,-8! 70,16 20,44! 28,56! -44,56! -36,44!", "bronze")
    return place(flame(), 66, -34, scale=0.8) + circle(-72, 4, 15, "none", GOLD, 7) + PEN.lit(dish)


def volcano() -> str:
    cone = daub("-210,110! -90,20 -36,-70! -8,-60 36,-72! 96,24 210,110!", "#6b5048")
    return cone + daub("-36,-70! -8,-60 36,-72! 52,-30! 26,-42 16,14! -2,-36 -40,-8!", "#f0761e")


def horn() -> str:
    """The cornu, which opened the games."""
    coil = "M-50 56A72 72 0 1 1 70 20M-50 56Q-20 84 20 72"
    bell = PEN.shape("-8,-80! 50,-88 92,-118! 104,-80 96,-42! 52,-64 -8,-64!", "gold")
    return line("M-56 -46L60 40", "#80532e", 8) + line(coil, INK, 16) + line(coil, GOLD, 11) + bell


def mask() -> str:
    face = daub("0,-78 56,-60 64,0 40,62 0,86 -40,62 -64,0 -56,-60", IVORY)
    eye = path("M12 -12Q28 -36 46 -12Q28 -20 12 -12Z", INK, INK, 4)
    brow = line("M10 -38Q30 -56 50 -34", INK, 4)
    grin = path("M-38 24Q0 40 38 24Q26 68 0 68Q-26 68 -38 24Z", INK)
    return face + mirrored(eye + brow) + grin + line("M-9 14Q0 22 9 14", INK, 3)


def standard() -> str:
    cloth = daub("-46,-14! 46,-14! 46,62! 0,74! -46,62!", "#b02e22")
    return (
        rect((-4, -40, 8, 170), "#80532e", INK, 2)
        + cloth
        + icon("laurel", 0, 26, 62, GOLD)
        + line("M-54 -16H54", GOLD, 7)
        + icon("eagle", 0, -68, 104, GOLD)
    )


def dice() -> str:
    return place(icon("die", 0, 0, 100, IVORY), -38, 22) + place(
        icon("die", 0, 0, 92, IVORY), 44, -26, turn=28
    )


def post() -> str:
    """The palus, at which recruits drilled."""
    notches = PEN.lines("wood", "-18,-60 4,-50", "-18,-24 8,-30", "-4,10 18,18", width=3)
    return daub("-20,-130! 0,-138 20,-130! 22,130! -22,130!", "#96623a") + notches


def gateway() -> str:
    column = daub("104,-90! 140,-90! 144,150! 100,150!", IVORY)
    column += line("M114 -80V146M130 -80V146", "#b39b72", 2)
    gable = daub("-164,-90! -164,-108! 0,-156! 164,-108! 164,-90!", IVORY)
    light = rect((-104, -92, 208, 242), "#ffe9a8")
    return light + mirrored(column) + gable + icon("laurel", 0, -120, 44, GREEN)
