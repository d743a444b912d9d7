"""The tablet beside the chain, which says what is at stake."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import FRect

from game.rules.roses import previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import STARS

_INNER = layout.VERDICT.inflate(-32, -16)
CORNER: Final = FRect(_INNER.right - 124, _INNER.top + 2, 132, 44)
OPTIONS: Final = [
    FRect(_INNER.left - 6, _INNER.top + 40 + 74 * n, _INNER.width + 12, 70) for n in (0, 1)
]
WORDS: Final = FRect(_INNER.left, _INNER.top + 47, _INNER.width, _INNER.height - 41)
HURRY: Final = around((layout.BOARD.centerx, layout.HAND.top + 20), 420, 60)


class Stake(NamedTuple):
    heading: str
    words: str = ""
    """Written like a line of the log."""
    alarming: bool = False


def at_stake(view: View, asked: bool, last_card: bool) -> Stake | None:
    """It tells only what anyone could work out, so the public view shows it too."""
    if last_card:
        warning = "With no card left when this turn ends, you are *exhausted* and out of the event."
        return Stake("Your last card!", warning, alarming=True)
    if asked and view.phase is Phase.ANSWERING:
        return Stake("If you pass", _either(previews.cost_of_passing(view)))
    if asked and view.phase is Phase.CHOOSING:
        return Stake(f"{view.top.name}: one or the other")
    if asked and view.phase is Phase.PRESSING:
        return Stake("At once!", "You may attack the same rival now. If you pass, the turn ends.")
    if asked and view.phase is Phase.SHOWING:
        return Stake("A wound!", "This is the moment for some tactics and sponsors.")
    if view.chain:
        return Stake(f"On top: {view.top.name}", _either(view.top.lines))
    return None


def _either(sentences: Sequence[str]) -> str:
    """
    >>> _either(["Heal 1 life.", "You lose 1 card."]).splitlines()
    ['Heal 1 life,', '*or* you lose 1 card.']
    """
    first, *others = sentences
    for other in others:
        # A star's name keeps its capital.
        opening = other[0] if other.split()[0].lower() in STARS else other[0].lower()
        first = f"{first.removesuffix('.')},\n*or* {opening}{other[1:]}"
    return first


def draw(canvas: Canvas, stake: Stake | None, names: Sequence[str]) -> None:
    if stake:
        red = palette.shade(palette.OXBLOOD) if stake.alarming else None
        ornaments.material(canvas, layout.VERDICT, "plaster" if red else "glaze", red)
        ornaments.frame(canvas, layout.VERDICT, studs=False)
        canvas.text(stake.heading, (_INNER.left, _INNER.top + 22), bold(28, palette.GOLD))
        if stake.words:
            block = canvas.paragraph(text.runs(stake.words, names, Style(26)), WORDS.width)
            canvas.place(block, WORDS.topleft, "topleft")
