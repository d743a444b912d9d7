"""Maps and tilesets among other files, old maps, huge maps, and the `maps` folder itself."""

import errno
import json
import os
import re
from unittest import mock

import pytest

from game import api
from game.match.checking import check_file
from game.match.file_kinds import FileKind, kind_of
from game.storage import maps, writing
from game.storage.folders import MAPS
from tests.storage.test_maps import FIXTURES, shipped, stored, tiles_of, with_tiles

EXPORTED = json.loads((FIXTURES / "map-exported-by-tiled.tmj").read_text())


def test_a_json_map_is_known_by_what_is_in_it(home):
    path = stored(home, json.dumps(EXPORTED), "mine.json")
    assert kind_of(path) is FileKind.MAP
    assert check_file(path).startswith("a sound arena")


def test_a_json_tileset_is_no_arena(home):
    tileset = {"type": "tileset", "name": "mine", "tilecount": 1, "tiles": [{"id": 0}]}
    path = stored(home, json.dumps(tileset), "tiles.json")
    assert "a tileset" in check_file(path)
    for info in (each for each in api.GAMES.values() if each.default_map):
        assert list(maps.arena_choices(info)) == maps.shipped_maps(info)


def test_a_json_map_from_before_tiled_1_2_is_read(home):
    old = EXPORTED | {"properties": {"title": "Old"}, "propertytypes": {"title": "string"}}
    assert check_file(stored(home, json.dumps(old), "old.json")).endswith(", Old")


def test_a_hex_map_too_large_to_read_on_the_screen_is_refused(home):
    text = shipped("sands")
    width, height = (int(text.split(f' {side}="')[1].split('"')[0]) for side in ("width", "height"))
    tiles = tiles_of(text)
    sand, huge = max(set(tiles) - {0}, key=tiles.count), text
    for side, length in (("width", width), ("height", height)):
        huge = huge.replace(f' {side}="{length}"', f' {side}="60"')
    cells = ((x, y) for y in range(60) for x in range(60))
    grown = [(x < width and y < height and tiles[y * width + x]) or sand for x, y in cells]
    with pytest.raises(api.FileError, match="spans 60 by 60 hexes"):
        check_file(stored(home, with_tiles(huge, grown)))


def test_a_maps_folder_that_a_full_disk_left_half_made_is_finished_later():
    full = OSError(errno.ENOSPC, "full")
    with mock.patch.object(os, "fsync", side_effect=[None, full]):
        maps.furnish_maps_folder()
    half = set(maps.maps_folder().rglob("*.*"))
    maps.furnish_maps_folder()
    assert len(half) == 1
    assert (maps.maps_folder() / "tiles/hex.tsx").is_file()
    assert (maps.maps_folder() / "templates/pillars.tmx").is_file()


def test_a_replace_that_is_briefly_refused_is_tried_again(tmp_path):
    replace, refusals = type(tmp_path).replace, [PermissionError(), PermissionError()]

    def held_by_a_scanner(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    with mock.patch.object(type(tmp_path), "replace", held_by_a_scanner):
        writing.write_atomically(tmp_path / "file", b"kept")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"kept"]


def test_an_earlier_releases_tileset_is_set_aside_for_one_with_the_new_tiles(home):
    ours = (MAPS / "tiles/hunt.tsx").read_text()
    earlier = re.sub(r'tilecount="\d+"', 'tilecount="3"', ours)
    kept = stored(home, earlier, "tiles/hunt.tsx")
    edited = stored(home, (MAPS / "tiles/hex.tsx").read_text() + "<!-- mine -->", "tiles/hex.tsx")
    maps.furnish_maps_folder()
    assert (kept.read_text(), kept.with_name("hunt.tsx.bak").read_text()) == (ours, earlier)
    assert edited.read_text().endswith("<!-- mine -->")
