"""The chain of cards, and the tablet beside it that says what is at stake."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.rules.roses import previews
from game.rules.roses.kit import Kit
from game.rules.roses.situation import Link, Phase
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces, hand, pieces

_WIDTH = cards.SMALL[0]
_PITCH = _WIDTH + 46
_INNER = layout.VERDICT.inflate(-32, -16)
CORNER: Final = FRect(_INNER.right - 124, _INNER.top + 2, 132, 44)
OPTIONS: Final = [
    FRect(_INNER.left - 6, _INNER.top + 40 + 74 * n, _INNER.width + 12, 70) for n in (0, 1)
]
WORDS: Final = FRect(_INNER.left, _INNER.top + 47, _INNER.width, _INNER.height - 41)


class Stake(NamedTuple):
    heading: str
    words: str = ""
    """Written like a line of the log."""
    alarming: bool = False


def places(links: int) -> list[Vector2]:
    """One for each card, and a last for the card that may follow."""
    xs = layout.spread(links + 1, layout.CHAIN.centerx, layout.CHAIN.width - _WIDTH, _PITCH)
    return [Vector2(x, layout.CHAIN.centery - 8) for x in xs]


def show(
    backdrop: Backdrop,
    view: View,
    contestants: Sequence[Contestant],
    stake: Stake | None,
    inviting: bool,
) -> None:
    """`inviting` lights the place of the next card."""
    backdrop.show(layout.BOARD_REACH, _draw, view.kit, contestants, view.chain, stake, inviting)


def _draw(
    canvas: Canvas,
    kit: Kit,
    contestants: Sequence[Contestant],
    links: tuple[Link, ...],
    stake: Stake | None,
    inviting: bool,
) -> None:
    if stake:
        _draw_stake(canvas, stake, contestants)
    *laid, free = spots = places(len(links))
    if inviting:
        canvas.box(around(free, *cards.SMALL), "#24140e30", palette.LEGAL, line=4, radius=12)
        canvas.icon("shield" if links else "swords", free, 70, "#64452b")
    for number, (link, at) in enumerate(zip(links, laid, strict=True)):
        face, covered = faces.face_of(kit, link.card), number + 1 < len(laid)
        cards.draw_card(canvas, face, at, cards.SMALL, turn=2 - 4 * (number % 2), dim=covered)
        token = pieces.team_token(contestants[link.seat].team)
        canvas.sprite(token, at + (-_WIDTH / 2 + 20, 74), 44)
    for number in range(1, len(laid) + inviting):
        joint = spots[number] - (_PITCH / 2, 0)
        at_once = number < len(laid) and not links[number].answer
        canvas.box(around(joint, 38), palette.GLAZE, palette.GOLD, radius=19)
        canvas.icon("bolt" if at_once else "arrow", joint, 24, palette.GOLD)


def inspectables(view: View) -> Iterator[Control]:
    for number, (link, at) in enumerate(zip(view.chain, places(len(view.chain)), strict=False)):
        card = hand.card_id(link.card, ("chain", number))
        yield Control(card, around(at, *cards.SMALL), group="chain")


def at_stake(view: View, *, asked: bool = False, last_card: bool = False) -> Stake | None:
    """It tells only what anyone could work out, so the public view shows it too."""
    stars = tuple(star.name for star in view.kit.star_list)
    if last_card:
        warning = "With no card left when this turn ends, you are *exhausted* and out of the event."
        return Stake("Your last card!", warning, alarming=True)
    if asked and view.phase is Phase.ANSWERING:
        return Stake("If you pass", _either(previews.cost_of_passing(view), stars))
    if asked and view.phase is Phase.CHOOSING:
        return Stake(f"{view.top.name}: one or the other")
    if asked and view.phase is Phase.PRESSING:
        return Stake("At once!", "You may attack the same rival now. If you pass, the turn ends.")
    if asked and view.phase is Phase.SHOWING:
        return Stake("A wound!", "This is the moment for some tactics and sponsors.")
    if view.chain:
        return Stake(f"On top: {view.top.name}", _either(view.top.lines, stars))
    return None


def _either(sentences: Sequence[str], names: tuple[str, ...] = ()) -> str:
    """`names` keep their capitals.

    >>> _either(["Heal 1 life.", "You lose 1 card."]).splitlines()
    ['Heal 1 life,', '*or* you lose 1 card.']
    """
    first, *others = sentences
    for other in others:
        opening = other[0] if other.startswith(names) else other[0].lower()
        first = f"{first.removesuffix('.')},\n*or* {opening}{other[1:]}"
    return first


def _draw_stake(canvas: Canvas, stake: Stake, contestants: Sequence[Contestant]) -> None:
    red = palette.shade(palette.OXBLOOD) if stake.alarming else None
    ornaments.material(canvas, layout.VERDICT, "plaster" if red else "glaze", red)
    ornaments.frame(canvas, layout.VERDICT, studs=False)
    canvas.text(stake.heading, (_INNER.left, _INNER.top + 22), bold(28, palette.GOLD))
    if stake.words:
        block = canvas.paragraph(text.runs(stake.words, contestants, Style(26)), WORDS.width)
        canvas.place(block, WORDS.topleft, "topleft")
