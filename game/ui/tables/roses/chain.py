"""The chain of cards, laid out with an arrow from each to the one that answers it."""

from collections.abc import Iterator

from pygame import Vector2

from game.rules.roses.kit import Kit
from game.rules.roses.situation import Link
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.controls import Control
from game.ui.tables.roses import cards, faces, hand, layout, pieces

_WIDTH = cards.SMALL[0]
_PITCH = _WIDTH + 46


def places(links: int) -> list[Vector2]:
    """One for each card, and a last for the card that may follow."""
    xs = layout.spread(links + 1, layout.CHAIN.centerx, layout.CHAIN.width - _WIDTH, _PITCH)
    return [Vector2(x, layout.CHAIN.centery - 8) for x in xs]


def draw_chain(canvas: Canvas, kit: Kit, links: tuple[Link, ...], inviting: bool) -> None:
    """`inviting` lights the place of the next card."""
    *laid, free = spots = places(len(links))
    if inviting:
        canvas.box(around(free, *cards.SMALL), "#24140e30", palette.LEGAL, line=4, radius=12)
        canvas.icon("shield" if links else "swords", free, 70, "#64452b")
    for number, (link, at) in enumerate(zip(links, laid, strict=True)):
        face, covered = faces.face_of(kit, link.card), number + 1 < len(laid)
        cards.draw_card(canvas, face, at, cards.SMALL, turn=2 - 4 * (number % 2), dim=covered)
        canvas.sprite(pieces.team_token(link.seat), at + (-_WIDTH / 2 + 20, 74), 44)
    for number in range(1, len(laid) + inviting):
        joint = spots[number] - (_PITCH / 2, 0)
        at_once = number < len(laid) and not links[number].answer
        canvas.box(around(joint, 38), palette.GLAZE, palette.GOLD, radius=19)
        canvas.icon("bolt" if at_once else "arrow", joint, 24, palette.GOLD)


def controls(view: View) -> Iterator[Control]:
    for number, (link, at) in enumerate(zip(view.chain, places(len(view.chain)), strict=False)):
        key = hand.key_of(link.card, ("chain", number))
        yield Control(key, around(at, *cards.SMALL), group="chain")
