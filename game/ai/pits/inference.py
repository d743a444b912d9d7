"""What the Champion makes of his rivals' play: a card that one left lying is seldom of his suit."""

import functools
from collections import Counter
from operator import mul
from typing import Final

from game.ai.pits.appraisal import worth_in_a_fight
from game.ai.pits.fighting import aim_at, best_aim
from game.ai.pits.suits import Quest, card_costs, quests_at
from game.ai.pits.weights import Cunning
from game.rules.pits.cards import Suit
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.situation import NEVER
from game.rules.pits.state import View

_FIRST_WEAPON: Final = 2
"""The blue dice that an unarmed gladiator can hope for."""
_WHILE_UNARMED: Final = 0.3
_SETTLED: Final = 3
"""With this many cards of a suit, a rival will fight for it."""

Lookers = tuple[int, ...]
"""The rivals who have looked at a space, and left its card there."""


class Inference:
    def __init__(self, view: View, weights: Cunning) -> None:
        self.weights = weights
        self.view, self.me = view, view.gladiators[view.seat]
        self.unseen = view.unseen_cards()
        rivals = [seat for seat in range(len(view.gladiators)) if seat != view.seat]
        self._progress = {seat: view.terms.best_progress(view.gladiators[seat]) for seat in rivals}
        self._left_by = {seat: self._left_lying(seat) for seat in rivals}
        self.lookers: dict[int, Lookers] = {
            space: tuple([seat for seat in rivals if view.looked_at[seat][space] != NEVER])
            for space, pile in enumerate(view.piles)
            if pile and pile[0] is None
        }
        """For each space whose card he has not seen."""

    @functools.cached_property
    def chances(self) -> dict[Lookers, list[float]]:
        """For a space with those lookers, the chance that it holds each of the unseen cards."""
        spaces = Counter(self.lookers.values())
        left = {lookers: _normalised(self._left_by_all(lookers)) for lookers in spaces}
        # Every card lies somewhere, so what is unlikely on some spaces is likelier on the rest.
        room = [sum(map(mul, spaces.values(), odds)) for odds in zip(*left.values(), strict=True)]
        return {
            lookers: _normalised([one / every for one, every in zip(odds, room, strict=True)])
            for lookers, odds in left.items()
        }

    def quests(self) -> list[Quest]:
        """A rival's suit costs a fight, but he has done part of the searching for it."""
        costs = card_costs(self.view, self.unseen, self.weights.loot_card, self.weights)
        surcharges = {suit: -self._head_start(suit) for suit in Suit}
        for seat, (cards, suit) in self._progress.items():
            passed = sum([seat in lookers for lookers in self.lookers.values()])
            for card, left in zip(self.unseen, self._left_by[seat], strict=True):
                searched = (1 - left) * passed / len(self.lookers)
                costs[card] -= (costs[card] - 1) * searched
            fight = self.weights.any_fight + self.weights.lost_fight * self._edge(
                self.view.gladiators[seat]
            )
            surcharges[suit] += fight * min(1, cards / _SETTLED)
        return quests_at(self.view, costs, surcharges, self.weights)

    def _head_start(self, suit: Suit) -> float:
        """A worse suit loses fights, but the nearer it is to done, the fewer are left to lose."""
        done = self.view.terms.progress(self.me, suit) / self.view.terms.goal
        return self.weights.worse_suit * (Suit.DIAMONDS - suit) * done**2

    def _left_lying(self, seat: int) -> list[float]:
        """For each unseen card, the chance that he would have passed it over."""
        weights, terms, rival = self.weights, self.view.terms, self.view.gladiators[seat]
        gear, by_suit = worth_in_a_fight(terms.numbers, weights), {}
        for suit in Suit:
            telling = 1 if suit is self._progress[seat].suit else weights.telling_spare
            told = telling * min(terms.progress(rival, suit), _SETTLED + 1)
            by_suit[suit] = weights.doubt_left**told
        worn = [gear[card] if card else 0 for card in rival.slots]
        return [
            by_suit[card.suit]
            / (1 + weights.telling_gear * max(0, gear[card] - worn[card.rank - 1]))
            for card in self.unseen
        ]

    def _left_by_all(self, lookers: Lookers) -> list[float]:
        odds = [1.0] * len(self.unseen)
        for seat in lookers:
            odds = list(map(mul, odds, self._left_by[seat]))
        return odds

    def _edge(self, rival: Gladiator) -> float:
        """The rival's share of the harm in a fight. Two who can do none are about even."""
        numbers = self.view.terms.numbers
        his, mine = aim_at(rival, self.me, numbers).harm, aim_at(self.me, rival, numbers).harm
        if not self.me.blue_dice(numbers):
            mine = _WHILE_UNARMED * best_aim(_FIRST_WEAPON, rival, rival.cover, numbers).harm
        return (his + 0.03) / (his + mine + 0.04)


def _normalised(odds: list[float]) -> list[float]:
    total = sum(odds)
    return [each / total for each in odds]
