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
from game.ui.tables.roses.panels import cards, faces, hand

_BOARD = layout.SHORT_BOARD
DECKS = {
    str(deck): Vector2(_BOARD.left + 84 + 140 * number, _BOARD.top + 102)
    for number, deck in enumerate(CATEGORIES)
}
_DECK_SIZE = (78, 108)
STEPPERS = _BOARD.top + 190
BUTTON = FRect(_BOARD.left + 20, _BOARD.top + 222, 408, 52)
_TACTICS = FRect(_BOARD.left + 456, _BOARD.top + 50, 1060, layout.CARD_HEIGHT)


def tactic_places(tactics: int) -> list[Vector2]:
    xs = layout.spread(tactics, _TACTICS.centerx, _TACTICS.width - 208, 230)
    return [Vector2(x, _TACTICS.centery) for x in xs]


def tactic_id(tactic: str) -> Hashable:
    return hand.card_id(tactic, "tactics")


def tactic_controls(view: View, seat: int) -> dict[str, Control]:
    tactics = view.players[seat].tactics if view.seat in (seat, OPEN) else ()
    return {
        key: Control(
            tactic_id(key), around(at, *cards.HELD), headline=faces.read_out(view.kit, key)
        )
        for key, at in zip(tactics, tactic_places(len(tactics)), strict=True)
    }


def inspectables(view: View, seat: int) -> list[Control]:
    decks = [
        Control(("deck", deck), around(at, *_DECK_SIZE), headline=faces.term(deck.capitalize()))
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
    ornaments.material(canvas, _BOARD, "glaze")
    ornaments.frame(canvas, _BOARD)
    heading = (_TACTICS.left + 6, _BOARD.top + 26)
    ornaments.heading(canvas, "Then lay one tactic", heading, _TACTICS.width - 24)
    for deck, at in DECKS.items():
        cards.draw_deck(canvas, deck, at, _DECK_SIZE)
        canvas.text(deck.capitalize(), (at.x, heading[1]), Style(26), "centre")
    if drawn:
        canvas.icon("check", (BUTTON.left + 100, BUTTON.centery), 32, palette.GOLD)
        canvas.text(f"{drawn} cards drawn", (BUTTON.left + 130, BUTTON.centery), bold(28))
    for number, at in enumerate(tactic_places(len(tactics))):
        (face, lit), rect = tactics[number], around(at, *cards.HELD)
        with canvas.as_piece("card", ("tactic", number)):
            if face is None:
                canvas.box(rect, outline=palette.SEPIA, line=3, radius=12)
            elif isinstance(face, str):
                cards.draw_card(canvas, face, at, cards.BACK)
            else:
                cards.draw_held(canvas, face, rect, light=hand.LIT if lit else None, dim=not lit)
