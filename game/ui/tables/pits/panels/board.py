"""Everything on the sand that stands still, for the table and for the recap at a hand-over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.pits.cards import Card
from game.rules.pits.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Style
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels import marks, sand, status

_LAUREL = "#3f6b2a"


class Board(NamedTuple):
    view: View
    trails: Mapping[int, marks.Trail]
    stains: Sequence[Vector2] = ()
    lifted: tuple[int, Card | None] | None = None
    lit: Mapping[int, sand.Light] = {}
    dangers: Mapping[int, int] = {}


def draw_board(canvas: Canvas, floor: layout.Floor, board: Board, teams: Sequence[Team]) -> None:
    for seat, gladiator in enumerate(board.view.gladiators):
        if not (gladiator.conceded or gladiator.in_gate):
            rim = palette.IVORY if seat == board.view.turn else teams[seat].colour
            rect = floor.rects[gladiator.place].inflate(-4, -4)
            canvas.box(rect, teams[seat].colour + "90", rim, line=4, radius=9)
    sand.draw_floor(canvas, floor, board.stains, board.lit)
    if (prize := board.view.terms.prize) and prize.space is not None:
        canvas.icon("laurel", floor.centre(prize.space), 84 * floor.zoom, _LAUREL)
    marks.draw_trails(canvas, floor, board.trails, teams)
    sand.draw_heaps(canvas, floor, sand.heaps_of(board.view, board.lifted))


def draw_tokens(canvas: Canvas, floor: layout.Floor, board: Board, teams: Sequence[Team]) -> None:
    """What is small goes over the standees, so that no crest or weapon hides it."""
    heaps = sand.heaps_of(board.view, board.lifted)
    sand.draw_targets(canvas, floor, board.lit)
    sand.draw_stood_on(canvas, floor, heaps)
    sand.draw_searches(canvas, floor, heaps, teams)
    sand.draw_dangers(canvas, floor, board.dangers)


def paint_recap(
    canvas: Canvas, floor: layout.Floor, board: Board, contestants: Sequence[Contestant]
) -> None:
    """With each player's plate, and a key to the trails."""
    view, teams = board.view, [each.team for each in contestants]
    draw_board(canvas, floor, board, teams)
    marks.draw_looks(canvas, floor, _on_free_spaces(board), teams)
    status.paint_plates(canvas, teams)
    status.draw_round(canvas, view.round, view.terms.round_limit)
    for seat, gladiator in enumerate(view.gladiators):
        plate = status.Plate(seat, contestants[seat], gladiator, has_turn=False)
        status.draw_plate(canvas, plate, view.terms)
    key = FRect(layout.chronicle(len(teams)).topleft, (layout.TITLE.width, 150))
    ornaments.panel(canvas, key)
    ornaments.heading(canvas, "Last turns", (key.left + 20, key.top + 32), key.width - 40)
    team, x = teams[view.turn - 1], key.left + 38
    marks.draw_arrowhead(canvas, Vector2(x, key.top + 74), Vector2(1, 0), team.colour, 1.2)
    marks.draw_eye(canvas, team, (x, key.top + 116), 34)
    for y, words in ((74, "Where each went"), (116, "Where each looked")):
        canvas.text(words, (x + 30, key.top + y), Style(colour=palette.PAPYRUS))


def _on_free_spaces(board: Board) -> dict[int, marks.Trail]:
    """An eye must hide neither a figure nor a card that everyone knows."""
    heaps = sand.heaps_of(board.view)
    hidden = {each.place for each in board.view.gladiators} | {h.space for h in heaps if h.top}
    return {
        seat: trail._replace(looks=tuple(space for space in trail.looks if space not in hidden))
        for seat, trail in board.trails.items()
    }
