"""One prompt: the cards, hexes and dice with which a person answers it."""

import functools
from collections.abc import Callable, Hashable, Mapping

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, distance
from game.rules.log_text import count
from game.rules.sands import actions, previews
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.previews import Matchup, Offer, Route
from game.rules.sands.situation import Phase, Situation
from game.ui.input.controls import Control, Drop
from game.ui.input.navigation import TARGETS
from game.ui.kit.table import Host
from game.ui.tables.sands import cards, layout, sheet
from game.ui.tables.sands.arena import Arena
from game.ui.tables.sands.cards import Card, Hand
from game.ui.tables.sands.paying import DieKey, Purse
from game.ui.widgets.prompt_bar import Verb

_WALKS = (Deed.STEP, Deed.STEP_ATTACK)
_LIKELIEST = (
    Deed.STAND_UP,
    Deed.BREAK_FREE,
    Deed.PICK_UP,
    Deed.BASIC_ATTACK,
    Deed.LUNGE,
    Deed.CAST_NET,
    *ATTACKS,
)
_FIGHT_ON = "Fight On"
_WRONG_DICE = "The dice that you have picked up cannot pay for this."


class Asking:
    """Nothing is played until a choice is whole, so Back can leave a Step that has no hex yet."""

    def __init__(
        self, host: Host, arena: Arena, view: Situation, play: Callable[..., None]
    ) -> None:
        assert view.to_act is not None
        self._host, self._view, self._play = host, view, play
        self._board, self._camera = arena.board, arena.shot(view)
        self.purse = Purse(view, view.to_act)
        self._offers = previews.offers(view)
        self._by_deed = {offer.deed: offer for offer in self._offers if offer.deed}
        self._room = layout.CONSOLE.copy()
        """The part of the console that the cards take. A reroll leaves the dice in sight."""
        if view.phase is Phase.REROLLING:
            self._room.width -= layout.LEDGER.width
        self.chosen: Offer | None = None
        """A walk that waits for its hex, or a Yield that waits to be confirmed."""
        self._lay_out()

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        if self.chosen or self.purse.picked:
            return [Verb("Cancel", self.back)]
        if self._view.phase is Phase.AIMING:
            return []
        offers = self._offers
        if self._view.phase is Phase.ACTING:
            main = Deed.BASIC_ATTACK if self._view.engaged else Deed.STEP_ATTACK
            offers = [self._by_deed[deed] for deed in (main, Deed.STEP, Deed.NO_ACTION, Deed.YIELD)]
        elif self._view.phase is Phase.PRESSING:
            offers = [offers[0], offers[-1]]
        return [Verb(o.name, functools.partial(self._choose, o), o.why_not) for o in offers]

    def default_focus(self) -> Hashable:
        view, open_cards = self._view, [c for c in self.cards if self._refusal(c.offer) is None]
        if self.chosen and self.chosen.deed is Deed.YIELD:
            return self.cards[0].key
        for deed in () if self.chosen else _LIKELIEST:
            if card := next((card for card in open_cards if card.offer.deed is deed), None):
                return card.key
        if self.hexes:
            return ("hex", min(self.hexes, key=self._remoteness))
        if view.phase is Phase.ACTING:
            return ("offer", self._by_deed[Deed.NO_ACTION].name)
        lost_the_roll = view.attack and view.attack.hit != (view.to_act == view.advantage)
        second = view.phase is Phase.AIMING or (view.phase is Phase.REROLLING and lost_the_roll)
        return (open_cards or self.cards)[1 if second else 0].key

    def control_for(self, action: Action) -> Hashable:
        if isinstance(action, actions.MoveTo):
            return ("hex", action.place)
        offer = next(offer for offer in self._offers if action in offer.actions)
        if self.chosen and self.chosen is not offer:
            return "Cancel"
        if self.purse.way(offer) != action:
            return self.purse.next_for(action) or "Cancel"
        return next((card.key for card in self.cards if card.offer is offer), offer.name)

    def instruction(self) -> str:
        if self.chosen and self.chosen.deed is Deed.YIELD:
            return "yield, and leave your life to the crowd?"
        if self.chosen:
            return f"choose the hex for your *{self.chosen.name}*."
        if self.purse.picked:
            return "choose what these dice pay for."
        prompt = previews.prompt(self._view)
        return prompt[0].lower() + prompt[1:]

    def back(self) -> bool:
        if not (self.chosen or self.purse.picked):
            return False
        self.chosen = None
        self.purse.picked.clear()
        self._lay_out()
        self._host.refocus()
        return True

    def hand(self, hovered: Hashable, carried: DieKey | None) -> Hand:
        """The cards as they look now. That of a walk stays lit while its hex is chosen."""
        lit = self.chosen if self.chosen and self.hexes else self.offer_at(hovered)
        playable = [card.key for card in self.cards if self.purse.way(card.offer, carried)]
        return Hand(self._room, self.cards, lit and ("offer", lit.name), playable)

    def offer_at(self, key: Hashable) -> Offer | None:
        """What the control `key` would declare."""
        match key:
            case ("hex", Hex() as place) if place in self.hexes:
                return self.hexes[place][0]
        return next((c.offer for c in self.cards if key in (c.id, c.offer.name)), None)

    def route_at(self, key: Hashable) -> Route | None:
        match key:
            case ("hex", Hex() as place) if place in self.hexes:
                return self.hexes[place][1]
        return None

    def preview(self, key: Hashable) -> tuple[str, Matchup | None]:
        """What the control `key` does, and its pools. Off the cards, those of the likeliest."""
        if route := self.route_at(key):
            return "", route.matchup
        if offer := self.offer_at(key):
            told = any(card.offer is offer and card.has_text for card in self.cards)
            return "" if told else offer.text, offer.matchup
        likeliest = None if self.hexes else self.offer_at(self.default_focus())
        return "", likeliest.matchup if likeliest else None

    def _lay_out(self) -> None:
        offers = [offer for offer in self._offers if offer.deed is not Deed.YIELD]
        if self.chosen and self.chosen.deed is Deed.YIELD:
            offers = [Offer(_FIGHT_ON, "The bout goes on.", self.chosen.actions), self.chosen]
        self.cards: list[Card] = cards.dealt(self._view, offers, self._room)
        self.hexes = self._open_hexes()
        self._controls = [
            *map(self._hex_control, self.hexes),
            *map(self._card_control, self.cards),
            *map(self._die_control, self.purse.usable(self._offers)),
        ]

    def _open_hexes(self) -> Mapping[Hex, tuple[Offer | None, Route]]:
        """With no card chosen, a hex is a Step, or a Step Attack if one can end there."""
        if not self._offers:
            return {place: (None, route) for place, route in previews.routes(self._view).items()}
        if self.chosen:
            walks = [self.chosen]
        else:
            apart = self._view.phase is Phase.ACTING and not self._view.engaged
            walks = [self._by_deed[deed] for deed in _WALKS] if apart else []
        return {
            place: (offer, route)
            for offer in walks
            if self.purse.way(offer)
            for place, route in previews.routes(self._view, offer.deed).items()
        }

    def _remoteness(self, place: Hex) -> tuple[int, int]:
        route = self.hexes[place][1]
        falling_back = self._view.phase is Phase.RETREATING
        return (0, 0) if falling_back else (distance(place, self._view.rival.at), len(route.path))

    def _hex_control(self, place: Hex) -> Control:
        route = self.hexes[place][1]
        if route.matchup:
            headline = f"*Step Attack* from here: {percent(route.matchup.hit)} to hit."
        elif self._view.phase is Phase.RETREATING:
            headline = "*Fall back* to this hex."
        else:
            cost = f" {route.cost}".rstrip()
            headline = f"*Step* {count(len(route.path), 'hex', 'hexes')}.{cost}"
        rect, go = self._board.rect(self._camera, place), functools.partial(self._go, place)
        group = TARGETS if route.matchup else "hexes"
        return Control(("hex", place), rect, go, headline=headline, group=group)

    def _card_control(self, card: Card) -> Control:
        offer = card.offer
        return Control(
            card.key,
            card.rect,
            self.back if offer.name == _FIGHT_ON else functools.partial(self._choose, offer),
            refusal=self._refusal(offer),
            group="actions",
        )

    def _die_control(self, die: DieKey) -> Control:
        dice = self._view.gladiators[die.seat].dice
        return Control(
            die,
            sheet.dice_rects(die.seat, dice)[die.number],
            functools.partial(self._pick, die),
            f"{sheet.die_tip(dice[die.number])} Drag it onto an action, or pick it first.",
            drop=functools.partial(self._drop, die),
            repeatable=True,
            group="dice",
        )

    def _refusal(self, offer: Offer) -> str | None:
        return offer.why_not or (None if self.purse.way(offer) else _WRONG_DICE)

    def _choose(self, offer: Offer) -> None:
        needs_more = offer.deed in _WALKS or (offer.deed is Deed.YIELD and self.chosen is not offer)
        if not needs_more or (offer.deed in _WALKS and self._host.advised() in offer.actions):
            self._play(self.purse.way(offer))
            return
        self.chosen = offer
        self._lay_out()
        self._host.refocus()

    def _go(self, place: Hex) -> None:
        offer = self.hexes[place][0]
        declared: list[Action | None] = [self.purse.way(offer)] if offer else []
        self._play(*declared, actions.MoveTo(place))

    def _pick(self, die: DieKey) -> None:
        self.purse.picked ^= {die}
        if self.chosen and not self.purse.way(self.chosen):
            self.chosen = None
        self._lay_out()

    def _drop(self, die: DieKey, drop: Drop) -> None:
        targets = (c for c in self._controls if c.group != "dice" and c.rect.collidepoint(drop.at))
        target = next(targets, None)
        if target is None or (offer := self.offer_at(target.id)) is None:
            return
        if not self.purse.way(offer, die):
            symbol = self._view.gladiators[die.seat].dice[die.number]
            self._host.refuse(offer.why_not or f"{symbol.label} cannot pay for {offer.name}.")
            return
        self.purse.picked.add(die)
        assert target.activate is not None
        target.activate()
