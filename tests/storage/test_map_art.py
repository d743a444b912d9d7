"""A mapmaker's own tile pictures."""

import json
import re

import pytest
from PIL import Image

from game import api
from game.match.checking import check_file
from game.rules.floorplan import MapArt
from game.rules.hexes import outline_of
from game.storage import maps
from game.storage.map_art import decoded
from tests.storage.test_maps import every_game, shipped, stored, tiles_of

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
ACROSS, DOWN, DIAGONAL, THIRD_TURN = (1 << bit for bit in (31, 30, 29, 28))
MIDDLE = (4, 4)
COLLECTION = '<tile id="1"><image source="art/own.png"/></tile>'


def quartered(size):
    """Red at the top left, and clockwise from there green, yellow and blue."""
    quarters = Image.new("RGB", (2, 2))
    quarters.putdata([RED, GREEN, BLUE, YELLOW])
    return quarters.resize(size, Image.Resampling.NEAREST)


def decorated(home, game="pits", tileset=COLLECTION, about="", flips=0, layer="", picture=None):
    """The game's usual arena, with the second tile of a tileset of its own over every cell."""
    text = shipped(game)
    size = tuple(int(n) for n in re.search(r'tilewidth="(\d+)" tileheight="(\d+)"', text).groups())
    cells = ",".join([str(101 | flips)] * len(tiles_of(text)))
    own = f'<tileset firstgid="100" {about}>{tileset}</tileset>'
    own += f'<layer {layer}><data encoding="csv">{cells}</data></layer></map>'
    path = stored(home, text.replace("</map>", own))
    (path.parent / "art").mkdir(exist_ok=True)
    (picture or quartered(size)).save(path.parent / "art/own.png")
    return path


def corners(path, game="pits"):
    """The colours of a cell's quarters, in reading order."""
    info = api.GAMES[game]
    art, faults = maps.load_art(info, path)
    assert not faults
    picture, (left, top, width, height) = decoded(art), art.bounds
    outline = outline_of(maps.load_plan(info, path), MIDDLE)
    x, y = (sum(axis) / len(outline) for axis in zip(*outline, strict=True))
    spots = [(x + across - left, y + down - top) for down in (-0.2, 0.2) for across in (-0.2, 0.2)]
    pixels = ((x / width * picture.width, y / height * picture.height) for x, y in spots)
    return [tuple(255 * (part > 127) for part in picture.getpixel(at)[:3]) for at in pixels]


@every_game
def test_a_decoration_lies_on_its_cell_and_changes_no_rule(home, game):
    path, info = decorated(home, game), api.GAMES[game]
    assert corners(path, game) == [RED, GREEN, BLUE, YELLOW]
    assert maps.load_plan(info, path) == maps.load_plan(info)


@pytest.mark.parametrize(
    ("game", "flips", "seen"),
    [
        ("pits", ACROSS, [GREEN, RED, YELLOW, BLUE]),
        ("pits", DOWN, [BLUE, YELLOW, RED, GREEN]),
        ("pits", DIAGONAL | ACROSS, [BLUE, RED, YELLOW, GREEN]),
        ("sands", DIAGONAL, [BLUE, RED, YELLOW, GREEN]),
        ("sands", DIAGONAL | THIRD_TURN, [YELLOW, BLUE, GREEN, RED]),
    ],
)
def test_a_tile_is_flipped_and_turned_as_in_tiled(home, game, flips, seen):
    assert corners(decorated(home, game, flips=flips), game) == seen


def test_a_sheet_is_cut_by_its_margin_and_spacing_in_xml_and_json(home):
    sheet = Image.new("RGB", (3 + 64 + 40 + 64 + 3, 70), "white")
    sheet.paste(quartered((64, 64)), (107, 3))
    about = {"tilewidth": 64, "tileheight": 64, "margin": 3, "spacing": 40}
    written = " ".join(f'{key}="{value}"' for key, value in about.items())
    path = decorated(home, tileset='<image source="art/own.png"/>', about=written, picture=sheet)
    assert corners(path) == [RED, GREEN, BLUE, YELLOW]
    stored(home, json.dumps({"type": "tileset", "image": "own.png", **about}), "art/own.tsj")
    assert corners(decorated(home, "pits", "", 'source="art/own.tsj"', picture=sheet))[0] == RED


def test_a_layer_has_its_offset_and_opacity_and_a_hidden_one_is_left_out(home):
    pits = api.GAMES["pits"]
    assert corners(decorated(home, layer='offsetx="32"')) == [GREEN, RED, YELLOW, BLUE]
    faint = decoded(maps.load_art(pits, decorated(home, layer='opacity="0.4"')).art)
    assert faint.getchannel("A").getextrema() == (0, 102)
    assert maps.load_art(pits, decorated(home, layer='visible="0"')) == (None, ())


@every_game
def test_our_templates_have_no_pictures_of_their_own_until_one_is_repainted(home, game):
    maps.furnish_maps_folder()
    path = stored(home, shipped(game), "templates/mine.tmx")
    assert maps.load_art(api.GAMES[game], path) == (None, ())
    for sheet in (home / "maps/tiles").glob("*.png"):
        Image.new("RGB", Image.open(sheet).size, BLUE).save(sheet)
    assert corners(path, game) == [BLUE] * 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "own.png: there is no such file"),
        (lambda file: file.write_bytes(file.read_bytes()[:70]), "own.png: it is damaged"),
        (lambda file: file.write_text("words"), "own.png: it is damaged, or is not PNG"),
        (lambda file: Image.new("1", (4097, 1)).save(file), "longer than 4,096 pixels"),
        (lambda file: Image.new("1", (600, 600)).save(file), "more than 8 cells"),
    ],
)
def test_a_bad_picture_leaves_our_floor_and_check_says_why(home, spoil, cause):
    path = decorated(home)
    assert check_file(path).endswith("with its own pictures")
    spoil(path.parent / "art/own.png")
    assert maps.load_art(api.GAMES["pits"], path).art is None
    assert "a sound arena" in check_file(path) and cause in check_file(path)


def test_tiles_that_lie_too_deep_are_left_out(home, monkeypatch):
    monkeypatch.setattr("game.storage.map_art.DEEPEST_COVER", 1)
    path = decorated(home, picture=Image.new("RGB", (256, 256)))
    assert "would cover the floor more than" in check_file(path)


def test_a_damaged_picture_from_a_save_is_not_drawn(home):
    art = maps.load_art(api.GAMES["pits"], decorated(home)).art
    assert decoded(MapArt(art.bounds, art.webp[:100])) is None
    assert decoded(MapArt((0, 0, 0, 1e30), art.webp)) is None
