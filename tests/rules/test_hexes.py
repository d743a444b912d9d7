import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import hexes
from game.rules.hexes import Hex, Layout, in_sight

LAYOUTS = [Layout(rows, odd) for rows in (True, False) for odd in (True, False)]
CELLS = list(itertools.product(range(5), repeat=2))
ORIGIN = Hex(0, 0)
any_hex = st.builds(Hex, st.integers(-9, 9), st.integers(-9, 9))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_centres_lie_where_tiled_draws_the_cells(layout):
    def drawn(cell):
        along, line = cell if layout.in_rows else cell[::-1]
        shift = (line % 2) * (0.5 if layout.odd_shifted else -0.5)
        point = (along + shift, line * math.sqrt(3) / 2)
        return point if layout.in_rows else point[::-1]

    for cell in CELLS:
        assert layout.cell_of(layout.hex_at(cell)) == cell
        assert layout.centre(layout.hex_at(cell)) == pytest.approx(drawn(cell))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_side_lies_halfway_to_its_neighbour(layout):
    corners = layout.corners(ORIGIN)
    for side in hexes.DIRECTIONS:
        (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % 6]
        beyond = layout.centre(hexes.neighbour(ORIGIN, side))
        assert (x1 + x2, y1 + y2) == pytest.approx(beyond, abs=1e-9)


@given(any_hex)
def test_distance_is_the_length_of_a_shortest_walk(origin):
    found = hexes.paths(origin, hexes.neighbours, 3)
    assert len(found) == 6 + 12 + 18
    for place, path in found.items():
        assert len(path) == hexes.distance(origin, place)
        assert all(hexes.distance(*pair) == 1 for pair in itertools.pairwise((origin, *path)))


def test_a_walk_enters_a_stop_but_does_not_pass_it():
    found = hexes.paths(ORIGIN, hexes.neighbours, 2, stops={Hex(1, 0)})
    assert Hex(1, 0) in found
    assert Hex(2, 0) not in found


@pytest.mark.parametrize("facing", hexes.DIRECTIONS)
def test_three_neighbours_are_in_front(facing):
    ahead = {
        side for side in range(6) if hexes.in_front(ORIGIN, facing, hexes.neighbour(ORIGIN, side))
    }
    assert ahead == {(facing + turn) % 6 for turn in (-1, 0, 1)}
    assert hexes.direction_to(ORIGIN, hexes.neighbour(ORIGIN, facing)) == facing


def test_a_line_of_sight_crosses_only_clear_hexes_and_may_graze_an_edge():
    field = {Hex(q, r) for q in range(-4, 5) for r in range(-4, 5)}
    origin, blocked = Hex(0, 0), field - {Hex(1, 0)}
    assert not in_sight(origin, Hex(3, 0), blocked)
    assert in_sight(origin, Hex(1, 0), blocked)
    assert in_sight(origin, Hex(1, 1), blocked)
    assert not in_sight(origin, Hex(1, 1), blocked - {Hex(0, 1)})
    for place in field:
        assert in_sight(origin, place, blocked) == in_sight(place, origin, blocked)
