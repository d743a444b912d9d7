"""An offer as a card of the console: its name, its odds and its price."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.log_text import count
from game.rules.sands import actions, previews
from game.rules.sands.body import or_more
from game.rules.sands.deeds import Deed
from game.rules.sands.previews import Offer
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Need, Symbol
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold
from game.ui.tables.sands.looks import icon_of
from game.ui.tables.sands.panels.dice import draw_symbol

_GAP = 6
_MOST_IN_A_ROW = 6
_DULL = "#a8967c"


class Card(NamedTuple):
    offer_id: str
    offer: Offer
    rect: FRect
    price: tuple[Symbol | Need, ...]
    figure: str
    """The one number that matters, if there is one."""
    caption: str

    @property
    def id(self) -> Hashable:
        return ("offer", self.offer_id)

    @property
    def icon(self) -> str:
        return icon_of("aim" if self.offer_id.startswith("aim_") else self.offer_id)

    @property
    def is_tall(self) -> bool:
        return self.rect.height > 120

    @property
    def has_text(self) -> bool:
        return self.is_tall and self.rect.width > 400 and not self.figure


class Hand(NamedTuple):
    room: FRect
    cards: Sequence[Card]
    lit: Offer | None
    playable: Sequence[Hashable]
    """Those that are open, and that any dice in the player's hand can pay for."""


def dealt(view: Situation, offers: Mapping[str, Offer], room: FRect) -> list[Card]:
    """In one tall row or two low ones. Where they are too many, the last closed ones give way."""
    shown = dict(offers)
    for closed in [key for key, offer in reversed(shown.items()) if not offer.actions]:
        if len(shown) > 2 * _MOST_IN_A_ROW:
            del shown[closed]
    rows = 1 if len(shown) <= _MOST_IN_A_ROW else 2
    columns = max(1, math.ceil(len(shown) / rows))
    pitch = Vector2((room.width + _GAP) / columns, (room.height + _GAP) / rows)
    first = FRect(room.topleft, pitch - (_GAP, _GAP))
    cards = []
    for number, (offer_id, offer) in enumerate(shown.items()):
        rect = first.move(number % columns * pitch.x, number // columns * pitch.y)
        cards.append(Card(offer_id, offer, rect, _price(offer), *_figure(view, offer)))
    if cards:
        cards[-1].rect.width = room.right - cards[-1].rect.left
    return cards


def draw_hand(canvas: Canvas, hand: Hand) -> None:
    ornaments.material(canvas, hand.room, "glaze")
    for card in hand.cards:
        is_open = card.id in hand.playable
        if not is_open:
            canvas.box(card.rect, "#1d1411", "#3d2b1e", line=1.5)
        elif card.offer == hand.lit:
            canvas.box(card.rect, "#7d2018", palette.GOLD, line=3)
        else:
            canvas.box(card.rect, "#38261d", palette.LEGAL)
        if is_open:
            sheen = (card.rect.left + 3, card.rect.top + 3, card.rect.width - 6, 38)
            canvas.box(sheen, "#fff4d60e", radius=5)
        (_draw_tall if card.is_tall else _draw_low)(canvas, card, is_open)


def _price(offer: Offer) -> tuple[Symbol | Need, ...]:
    match offer.actions:
        case (actions.Declare(payment=payment), *_):
            return payment
        case (actions.Boost(laurel, skull), *_):
            return (Symbol.LAUREL,) * laurel + (Symbol.SKULL,) * skull
    return offer.prices[0] if offer.prices else ()


def _figure(view: Situation, offer: Offer) -> tuple[str, str]:
    match offer.actions:
        case (actions.Aim(area),):
            return or_more(view.rival.profile.wounded_on(area)), "to wound"
    if offer.matchup:
        return percent(offer.matchup.hit), "to hit" if view.to_act == view.advantage else "he hits"
    if offer.chance is not None:
        return percent(offer.chance), "spared" if offer.deed is Deed.YIELD else "to succeed"
    if offer.actions == (actions.Relent(),):
        return "", "The advantage passes"
    if offer.deed is Deed.STEP and (routes := previews.routes(view, Deed.STEP)):
        return "", count(max(len(route.path) for route in routes.values()), "hex", "hexes")
    return "", ""


def _draw_low(canvas: Canvas, card: Card, is_open: bool) -> None:
    rect, left = card.rect, card.rect.left + 8
    if rect.width > 190 and not canvas.large_text:
        colour = palette.CLAY if is_open else "#4d392b"
        canvas.icon(card.icon, (left + 19, rect.top + 22), 30, colour)
        left += 40
    name = bold(colour=palette.IVORY if is_open else _DULL)
    canvas.text(card.offer.name, (left, rect.top + 22), name, widest=rect.right - left - 4)
    y = rect.bottom - 24
    _draw_price(canvas, card, Vector2(rect.left + 26, y), 32, is_open)
    if card.figure:
        canvas.text(
            card.figure, (rect.right - 8, y), bold(30, palette.GOLD if is_open else _DULL), "right"
        )
    elif card.caption:
        canvas.text(card.caption, (rect.right - 8, y), Style(colour=palette.PAPYRUS), "right")


def _draw_tall(canvas: Canvas, card: Card, is_open: bool) -> None:
    rect, offer = card.rect, card.offer
    name = bold(27, palette.IVORY if is_open else _DULL)
    canvas.text(offer.name, (rect.centerx, rect.top + 23), name, "centre", rect.width - 12)
    icon_colour = palette.CLAY if is_open else "#4d392b"
    if card.figure:
        x = rect.centerx
        if rect.width > 200:
            x += 36
            canvas.icon(card.icon, (x - 92, rect.top + 86), 54, icon_colour)
        figure = bold(42, palette.GOLD if is_open else _DULL)
        canvas.text(card.figure, (x, rect.top + 72), figure, "centre", 110)
        canvas.text(card.caption, (x, rect.top + 107), Style(colour=palette.MUTED), "centre", 120)
    elif card.has_text:
        canvas.icon(card.icon, (rect.left + 62, rect.top + 108), 70, icon_colour)
        block = canvas.paragraph([Run(offer.text, Style(26, palette.PAPYRUS))], rect.width - 136)
        canvas.place(block, (rect.left + 120, rect.top + 108), "midleft")
    else:
        canvas.icon(card.icon, (rect.centerx, rect.top + 86), 54, icon_colour)
    y = rect.bottom - 28
    _draw_price(canvas, card, Vector2(rect.left + 30, y), 38, is_open)
    if offer.matchup and rect.width > 220:
        pools = f"{offer.matchup.attack.size} v {offer.matchup.defence.size} dice"
        canvas.text(pools, (rect.right - 12, y), Style(colour=palette.PAPYRUS), "right")


def _draw_price(canvas: Canvas, card: Card, at: Vector2, size: float, is_open: bool) -> None:
    opacity, pitch = 1 if is_open else 0.45, size + 1
    for number, symbol in enumerate(card.price):
        draw_symbol(canvas, symbol, at + (number * pitch, 0), size, opacity)
    if card.offer.fatigue:
        canvas.sprite(
            "tokens/fatigue", at + (len(card.price) * pitch - 3, 1), size, opacity=opacity
        )
