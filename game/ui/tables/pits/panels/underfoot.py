"""One card held up, with what it gives against what is worn: that underfoot, or one pointed at."""

from typing import Final, NamedTuple

from pygame import FRect

from game.rules.log_text import count
from game.rules.pits import needs
from game.rules.pits.cards import slot_name
from game.rules.pits.needs import Change
from game.rules.pits.state import View
from game.rules.pits.terms import Terms
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.pits.layout import UNDERFOOT
from game.ui.tables.pits.panels import cards, knowledge

CARD: Final = around((UNDERFOOT.left + 57, UNDERFOOT.bottom - 64), cards.WIDTH, cards.HEIGHT)
_WORDS = FRect(CARD.right + 13, CARD.top, UNDERFOOT.right - CARD.right - 22, CARD.height)
LOOK_BUTTON: Final = FRect(_WORDS.left + 4, _WORDS.bottom - 48, _WORDS.width - 12, 46)
"""Beside the card, so that what is found does not turn up under the pointer."""
REACH: Final = UNDERFOOT.inflate(60, 60)
_WORSE = "#f4907a"


class Held(NamedTuple):
    heading: str
    change: Change | None
    """None for a card that is face down."""


def underfoot(view: View) -> Held | None:
    """Of a stack, the card that would do most for the viewer."""
    if view.seat < 0 or not (pile := knowledge.marked(view, view.gladiators[view.seat].place)):
        return None
    best = needs.best_of(view.terms, view.gladiators[view.seat], pile)
    return Held("Underfoot" if len(pile) == 1 else f"Best of {len(pile)} underfoot", best)


def pointed_at(change: Change, steps: int | None) -> Held:
    """`steps` is None for a card that he cannot walk to."""
    if steps is None:
        return Held(slot_name(change.card.rank).capitalize(), change)
    return Held(f"{count(steps, 'step')} away" if steps else "Underfoot", change)


def comparison(change: Change, terms: Terms) -> list[Run]:
    """What it gives, what the worn card gives, and what becomes of his best suit."""
    card, worn, before, after, in_its_suit, gives, worn_gives, *_ = change
    given = Run(cards.gives(card.rank, gives), bold())
    if worn:
        own = cards.caption(worn.rank, worn_gives)
        now = Run(f"Yours: {own}", Style(colour=_WORSE if worn_gives > gives else palette.MUTED))
    elif worn_gives:
        now = Run(f"Padding stops {worn_gives}", Style(colour=palette.MUTED))
    else:
        now = Run("You wear none", Style(colour=palette.MUTED))
    makes = f"{str(card.suit).capitalize()}: {in_its_suit} of {terms.goal}"
    if terms.prize and terms.prize.card == card:
        result = Run("The prize!", bold(colour=palette.GOLD))
    elif terms.prize and worn and terms.prize.card == worn:
        result = Run("Drops the prize", bold(colour=_WORSE))
    elif not terms.suits_win or (terms.prize and after.cards < terms.goal):
        return [given, now]
    elif after.cards >= terms.goal:
        result = Run("Wins the match!", bold(colour=palette.GOLD))
    elif after < before:
        result = Run(
            f"{str(before.suit).capitalize()} fall to {before.cards - 1}", bold(colour=_WORSE)
        )
    elif after != before:
        result = Run(makes, bold(colour=palette.GOLD))
    else:
        result = Run(makes, Style(colour=palette.MUTED))
    return [given, now, result]


def draw_held(
    canvas: Canvas, held: Held, terms: Terms, *, takeable: bool, can_look: bool, away: bool
) -> None:
    """It is `away` while it is being carried to the sheet."""
    ornaments.panel(canvas, UNDERFOOT, studs=False)
    heading = (UNDERFOOT.centerx, UNDERFOOT.top + 26)
    canvas.text(held.heading, heading, title(24, palette.GOLD), "centre", UNDERFOOT.width - 24)
    card = held.change.card if held.change else None
    if not away:
        with canvas.as_piece("card", "held"):
            if takeable:
                rim = palette.tint(palette.LEGAL, 0.3)
                canvas.box(CARD.inflate(12, 12), palette.LEGAL, rim, radius=9)
            cards.draw_card(canvas, card, CARD.center)
            if card:
                cards.draw_caption(canvas, cards.slot_label(card.rank), CARD.center)
    lines = comparison(held.change, terms) if held.change else [Run("Face down", Style())]
    for row, (words, style) in enumerate(lines):
        canvas.text(words, (_WORDS.left, _WORDS.top + 15 + 35 * row), style, widest=_WORDS.width)
    if can_look and not held.change:
        canvas.box(LOOK_BUTTON, palette.shade(palette.LEGAL, 0.45), palette.LEGAL, line=3)
        canvas.text("Look", LOOK_BUTTON.center, title(26), "centre")
