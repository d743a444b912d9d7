"""The draft of sponsors, and the buying of more."""

from collections.abc import Hashable

from pygame import Vector2

from game.rules.roses.actions import BuySponsor, KeepSponsor, Pass
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.situation import Phase
from game.rules.roses.wheel import THIN
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import title
from game.ui.input.controls import Control
from game.ui.tables.roses import cards, faces, layout, standings
from game.ui.tables.roses.pieces import Button, wedge_sprite
from game.ui.tables.roses.screen import Layer, Screen, draw_board, layer, term

_ROW = layout.BOARD.top + 316
DECKS = {
    deck: Vector2(layout.BOARD.centerx + side * 640, _ROW)
    for deck, side in zip(SPONSOR_DECKS, (-1, 1), strict=True)
}


def offer_places(offered: int) -> list[Vector2]:
    return [Vector2(x, _ROW) for x in layout.spread(offered, layout.BOARD.centerx, 700, 400)]


class Draft(Screen):
    TOPIC = "Sponsors"

    def layers(self) -> list[Layer]:
        layers, offer = [layer(_draw_decks, standings.programme(self.view))], self.view.offer
        for sponsor, at in zip(offer, offer_places(len(offer)), strict=True):
            hot = self.host.focus.hovered == KeepSponsor(sponsor)
            light = (palette.GOLD if hot else palette.LEGAL) if self.actions else None
            face = faces.face_of(self.view.kit, sponsor)
            layers.append(layer(cards.draw_card, face, at - (0, 8 * hot), cards.LARGE, light=light))
        return layers

    def controls(self) -> list[Control]:
        keeps = [action for action in self.actions if isinstance(action, KeepSponsor)]
        places = dict(zip(self.view.offer, offer_places(len(self.view.offer)), strict=True))
        return [
            Control(keep, around(places[keep.sponsor], *cards.LARGE), self.playing(keep))
            for keep in keeps
        ] + [
            Control(("deck", deck), around(at, *cards.HELD), tip=term("Sponsor", "Moment"))
            for deck, at in DECKS.items()
        ]

    def buttons(self) -> list[Button]:
        if self.view.phase is not Phase.BUYING or not self.actions:
            return []
        done = around((layout.BOARD.centerx, _ROW + 170), 300, 60)
        buttons = [Button(Pass(), done, "Buy none", self.playing(Pass()))]
        for deck, at in DECKS.items():
            for row, wedge in enumerate(THIN):
                buy = BuySponsor(deck, wedge.worth)
                middle = at.lerp((layout.BOARD.centerx, _ROW), 0.58) + (0, 80 * row - 110)
                label = f"Draw {buy.cards} and keep one" if row else "Take the top card"
                refusal = (
                    None if buy in self.actions else "You lack the wedges, or the deck the cards."
                )
                rect, price = around(middle, 420, 64), wedge_sprite(wedge)
                buttons.append(Button(buy, rect, label, self.playing(buy), refusal, sprite=price))
        return buttons

    def default_focus(self) -> Hashable:
        return Pass() if Pass() in self.actions else self.actions[0]

    def instruction(self) -> str:
        if self.view.phase is Phase.BUYING:
            return "buy another sponsor with your wedges, or none."
        return "keep one sponsor. It lies face down, and helps once in this event."


def _draw_decks(canvas: Canvas, programme: standings.Programme) -> None:
    draw_board(canvas, "Sponsors")
    for deck, at in DECKS.items():
        for depth in (2, 1, 0):
            cards.draw_card(canvas, faces.back(deck), at + (3 * depth, 5 * depth))
        canvas.text(deck.capitalize(), at + (0, 186), title(28, palette.GOLD), "centre")
    standings.draw_programme(canvas, programme)
