"""Whatever Tiled ordinarily saves gives the same arena, and the rest is refused with a reason."""

import base64
import codecs
import gzip
import re
import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import api
from game.match.checking import check_file
from game.rules.hexes import Hex, Layout
from game.storage import maps
from game.storage.folders import MAPS

FIXTURES = Path(__file__).parents[1] / "fixtures"
PITS, SANDS = api.GAMES["pits"], api.GAMES["sands"]
every_game = pytest.mark.parametrize("game", [g for g in api.GAMES if api.GAMES[g].default_map])
DATA = re.compile(r'<data encoding="csv">(.*)</data>', re.S)
LAYER = re.compile(r"<layer.*</layer>", re.S)


def shipped(game="pits"):
    return (MAPS / game / f"{api.GAMES[game].default_map}.tmx").read_text()


def stored(home, content, name="mine.tmx"):
    path = home / "maps" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def tiles_of(text):
    return [int(number) for number in DATA.search(text)[1].split(",")]


def with_tiles(text, tiles):
    return DATA.sub(f'<data encoding="csv">{",".join(map(str, tiles))}</data>', text)


def packed(text, compression="", pack=bytes):
    tiles = tiles_of(text)
    data = base64.b64encode(pack(struct.pack(f"<{len(tiles)}I", *tiles))).decode()
    return DATA.sub(f'<data encoding="base64" compression="{compression}">\n {data}\n</data>', text)


def embedded(text):
    entry = re.search(r'<tileset firstgid="1" source="../(.*)"/>', text)
    tileset = (MAPS / entry[1]).read_text().partition("\n")[2]
    return text.replace(entry[0], tileset.replace("<tileset", '<tileset firstgid="1"'))


def with_layer(text, tile, opening="<group>"):
    layer = with_tiles(LAYER.search(text)[0], [tile] * len(tiles_of(text)))
    return text.replace("</map>", f"{opening}{layer}</group></map>")


def decorated(text):
    grass = '<tileset firstgid="50" tilecount="2"><tile id="0" type="grass"/></tileset>'
    return with_layer(text, 50).replace("<layer", f"{grass}<objectgroup/><imagelayer/><layer", 1)


def shouting(text):
    names = r'(type="(?!int)|name=")(\w+)'
    return re.sub(names, lambda found: found[1] + found[2].upper(), embedded(text))


SAVED_AS = {
    "moved away from its tileset": lambda text: text,
    "base64": packed,
    "zlib": lambda text: packed(text, "zlib", zlib.compress),
    "gzip": lambda text: packed(text, "gzip", gzip.compress),
    "xml tiles": lambda text: DATA.sub(
        "<data>{}</data>".format("".join(f'<tile gid="{n}"/>' for n in tiles_of(text))), text
    ).replace(' gid="0"', ""),
    "embedded": embedded,
    "class": lambda text: re.sub(r'(<tile id="\d") type=', r"\1 class=", embedded(text)),
    "upper case": shouting,
    "flipped and rotated": lambda text: with_tiles(
        text, [tile and tile | (n % 16) << 28 for n, tile in enumerate(tiles_of(text))]
    ),
    "groups": lambda text: LAYER.sub(r'<group offsetx="0.5"><group>\g<0></group></group>', text),
    "hidden group": lambda text: with_layer(text, 2, '<group visible="0">'),
    "decorated": decorated,
    "backslashes": lambda text: text.replace("../tiles/", "..\\tiles\\"),
    "old doctype": lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'),
    "BOM and CRLF": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "UTF-16 by Notepad": lambda text: text.encode("utf-16"),
}


@every_game
@pytest.mark.parametrize("form", SAVED_AS)
def test_every_ordinary_form_gives_the_same_arena(game, form, home):
    path = stored(home, SAVED_AS[form](shipped(game)))
    assert maps.load_plan(api.GAMES[game], path) == maps.load_plan(api.GAMES[game])


@pytest.mark.parametrize("name", ["map-exported-by-tiled.tmx", "map-exported-by-tiled.tmj"])
def test_what_tiled_itself_exported_loads(name):
    plan = maps.load_plan(PITS, FIXTURES / name)
    assert (plan.name, len(plan.cells("space"))) == ("The Colonnade", 52)
    assert plan.cells("gate", 2) == ((0, 4),)


def test_a_makers_own_tileset_comes_before_ours(home):
    swapped = (MAPS / "tiles/square.tsx").read_text().replace('"1"/>', '"x"/>')
    stored(home, swapped.replace('"2"/>', '"1"/>').replace('"x"/>', '"2"/>'), "tiles/square.tsx")
    plan = maps.load_plan(PITS, stored(home, shipped(), "pits/mine.tmx"))
    assert plan.cells("gate", 1) == maps.load_plan(PITS).cells("gate", 2)


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_a_hex_map_of_every_stagger_is_played(axis, index, home):
    """A diagonal corridor holds together only if its stagger is read rightly."""
    layout, tiles = Layout(axis == "y", index == "odd"), [0] * 99
    for step, tile in enumerate([3, 1, 1, 1, 1, 1, 4]):
        column, row = layout.cell_of(Hex(1, 1 + step) if axis == "y" else Hex(1 + step, 1))
        tiles[row * 11 + column] = tile
    text = with_tiles(shipped("sands"), tiles).replace('axis="y"', f'axis="{axis}"')
    chance = api.SeededChance(1)
    path = stored(home, text.replace('index="odd"', f'index="{index}"'))
    state, bot = api.start("sands", chance=chance, map=path), api.make_bot("sands", "novice")
    assert (len(state.arena.sand), state.gap) == (7, 6)
    while state.outcome is None:
        state.apply(bot.choose(state.view(state.to_act)), chance)
    other = "even" if index == "odd" else "odd"
    with pytest.raises(api.FileError, match=r"cannot be reached|hexes between"):
        api.start("sands", map=stored(home, text.replace('index="odd"', f'index="{other}"')))


def swapping(old, new, count=-1):
    return lambda text: text.replace(old, new, count)


def with_island(text):
    tiles = tiles_of(text)
    tiles[len(tiles) // 2 + 2], tiles[0] = 0, 1
    return with_tiles(text, tiles)


FAULTS = {
    "untick Infinite": swapping('infinite="0"', 'infinite="1"'),
    "Zstandard; in Map > Map Properties, set Tile Layer Format": lambda text: packed(text, "zstd"),
    "'isometric'; in Map > Map Properties, set Orientation": swapping("orthogonal", "isometric"),
    "needs an orthogonal map": swapping("orthogonal", "hexagonal"),
    "needs 52 card spaces, and the map has 51": swapping(",1,", ",0,", 1),
    "gate 3 is missing": swapping("5,", "0,"),
    "cannot be reached": with_island,
    "201 by": lambda text: re.sub(r' width="\d+"', ' width="201"', text),
    "holds fewer than": lambda text: with_tiles(text, tiles_of(text)[1:]),
    "holds more than": lambda text: packed(text, "zlib", lambda _: zlib.compress(bytes(10**7))),
    "ends early": lambda text: packed(text, "zlib", lambda data: zlib.compress(data)[:-3]),
    "uses tile 77, which is in none": swapping(",1,", ",77,", 1),
    "'x', not a whole number": swapping(",1,", ",x,", 1),
    "'../tiles/lost.tsx' cannot be used: there is no such file": swapping("square", "lost"),
    "no visible tile layer": swapping("<layer", '<layer visible="0"'),
    "33 tile layers": lambda text: LAYER.sub(lambda layer: layer[0] * 33, text),
    "nested deeper": swapping("<layer", "<group>" * 9999 + "<layer"),
    "declares an XML entity": swapping("<map", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map'),
    "cut short": lambda text: text[:400],
    "it is empty": lambda text: "",
    "not a Tiled map": lambda text: "<svg/>",
    "limit of 20 MB": lambda text: text + " " * 20_000_000,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_map_is_refused_with_its_cause(cause, home):
    path = stored(home, FAULTS[cause](shipped()))
    for read in (check_file, lambda path: maps.load_plan(PITS, path)):
        with pytest.raises(api.FileError, match=f"^{re.escape(str(path))}: .*{re.escape(cause)}"):
            read(path)


def test_the_users_maps_are_offered_to_their_own_game(home):
    maps.furnish_maps_folder()
    assert list(maps.arena_choices(PITS)) == maps.shipped_maps(PITS)
    template = (home / "maps/templates/amphitheatre.tmx").read_text()
    square = stored(home, template.replace("The Amphitheatre", "Капуя"), "square.TMX")
    hexes = stored(home, shipped("sands"), "hexes.tmx")
    gateless = stored(home, template.replace("5,", "0,"), "gateless.tmx")

    def own(info):
        return dict(list(maps.arena_choices(info).items())[len(maps.shipped_maps(info)) :])

    assert own(PITS) == {str(gateless): "Faulty: gateless", str(square): "Капуя"}
    assert own(SANDS) == {str(hexes): "hexes"}
    assert maps.load_plan(PITS, "square").name == "Капуя"


@pytest.mark.parametrize(
    "sound",
    [
        lambda: embedded(shipped()),
        lambda: packed(shipped("sands"), "zlib", zlib.compress),
        lambda: (FIXTURES / "map-exported-by-tiled.tmj").read_text(),
    ],
    ids=["embedded", "zlib", "json"],
)
def test_a_mutated_map_is_played_or_refused(sound, home, sample):
    pieces, verdicts = re.findall(r"\w+|\W", sound()), set()
    oddities = ["", "0", "-1", "1.5", "9" * 30, "null", "[]", "{}", "&#0;", "\\u0000", "/", "x"]
    words = st.sampled_from(oddities + sorted(set(pieces))) | st.text(max_size=4)

    @settings(max_examples=sample(100, 1500), suppress_health_check=list(HealthCheck))
    @given(st.dictionaries(st.integers(0, len(pieces) - 1), words, min_size=1, max_size=2))
    def mutate(changes):
        path = stored(home, "".join(changes.get(n, piece) for n, piece in enumerate(pieces)))
        try:
            assert api.start(maps.game_of(path).id, map=path).legal_actions()
            verdicts.add("played")
        except api.FileError as error:
            assert str(error).startswith(f"{path}: ")
            verdicts.add("refused")

    mutate()
    assert verdicts == {"played", "refused"}


@pytest.mark.parametrize("game", [g for g in api.GAMES if not api.GAMES[g].default_map])
def test_a_game_without_a_board_says_that_it_takes_no_map(game):
    with pytest.raises(api.SetupError, match="has no board"):
        api.start(game, map="arena")
