"""Paints the amphitheatre, with an arena's spaces, pillars and gates."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.floorplan import MapArt
from game.rules.pits.gladiator import Gladiator
from game.ui.drawing import palette, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.tables.pits.layout import ARENA_CENTRE, SAND_RADII, Floor, radius
from game.ui.widgets import floor_art

_BACKDROP_HEIGHT = 1827
_GATE_HEIGHT = 104
_DRAPE_TURNS = (-21, 21)


def paint_arena(
    canvas: Canvas,
    floor: Floor,
    gladiators: Sequence[Gladiator],
    teams: Sequence[Team],
    art: MapArt | None,
) -> None:
    teams_by_gate = {each.gate: team for each, team in zip(gladiators, teams, strict=True)}
    canvas.surface.fill("#0e0705")
    canvas.place(sprites.scenery("arena/oval", canvas.px(_BACKDROP_HEIGHT)), ARENA_CENTRE)
    for space in floor.arena.spaces:
        column, row = floor.arena.cells[space][0]
        rect, variant = floor.rects[space], (column + row) % 2 + column // 2 % 2 * 2
        canvas.sprite(f"arena/space_{variant}", rect.center, rect.height)
    if art:
        _paint_art(canvas, floor, art)
    for rect in map(floor.cell_rect, floor.arena.plan.cells("pillar")):
        canvas.sprite("arena/pillar", (rect.centerx, rect.centery + 2), 104 * floor.zoom)
    for gate in floor.arena.gates:
        _paint_gate(canvas, floor, gate, teams_by_gate.get(gate))


def _paint_art(canvas: Canvas, floor: Floor, art: MapArt) -> None:
    """The gates keep their own look, and each space its outline."""
    first, plan = floor.cell_rect((0, 0)), floor.arena.plan
    for rect in map(floor.cell_rect, plan.cells("space") + plan.cells("pillar")):
        floor_art.lay(canvas, art, Vector2(first.topleft), Vector2(first.size), rect)
        canvas.box(rect.inflate(1, 1), outline=palette.SEPIA, line=2, radius=0)


def _paint_gate(canvas: Canvas, floor: Floor, gate: int, team: Team | None) -> None:
    """On the grid's edge, the arch stands in the wall behind its paving. Inside, it stands free."""
    place, arch = floor.centre(gate), f"arena/gate_{team.name if team else 'closed'}"
    if radius(place) < 0.93:
        canvas.sprite("arena/paving", place, floor.rects[gate].height * 0.9)
    if floor.is_inside(gate):
        canvas.sprite(arch, place, floor.rects[gate].height)
        return
    outward = place - ARENA_CENTRE or Vector2(0, -1)
    threshold = ARENA_CENTRE + outward / radius(ARENA_CENTRE + outward) * 0.97
    turn = round(outward.angle_to((0, -1)) / 90) * 90
    in_wall = threshold + Vector2(0, -_GATE_HEIGHT * 0.41).rotate(-turn)
    canvas.sprite(arch, in_wall, _GATE_HEIGHT, angle=turn)
    if team:
        for degrees in _DRAPE_TURNS:
            on_wall = outward.normalize().rotate(degrees).elementwise() * (SAND_RADII + (45, 51))
            canvas.sprite(f"arena/drape_{team.name}", ARENA_CENTRE + on_wall + (0, 6), 62)
