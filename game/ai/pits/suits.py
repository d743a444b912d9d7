"""Which suit to collect: the one that should take the fewest action points to finish."""

from collections import Counter
from collections.abc import Mapping
from typing import Final, NamedTuple

from game.ai.pits import weights
from game.rules.pits.cards import DECK, SHIELD, WEAPON, Card, Suit
from game.rules.pits.state import View

CARDS_OF: Final = {suit: [card for card in DECK if card.suit is suit] for suit in Suit}


class Quest(NamedTuple):
    """Ordered, so the least is the best."""

    cost: float
    suit: Suit
    missing: list[Card]
    """The cheapest cards that would finish the suit."""


def is_closing(view: View) -> bool:
    return view.terms.round_limit - view.round < weights.CLOSING_ROUNDS


def rank_quests(view: View) -> list[Quest]:
    """As the Veteran sees them."""
    costs = card_costs(view, view.unseen_cards(), weights.FIGHT_FOR_CARD)
    return quests_at(view, costs, dict.fromkeys(Suit, 0))


def quests_at(
    view: View, costs: dict[Card, float], surcharges: Mapping[Suit, float]
) -> list[Quest]:
    """The cheapest first. They ignore where he stands, so walking never changes his mind."""
    longest = view.terms.best_progress(view.gladiators[view.seat]).suit
    suits = [longest] if is_closing(view) else list(Suit)
    return sorted(_quest(view, suit, costs, surcharges[suit]) for suit in suits)


def likelihoods(quests: list[Quest]) -> list[float]:
    """For each of the ranked quests, the chance that it is the one he will finish."""
    odds = [3 ** ((quests[0].cost - quest.cost) / weights.OPEN_MIND) for quest in quests]
    return [each / sum(odds) for each in odds]


def _quest(view: View, suit: Suit, costs: dict[Card, float], surcharge: float) -> Quest:
    cards = CARDS_OF[suit]
    armour = sorted(cards[WEAPON : SHIELD - 1], key=costs.__getitem__)
    needed = (Card(WEAPON, suit), Card(SHIELD, suit), *armour[: view.terms.goal - 2])
    cost = sum([costs[card] for card in needed]) + weights.WORSE_SUIT * (Suit.DIAMONDS - suit)
    return Quest(cost + surcharge, suit, [card for card in needed if costs[card]])


def card_costs(view: View, unseen: list[Card], contested: float) -> dict[Card, float]:
    """`contested` is the cost of one that a rival wears for his own suit."""
    costs = dict.fromkeys(DECK, weights.FETCH_KNOWN_CARD)
    hidden = Counter(card.suit for card in unseen)
    for card in unseen:
        # With k of a suit among n unseen cards, the next one is (n + 1) / (k + 1) looks away.
        looks = (len(unseen) + 1) / (hidden[card.suit] + 1)
        costs[card] = 1 + looks * weights.LOOK_AT_NEW_SPACE
    for seat, gladiator in enumerate(view.gladiators):
        his_suit = view.terms.best_progress(gladiator).suit
        for card in gladiator.equipment:
            if seat == view.seat:
                costs[card] = 0
            elif card.suit is his_suit:
                costs[card] = contested
            else:
                costs[card] = weights.WAIT_FOR_SPARE_CARD
    return costs
