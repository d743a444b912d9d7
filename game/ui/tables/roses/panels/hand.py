"""The fan: a seat's star, cards, tactic and sponsors, with duplicates stacked."""

from collections import Counter
from collections.abc import Collection, Hashable
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.rules.contract import OPEN
from game.rules.roses.kit import Kit
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces

HAND: Final = "hand"
_WIDTH, _HEIGHT = cards.HELD
_GAP, _LIFT, _DROOP, _MOST_TURN = 20, 22, 12, 3
_TOP = layout.HAND.top - _DROOP - _LIFT


class Slot(NamedTuple):
    card: str
    """The id of whatever lies here, or the name of its deck if it is face down."""
    copies: int
    centre: Vector2
    turn: float
    rect: FRect
    """The part that the next card leaves uncovered."""
    face_up: bool
    resting: bool
    """A star that is turned over."""

    @property
    def id(self) -> Hashable:
        return card_id(self.card)


def card_id(card: str, place: Hashable = HAND) -> Hashable:
    """A control with such an id shows that card enlarged."""
    return ("card", card, place)


def card_in(control_id: Hashable) -> str | None:
    match control_id:
        case ("card", str(card), _):
            return card
    return None


def inspectables(view: View, seat: int) -> list[Control]:
    return [Control(slot.id, slot.rect, group="hand") for slot in fan(view, seat) if slot.face_up]


def shows(view: View, seat: int, card: str) -> bool:
    return any(slot.face_up and slot.card == card for slot in fan(view, seat))


def fan(view: View, seat: int) -> list[Slot]:
    kit, player = view.kit, view.players[seat]
    if not player.star or seat in view.fallen:
        return []
    face_up = view.seat in (seat, OPEN)
    if face_up:
        held = Counter(player.hand)
        stacks = [(card, held[card]) for card in kit.cards if card in held]
        aids = list(player.face_down)
    else:
        stacks = [(back, 1) for back in sorted(kit.backs[card] for card in player.hand)]
        aids = [kit.backs.get(aid, "tactic") for aid in player.face_down]
    things = [(player.star, 1), *stacks, *[(aid, 1) for aid in aids]]
    gap, pitch = (_GAP, _WIDTH + 4) if face_up else (_WIDTH - 50, 70)
    room = layout.HAND.width - _WIDTH - 2 * gap
    places = layout.spread(len(things), layout.HAND.centerx, room, pitch)
    places[0] -= gap
    places[1 + len(stacks) :] = [x + gap for x in places[1 + len(stacks) :]]
    slots = []
    for number, ((card, copies), x) in enumerate(zip(things, places, strict=True)):
        aside = (x - layout.HAND.centerx) / (room / 2)
        centre = Vector2(x, layout.HAND.centery - _DROOP * (1 - aside**2))
        width = min(_WIDTH, places[number + 1] - x) if number + 1 < len(places) else _WIDTH
        rect = FRect(x - _WIDTH / 2, _TOP, width, layout.HAND.bottom - _TOP)
        is_star, turn = not number, -_MOST_TURN * aside
        resting = is_star and player.resting > 0
        slots.append(Slot(card, copies, centre, turn, rect, face_up or is_star, resting))
    return slots


def draw_fan(
    canvas: Canvas,
    kit: Kit,
    slots: list[Slot],
    lit: Collection[str] | None,
    away: str | None,
    chosen: str | None,
) -> None:
    """With `lit`, the others are dimmed. One copy of `away` is elsewhere."""
    for slot in slots:
        copies = slot.copies - (slot.card == away and slot.face_up)
        is_lit = lit is not None and slot.card in lit
        centre = slot.centre - (0, _LIFT * is_lit)
        face = faces.face_of(kit, slot.card)
        light = palette.GOLD if slot.card == chosen else palette.LEGAL if is_lit else None
        dim = slot.resting or (lit is not None and not is_lit)
        for depth in reversed(range(min(copies, 2))):
            at = centre - (0, 12 * depth)
            cards.draw_card(canvas, face, at, turn=slot.turn, light=light, dim=dim)


def draw_badges(
    canvas: Canvas, slots: list[Slot], lit: Collection[str] | None, away: str | None
) -> None:
    for slot in slots:
        centre = slot.centre - (0, _LIFT * (slot.card in (lit or ())))
        if (copies := slot.copies - (slot.card == away)) > 1:
            corner = Vector2(34 - _WIDTH / 2, -_HEIGHT / 2 - 10).rotate(-slot.turn)
            _badge(canvas, f"×{copies}", centre + corner, 52)
        elif slot.resting:
            _badge(canvas, "Turned", centre + (-40, -64), 104)


def _badge(canvas: Canvas, words: str, centre: Vector2, width: float) -> None:
    canvas.box(around(centre, width, 34), palette.GLAZE, palette.GOLD, radius=17)
    canvas.text(words, centre, bold(), "centre")
