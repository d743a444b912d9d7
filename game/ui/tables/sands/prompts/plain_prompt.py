"""Prompts at which nothing is paid: to follow up, to reroll, or a hex or an area by itself."""

import functools
from collections.abc import Hashable, Mapping

from game.ai.sands.preselect import preselected
from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import actions, previews
from game.rules.sands.body import Area
from game.rules.sands.previews import Offer
from game.rules.sands.situation import Phase
from game.ui.tables.sands import layout
from game.ui.tables.sands.looks import gist_of
from game.ui.tables.sands.panels.cards import Card
from game.ui.tables.sands.prompts import wording
from game.ui.tables.sands.prompts.card_prompt import CardPrompt, Choice, HexChoice

_REROLLS = ("keep_roll", "lucky", "unlucky")


class PlainPrompt(CardPrompt):
    def _prepare(self) -> None:
        self._preselected = preselected(self.view, self.host.in_trial)[0]

    def default_focus(self) -> Hashable:
        return self.control_for(self._preselected)

    def control_for(self, action: Action) -> Hashable:
        if isinstance(action, actions.MoveTo):
            return ("hex", action.place)
        return self._card_for(action)

    def _choices(self) -> list[Choice]:
        choices = []
        for number, offer in enumerate(previews.offers(self.view)):
            card, key = self._card(number, offer)
            play = functools.partial(self._play, *offer.actions)
            choices.append(Choice(card, offer, play, key=key))
        if self.view.phase is Phase.REROLLING:
            taken = [choice.card.rect for choice in choices]
            self.sockets = [rect for rect in layout.THIRDS if rect not in taken]
        return choices

    def _card(self, number: int, offer: Offer) -> tuple[Card, int | None]:
        """With its key."""
        view = self.view
        if view.phase is Phase.AIMING:
            area, rect = list(Area)[number], layout.AREA_SLOTS[number]
            return wording.area_card(view, area, offer, rect), None
        if view.phase is Phase.FOLLOWING:
            key = ("follow", "stay")[number]
            return Card(key, layout.HALVES[number], offer.name, effect=offer.text), number
        (action,) = offer.actions
        slot = 1 + (action.seat != self.seat) if isinstance(action, actions.Reroll) else 0
        card = Card(_REROLLS[slot], layout.THIRDS[slot], offer.name, effect=gist_of(_REROLLS[slot]))
        assert offer.matchup is not None
        attacking = self.seat == view.advantage
        return wording.odds_card(card, offer.matchup.forecast, attacking=attacking), slot

    def _hex_choices(self) -> Mapping[Hex, HexChoice]:
        view, falling_back = self.view, self.view.phase is Phase.RETREATING
        return {
            place: HexChoice(
                route,
                None,
                functools.partial(self._play, actions.MoveTo(place)),
                "*Fall back* to this hex." if falling_back else wording.route_headline(view, route),
            )
            for place, route in previews.routes(self.view).items()
        }
