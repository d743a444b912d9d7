"""An arena's map, fitted into the amphitheatre and painted."""

import math

from pygame import FRect, Vector2

from game.rules.floorplan import Cell
from game.rules.pits.arena import GATES, SPACES, Arena
from game.ui.drawing import palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.tables.pits.layout import ARENA_CENTRE, SAND_RADII

_CELL = Vector2(96, 84)
_BACKDROP_HEIGHT = 1707
_GATE_HEIGHT = 112
_DRAPE_TURNS = (-21, 21)


class Floor:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        columns, rows = zip(*(arena.cells[space][0] for space in SPACES), strict=True)
        self._middle = Vector2(min(columns) + max(columns), min(rows) + max(rows)) / 2
        self.zoom = 1.0
        """How much smaller than usual the spaces are, so that all of them lie on the sand."""
        corners = (self.rect(space) for space in SPACES)
        reach = max(
            _radius(Vector2(c))
            for r in corners
            for c in (r.topleft, r.topright, r.bottomleft, r.bottomright)
        )
        self.zoom = min(1.0, 0.99 / reach)
        self.rects = [self.rect(place) for place in (*SPACES, *GATES)]

    def rect(self, place: int) -> FRect:
        first, *others = map(self.cell_rect, self.arena.cells[place])
        whole = first.unionall(others)
        return around(whole.center, *first.size)

    def cell_rect(self, cell: Cell) -> FRect:
        size = _CELL * self.zoom
        return around(ARENA_CENTRE + (Vector2(cell) - self._middle).elementwise() * size, *size)

    def feet(self, place: int) -> Vector2:
        """Where a standee stands."""
        return Vector2(self.rects[place].center) + (0, 22 * self.zoom)

    def paint(self, canvas: Canvas, gates: list[int]) -> None:
        """`gates` has each seat's gate."""
        canvas.surface.fill("#0e0705")
        canvas.place(sprites.scenery("arena/oval", canvas.px(_BACKDROP_HEIGHT)), ARENA_CENTRE)
        for space in SPACES:
            column, row = self.arena.cells[space][0]
            rect = self.rects[space]
            canvas.sprite(
                f"arena/space_{(column + row) % 2 + column // 2 % 2 * 2}", rect.center, rect.height
            )
        for cell in self.arena.plan.cells("pillar"):
            rect = self.cell_rect(cell)
            canvas.sprite("arena/pillar", (rect.centerx, rect.centery + 2), 108 * self.zoom)
        for gate in GATES:
            self._paint_gate(
                canvas, gate, palette.TEAMS[gates.index(gate)].name if gate in gates else None
            )

    def _paint_gate(self, canvas: Canvas, gate: int, team: str | None) -> None:
        """The arch stands in the wall, and paving leads from it to the gate's place on the map."""
        place = Vector2(self.rects[gate].center)
        outward = place - ARENA_CENTRE or Vector2(0, -1)
        threshold = ARENA_CENTRE + outward / _radius(ARENA_CENTRE + outward) * 0.97
        if _radius(place) < 0.93:
            canvas.sprite("arena/paving", place, self.rects[gate].height * 0.9)
        turn = round(outward.angle_to((0, -1)) / 90) * 90
        arch = threshold + Vector2(0, -_GATE_HEIGHT * 0.41).rotate(-turn)
        canvas.sprite(f"arena/gate_{team or 'closed'}", arch, _GATE_HEIGHT, angle=turn)
        for degrees in _DRAPE_TURNS if team else ():
            on_wall = outward.normalize().rotate(degrees).elementwise() * (SAND_RADII + (42, 48))
            canvas.sprite(f"arena/drape_{team}", ARENA_CENTRE + on_wall + (0, 6), 62)


def _radius(point: Vector2) -> float:
    """0 at the centre of the sand and 1 at its edge."""
    return math.hypot(*((point - ARENA_CENTRE).elementwise() / SAND_RADII))
