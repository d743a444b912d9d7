"""Draws what lies on the sand: lit spaces, cards and their marks."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from game.rules.pits import needs
from game.rules.pits.arena import SPACES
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


class Heap(NamedTuple):
    """What is shown of a space's cards."""

    space: int
    size: int
    top: Card | None
    """The one that would do most for the viewer, if he knows any."""
    needed: bool
    searchers: tuple[int, ...]
    stood_on: bool


def heaps_of(
    view: View, lifted: tuple[int, Card | None] | None = None, spaces: Sequence[int] = SPACES
) -> list[Heap]:
    """Each of those spaces that has cards, less the card that has been `lifted` from one."""
    me, taken = view.gladiators[knowledge.subject(view)], {each.place for each in view.gladiators}
    heaps = []
    for space in spaces:
        pile = list(knowledge.marked(view, space))
        if lifted and lifted[0] == space and pile:
            # A card that the viewer cannot place is the face-down one at the bottom.
            pile.remove(lifted[1] if lifted[1] in pile else pile[0])
        if pile:
            best = needs.best_of(view.terms, me, pile)
            top, needed = (best.card, best.is_needed) if best else (None, False)
            lookers = tuple(knowledge.searchers(view, space))
            heaps.append(Heap(space, len(pile), top, needed, lookers, space in taken))
    return heaps


def draw_floor(
    canvas: Canvas, floor: Floor, stains: Sequence[Vector2], lit: Mapping[int, Light]
) -> None:
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", stain, 60 * floor.zoom)
    for place, light in lit.items():
        rect = floor.rects[place].inflate(-2, -2)
        with canvas.as_piece("space", place):
            if light is Light.TARGET:
                canvas.box(rect, None, palette.TARGET, line=6, radius=9)
            elif light is Light.WALK:
                canvas.box(rect, palette.LEGAL + "22", palette.LEGAL, line=3, radius=9)
            else:
                canvas.box(rect, palette.LEGAL + "88", palette.LEGAL, line=3, radius=9)


def draw_heaps(
    canvas: Canvas,
    floor: Floor,
    heaps: Sequence[Heap],
    teams: Sequence[Team],
    dangers: Mapping[int, int],
) -> None:
    """`dangers` has, for some spaces, the least roll with which a rival could attack there."""
    for heap in heaps:
        if not heap.stood_on:
            _draw_heap(canvas, floor, heap, teams)
    for space, roll in dangers.items():
        with canvas.as_piece("badge", ("danger", space)):
            marks.draw_danger(canvas, roll, floor.at(space, _MARGIN, 27), 23 * floor.zoom)


def _draw_heap(canvas: Canvas, floor: Floor, heap: Heap, teams: Sequence[Team]) -> None:
    space, zoom = heap.space, floor.zoom
    height, lean = canvas.px(cards.ON_SAND * zoom), space * 7 % 5 - 2
    with canvas.as_piece("card", space):
        if heap.size > 1:
            canvas.place(cards.lying(None, height, lean + 7), floor.at(space, -3, 1))
        canvas.place(cards.lying(heap.top, height, lean, heap.needed), floor.centre(space))
        if heap.size > 1:
            _draw_count(canvas, heap.size, floor.at(space, _MARGIN - 5, -27))
    for number, seat in enumerate(heap.searchers):
        # Only an onlooker sees a fourth.
        side, row = divmod(number, 3)
        at = floor.at(space, _MARGIN * (2 * side - 1), 25 * (row - 1))
        with canvas.as_piece("badge", ("searched", space, seat)):
            marks.draw_searched(canvas, teams[seat], at, 22 * zoom)


def draw_stood_on(canvas: Canvas, floor: Floor, heaps: Sequence[Heap]) -> None:
    """Smaller, in the corner of its own space that the standee leaves free, and over his arms."""
    for space, size, top, needed, *_ in heaps:
        across = -34 * floor.side(space)
        picture = cards.lying(top, canvas.px(44 * floor.zoom), 0, needed)
        with canvas.as_piece("card", space):
            canvas.place(picture, floor.at(space, across, -20))
            if size > 1:
                _draw_count(canvas, size, floor.at(space, across, 22))


def _draw_count(canvas: Canvas, size: int, centre: Vector2) -> None:
    canvas.box(around(centre, 30), palette.GLAZE, palette.IVORY, line=1.5, radius=15)
    canvas.text(str(size), centre, bold(), "centre", 25)
