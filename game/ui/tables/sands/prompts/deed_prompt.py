"""The holder of the advantage chooses a deed, with its hex or its area, or whether to press."""

import functools
from collections.abc import Hashable, Mapping
from fractions import Fraction

from pygame import FRect

from game.ai.sands.preselect import preselected
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, distance
from game.rules.sands import previews
from game.rules.sands.actions import Aim, Declare, MoveTo
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.previews import Offer, Route
from game.rules.sands.situation import Phase
from game.rules.sands.terms import Goal
from game.ui.input.intents import VERBS
from game.ui.tables.sands import layout
from game.ui.tables.sands.looks import gist_of
from game.ui.tables.sands.panels.cards import ATTACK, Card, Hand
from game.ui.tables.sands.panels.dice import DieId
from game.ui.tables.sands.prompts import slots, wording
from game.ui.tables.sands.prompts.card_prompt import CardPrompt, Choice, HexChoice

_WALKS = (Deed.STEP, Deed.STEP_ATTACK)
_NEED_MORE = (*_WALKS, Deed.AIMED_STRIKE, Deed.YIELD)
_YIELDING = "You lose the bout. The crowd spares you {chance} of the time."


class DeedPrompt(CardPrompt):
    chosen: Offer | None = None
    """A deed that waits for its hex or its area, or a Yield that waits to be confirmed."""

    def _prepare(self) -> None:
        view = self.view
        offers = previews.offers(view)
        self._dealt = slots.dealt(offers, engaged=view.engaged)
        self._relent = next((offer for offer in offers if offer.deed is None), None)
        self._preselected = preselected(view, self.host.in_trial)
        self._routes = functools.cache(functools.partial(previews.routes, view))

    @property
    def is_half_made(self) -> bool:
        return self.chosen is not None or super().is_half_made

    def instruction(self) -> str:
        view, deed = self.view, self.chosen and self.chosen.deed
        if deed is Deed.YIELD:
            return "yield, and leave your life to the crowd?" if view.to_the_death else "yield?"
        if self.chosen:
            what = "hex" if deed in _WALKS else "area"
            return f"choose the {what} for your *{self.chosen.name}*."
        if self.purse.picked:
            return super().instruction()
        warning = " Beware a *Counter*." * previews.can_counter(view)
        if view.phase is Phase.PRESSING:
            more = (
                "two more Impetus dice"
                if view.holder.profile.perks.reckless
                else "one more Impetus die"
            )
            return f"*press* with {more}, or relent?{warning}"
        choose = "choose a card or a hex." if self.hexes else "choose a card."
        if view.turn == view.last_turn and view.goal is Goal.FAVOUR:
            return f"{choose} After this turn, *more favour wins*."
        if goad := view.goad_due(self.seat):
            return f"{choose} Attack this turn, or take *{goad} fatigue*."
        return f"you hold the advantage, so {choose}{warning}"

    def default_focus(self) -> Hashable:
        first, *then = self._preselected
        deed = first.deed if isinstance(first, Declare) else None
        if self.chosen is None or self.chosen.deed is deed:
            match then:
                case [MoveTo(place)] if place in self.hexes and self._walk_to(place) is deed:
                    return ("hex", place)
                case [Aim() as aim] if self.chosen:
                    return self._card_for_area(aim)
        if self.chosen is None:
            return ("offer", deed or "relent")
        if self.hexes:
            return ("hex", max(self.hexes, key=self._promise))
        if self.chosen.deed is Deed.YIELD:
            return ("offer", "fight_on")
        return self._card_for_area(max(self._aims, key=_deadliness).actions[0])

    def control_for(self, action: Action) -> Hashable:
        if self.chosen and not (self.chosen.deed is Deed.YIELD and action in self.chosen.actions):
            return "cancel"
        return self._card_for(action)

    def hand(self, hovered: Hashable, carried: DieId | None) -> Hand:
        """The card of a walk stays lit while its hex is chosen, and shows that hex's odds."""
        hand, there = super().hand(hovered, carried), self.hex_at(hovered)
        if there and there.offer and there.route.matchup:
            offer = there.offer._replace(matchup=there.route.matchup)
            cards = [
                wording.deed_card(self.view, offer, card.rect) if card.key == offer.deed else card
                for card in hand.cards
            ]
            hand = hand._replace(cards=cards)
        return hand._replace(lit=self.chosen.deed) if self.chosen and self.hexes else hand

    def paying(self, hovered: Hashable) -> set[DieId]:
        return self.purse.paying_for(self.chosen or self.offer_at(hovered))

    @functools.cached_property
    def _aims(self) -> list[Offer]:
        return previews.aims(self.view)

    def _choices(self) -> list[Choice]:
        self.sockets = ()
        if self.chosen and self.chosen.deed is Deed.YIELD:
            return self._confirmation(self.chosen)
        if self.chosen and self.chosen.deed is Deed.AIMED_STRIKE:
            return self._areas(self.chosen)
        choices = [self._choice(slot, offer) for slot, offer in self._dealt.items()]
        if relent := self._relent:
            rect = slots.RECTS[slots.SLOT_OF[Deed.NO_ACTION]]
            rect = rect.union(slots.RECTS[slots.SLOT_OF[Deed.CATCH_BREATH]])
            card = Card("relent", rect, relent.name, effect=gist_of("relent"))
            choices.append(Choice(card, relent, functools.partial(self._choose, relent)))
        taken = [choice.card.rect for choice in choices]
        self.sockets = [rect for rect in slots.RECTS if rect.collidelist(taken) < 0]
        return choices

    def _choice(self, slot: int, offer: Offer) -> Choice:
        card = wording.deed_card(self.view, offer, slots.RECTS[slot])
        choose, key = functools.partial(self._choose, offer), slot if slot < len(VERBS) else None
        return Choice(card, offer, choose, wording.headline(offer), key)

    def _confirmation(self, offer: Offer) -> list[Choice]:
        """The way back lies where the pointer is, and the way out far from it."""
        assert offer.chance is not None
        effect = _YIELDING.format(chance=percent(offer.chance))
        left, right = map(FRect.union, layout.HALVES, layout.TOGGLES)
        give_up = Card(Deed.YIELD, left, offer.name, ATTACK, effect=effect)
        fight_on = Card("fight_on", right, "Fight On", effect="The bout goes on.")
        return [
            Choice(give_up, offer, functools.partial(self._declare, offer)),
            Choice(fight_on, offer._replace(name=fight_on.name), self.back),
        ]

    def _areas(self, strike: Offer) -> list[Choice]:
        choices = [
            Choice(
                wording.area_card(self.view, area, aim, rect),
                aim._replace(actions=strike.actions),
                functools.partial(self._declare, strike, *aim.actions),
                wording.headline(aim),
            )
            for area, aim, rect in zip(Area, self._aims, layout.AREA_SLOTS, strict=True)
        ]
        itself = self._choice(slots.SLOT_OF[Deed.AIMED_STRIKE], strike)
        return [*choices, itself._replace(activate=self.back)]

    def _hex_choices(self) -> Mapping[Hex, HexChoice]:
        """With no card chosen, a hex is a Step, or a Step Attack if one can end there."""
        walks = [self.chosen] if self.chosen else [] if self.view.engaged else self._dealt.values()
        return {
            place: self._hex_choice(offer, place, route)
            for deed in _WALKS
            for offer in walks
            if offer.deed is deed and self.purse.way(offer)
            for place, route in self._routes(deed).items()
        }

    def _hex_choice(self, offer: Offer, place: Hex, route: Route) -> HexChoice:
        go = functools.partial(self._declare, offer, MoveTo(place))
        return HexChoice(route, offer, go, wording.route_headline(self.view, route))

    def _walk_to(self, place: Hex) -> Deed | None:
        offer = self.hexes[place].offer
        return offer.deed if offer else None

    def _promise(self, place: Hex) -> tuple[Fraction, int, int]:
        route = self.hexes[place].route
        hit = route.matchup.hit if route.matchup else Fraction()
        return hit, -distance(place, self.view.rival.at), -len(route.path)

    def _card_for_area(self, aim: Action) -> Hashable:
        number = next(n for n, offer in enumerate(self._aims) if aim in offer.actions)
        return self.choices[number].card.id

    def _choose(self, offer: Offer) -> None:
        by_itself = offer.deed is not Deed.YIELD and self.host.advised() in offer.actions
        if offer.deed not in _NEED_MORE or by_itself:
            self._declare(offer)
            return
        self.chosen = offer
        self._lay_out()
        self.host.refocus()

    def _declare(self, offer: Offer, *then: Action) -> None:
        if way := self.purse.way(offer):
            self._play(way, *then)

    def _start_again(self) -> None:
        super()._start_again()
        self.chosen = None

    def _pick(self, die: DieId) -> None:
        if self.chosen and die not in self.purse.picked and not self.purse.way(self.chosen, die):
            self.chosen = None
        super()._pick(die)


def _deadliness(aim: Offer) -> tuple[Fraction, Fraction]:
    assert aim.matchup is not None
    return aim.matchup.forecast.finish, aim.matchup.forecast.wounds
