"""Where the Champion searches: a card that a rival left lying is seldom of that rival's suit."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from operator import mul
from typing import Final

from game.ai.pits.appraisal import Appraisal, worth_in_a_fight
from game.ai.pits.goals import Goal, Plan
from game.ai.pits.walking import Routes
from game.ai.pits.weights import SPACES_IN_MIND
from game.rules.pits.actions import Look
from game.rules.pits.cards import Card, Suit
from game.rules.pits.situation import NEVER
from game.rules.pits.state import View

_DOUBT_LEFT: Final = 0.4
"""How much of the doubt about a rival's suit is left by each card of it that he wears."""
_SETTLED: Final = 4
"""More cards than this tell nothing new."""
_TELLING_SPARE: Final = 0.3
"""What a card of any other suit that he wears tells, beside one of his own."""
_TELLING_GEAR: Final = 0.2
"""How unlikely he is to have left a card, for each unit that it would add to his gear."""

Lookers = tuple[int, ...]
"""The rivals who have looked at a space, and left its card there."""


def lookers_by_space(view: View) -> dict[int, Lookers]:
    """For each space whose card this seat has not seen."""
    return {
        space: tuple([seat for seat, looks in enumerate(view.looked_at) if looks[space] != NEVER])
        for space, pile in enumerate(view.piles)
        if pile and pile[0] is None
    }


def explore(mind: Appraisal, routes: Routes) -> Iterator[Plan]:
    """As the Veteran explores, but each space is worth what is likely to lie there."""
    unseen, lookers = mind.view.unseen_cards(), lookers_by_space(mind.view)
    gains = [mind.gain(card) for card in unseen]
    worths, tempting = {}, {}
    for seats, chances in _chances(mind, unseen, Counter(lookers.values())).items():
        worths[seats] = mind.weights.curiosity + sum(map(mul, chances, gains))
        tempting[seats] = sum(compress(chances, gains))
    unknown = {space: worths[seats] for space, seats in lookers.items()}
    weighed: Counter[Lookers] = Counter()
    for space, route in routes.items():
        if space not in unknown or weighed[seats := lookers[space]] == SPACES_IN_MIND:
            continue
        weighed[seats] += 1
        beside = mind.view.terms.arena.neighbours[space]
        spent = 4 - sum([unknown.get(other, 0) > unknown[space] / 2 for other in beside])
        worth = unknown[space] * (1 + mind.weights.dead_end * spent)
        yield Plan(Goal.EXPLORE, space, route, Look(), worth, len(route) + 1 + tempting[seats])


def _chances(
    mind: Appraisal, unseen: list[Card], spaces: Counter[Lookers]
) -> dict[Lookers, list[float]]:
    """For a space with those lookers, the chance that it holds each of the unseen cards."""
    left_by = {seat: _left_lying(mind, seat, unseen) for seat in mind.rivals}
    left = {}
    for seats in spaces:
        odds = [1.0] * len(unseen)
        for seat in seats:
            odds = list(map(mul, odds, left_by[seat]))
        left[seats] = _normalised(odds)
    # Every card lies somewhere, so what is unlikely on some spaces is likelier on the rest.
    room = [sum(map(mul, spaces.values(), odds)) for odds in zip(*left.values(), strict=True)]
    return {
        seats: _normalised([one / every for one, every in zip(odds, room, strict=True)])
        for seats, odds in left.items()
    }


def _left_lying(mind: Appraisal, seat: int, unseen: list[Card]) -> list[float]:
    """For each unseen card, the chance that he would have passed it over."""
    terms, rival = mind.view.terms, mind.rivals[seat]
    gear, by_suit = worth_in_a_fight(terms.numbers, mind.weights), {}
    for suit in Suit:
        telling = 1 if suit is terms.best_progress(rival).suit else _TELLING_SPARE
        by_suit[suit] = _DOUBT_LEFT ** (telling * min(terms.progress(rival, suit), _SETTLED))
    worn = [gear[card] if card else 0 for card in rival.slots]
    return [
        by_suit[card.suit] / (1 + _TELLING_GEAR * max(0, gear[card] - worn[card.rank - 1]))
        for card in unseen
    ]


def _normalised(odds: list[float]) -> list[float]:
    total = sum(odds)
    return [each / total for each in odds]
