"""The luck for Initiative, which both choose at once, so that each must allow for the other."""

from operator import mul
from typing import Final, NamedTuple

from game.ai.duel import rehearsal
from game.ai.duel.lookahead import Lookahead
from game.ai.duel.prospects import Prospect
from game.rules.duel import odds
from game.rules.duel.situation import Situation

_ROUNDS: Final = 30
"""Of fictitious play: each answers all that the other has chosen so far."""


class Wagers(NamedTuple):
    ratings: list[float]
    """For each amount of luck, against a rival who chooses well."""
    chance: float
    """If both do."""


def wagers(bout: Situation, ahead: Lookahead, seat: int) -> Wagers:
    """`ahead` gives the chances of `seat`."""
    rival = 1 - seat
    first, second = (ahead.chance(rehearsal.begun_by(bout, each)) for each in (seat, rival))
    dice, against = (bout.gladiators[each].profile.initiative for each in (seat, rival))

    def chance(luck: int, answer: int) -> float:
        share = float(odds.initiative(dice, luck, against, answer))
        price = ahead.price(seat, luck) + ahead.price(rival, answer)
        return Prospect.either(share, first, second).less(price)

    lucks, answers = (range(bout.luck_allowed(each) + 1) for each in (seat, rival))
    rows = [[chance(luck, answer) for answer in answers] for luck in lucks]
    columns = list(zip(*rows, strict=True))
    own, theirs = [0.1 / len(lucks)] * len(lucks), [0.1 / len(answers)] * len(answers)
    for _ in range(_ROUNDS):
        gains = [sum(map(mul, row, theirs)) for row in rows]
        losses = [sum(map(mul, column, own)) for column in columns]
        own[gains.index(max(gains))] += 1
        theirs[losses.index(min(losses))] += 1
    ratings = [sum(map(mul, row, theirs)) / sum(theirs) for row in rows]
    return Wagers(ratings, sum(map(mul, ratings, own)) / sum(own))
