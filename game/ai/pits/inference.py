"""What the Champion makes of his rivals' play: a card that one left lying is seldom of his suit."""

import functools
import math
from collections import Counter
from typing import Final

from game.ai.pits import weights
from game.ai.pits.fighting import aim_at, best_aim
from game.ai.pits.suits import Quest, card_costs, quests_at
from game.rules.pits.cards import Card, Suit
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
    def __init__(self, view: View) -> None:
        self.view, self.me = view, view.gladiators[view.seat]
        self.unseen = view.unseen_cards()
        rivals = [seat for seat in range(len(view.gladiators)) if seat != view.seat]
        self._progress = {seat: view.terms.best_progress(view.gladiators[seat]) for seat in rivals}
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
        left = {
            lookers: _normalised([self._left_lying(card, lookers) for card in self.unseen])
            for lookers in spaces
        }
        # Every card lies somewhere, so what is unlikely on some spaces is likelier on the rest.
        room = [
            sum([number * left[lookers][index] for lookers, number in spaces.items()])
            for index in range(len(self.unseen))
        ]
        return {
            lookers: _normalised([one / every for one, every in zip(odds, room, strict=True)])
            for lookers, odds in left.items()
        }

    def quests(self) -> list[Quest]:
        """A rival's suit costs a fight, but he has done part of the searching for it."""
        costs = card_costs(self.view, self.unseen, weights.LOOT_CARD)
        surcharges = dict.fromkeys(Suit, 0.0)
        for seat, (cards, suit) in self._progress.items():
            passed = sum([seat in lookers for lookers in self.lookers.values()])
            for card in self.unseen:
                searched = (1 - self._left_lying(card, (seat,))) * passed / len(self.lookers)
                costs[card] -= (costs[card] - 1) * searched
            fight = weights.ANY_FIGHT + weights.LOST_FIGHT * self._edge(self.view.gladiators[seat])
            surcharges[suit] += fight * min(1, cards / _SETTLED)
        return quests_at(self.view, costs, surcharges)

    def _left_lying(self, card: Card, lookers: Lookers) -> float:
        """The chance that all of them would have passed `card` over."""
        collectors = [self._progress[seat] for seat in lookers]
        told = sum([min(cards, _SETTLED + 1) for cards, suit in collectors if suit is card.suit])
        return math.pow(1 - weights.TELLING_CARD, told)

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
