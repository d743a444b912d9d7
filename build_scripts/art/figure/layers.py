"""Every layer that the rig can ask for, as a drawing and as a baked picture."""

import functools
from collections.abc import Iterator

from PIL import Image

from build_scripts.art import materials
from build_scripts.art.figure import armour, armoury, arms, body, faces, helmets, scars
from build_scripts.art.figure.pen import DEFINITIONS, Pen, Style
from build_scripts.art.raster import Sprites, pixels, relit, rgb, to_picture, vignette, whitened
from build_scripts.art.svg import circle, place, render
from game.ui.drawing.palette import HOUSES
from game.ui.figures import rig
from game.ui.figures.canvases import CANVASES
from game.ui.figures.look import (
    ARMOUR_MATERIALS,
    ARMOURY,
    ARMS_MATERIALS,
    BOARD_SHIELDS,
    FACES,
    HELMETS,
    SKINS,
    WEAPONS,
    WOMEN,
)

PIXELS_PER_UNIT = 2
HELMET_SIZE, FACE_SIZE = 1.08, 1.2

Layers = Iterator[tuple[str, str, str]]
"""A bone, the layer's name and its drawing."""

_TORSOS = {"torso": body.TURNED, "torso_front": body.FRONTAL}


def _skin_layers(style: Style) -> Layers:
    for skin in SKINS:
        pen = Pen(style, skin=faces.SKIN_COLOURS[skin])
        drawings = {
            "thigh": body.thigh(pen),
            "shin": body.shin(pen),
            "foot": body.foot(pen),
            "upper_arm": body.upper_arm(pen),
            "forearm": body.forearm(pen),
            **{bone: body.torso(pen, middle) for bone, middle in _TORSOS.items()},
        }
        for bone, drawing in drawings.items():
            yield bone, skin, pen.lit(drawing)
        yield "fist", skin, body.fist(pen)
        if skin in WOMEN.values():
            for bone, middle in _TORSOS.items():
                yield bone, f"woman_{skin}", pen.lit(body.womans_torso(pen, middle))


def _face_layers(style: Style) -> Layers:
    for name, skin in FACES.items():
        face = faces.FEATURES[name]
        pen = Pen(style, skin=faces.SKIN_COLOURS[skin], hair=face.hair)
        for bone, draw in (("head", faces.profile_face), ("head_front", faces.front_face)):
            yield bone, name, place(draw(pen, face, woman=name in WOMEN), scale=FACE_SIZE)


def _team_layers(style: Style) -> Layers:
    for team in HOUSES:
        pen = Pen(style, team.colour)
        drawings = {
            "forearm": body.wristband(pen),
            "loincloth": body.loincloth(pen),
            **{bone: body.breastband(pen, middle) for bone, middle in _TORSOS.items()},
            **{kind: arms.shield_face(pen, kind) for kind in BOARD_SHIELDS},
        }
        for bone, drawing in drawings.items():
            yield bone, team.name, pen.lit(drawing)
        for bone, frontal in (("head", False), ("head_front", True)):
            ends = faces.ribbons(pen, frontal=frontal)
            yield bone, f"ribbons_{team.name}", place(ends, scale=FACE_SIZE)
            yield bone, team.name, place(faces.headband(pen, frontal=frontal), scale=FACE_SIZE)
        for kind in HELMETS:
            for bone, crest in (
                ("head", helmets.profile_crest),
                ("head_front", helmets.front_crest),
            ):
                yield (
                    bone,
                    f"{kind}_crest_{team.name}",
                    place(pen.lit(crest(pen, kind)), scale=HELMET_SIZE),
                )


def _armour_layers(pen: Pen) -> Layers:
    limbs = {
        "thigh": armour.cuisse,
        "shin": armour.greave,
        "foot": armour.boot,
        "upper_arm": armour.pauldron,
        "forearm": armour.manica,
        "galerus": armour.galerus,
    }
    trunk = {"cuirass": armour.cuirass, "plate": armour.breastplate, "gorget": armour.gorget}
    for material in ARMOUR_MATERIALS:
        for bone, limb_piece in limbs.items():
            yield bone, f"armour_{material}", pen.lit(limb_piece(pen, material))
        yield "shin", f"cuff_{material}", pen.lit(armour.boot_cuff(pen, material))
        for bone, middle in _TORSOS.items():
            for shape, trunk_piece in trunk.items():
                yield bone, f"{shape}_{material}", pen.lit(trunk_piece(pen, material, middle))
        for kind in HELMETS:
            for bone, helmet in (
                ("head", helmets.profile_helmet),
                ("head_front", helmets.front_helmet),
            ):
                yield (
                    bone,
                    f"{kind}_{material}",
                    place(pen.lit(helmet(pen, kind, material)), scale=HELMET_SIZE),
                )


def _arms_layers(pen: Pen) -> Layers:
    for metal in ARMS_MATERIALS:
        for kind in WEAPONS:
            yield kind, metal, arms.weapon(pen, kind, metal)
        for kind in BOARD_SHIELDS:
            yield kind, metal, arms.shield_fittings(pen, kind, metal)
        yield "net", metal, arms.net(pen, metal, spread=False)
        yield "net_spread", metal, arms.net(pen, metal, spread=True)
    for kind in ARMOURY:
        yield kind, "steel", armoury.DRAWINGS[kind](pen)
    yield "bow_drawn", "steel", armoury.bow(pen, drawn=True)


def _wound_layers() -> Layers:
    places = {
        "thigh": (2, 48, 0.9),
        "shin": (-3, 34, 0.75),
        "foot": (12, 5, 0.3),
        "upper_arm": (0, 14, 0.8),
        "galerus": (2, -4, 0.7),
        "forearm": (0, 18, 0.62),
        "head": (2, -4, 0.6),
        "head_front": (-6, -16, 0.6),
        "torso": (8, -88, 1.1),
        "torso_front": (4, -88, 1.1),
    }
    for bone, (x, y, size) in places.items():
        yield bone, "gash", place(body.gash(), x, y, scale=(max(size, 0.55), size))
    for bone in _TORSOS:
        yield bone, "neck_gash", place(body.gash(), 2, -128, scale=0.65)


def _scar_layers(pen: Pen) -> Layers:
    for (bone, scar), drawing in scars.on_body(pen).items():
        yield bone, scar, drawing
    for bone, frontal in (("head", False), ("head_front", True)):
        for scar, drawing in scars.on_face(pen, frontal=frontal).items():
            yield bone, scar, place(drawing, scale=FACE_SIZE)
        for scar, drawing in scars.on_visor(pen, frontal=frontal).items():
            yield bone, f"{scar}_visor", place(drawing, scale=HELMET_SIZE)


@functools.cache
def drawings(style: Style) -> dict[tuple[str, str], str]:
    pen = Pen(style)
    every = (
        *_skin_layers(style),
        *_face_layers(style),
        *_team_layers(style),
        *_armour_layers(pen),
        *_arms_layers(pen),
        *_wound_layers(),
        *_scar_layers(pen),
    )
    return {(bone, name): drawing for bone, name, drawing in every}


def posed(pieces: list[rig.Piece], style: Style = "painted") -> str:
    """A whole figure as one drawing, for pictures too large or too different for baked parts."""

    def drawn(piece: rig.Piece) -> str:
        layers = "".join(drawings(style)[piece.bone, name] for name in piece.layers)
        return place(
            layers,
            piece.at.real,
            piece.at.imag,
            turn=piece.turn,
            scale=(-1 if piece.mirrored else 1, 1),
        )

    mesh = "".join(drawn(piece) for piece in pieces if piece.is_mesh)
    solid = "".join(drawn(piece) for piece in pieces if not piece.is_mesh)
    return DEFINITIONS + mesh + Pen(style).outlined(solid)


def _baked(bone: str, name: str, drawing: str) -> Image.Image:
    canvas = CANVASES[bone]
    size = canvas[2] * PIXELS_PER_UNIT, canvas[3] * PIXELS_PER_UNIT
    picture = render(DEFINITIONS + drawing, size, canvas)
    bounds = picture.getbbox()
    if not bounds or min(bounds[:2]) == 0 or bounds[2] == size[0] or bounds[3] == size[1]:
        raise ValueError(f"{bone}/{name} covers {bounds}, which does not fit its canvas of {size}")
    return picture


def _roundel(side: int) -> Image.Image:
    stones = pixels(materials.tesserae((side, side), courses=15))[..., :3] / 255
    return relit(to_picture(stones**0.7 * rgb("#f6d99a")), vignette((side, side), 0.3))


def sprites() -> Sprites:
    for (bone, name), drawing in drawings("painted").items():
        yield f"figures/{bone}/{name}.webp", _baked(bone, name, drawing)
    yield "figures/roundel.webp", _roundel(384)
    yield "figures/roundel_mask.png", whitened(render(circle(96, 96, 88, "#ffffff"), (192, 192)))
