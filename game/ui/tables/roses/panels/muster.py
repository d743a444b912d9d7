"""A player's private set-up: the school's perk, the draw and the tactic, on one board."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from game.rules.contract import OPEN, Action
from game.rules.roses.actions import LayTactic
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces, hand, pieces

_BOARD = layout.SHORT_BOARD
DECKS = {
    str(deck): Vector2(_BOARD.left + 92 + 144 * number, _BOARD.top + 198)
    for number, deck in enumerate(CATEGORIES)
}
_DECK_SIZE = (124, 174)
STEPPERS = _BOARD.top + 356
BUTTON = FRect(_BOARD.left + 30, _BOARD.top + 396, 412, 56)
_TACTICS = FRect(_BOARD.left + 470, _BOARD.top + 110, 1056, 300)


def tactic_places(tactics: int) -> list[Vector2]:
    xs = layout.spread(tactics, _TACTICS.centerx, _TACTICS.width - 212, 230)
    return [Vector2(x, _TACTICS.centery + 6) for x in xs]


def tactic_id(tactic: str) -> Hashable:
    return hand.card_id(tactic, "tactics")


def tactic_controls(view: View, seat: int) -> dict[str, Control]:
    tactics = view.players[seat].tactics if view.seat in (seat, OPEN) else ()
    return {
        tactic: Control(tactic_id(tactic), around(at, *cards.HELD))
        for tactic, at in zip(tactics, tactic_places(len(tactics)), strict=True)
    }


def inspectables(view: View, seat: int) -> list[Control]:
    decks = [
        Control(("deck", deck), around(at, *_DECK_SIZE), tip=faces.term(deck.capitalize()))
        for deck, at in DECKS.items()
    ]
    return [*decks, *tactic_controls(view, seat).values()]


def show(backdrop: Backdrop, view: View, seat: int, actions: Sequence[Action]) -> None:
    player, private = view.players[seat], view.seat in (seat, OPEN)
    tactics: list[tuple[faces.Face | str | None, bool]] = []
    for tactic in player.tactics:
        face = faces.face_of(view.kit, tactic if private else "tactic")
        laid = private and tactic == player.tactic
        tactics.append((None if laid else face, LayTactic(tactic) in actions))
    backdrop.show(layout.BOARD_REACH, _draw, tactics, len(player.hidden))


def _draw(
    canvas: Canvas, tactics: Sequence[tuple[faces.Face | str | None, bool]], drawn: int
) -> None:
    """Each tactic comes with whether it is lit. The one that is laid leaves a gap."""
    pieces.draw_board(canvas, "Making ready", _BOARD)
    ornaments.heading(canvas, "Draw cards", (BUTTON.left, _BOARD.top + 78), BUTTON.width)
    ornaments.heading(canvas, "Lay a tactic", (_TACTICS.left + 6, _BOARD.top + 78), 1036)
    for deck, at in DECKS.items():
        for depth in (2, 1, 0):
            cards.draw_card(canvas, faces.back(deck), at + (2 * depth, 3 * depth), _DECK_SIZE)
        canvas.text(deck.capitalize(), at + (0, 112), Style(26), "centre")
    if drawn:
        canvas.icon("check", (BUTTON.left + 100, STEPPERS), 32, palette.GOLD)
        canvas.text(f"{drawn} cards drawn", (BUTTON.left + 130, STEPPERS), bold(28))
    for (face, lit), at in zip(tactics, tactic_places(len(tactics)), strict=True):
        if face:
            cards.draw_card(canvas, face, at, light=palette.LEGAL if lit else None)
        else:
            canvas.box(around(at, *cards.HELD), outline=palette.SEPIA, line=3, radius=12)
