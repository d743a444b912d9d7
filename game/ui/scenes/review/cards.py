"""A turning point on its card: the position, what was played, what was better, and why."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import pygame
from pygame import FRect

from game.match.review.moments import Grade, Moment
from game.rules.dice import percent
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas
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
_HEAD, _MARGIN = 50, 14
_WORDS, _REASON = Style(24, palette.INK), Style(24, palette.SEPIA)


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
                (label, moment.caption(each), moment.stated(each))
                for label, each in zip(labels, rated, strict=True)
            ),
            text.plain(moment.why, contestants),
        )


def picture_size(canvas: Canvas, card: Card) -> tuple[int, int]:
    """In pixels. The picture has the room that the words leave."""
    return canvas.area(_window(canvas, CARDS[0], _blocks(canvas, card))).size


def draw_card(
    canvas: Canvas, place: FRect, card: Card, picture: pygame.Surface | None, key: str
) -> None:
    """`key` is what tries it again."""
    button, blocks = button_of(place), _blocks(canvas, card)
    window = _window(canvas, place, blocks)
    ornaments.material(canvas, place, "papyrus")
    ornaments.material(canvas, (*place.topleft, place.width, _HEAD + window.height), "glaze")
    if picture:
        canvas.place(picture, window.topleft, "topleft")
    middle = place.top + _HEAD / 2 + 2
    canvas.text(card.heading, (place.left + 16, middle), title(28), widest=place.width - 100)
    colour = palette.GOLD if card.worth > 0 else palette.tint(palette.WOUND, 0.55)
    canvas.text(signed(card.worth), (place.right - 16, middle), bold(32, colour), "right")
    top, left = window.bottom + 8, place.left + _MARGIN
    for block, (*_, chance), arrow in zip(blocks, card.rows, (WORSE, BETTER), strict=False):
        level = top + canvas.in_pixels(_WORDS).size / canvas.scale * 0.62
        draw_pointer(canvas, (left, level), (left + 26, level), arrow, 9)
        canvas.place(block, (left + 32, top), "topleft")
        canvas.text(
            percent(chance), (place.right - _MARGIN, level), bold(colour=palette.INK), "right", 58
        )
        top += canvas.size_of(block).y
    canvas.place(blocks[-1], (left, top + 2), "topleft")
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


def _blocks(canvas: Canvas, card: Card) -> list[pygame.Surface]:
    """The two actions, and the reason."""
    width, label = CARDS[0].width - 2 * _MARGIN, bold(colour=palette.OXBLOOD)
    rows = ([Run(f"{name} ", label), Run(caption, _WORDS)] for name, caption, _ in card.rows)
    reason = canvas.paragraph([Run(card.why, _REASON)], width)
    return [*(canvas.paragraph(row, width - 88) for row in rows), reason]


def _window(canvas: Canvas, place: FRect, blocks: Sequence[pygame.Surface]) -> FRect:
    words, top = sum(canvas.size_of(block).y for block in blocks), place.top + _HEAD
    return FRect(place.left, top, place.width, max(1, button_of(place).top - top - words - 16))
