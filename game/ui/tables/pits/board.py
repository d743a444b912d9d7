"""Draws what is on the sand: cards, marks and standees."""

import itertools
from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.rules.contract import OPEN
from game.rules.log_text import listed
from game.rules.pits.arena import SPACES
from game.rules.pits.situation import Pile
from game.rules.pits.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.tables.pits import cards
from game.ui.tables.pits.floor import Floor
from game.ui.tables.pits.layout import ARENA_CENTRE
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.motion import Act, Motion

STANDEE_HEIGHT = 128
_BREATH_SECONDS = 2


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


class Board:
    def __init__(self, floor: Floor, motion: Motion) -> None:
        self._floor = floor
        self._motion = motion

    def piles_on_sand(self, view: View) -> list[Pile]:
        """Every space's pile, less the card that is in the air."""
        piles = [marked(view, space) for space in SPACES]
        if self._motion.lifted:
            space, card = self._motion.lifted
            pile = piles[space]
            # A card that the viewer cannot place is the face-down one at the bottom.
            index = pile.index(card) if card in pile else 0
            piles[space] = pile[:index] + pile[index + 1 :]
        return piles

    def draw_ground(
        self,
        canvas: Canvas,
        piles: Sequence[Pile],
        stains: Sequence[Vector2],
        lit: Mapping[int, str],
    ) -> None:
        """`lit` has a colour for each place that is to be marked."""
        zoom = self._floor.zoom
        for number, stain in enumerate(stains):
            canvas.sprite(f"arena/blood_{number % 3}", stain, 60 * zoom)
        for place, colour in lit.items():
            rect = self._floor.rects[place].inflate(-6, -6)
            canvas.box(rect, colour + "88", palette.shade(colour, 0.1), line=5, radius=9)
            canvas.box(rect.inflate(-3, -3), None, palette.tint(colour, 0.6), line=2, radius=8)
        height = canvas.px(cards.ON_SAND * zoom)
        for space, pile in enumerate(piles):
            centre = Vector2(self._floor.rects[space].center)
            for depth, card in enumerate(pile[-3:]):
                lean = (space * 7 + depth * 3) % 5 - 2
                shift = Vector2(5, -3) * (depth - (min(3, len(pile)) - 1) / 2) * zoom
                canvas.place(cards.lying(card, height, lean * (1 + depth)), centre + shift)
            if len(pile) > 1:
                _badge(canvas, str(len(pile)), centre + Vector2(32, 26) * zoom, palette.GLAZE)

    def draw_route(self, canvas: Canvas, start: int, route: Sequence[int], points: int) -> None:
        """The steps of a walk, numbered. Those that this turn cannot pay for are dark."""
        centres = [Vector2(self._floor.rects[place].center) for place in (start, *route)]
        for step, (behind, here) in enumerate(itertools.pairwise(centres), 1):
            canvas.line(
                [behind, here], palette.shade(palette.LEGAL) if step <= points else palette.SEPIA, 7
            )
        end = self._floor.rects[route[min(points, len(route)) - 1]].inflate(-4, -4)
        canvas.box(end, outline=palette.IVORY, line=4, radius=8)
        for step, here in enumerate(centres[1:], 1):
            colour = palette.shade(palette.LEGAL, 0.25) if step <= points else palette.SEPIA
            _badge(canvas, str(step), here, colour)

    def draw_figures(
        self, canvas: Canvas, view: View, now: float, looked_for: FRect | None, bloody: bool
    ) -> None:
        """A standee fades while it hides `looked_for`, the space that has the player's eye."""
        zoom, turn = self._floor.zoom, self._motion.turn(view)
        acts = {
            seat: Act(
                "idle", now / _BREATH_SECONDS % 1 * (seat == turn), self._floor.feet(each.place)
            )
            for seat, each in enumerate(view.gladiators)
            if not each.conceded
        } | self._motion.acts
        hidden = set()
        for seat, act in sorted(acts.items(), key=lambda item: (item[1].feet.y, item[0] == turn)):
            head = act.feet - (0, 96 * zoom)
            faded = looked_for is not None and looked_for.collidepoint(head)
            base = f"arena/base_{palette.TEAMS[seat].name}"
            canvas.sprite(base, act.feet + (0, 4 * zoom), 50 * zoom, opacity=act.opacity)
            flip = self._motion.faces_left.get(seat, act.feet.x > ARENA_CENTRE.x)
            look = look_of(seat, view.gladiators[seat], bloody)
            height = canvas.px(STANDEE_HEIGHT * zoom)
            picture = figures.standee(look, act.clip, act.progress, height, flip=flip)
            corner = Vector2(canvas.to_pixels(act.feet)) - picture.feet
            canvas.blit(picture.surface, corner, 0.35 if faded else act.opacity)
            if not faded and act.clip == "idle":
                body = around(act.feet - (0, 50 * zoom), 2, 100 * zoom)
                hidden.update(body.collidelistall(self._floor.rects[: len(SPACES)]))
            if not faded and seat == turn and act.clip in ("idle", "step"):
                _turn_marker(canvas, act.feet - (0, STANDEE_HEIGHT * zoom + 2))
        for space in sorted(hidden):
            if (pile := marked(view, space)) and (top := pile[-1]):
                cards.draw_tag(canvas, top, Vector2(self._floor.rects[space].topleft) + (2, 16))


def _badge(canvas: Canvas, words: str, centre: Vector2, colour: str) -> None:
    canvas.box(around(centre, 32), colour, palette.IVORY, radius=16)
    canvas.text(words, centre, bold(), "centre")


def _turn_marker(canvas: Canvas, tip: Vector2) -> None:
    corners = [tip, tip + (-13, -18), tip + (13, -18)]
    canvas.polygon(corners, palette.GOLD, palette.INK, 2)
