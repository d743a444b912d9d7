"""Before an attack is rolled, either side may spend a Laurel and a Skull."""

import functools
from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from game.ai.sands.preselect import preselected
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex
from game.rules.sands import previews
from game.rules.sands.actions import Boost
from game.rules.sands.answers import at_worst
from game.rules.sands.previews import Matchup
from game.rules.sands.situation import Phase
from game.rules.sands.symbols import Symbol
from game.ui.input.controls import Drop
from game.ui.tables.sands import layout
from game.ui.tables.sands.panels.cards import Card, Line
from game.ui.tables.sands.panels.dice import DieId
from game.ui.tables.sands.prompts import wording
from game.ui.tables.sands.prompts.card_prompt import CardPrompt, Choice, HexChoice

_SWITCHES = {
    "laurel": (Symbol.LAUREL, "Spend your Laurel: one die more"),
    "skull": (Symbol.SKULL, "Spend a Skull: the rival rolls one fewer"),
}
"""By their fields in a `Boost`."""
_FIRST_SWITCH_KEY = 3


class RollPrompt(CardPrompt):
    """The Laurel and the Skull are switches, which the cards' odds follow."""

    boost: Boost

    def _prepare(self) -> None:
        offers = previews.offers(replace(self.view, phase=Phase.BOOSTING))
        self._boosts = {way: offer for offer in offers for way in offer.actions}
        self._switch_offers = dict(zip(_SWITCHES, offers[1:], strict=False))

    def paying(self, hovered: Hashable) -> set[DieId]:
        spent = {self._die_of(key) for key in _SWITCHES if getattr(self.boost, key)}
        return super().paying(hovered) | spent

    def control_for(self, action: Action) -> Hashable:
        if not isinstance(action, Boost):
            return self._card_for(action)
        wrong = (key for key in _SWITCHES if getattr(action, key) != getattr(self.boost, key))
        return next((("offer", key) for key in wrong), self.default_focus())

    def _switches(self, odds: Mapping[Action, Matchup], words: str) -> list[Choice]:
        """`odds` are those of the preselected card, for each way to spend."""
        choices = []
        for number, (key, (symbol, name)) in enumerate(_SWITCHES.items()):
            offer, effect = self._switch_offers[key], ""
            if offer.actions:
                off, on = (odds[replace(self.boost, **{key: each})].hit for each in (False, True))
                effect = words.format(on=percent(on), off=percent(off))
            card = Card(key, layout.TOGGLES[number], name, price=(symbol,))
            card = card._replace(effect=offer.why_not or effect, ticked=getattr(self.boost, key))
            flip = functools.partial(self._flip, key)
            choices.append(
                Choice(card, offer, flip, offer.why_not or "", _FIRST_SWITCH_KEY + number)
            )
        return choices

    def _flip(self, key: str) -> None:
        self.boost = replace(self.boost, **{key: not getattr(self.boost, key)})
        self._lay_out()

    def _die_of(self, key: str) -> DieId:
        seat = 1 - self.seat if key == "skull" else self.seat
        return DieId(seat, self.view.gladiators[seat].dice.index(_SWITCHES[key][0]))

    def _switch_of(self, die: DieId) -> str | None:
        symbol = self.view.gladiators[die.seat].dice[die.number]
        return next((key for key, (its, _) in _SWITCHES.items() if its is symbol), None)

    def _pick(self, die: DieId) -> None:
        if key := self._switch_of(die):
            self._flip(key)
        else:
            super()._pick(die)

    def _drop(self, die: DieId, drop: Drop) -> None:
        """A Laurel or a Skull is spent, on the card that it lands on."""
        key = self._switch_of(die)
        if key is None:
            super()._drop(die, drop)
        elif target := self._target_at(drop):
            self.boost = replace(self.boost, **{key: True})
            self._lay_out()
            if target.activate and target.enabled and not target.repeatable:
                target.activate()


class AttackPrompt(RollPrompt):
    def _prepare(self) -> None:
        super()._prepare()
        (boost,) = preselected(self.view, self.host.in_trial)
        assert isinstance(boost, Boost)
        self.boost = boost

    def instruction(self) -> str:
        assert self.view.attack is not None
        defence = self.view.numbers.deeds[self.view.attack.defence].name
        return f"your rival will *{defence}*. Choose what to spend, and roll."

    def default_focus(self) -> Hashable:
        return ("offer", "roll")

    def _choices(self) -> list[Choice]:
        odds = {way: offer.matchup for way, offer in self._boosts.items() if offer.matchup}
        matchup = odds[self.boost]
        self.pools = wording.pools_at_length(matchup)
        spent = [symbol for key, (symbol, _) in _SWITCHES.items() if getattr(self.boost, key)]
        card = Card("roll", layout.THIRDS[0], "Roll", price=tuple(spent))
        worst = at_worst(self.view, self.boost).hit
        more = [Line(percent(worst), "hits, if the rival spends all")] * (worst < matchup.hit)
        card = wording.odds_card(card, matchup.forecast, attacking=True, more=more)
        roll = Choice(card, self._boosts[Boost()], self._roll, key=0)
        return [roll, *self._switches(odds, "{on} to hit with it, {off} without")]

    def _hex_choices(self) -> Mapping[Hex, HexChoice]:
        return {}

    def _roll(self) -> None:
        self.animator.let_go(self.seat)
        self._play(self.boost)
