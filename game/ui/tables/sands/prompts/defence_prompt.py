"""The defender answers an attack: his defence, what he spends, and where he falls back."""

import functools
from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from game.ai.sands.footwork import falling_back
from game.ai.sands.preselect import preselected_answer
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex
from game.rules.sands import previews
from game.rules.sands.actions import Boost, Declare
from game.rules.sands.answers import Answer, answers
from game.rules.sands.deeds import Deed
from game.rules.sands.previews import Matchup, Offer, Route
from game.rules.sands.situation import Phase
from game.ui.tables.sands import layout
from game.ui.tables.sands.panels.cards import Card, Line
from game.ui.tables.sands.prompts import wording
from game.ui.tables.sands.prompts.card_prompt import Choice, HexChoice
from game.ui.tables.sands.prompts.roll_prompt import RollPrompt

_THREATS = {
    Deed.CAST_NET: "A hit entangles you.",
    Deed.SHIELD_CHARGE: "A hit fells you.",
}
_DECLARED = "Your defence is declared already."


class DefencePrompt(RollPrompt):
    """One input answers whole. The parts that the rules ask for later are kept until then."""

    def _prepare(self) -> None:
        super()._prepare()
        view = self.view
        assert view.attack is not None
        self._attack, self._answers = view.attack, answers(view)
        self._preselected = preselected_answer(view, self.host.in_trial)
        self.boost = self._preselected.boost or Boost()
        self._defences = previews.offers(replace(view, phase=Phase.DEFENDING))
        if view.phase is Phase.BOOSTING:
            self._defences = list(map(self._as_declared, self._defences))
        retreats = [answer.retreat.place for answer in self._answers if answer.retreat]
        self._retreats = list(dict.fromkeys(retreats))
        if self._retreats:
            self.marked_hex = max(self._retreats, key=functools.partial(falling_back, view))

    def instruction(self) -> str:
        if self.purse.picked:
            return super().instruction()
        blow = self.view.numbers.deeds[self._attack.deed].name
        where = f" at your {self._attack.area}" if self._attack.area else ""
        flank = ", from the flank" * self._attack.flanking
        return f"answer the *{blow}*{where}{flank}. {_THREATS.get(self._attack.deed, '')}".rstrip()

    def default_focus(self) -> Hashable:
        return ("offer", self._deed_of(self._preselected))

    def _as_declared(self, offer: Offer) -> Offer:
        if offer.deed is self._attack.defence:
            return offer._replace(actions=(Declare(self._attack.defence),), why_not=None)
        return offer._replace(actions=(), why_not=offer.why_not or _DECLARED)

    def _deed_of(self, answer: Answer) -> Deed:
        return answer.defence.deed if answer.defence else self._attack.defence

    def _answer(self, way: Action, place: Hex | None = None) -> Answer:
        """With the switches as they are set."""
        return next(
            answer
            for answer in self._answers
            if answer.defence in (way, None)
            and answer.boost in (self.boost, None)
            and (answer.retreat is None or answer.retreat.place == (place or self.marked_hex))
        )

    def _choices(self) -> list[Choice]:
        same_defence = (a for a in self._answers if a.defence == self._preselected.defence)
        odds: dict[Action, Matchup] = {a.boost or Boost(): a.matchup for a in same_defence}
        defences = [self._choice(slot, offer) for slot, offer in enumerate(self._defences)]
        name = self.view.numbers.deeds[self._deed_of(self._preselected)].name
        return [*defences, *self._switches(odds, f"{name}: {{on}} with it, {{off}} without")]

    def _choice(self, slot: int, offer: Offer) -> Choice:
        assert offer.deed is not None
        card = Card(offer.deed, layout.THIRDS[slot], offer.name, price=wording.price_of(offer))
        defend = functools.partial(self._defend, offer)
        if not offer.actions:
            return Choice(
                card._replace(effect=offer.why_not or ""),
                offer,
                defend,
                wording.headline(offer),
                slot,
            )
        answer = self._answer(offer.actions[0])
        forecast, worst = answer.matchup.forecast, answer.at_worst
        more = [Line(percent(worst.hit), "hits, if the rival spends all")] * (
            worst.hit > forecast.hit
        )
        card = wording.odds_card(card, forecast, attacking=False, more=more)
        headline = wording.pools(answer.matchup)
        return Choice(
            card._replace(effect=wording.sequel(self.view, offer.deed)),
            offer,
            defend,
            headline,
            slot,
        )

    def _hex_choices(self) -> Mapping[Hex, HexChoice]:
        evade = next(offer for offer in self._defences if offer.deed is Deed.EVADE)
        headline = "*Evade*, and fall back to this hex."
        return {
            place: HexChoice(
                Route((place,)), evade, functools.partial(self._defend, evade, place), headline
            )
            for place in (self._retreats if self.purse.way(evade) else ())
        }

    def _defend(self, offer: Offer, place: Hex | None = None) -> None:
        if way := self.purse.way(offer):
            answer = self._answer(way, place)
            first = answer.actions[0]
            self.animator.kept_answer = None if first == self.host.advised() else answer
            self._play(first)
