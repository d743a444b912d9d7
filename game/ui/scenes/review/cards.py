"""A turning point on its card: the position, what was played, what was better, and why."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import pygame
from pygame import FRect

from game.match.review.moments import Grade, Moment
from game.rules.dice import percent
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.scenes.review.layout import CARDS, button_of
from game.ui.scenes.review.snapshots import BETTER, WORSE, draw_pointer
from game.ui.widgets.chance_chart import signed

_HEADINGS: Final = {
    Grade.FIND: "{number}. {round} {count}: a find",
    Grade.SLIP: "{number}. {round} {count}: slip",
    Grade.MISTAKE: "{number}. {round} {count}: mistake",
    Grade.BLUNDER: "{number}. {round} {count}: blunder",
}
_HEAD, _ROW = 50, 34


class Card(NamedTuple):
    heading: str
    worth: float
    rows: tuple[tuple[str, str, float], ...]
    """The worse action and the better: what each is called, its caption and its rating."""
    why: str

    @classmethod
    def of(cls, moment: Moment, number: int, contestants: Sequence[Contestant]) -> "Card":
        found = moment.grade is Grade.FIND
        rated = (moment.other, moment.played) if found else (moment.played, moment.other)
        labels = ("Usual", "Played") if found else ("Played", "Better")
        return cls(
            _HEADINGS[moment.grade].format(
                number=number, round=moment.info.round_name.capitalize(), count=moment.round
            ),
            moment.points / 100,
            tuple(
                (label, moment.caption(each), each.chance)
                for label, each in zip(labels, rated, strict=True)
            ),
            text.plain(moment.why, contestants),
        )


def draw_card(
    canvas: Canvas, place: FRect, card: Card, picture: pygame.Surface | None, key: str
) -> None:
    """`key` is what tries it again."""
    ornaments.material(canvas, place, "papyrus")
    button = button_of(place)
    why = canvas.paragraph([Run(card.why, Style(24, palette.INK))], place.width - 28)
    rows_top = button.top - 8 - canvas.size_of(why).y - 2 * _ROW - 4
    window = FRect(place.left, place.top + _HEAD, place.width, rows_top - place.top - _HEAD - 6)
    ornaments.material(canvas, (*place.topleft, place.width, _HEAD + window.height), "glaze")
    if picture:
        with canvas.clipped(window):
            canvas.place(picture, window.center)
    middle = place.top + _HEAD / 2 + 2
    canvas.text(card.heading, (place.left + 16, middle), title(28), widest=place.width - 100)
    colour = palette.GOLD if card.worth > 0 else palette.tint(palette.WOUND, 0.55)
    canvas.text(signed(card.worth), (place.right - 16, middle), bold(32, colour), "right")
    for number, row in enumerate(card.rows):
        line = FRect(place.left + 14, rows_top + number * _ROW, place.width - 28, _ROW)
        _draw_row(canvas, line, row, (WORSE, BETTER)[number])
    canvas.place(why, (place.left + 14, rows_top + 2 * _ROW + 4), "topleft")
    canvas.box(button, palette.GLAZE, palette.LEGAL, line=3, radius=10)
    left = (
        ornaments.keycap(canvas, key, (button.left + 70, button.centery))
        if key
        else button.left + 80
    )
    canvas.text(
        "Try again from here",
        (left + 12, button.centery),
        bold(28),
        widest=button.right - left - 24,
    )
    ornaments.frame(canvas, place, studs=False)


def draw_no_fault(canvas: Canvas, place: FRect, words: str) -> None:
    """Where cards would be."""
    ornaments.panel(canvas, place, studs=False)
    canvas.icon("laurel", (place.centerx, place.centery - 70), 130, palette.GOLD)
    block = canvas.paragraph([Run(words, Style(28))], min(700, place.width - 60), centred=True)
    canvas.place(block, (place.centerx, place.centery + 30), "midtop")


def room_after(cards: int) -> FRect:
    return CARDS[cards].union(CARDS[-1])


def _draw_row(canvas: Canvas, line: FRect, row: tuple[str, str, float], colour: str) -> None:
    label, caption, chance = row
    mark = around((line.left + 13, line.centery), 26, 0)
    draw_pointer(canvas, mark.midleft, mark.midright, colour, 9)
    canvas.text(label, (line.left + 32, line.centery), bold(colour=palette.OXBLOOD), widest=70)
    canvas.text(
        caption, (line.left + 108, line.centery), Style(24, palette.INK), widest=line.width - 164
    )
    canvas.text(percent(chance), line.midright, bold(colour=palette.INK), "right", 52)
