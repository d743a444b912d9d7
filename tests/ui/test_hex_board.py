"""What the sand shows of a hexagonal map."""

import pygame
import pytest

from game import api
from game.rules.hexes import Hex, Layout, distance, holes_in
from game.storage.maps import load_plan, shipped_maps
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.hex_board import PICTURE, HexBoard

MIDDLE = Hex(0, 0)
DISC = frozenset(
    Hex(q, r) for q in range(-4, 5) for r in range(-4, 5) if distance(Hex(q, r), MIDDLE) < 4
)


def test_a_hole_is_dark_where_sand_is_light():
    layout, canvas = Layout.of(load_plan(api.GAMES["sands"])), Canvas(pygame.Surface((1920, 1080)))
    board = HexBoard(pygame.FRect((0, 0), PICTURE), layout, DISC - {MIDDLE}, 100)
    board.draw(canvas, board.wide_shot)

    def lightness(place):
        spot = canvas.to_pixels(board.on_stage(board.wide_shot, board.spot(place)))
        return canvas.surface.get_at(spot).hsla[2]

    assert lightness(MIDDLE) < 20 < 50 < lightness(Hex(1, 0))


@pytest.mark.parametrize("game", ["sands", "hunt"])
def test_the_rim_of_an_arena_has_no_holes(game):
    plan = load_plan(api.GAMES[game], shipped_maps(api.GAMES[game])[0])
    assert not holes_in(frozenset(Layout.of(plan).hex_at(tile.cell) for tile in plan.tiles))
