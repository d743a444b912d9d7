"""Whether the choices of a bout matter, and whether the help with them is sound."""

import itertools
import random
import statistics
from collections import Counter
from typing import Final

from build_scripts.duel_survey.bouts import Survey, header, row, share
from game.ai.duel import LEVELS, chance_against, rate_actions, suggest
from game.rules.contract import Action
from game.rules.duel import arts
from game.rules.duel.actions import Strike
from game.rules.duel.builds import ready_gladiators
from game.rules.duel.catalogue import catalogue
from game.rules.duel.info import DUEL
from game.rules.duel.rivals import ladder
from game.rules.duel.situation import Phase
from game.rules.duel.state import View

_CHAMPION: Final = LEVELS["champion"]
_NEAR: Final = 0.03
"""In the chance to win."""


class _Watcher:
    """Plays as the Champion, and counts what he chooses."""

    def __init__(self) -> None:
        self.bought: set[tuple[int, str]] = set()
        self.tally = Counter[str]()

    def __call__(self, view: View, rng: random.Random) -> Action:
        action, tally = _CHAMPION(view, rng), self.tally
        if isinstance(action, Strike) and action.art:
            self.bought.add((view.seat, action.art))
        tally["turns"] += view.phase is Phase.ACTING
        tally["inputs"] += not any(order.answer(view) for order in DUEL.orders if order.default)
        suggested = suggest(view)
        tally["judged"] += 1
        tally["near"] += suggested == action or _shortfall(view, suggested) <= _NEAR
        return action


def _shortfall(view: View, action: Action) -> float:
    rated = rate_actions(view)
    return max(rated.values()) - rated[action]


def choices(survey: Survey) -> None:
    """Champions play every pairing of the ready builds, mirrors too."""
    watcher, carried, used = _Watcher(), Counter[str](), Counter[str]()
    ready = ready_gladiators(survey.dare).values()
    for pair in itertools.combinations_with_replacement(ready, 2):
        for bout in survey.bouts(pair, survey.games // 10, (watcher, watcher)):
            for build in pair:
                carried.update({art.id for key in build.weapons if (art := arts.art_of(bout, key))})
            used.update(bought for _, bought in watcher.bought)
            watcher.bought.clear()
    header("Art", "Bouts with its class", "The Champion buys it in")
    for name, bouts in carried.items():
        row(name, bouts, share(used[name], bouts))
    tally = watcher.tally
    print(
        f"\nInputs a turn, with the usual standing orders: {tally['inputs'] / tally['turns']:.2f}"
    )
    near = share(tally["near"], tally["judged"])
    print(f"Suggestions within 3 points by the judge: {near} of {tally['judged']}")


def estimates(survey: Survey) -> None:
    """The builder's estimate for each ready build against each rival as a rookie."""
    games, misses = survey.games // 10, list[float]()
    rookies = [rival.at(catalogue().numbers.rookie_points) for rival in ladder()]
    for own, rival in itertools.product(ready_gladiators(survey.dare).values(), rookies):
        won = survey.wins(own, rival, games) / games
        misses.append(abs(chance_against(own, rival, survey.dare) - won))
    print(f"\nThe estimate against {len(misses)} pairings of {games} bouts, in points of chance:")
    print(
        f"off by {statistics.fmean(misses) * 100:.1f} on average, {max(misses) * 100:.0f} at most"
    )
