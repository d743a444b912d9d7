"""A player's private set-up: the school's perk, the draw and the tactic, on one board."""

import functools
from collections.abc import Hashable

from pygame import FRect, Vector2

from game.rules.contract import OPEN, Action
from game.rules.log_text import count
from game.rules.roses import previews
from game.rules.roses.actions import Draw, LayTactic, Pass, Toughen
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.pieces import Perk
from game.rules.roses.situation import Phase
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.roses import cards, faces, hand, layout
from game.ui.tables.roses.pieces import Button
from game.ui.tables.roses.screen import Layer, Screen, draw_board, layer, term

_BOARD = layout.SHORT_BOARD
DECKS = {
    str(deck): Vector2(_BOARD.left + 92 + 144 * number, _BOARD.top + 198)
    for number, deck in enumerate(CATEGORIES)
}
_DECK_SIZE = (124, 174)
_STEPPERS = _BOARD.top + 356
_GO = FRect(_BOARD.left + 30, _BOARD.top + 396, 412, 56)
_TACTICS = FRect(_BOARD.left + 470, _BOARD.top + 110, 1056, 300)


def tactic_places(tactics: int) -> list[Vector2]:
    xs = layout.spread(tactics, _TACTICS.centerx, _TACTICS.width - 212, 230)
    return [Vector2(x, _TACTICS.centery + 6) for x in xs]


class Muster(Screen):
    TOPIC = "Hand and tactic"
    SHOWS_HAND = True

    _chosen: list[int] | None = None
    """How many cards of each deck, once the player has changed the suggestion."""

    def reset(self) -> None:
        self._chosen = None

    def layers(self) -> list[Layer]:
        view, seat = self.view, self.table.holder
        player, private = view.players[seat], view.seat in (seat, OPEN)
        layers = [layer(_draw_decks)]
        for tactic, at in zip(player.tactics, tactic_places(len(player.tactics)), strict=True):
            if private and tactic == player.tactic:
                place = around(at, *cards.HELD)
                layers.append(layer(Canvas.box, place, outline=palette.SEPIA, line=3, radius=12))
            else:
                face = faces.face_of(view.kit, tactic if private else "tactic")
                light = palette.LEGAL if LayTactic(tactic) in self.actions else None
                layers.append(layer(cards.draw_card, face, at, light=light))
        return layers

    def draw(self, canvas: Canvas, now: float) -> None:
        view, player = self.view, self.view.players[self.table.holder]
        if self.actions and view.phase is Phase.DRAWING:
            for at, number in zip(DECKS.values(), self._mix, strict=True):
                canvas.text(str(number), (at.x, _STEPPERS), bold(34, palette.GOLD), "centre")
        elif player.hidden:
            canvas.icon("check", (_GO.left + 100, _STEPPERS), 32, palette.GOLD)
            canvas.text(f"{len(player.hidden)} cards drawn", (_GO.left + 130, _STEPPERS), bold(28))

    def controls(self) -> list[Control]:
        view, seat = self.view, self.table.holder
        tactics = view.players[seat].tactics if view.seat in (seat, OPEN) else ()
        controls = [
            Control(("deck", deck), around(at, *_DECK_SIZE), tip=term(deck.capitalize()))
            for deck, at in DECKS.items()
        ]
        for tactic, at in zip(tactics, tactic_places(len(tactics)), strict=True):
            lay = self.playing(LayTactic(tactic)) if LayTactic(tactic) in self.actions else None
            why = "The tactic is laid last." if self.actions and not lay else ""
            controls.append(Control(_key(tactic), around(at, *cards.HELD), lay, headline=why))
        return controls

    def buttons(self) -> list[Button]:
        if Toughen() in self.actions:
            life = self.view.school_of(self.table.holder).gives(Perk.LIFE)
            half = FRect(_GO.topleft, (_GO.width / 2 - 6, _GO.height))
            return [
                Button(Toughen(), half, f"Add {life} life", self.playing(Toughen())),
                Button(Pass(), half.move(half.width + 12, 0), "Save it", self.playing(Pass())),
            ]
        if not self.actions or self.view.phase is not Phase.DRAWING:
            return []
        draw, short = Draw(*self._mix), self._wanted - sum(self._mix)
        refusal = f"Add {count(short, 'more card')} from any deck." if short else None
        buttons = [Button("draw", _GO, f"Draw these {self._wanted}", self.playing(draw), refusal)]
        for deck, at in enumerate(DECKS.values()):
            for by, label, limit in ((-1, "−", 0), (1, "+", self._wanted)):
                step = functools.partial(self._step, deck, by)
                refusal = "That is as far as it goes." if self._mix[deck] == limit else None
                rect = around((at.x + 42 * by, _STEPPERS), 44)
                buttons.append(Button((deck, by), rect, label, step, refusal, repeatable=True))
        return buttons

    def default_focus(self) -> Hashable:
        first = self.actions[0]
        return "draw" if isinstance(first, Draw) else self.control_for(first)

    def control_for(self, action: Action) -> Hashable:
        match action:
            case LayTactic(tactic):
                return _key(tactic)
            case Draw(attack, defence, effect):
                lacks = [a - b for a, b in zip((attack, defence, effect), self._mix, strict=True)]
                if not any(lacks):
                    return "draw"
                short = lacks.index(max(lacks))
                if sum(lacks) or lacks[self._largest_but(short)] < 0:
                    return (short, 1)
                return (lacks.index(min(lacks)), -1)
        return action

    def instruction(self) -> str:
        if self.view.phase is Phase.TOUGHENING:
            uses = self.view.players[self.table.holder].perk_uses
            return f"use your school's perk now? It serves in {count(uses, 'more event')}."
        if self.view.phase is Phase.DRAWING:
            return (
                f"draw {self._wanted} cards in any mix. The suggested one rounds out your star's."
            )
        return "lay one tactic face down, to show at its moment."

    @property
    def _wanted(self) -> int:
        return self.view.draws(self.table.holder)

    @property
    def _mix(self) -> list[int]:
        if self._chosen is None:
            draw = previews.suggested_draw(self.view, self.table.holder)
            return [draw.attack, draw.defence, draw.effect]
        return self._chosen

    def _step(self, deck: int, by: int) -> None:
        """A card too many comes off the largest of the other two."""
        self._chosen = mix = list(self._mix)
        mix[deck] += by
        if sum(mix) > self._wanted:
            mix[self._largest_but(deck)] -= 1

    def _largest_but(self, deck: int) -> int:
        return max((n for n in range(len(DECKS)) if n != deck), key=self._mix.__getitem__)


def _key(tactic: str) -> Hashable:
    return hand.key_of(tactic, "tactics")


def _draw_decks(canvas: Canvas) -> None:
    draw_board(canvas, "Making ready", _BOARD)
    ornaments.heading(canvas, "Draw cards", (_GO.left, _BOARD.top + 78), _GO.width)
    ornaments.heading(canvas, "Lay a tactic", (_TACTICS.left + 6, _BOARD.top + 78), 1036)
    for deck, at in DECKS.items():
        for depth in (2, 1, 0):
            cards.draw_card(canvas, faces.back(deck), at + (2 * depth, 3 * depth), _DECK_SIZE)
        canvas.text(deck.capitalize(), at + (0, 112), Style(26), "centre")
