"""Which suit to collect: the one that should take the fewest action points to finish."""

from collections import Counter
from typing import Final, NamedTuple

from game.ai.pits.weights import CLOSING_ROUNDS, Weights
from game.rules.pits.cards import DECK, SHIELD, WEAPON, Card, Suit
from game.rules.pits.state import View

CARDS_OF: Final = {suit: [card for card in DECK if card.suit is suit] for suit in Suit}
_OUT_OF_PLAY: Final = 99.0


class Quest(NamedTuple):
    """Ordered, so the least is the best."""

    cost: float
    suit: Suit
    missing: list[Card]
    """The cheapest cards that would finish the suit."""


def is_closing(view: View) -> bool:
    return view.terms.round_limit - view.round < CLOSING_ROUNDS


def rank_quests(view: View, weights: Weights) -> list[Quest]:
    """The cheapest first. They ignore where he stands, so walking never changes his mind."""
    terms, me = view.terms, view.gladiators[view.seat]
    costs, thickness = _card_costs(view, weights), terms.numbers.thickness

    def surcharge(suit: Suit) -> float:
        """A worse suit loses fights, but the nearer it is to done, the fewer are left to lose."""
        done = terms.progress(me, suit) / terms.goal
        return weights.worse_suit * (max(thickness) - thickness[suit]) * (1 - done**2)

    suits = [terms.best_progress(me).suit] if is_closing(view) else list(Suit)
    return sorted(_quest(view, suit, costs, surcharge(suit)) for suit in suits)


def likelihoods(quests: list[Quest], weights: Weights) -> list[float]:
    """For each of the ranked quests, the chance that it is the one he will finish."""
    odds = [3 ** ((quests[0].cost - quest.cost) / weights.open_mind) for quest in quests]
    return [each / sum(odds) for each in odds]


def _quest(view: View, suit: Suit, costs: dict[Card, float], surcharge: float) -> Quest:
    cards = CARDS_OF[suit]
    armour = sorted(cards[WEAPON : SHIELD - 1], key=costs.__getitem__)
    needed = (Card(WEAPON, suit), Card(SHIELD, suit), *armour[: view.terms.goal - 2])
    cost = sum([costs[card] for card in needed])
    return Quest(cost + surcharge, suit, [card for card in needed if costs[card]])


def _card_costs(view: View, weights: Weights) -> dict[Card, float]:
    unseen = view.unseen_cards()
    costs = dict.fromkeys(view.terms.deck, weights.fetch_known_card)
    if len(costs) < len(DECK):
        costs = dict.fromkeys(DECK, _OUT_OF_PLAY) | costs
    hidden = Counter(card.suit for card in unseen)
    for card in unseen:
        # With k of a suit among n unseen cards, the next one is (n + 1) / (k + 1) looks away.
        looks = (len(unseen) + 1) / (hidden[card.suit] + 1)
        costs[card] = 1 + looks * weights.look_at_new_space
    for seat, gladiator in enumerate(view.gladiators):
        his_suit = view.terms.best_progress(gladiator).suit
        for card in gladiator.equipment:
            if seat == view.seat:
                costs[card] = 0
            elif card.suit is his_suit:
                costs[card] = weights.fight_for_card
            else:
                costs[card] = weights.wait_for_spare_card
    return costs
