"""Draws what lies on the sand: lit spaces, cards and their marks."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from game.rules.pits import needs
from game.rules.pits.cards import Card
from game.rules.pits.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.tables.pits.layout import Floor
from game.ui.tables.pits.panels import cards, knowledge, marks

_MARGIN = 38
"""From the middle of a space to the marks on either side of its card."""


class Light(Enum):
    WALK = auto()
    """He can get there, with nothing to spare."""
    ACT = auto()
    TARGET = auto()


_FILLS = {Light.WALK: palette.LEGAL + "30", Light.ACT: palette.LEGAL + "88"}


class Heap(NamedTuple):
    """What is shown of a space's cards."""

    space: int
    size: int
    top: Card | None
    """The one that would do most for the viewer, if he knows any."""
    needed: bool
    searchers: tuple[int, ...]
    stood_on: bool


def heaps_of(view: View, lifted: tuple[int, Card | None] | None = None) -> list[Heap]:
    """Every space that has cards, less the card that has been `lifted` from one."""
    me, taken = view.gladiators[knowledge.subject(view)], {each.place for each in view.gladiators}
    heaps = []
    for space in view.terms.arena.spaces:
        pile = list(knowledge.marked(view, space))
        if lifted and lifted[0] == space and pile:
            # A card that the viewer cannot place is the face-down one at the bottom.
            pile.remove(lifted[1] if lifted[1] in pile else pile[0])
        if pile:
            best = needs.best_of(view.terms, me, pile) if any(pile) else None
            top, needed = (best.card, best.is_needed and view.seat >= 0) if best else (None, False)
            lookers = tuple(knowledge.searchers(view, space))
            heaps.append(Heap(space, len(pile), top, needed, lookers, space in taken))
    return heaps


def draw_floor(
    canvas: Canvas, floor: Floor, stains: Sequence[Vector2], lit: Mapping[int, Light]
) -> None:
    for place, light in lit.items():
        if fill := _FILLS.get(light):
            with canvas.as_piece("space", place):
                canvas.box(
                    floor.rects[place].inflate(-2, -2), fill, palette.LEGAL, line=3, radius=9
                )
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", stain, 60 * floor.zoom)


def draw_heaps(canvas: Canvas, floor: Floor, heaps: Sequence[Heap]) -> None:
    """Those that nobody stands on."""
    height = canvas.px(cards.ON_SAND * floor.zoom)
    for space, size, top, needed, *_ in (heap for heap in heaps if not heap.stood_on):
        lean = space * 7 % 5 - 2
        with canvas.as_piece("card", space):
            if size > 1:
                canvas.place(cards.lying(None, height, lean + 7), floor.at(space, -3, 1))
            canvas.place(cards.lying(top, height, lean, needed), floor.centre(space))
            if size > 1:
                _draw_count(canvas, size, floor.at(space, _MARGIN - 5, -27))


def draw_targets(canvas: Canvas, floor: Floor, lit: Mapping[int, Light]) -> None:
    for place in (place for place in lit if lit[place] is Light.TARGET):
        with canvas.as_piece("space", place):
            canvas.box(floor.rects[place].inflate(2, 2), None, palette.TARGET, line=5, radius=9)


def draw_stood_on(canvas: Canvas, floor: Floor, heaps: Sequence[Heap]) -> None:
    """Smaller, in the corner of its own space that the standee leaves free."""
    for space, size, top, needed, *_ in (heap for heap in heaps if heap.stood_on):
        across = -32 * floor.side(space)
        picture = cards.lying(top, canvas.px(44 * floor.zoom), 0, needed)
        with canvas.as_piece("card", space):
            canvas.place(picture, floor.at(space, across, -19))
            if size > 1:
                _draw_count(canvas, size, floor.at(space, across, 22))


def draw_searches(
    canvas: Canvas, floor: Floor, heaps: Sequence[Heap], teams: Sequence[Team]
) -> None:
    for heap in (heap for heap in heaps if not heap.stood_on):
        for number, seat in enumerate(heap.searchers):
            side, row = divmod(number, 3)  # only an onlooker sees a fourth
            at = floor.at(heap.space, _MARGIN * (2 * side - 1), 24 * (row - 1) - 2)
            with canvas.as_piece("badge", ("searched", heap.space, seat)):
                marks.draw_searched(canvas, teams[seat], at, 20 * floor.zoom)


def draw_dangers(canvas: Canvas, floor: Floor, dangers: Mapping[int, int]) -> None:
    for space, roll in dangers.items():
        with canvas.as_piece("badge", ("danger", space)):
            marks.draw_danger(canvas, roll, floor.at(space, _MARGIN, 26), 23 * floor.zoom)


def _draw_count(canvas: Canvas, size: int, centre: Vector2) -> None:
    canvas.box(around(centre, 30), palette.GLAZE, palette.IVORY, line=1.5, radius=15)
    canvas.text(str(size), centre, bold(), "centre", 25)
