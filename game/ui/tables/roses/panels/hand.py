"""The hand: a seat's cards, star, tactic and sponsors, each whole and with duplicates stacked."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from typing import Final, NamedTuple

from pygame import FRect

from game.rules.contract import OPEN
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.kit import Kit
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, bold
from game.ui.figures import Look
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces, symbols
from game.ui.tables.roses.panels.rack import Rack
from game.ui.widgets import prompt_bar

HAND: Final = "hand"
LIT: Final = "#3fd0c0"
"""The teal that shows on the dark of the tray."""
TAB: Final = "#0c4440"

Marked = tuple[tuple[str, ...], str]
"""The names of the cards that a rival is known to have, and his colour."""


class Slot(NamedTuple):
    card: str
    """The id of whatever lies here, or the name of its deck if it is face down."""
    copies: int
    rect: FRect
    resting: bool
    """A star that is turned over."""

    @property
    def id(self) -> Hashable:
        return card_id(self.card)

    @property
    def tab(self) -> FRect:
        left, top, width, _ = self.rect
        return FRect(left, top - layout.TAB_HEIGHT, width, layout.TAB_HEIGHT)


class Markings(NamedTuple):
    """What a prompt or a rival adds to a card."""

    tab: symbols.Row = ()
    """Only a card that can be played has one."""
    marked: Marked = ((), "")
    dim: bool = False
    chosen: bool = False
    is_new: bool = False


def card_id(card: str, place: Hashable = HAND) -> Hashable:
    return ("card", card, place)


def card_in(control_id: Hashable) -> str | None:
    match control_id:
        case ("card", str(card), _):
            return card
    return None


def things(view: View, seat: int) -> dict[str, str]:
    """What needs a place, each with its group. His cards on the chain still keep theirs."""
    backs = view.kit.backs
    held = {*_held(view, seat), *[link.card for link in view.chain if link.seat == seat]}
    order = (*view.kit.cards, *map(str, CATEGORIES))
    in_hand = {card: backs[card] for card in order if card in held}
    return in_hand | {aid: "aid" for aid in _held(view, seat) if aid not in in_hand}


def _held(view: View, seat: int) -> Counter[str]:
    player = view.players[seat]
    if not player.star or seat in view.fallen:
        return Counter()
    is_open = view.seat in (seat, OPEN)
    aids = [aid if is_open else view.kit.backs.get(aid, "tactic") for aid in player.face_down]
    return Counter([*player.hand, player.star, *aids, *player.knacks])


def slots(view: View, seat: int, rack: Rack) -> list[Slot]:
    player = view.players[seat]
    return [
        Slot(
            card,
            copies,
            layout.hand_place(*rack.places[card], rack.columns),
            card == player.star and player.resting > 0,
        )
        for card, copies in sorted(_held(view, seat).items(), key=lambda c: _reading(rack, c[0]))
    ]


def _reading(rack: Rack, card: str) -> tuple[int, int]:
    row, column = rack.places[card]
    return -row, column


def inspectables(kit: Kit, laid: Collection[Slot]) -> list[Control]:
    return [
        Control(slot.id, slot.rect, headline=words, group=HAND)
        for slot in laid
        if (words := faces.read_out(kit, slot.card))
    ]


def show(
    backdrop: Backdrop,
    kit: Kit,
    rack: Rack,
    laid: Collection[Slot],
    markings: Mapping[str, Markings],
    away: str | None,
    holder: Look | None,
) -> None:
    """One copy of `away` is elsewhere."""
    bounds = backdrop.canvas.bounds
    top = (layout.LOW_ARENA if rack.rows > 1 else layout.TALL_ARENA).bottom
    tray = FRect(bounds.left, top, bounds.width, bounds.bottom - prompt_bar.HEIGHT - top)
    backdrop.show(tray, _draw_tray, tray, rack.rows, rack.columns)
    for slot in laid:
        if copies := slot.copies - (slot.card == away):
            face, marks = faces.face_of(kit, slot.card), markings.get(slot.card, Markings())
            if slot.card in kit.stars and not isinstance(face, str):
                face = face._replace(stand_in=holder)
            reach = slot.rect.inflate(32, 80)
            backdrop.show(reach, _draw_slot, face, slot._replace(copies=copies), marks)


def _draw_tray(canvas: Canvas, tray: FRect, rows: int, columns: int) -> None:
    ornaments.material(canvas, tray, "tesserae", "#361c16")
    canvas.box((*tray.topleft, tray.width, 4), palette.BRONZE, radius=0)
    for row in range(rows):
        for column in range(columns):
            socket = layout.hand_place(row, column, columns).inflate(-10, -10)
            canvas.box(socket, "#14080650", "#54301f", radius=11)
            canvas.icon("palmette", socket.center, 84, "#42261a")


def _draw_slot(canvas: Canvas, face: faces.Face | str, slot: Slot, marks: Markings) -> None:
    rect, name = slot.rect, face if isinstance(face, str) else face.name
    if marks.tab:
        tab = slot.tab
        light = palette.GOLD if marks.chosen else LIT
        canvas.box(tab.union(rect).inflate(10, 6).move(0, 1), TAB, light, line=4, radius=14)
        with canvas.as_piece("badge", name):
            symbols.draw(canvas, marks.tab, tab.move(0, 2).center, tab.width - 8)
    with canvas.as_piece("card", (HAND, slot.card)):
        if isinstance(face, str):
            cards.draw_card(canvas, face, rect.center, cards.BACK, dim=marks.dim)
        else:
            if slot.copies > 1 and not marks.tab:
                canvas.box(rect.move(0, -7).inflate(-8, 0), palette.tint(face.colour), palette.INK)
            cards.draw_held(canvas, face, rect, marks.marked, dim=marks.dim or slot.resting)
        if slot.copies > 1:
            _label(canvas, f"×{slot.copies}", (rect.right - 34, rect.top + 56), 50)
        if slot.resting:
            _label(canvas, "Turned over", (rect.centerx, rect.top + 64), 140)
        elif marks.is_new:
            _label(canvas, "New", (rect.left + 42, rect.top + 56), 66)


def _label(canvas: Canvas, words: str, centre: tuple[float, float], width: float) -> None:
    canvas.box(around(centre, width, 32), palette.GLAZE, palette.GOLD, radius=16)
    symbols.draw(canvas, (Run(words, bold()),), (centre[0], centre[1] + 2), width - 12)


def legend_place(canvas: Canvas, has_headline: bool) -> FRect | None:
    """It gives way to a headline, unless the window is tall enough for both."""
    lower = layout.LEGEND.move(0, 54)
    if lower.bottom <= canvas.bounds.bottom - prompt_bar.HEIGHT:
        return lower
    return None if has_headline else layout.LEGEND


def draw_legend(canvas: Canvas, place: FRect, rate: int | None, rival: str) -> None:
    symbols.draw(canvas, symbols.legend(rate, rival), place.move(0, 3).center, place.width)
