"""What each card would be worth to a gladiator, as things stand."""

import functools
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.ai.pits.suits import CARDS_OF, Quest, is_closing, likelihoods, rank_quests
from game.ai.pits.weights import Weights
from game.rules.pits.cards import DECK, RANKS, SHIELD, WEAPON, Card, Suit
from game.rules.pits.gladiator import VITAL, Gladiator
from game.rules.pits.numbers import Numbers
from game.rules.pits.state import View


class Contender(NamedTuple):
    """A rival who is more than half way to a full suit."""

    suit: Suit
    lacking: int


class Appraisal:
    """A card's worth is the sum of its use in a fight, to his own suit, and in denying a rival."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.me = view.gladiators[view.seat]
        self.rivals = {seat: each for seat, each in enumerate(view.gladiators) if seat != view.seat}
        self.contenders = dict(self._contenders())
        self._lying = {card for pile in view.piles for card in pile}
        self._worth = dict(worth_in_a_fight(view.terms.numbers, weights))
        if view.terms.suits_win or is_closing(view):
            quests = rank_quests(view, weights)
            for quest, likelihood in zip(quests, likelihoods(quests, weights), strict=True):
                self._add_suit(quest, likelihood)
        if (prize := view.terms.prize) and prize.card:
            self._worth[prize.card] += weights.prize
        if not is_closing(view):
            for seat, contender in self.contenders.items():
                self._add_denial(self.rivals[seat], contender)

    @property
    def stake(self) -> float:
        """What he would lose by dying."""
        terms, kills = self.view.terms, max(rival.kills for rival in self.rivals.values())
        the_match = terms.kills_to_win and self.weights.win_by_kills / (terms.kills_to_win - kills)
        return sum(self._worth[card] for card in self.me.equipment) + the_match

    def gain(self, card: Card) -> float:
        """What wearing `card` is worth over whatever fills its slot, if that repays the point."""
        worn = self.me.worn(card.rank)
        gain = self._worth[card] - (self._worth[worn] if worn else 0)
        return gain if gain >= self.weights.worth_a_point else 0

    def pickings(self, cards: Iterable[Card | None]) -> list[Card]:
        """Those of `cards` that he would equip, the best first."""
        tempting = [card for card in cards if card and self.gain(card)]
        if len(tempting) <= 1:
            return tempting
        best: dict[int, Card] = {}
        for card in sorted(tempting, key=self.gain, reverse=True):
            best.setdefault(card.rank, card)
        return list(best.values())

    def _contenders(self) -> Iterable[tuple[int, Contender]]:
        terms = self.view.terms
        for seat, rival in self.rivals.items():
            cards, suit = terms.best_progress(rival)
            if cards > terms.goal / 2 and terms.suits_win:
                yield seat, Contender(suit, terms.goal - cards)

    def _add_suit(self, quest: Quest, likelihood: float) -> None:
        """Each suit counts as far as it is likely to be his, so early on he takes several."""
        _, suit, missing = quest
        worth = self.weights.own_suit + self.weights.nearing / len(missing)
        if self._lying.issuperset(missing):
            worth += self.weights.home_straight / len(missing)
        # In the short game any armour will do, until he has enough of it.
        any_armour = is_closing(self.view) or any(WEAPON < card.rank < SHIELD for card in missing)
        for card in CARDS_OF[suit]:
            if any_armour or card in missing or card in self.me.slots:
                self._worth[card] += worth * likelihood

    def _add_denial(self, rival: Gladiator, contender: Contender) -> None:
        """One card withheld stops him, so a second adds nothing."""
        ranks = (WEAPON, SHIELD) if self.view.terms.short else RANKS
        needed = [card for r in ranks if (card := Card(r, contender.suit)) != rival.worn(r)]
        worn = {card for gladiator in self.view.gladiators for card in gladiator.slots}
        withheld = [card for card in needed if card in worn]
        only_i_stop_him = len(withheld) == 1 and withheld[0] in self.me.slots
        if only_i_stop_him or not withheld:
            for card in withheld or needed:
                self._worth[card] += self.weights.denial / contender.lacking


@functools.lru_cache(maxsize=8)
def worth_in_a_fight(numbers: Numbers, weights: Weights) -> Mapping[Card, float]:
    def worth(card: Card) -> float:
        if card.rank == WEAPON:
            return weights.armed + weights.blue_die * numbers.blue_dice[card.suit]
        if card.rank == SHIELD:
            return weights.covered_area * numbers.cover[card.suit]
        weight = weights.vital_thickness if card.rank in VITAL else weights.limb_thickness
        return weight * numbers.thickness[card.suit]

    return {card: worth(card) for card in DECK}
