"""Draws what is on the sand: cards, marks and standees."""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.contract import OPEN
from game.rules.log_text import listed
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import Card
from game.rules.pits.situation import Pile
from game.rules.pits.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.kit.animator import Act
from game.ui.tables.pits.layout import Floor
from game.ui.tables.pits.panels import cards

STANDEE_HEIGHT = 128


class Standee(NamedTuple):
    look: figures.Look
    act: Act
    feet: Vector2
    faces_left: bool
    has_turn: bool


def marked(view: View, space: int) -> Pile:
    """The pile as the sand shows it. Without the memory aid, what the view remembers is hidden."""
    pile = view.piles[space]
    return pile if view.terms.memory_aid or view.seat == OPEN else (None,) * len(pile)


def describe(view: View, place: int) -> str:
    """What the viewer remembers of a place's cards."""
    pile = marked(view, place) if place in SPACES else ()
    known = [card.title for card in pile if card]
    if not known:
        return f"A stack of {len(pile)} cards." if len(pile) > 1 else ""
    return f"Here: {listed(known + ['a card unseen'] * (None in pile))}."


def piles_on_sand(view: View, lifted: tuple[int, Card | None] | None = None) -> list[Pile]:
    """Every space's pile, less the card that has been `lifted` from a space."""
    piles = [marked(view, space) for space in SPACES]
    if lifted:
        space, card = lifted
        pile = piles[space]
        # A card that the viewer cannot place is the face-down one at the bottom.
        index = pile.index(card) if card in pile else 0
        piles[space] = pile[:index] + pile[index + 1 :]
    return piles


def draw_ground(
    canvas: Canvas,
    floor: Floor,
    piles: Sequence[Pile],
    stains: Sequence[Vector2],
    lit: Mapping[int, str],
) -> None:
    """`lit` has a colour for each place that is to be marked."""
    zoom = floor.zoom
    for number, stain in enumerate(stains):
        canvas.sprite(f"arena/blood_{number % 3}", stain, 60 * zoom)
    for place, colour in lit.items():
        rect = floor.rects[place].inflate(-6, -6)
        canvas.box(rect, colour + "88", palette.shade(colour, 0.1), line=5, radius=9)
        canvas.box(rect.inflate(-3, -3), None, palette.tint(colour, 0.6), line=2, radius=8)
    height = canvas.px(cards.ON_SAND * zoom)
    for space, pile in enumerate(piles):
        centre = floor.centre(space)
        for depth, card in enumerate(pile[-3:]):
            lean = (space * 7 + depth * 3) % 5 - 2
            shift = Vector2(5, -3) * (depth - (min(3, len(pile)) - 1) / 2) * zoom
            canvas.place(cards.lying(card, height, lean * (1 + depth)), centre + shift)
        if len(pile) > 1:
            _badge(canvas, str(len(pile)), centre + Vector2(32, 26) * zoom, palette.GLAZE)


def draw_route(canvas: Canvas, floor: Floor, start: int, route: Sequence[int], points: int) -> None:
    """The steps of a walk, numbered. Those that this turn cannot pay for are dark."""
    centres = [floor.centre(place) for place in (start, *route)]
    for step, ends in enumerate(itertools.pairwise(centres), 1):
        canvas.line(ends, palette.shade(palette.LEGAL) if step <= points else palette.SEPIA, 7)
    end = floor.rects[route[min(points, len(route)) - 1]].inflate(-4, -4)
    canvas.box(end, outline=palette.IVORY, line=4, radius=8)
    for step, here in enumerate(centres[1:], 1):
        colour = palette.shade(palette.LEGAL, 0.25) if step <= points else palette.SEPIA
        _badge(canvas, str(step), here, colour)


def draw_standees(
    canvas: Canvas,
    floor: Floor,
    standees: Sequence[Standee],
    piles: Sequence[Pile],
    looked_for: FRect | None,
) -> None:
    """A standee fades while it hides `looked_for`, and a known card behind one gets a tag."""
    zoom, hidden = floor.zoom, set()
    height = canvas.px(STANDEE_HEIGHT * zoom)
    for look, act, feet, flip, has_turn in sorted(standees, key=lambda s: (s.feet.y, s.has_turn)):
        faded = looked_for is not None and looked_for.collidepoint(feet - (0, 96 * zoom))
        base = f"arena/base_{look.team.name}"
        canvas.sprite(base, feet + (0, 4 * zoom), 50 * zoom, opacity=act.opacity)
        picture = figures.standee(look, act.clip, act.progress, height, flip=flip)
        corner = Vector2(canvas.to_pixels(feet)) - picture.feet
        canvas.blit(picture.surface, corner, 0.35 if faded else act.opacity)
        if not faded and act.clip == "idle":
            body = around(feet - (0, 50 * zoom), 2, 100 * zoom)
            hidden.update(body.collidelistall(floor.rects[: len(SPACES)]))
        if not faded and has_turn and act.clip in ("idle", "step"):
            _turn_marker(canvas, feet - (0, STANDEE_HEIGHT * zoom + 2))
    for space in sorted(hidden):
        if (pile := piles[space]) and (top := pile[-1]):
            cards.draw_tag(canvas, top, Vector2(floor.rects[space].topleft) + (2, 16))


def _badge(canvas: Canvas, words: str, centre: Vector2, colour: str) -> None:
    canvas.box(around(centre, 32), colour, palette.IVORY, radius=16)
    canvas.text(words, centre, bold(), "centre")


def _turn_marker(canvas: Canvas, tip: Vector2) -> None:
    corners = [tip, tip + (-13, -18), tip + (13, -18)]
    canvas.polygon(corners, palette.GOLD, palette.INK, 2)
