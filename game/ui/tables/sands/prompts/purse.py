"""Matches the dice that a player has picked up to one of an offer's ways to pay."""

from collections import Counter
from collections.abc import Iterable

from game.rules.contract import Action
from game.rules.sands.actions import Boost, Declare
from game.rules.sands.previews import Offer
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Symbol
from game.ui.tables.sands.panels.dice import DieId

_Spent = Counter[tuple[int, Symbol]]
"""How many dice, by their owner's seat and their symbol."""


class Purse:
    def __init__(self, view: Situation, seat: int) -> None:
        self.picked: set[DieId] = set()
        self._seat = seat
        self._symbols = {
            DieId(owner, number): (owner, symbol)
            for owner, gladiator in enumerate(view.gladiators)
            for number, symbol in enumerate(gladiator.dice)
        }

    def way(self, offer: Offer, carried: DieId | None = None) -> Action | None:
        """The cheapest payment that uses every die in hand."""
        if not (self.picked or carried):
            return next(iter(offer.actions), None)
        in_hand = self._count(self.picked | {carried} if carried else self.picked)
        return next((way for way in offer.actions if in_hand <= self._spent(way)), None)

    def usable(self, offers: Iterable[Offer]) -> list[DieId]:
        """The dice that can help to pay for something."""
        wanted = {kind for offer in offers for way in offer.actions for kind in self._spent(way)}
        return [die for die, kind in self._symbols.items() if kind in wanted]

    def paying_for(self, offer: Offer | None) -> set[DieId]:
        """The dice in hand, and those that `offer` would take besides."""
        dice, way = set(self.picked), offer and self.way(offer)
        owed = self._spent(way) - self._count(dice) if way else Counter()
        for die, kind in self._symbols.items():
            if owed[kind] and die not in dice:
                owed[kind] -= 1
                dice.add(die)
        return dice

    def next_for(self, way: Action) -> DieId | None:
        """A die to pick up so as to pay in that way. None if a wrong one is in hand."""
        spent, in_hand = self._spent(way), self._count(self.picked)
        wanted = (die for die, kind in self._symbols.items() if (spent - in_hand)[kind])
        return next((die for die in wanted if die not in self.picked and in_hand <= spent), None)

    def _count(self, dice: Iterable[DieId]) -> _Spent:
        return Counter(self._symbols[die] for die in dice)

    def _spent(self, action: Action) -> _Spent:
        match action:
            case Declare(payment=payment):
                return Counter((self._seat, symbol) for symbol in payment)
            case Boost(laurel, skull):
                own, rivals = (self._seat, Symbol.LAUREL), (1 - self._seat, Symbol.SKULL)
                return Counter([own] * laurel + [rivals] * skull)
        return Counter()
