"""The cards, hexes and dice with which a person answers any prompt of a bout."""

import functools
from collections.abc import Callable, Hashable, Mapping, Sequence

from pygame import FRect

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, distance
from game.rules.log_text import count
from game.rules.sands import previews
from game.rules.sands.actions import Boost, MoveTo
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.previews import Matchup, Offer, Route
from game.rules.sands.situation import Phase
from game.rules.sands.state import View
from game.ui.input.controls import Control, Drop
from game.ui.input.navigation import TARGETS
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.sands import layout
from game.ui.tables.sands.panels.cards import Card, Hand, dealt
from game.ui.tables.sands.panels.dice import DieId, dice_rects, die_tip
from game.ui.tables.sands.prompts.offers import offers_by_id
from game.ui.tables.sands.prompts.purse import Purse
from game.ui.widgets.prompt_bar import Verb

_WALKS = (Deed.STEP, Deed.STEP_ATTACK)
_REMEDIES = (Deed.STAND_UP, Deed.BREAK_FREE, Deed.PICK_UP)
_FOCUS_ORDER = (*_REMEDIES, Deed.BASIC_ATTACK, Deed.LUNGE, Deed.CAST_NET, *ATTACKS)
_WRONG_DICE = "The dice that you have picked up cannot pay for this."


class OfferPrompt(PromptHandler[View]):
    """Nothing is played until a choice is whole, so Back can leave a Step that has no hex yet."""

    def __init__(
        self,
        host: Host,
        view: View,
        actions: Sequence[Action],
        hex_rect: Callable[[Hex], FRect],
        let_go: Callable[[int], None],
    ) -> None:
        """`let_go` is told of a seat whose choice also throws its dice."""
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self._hex_rect, self._let_go = hex_rect, let_go
        self.purse = Purse(view, view.to_act)
        self._offers = offers_by_id(view)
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
            return [Verb("cancel", "Cancel", self.back)]
        if self.view.phase is Phase.AIMING:
            return []
        shown = list(self._offers)
        if self.view.phase is Phase.ACTING:
            main = Deed.BASIC_ATTACK if self.view.engaged else Deed.STEP_ATTACK
            shown = [main, Deed.STEP, Deed.NO_ACTION, Deed.YIELD]
        elif self.view.phase is Phase.PRESSING:
            shown = [shown[0], shown[-1]]
        return [self._verb(key, self._offers[key]) for key in shown]

    def default_focus(self) -> Hashable:
        view, open_cards = self.view, [c for c in self.cards if self._refusal(c.offer) is None]
        if self.chosen and self.chosen.deed is Deed.YIELD:
            return self.cards[0].id
        for deed in () if self.chosen else _FOCUS_ORDER:
            if card := next((card for card in open_cards if card.offer.deed is deed), None):
                return card.id
        if self.hexes:
            return ("hex", min(self.hexes, key=self._remoteness))
        if view.phase is Phase.ACTING:
            return ("offer", Deed.NO_ACTION)
        lost_the_roll = view.attack and view.attack.hit != (view.to_act == view.advantage)
        second = view.phase is Phase.AIMING or (view.phase is Phase.REROLLING and lost_the_roll)
        return (open_cards or self.cards)[1 if second else 0].id

    def control_for(self, action: Action) -> Hashable:
        if isinstance(action, MoveTo):
            return ("hex", action.place)
        key, offer = next(each for each in self._offers.items() if action in each[1].actions)
        if self.chosen and self.chosen is not offer:
            return "cancel"
        if self.purse.way(offer) != action:
            return self.purse.next_for(action) or "cancel"
        return next((card.id for card in self.cards if card.offer is offer), key)

    def instruction(self) -> str:
        if self.chosen and self.chosen.deed is Deed.YIELD:
            return "yield, and leave your life to the crowd?"
        if self.chosen:
            return f"choose the hex for your *{self.chosen.name}*."
        if self.purse.picked:
            return "choose what these dice pay for."
        prompt = previews.prompt(self.view)
        return prompt[0].lower() + prompt[1:]

    def back(self) -> bool:
        if not (self.chosen or self.purse.picked):
            return False
        self.chosen = None
        self.purse.picked.clear()
        self._lay_out()
        self.host.refocus()
        return True

    def hand(self, hovered: Hashable, carried: DieId | None) -> Hand:
        """The cards as they look now. That of a walk stays lit while its hex is chosen."""
        lit = self.chosen if self.chosen and self.hexes else self.offer_at(hovered)
        playable = [card.id for card in self.cards if self.purse.way(card.offer, carried)]
        return Hand(self._room, self.cards, lit, playable)

    def offer_at(self, control_id: Hashable) -> Offer | None:
        """What that control would declare."""
        match control_id:
            case ("hex", Hex() as place) if place in self.hexes:
                return self.hexes[place][0]
        return next((c.offer for c in self.cards if control_id in (c.id, c.offer_id)), None)

    def route_at(self, control_id: Hashable) -> Route | None:
        match control_id:
            case ("hex", Hex() as place) if place in self.hexes:
                return self.hexes[place][1]
        return None

    def preview(self, control_id: Hashable) -> tuple[str, Matchup | None]:
        """What that control does, and its pools. Off the cards, the default card's."""
        if route := self.route_at(control_id):
            return "", route.matchup
        if offer := self.offer_at(control_id):
            told = any(card.offer is offer and card.has_text for card in self.cards)
            return "" if told else offer.text, offer.matchup
        default = None if self.hexes else self.offer_at(self.default_focus())
        return "", default.matchup if default else None

    def _lay_out(self) -> None:
        offers = {key: offer for key, offer in self._offers.items() if key != Deed.YIELD}
        if self.chosen and self.chosen.deed is Deed.YIELD:
            fight_on = Offer("Fight On", "The bout goes on.", self.chosen.actions)
            offers = {"fight_on": fight_on, Deed.YIELD: self.chosen}
        self.cards: list[Card] = dealt(self.view, offers, self._room)
        self.hexes = self._open_hexes()
        self._controls = [
            *map(self._hex_control, self.hexes),
            *map(self._card_control, self.cards),
            *map(self._die_control, self.purse.usable(self._offers.values())),
        ]

    def _open_hexes(self) -> Mapping[Hex, tuple[Offer | None, Route]]:
        """With no card chosen, a hex is a Step, or a Step Attack if one can end there."""
        if not self._offers:
            return {place: (None, route) for place, route in previews.routes(self.view).items()}
        if self.chosen:
            walks = [self.chosen]
        else:
            apart = self.view.phase is Phase.ACTING and not self.view.engaged
            walks = [self._offers[deed] for deed in _WALKS] if apart else []
        return {
            place: (offer, route)
            for offer in walks
            if self.purse.way(offer)
            for place, route in previews.routes(self.view, offer.deed).items()
        }

    def _remoteness(self, place: Hex) -> tuple[int, int]:
        route = self.hexes[place][1]
        falling_back = self.view.phase is Phase.RETREATING
        return (0, 0) if falling_back else (distance(place, self.view.rival.at), len(route.path))

    def _hex_control(self, place: Hex) -> Control:
        offer, route = self.hexes[place]
        if route.matchup:
            headline = f"*Step Attack* from here: {percent(route.matchup.hit)} to hit."
        elif self.view.phase is Phase.RETREATING:
            headline = "*Fall back* to this hex."
        else:
            cost = f" {route.cost}".rstrip()
            headline = f"*Step* {count(len(route.path), 'hex', 'hexes')}.{cost}"
        go = functools.partial(self._play, offer, MoveTo(place))
        group = TARGETS if route.matchup else "hexes"
        return Control(("hex", place), self._hex_rect(place), go, headline=headline, group=group)

    def _card_control(self, card: Card) -> Control:
        choose = functools.partial(self._choose, card.offer)
        activate = self.back if card.offer_id == "fight_on" else choose
        refusal = self._refusal(card.offer)
        return Control(card.id, card.rect, activate, refusal=refusal, group="actions")

    def _die_control(self, die: DieId) -> Control:
        dice = self.view.gladiators[die.seat].dice
        rect = dice_rects(die.seat, dice)[die.number]
        tip = f"{die_tip(dice[die.number])} Drag it onto an action, or pick it first."
        pick, drop = functools.partial(self._pick, die), functools.partial(self._drop, die)
        return Control(die, rect, pick, tip, drop=drop, repeatable=True, group="dice")

    def _verb(self, offer_id: str, offer: Offer) -> Verb:
        return Verb(offer_id, offer.name, functools.partial(self._choose, offer), offer.why_not)

    def _refusal(self, offer: Offer) -> str | None:
        return offer.why_not or (None if self.purse.way(offer) else _WRONG_DICE)

    def _choose(self, offer: Offer) -> None:
        needs_more = offer.deed in _WALKS or (offer.deed is Deed.YIELD and self.chosen is not offer)
        if not needs_more or (offer.deed in _WALKS and self.host.advised() in offer.actions):
            self._play(offer)
            return
        self.chosen = offer
        self._lay_out()
        self.host.refocus()

    def _play(self, offer: Offer | None, *then: Action) -> None:
        way = self.purse.way(offer) if offer else None
        if isinstance(way, Boost) and self.view.to_act == self.view.advantage:
            self._let_go(self.view.advantage)
        self.host.play((way, *then) if way else then)

    def _pick(self, die: DieId) -> None:
        self.purse.picked ^= {die}
        if self.chosen and not self.purse.way(self.chosen):
            self.chosen = None
        self._lay_out()

    def _drop(self, die: DieId, drop: Drop) -> None:
        targets = (c for c in self._controls if c.group != "dice" and c.rect.collidepoint(drop.at))
        target = next(targets, None)
        if target is None or (offer := self.offer_at(target.id)) is None:
            return
        if not self.purse.way(offer, die):
            symbol = self.view.gladiators[die.seat].dice[die.number]
            self.host.refuse(offer.why_not or f"{symbol.label} cannot pay for {offer.name}.")
            return
        self.purse.picked.add(die)
        assert target.activate is not None
        target.activate()
