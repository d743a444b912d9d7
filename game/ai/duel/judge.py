"""Who is winning a bout, and what each choice in it is worth."""

from collections.abc import Iterable
from typing import Final

from game.ai.duel.features import Describer
from game.ai.duel.lookahead import Judge, Lookahead
from game.ai.duel.wagers import wagers
from game.ai.network import as_chance, fitted
from game.rules.contract import Action
from game.rules.data import cached_data
from game.rules.duel.actions import luck_in
from game.rules.duel.builds import Build
from game.rules.duel.opening import fresh_bout
from game.rules.duel.situation import Phase, Situation
from game.rules.duel.state import View

_NO_LIMIT: Final = 999


def fitted_judge(bout: Situation) -> Judge:
    """For any position of that bout."""
    describe, network = Describer(bout), fitted("duel")
    return lambda position: network.chance(describe(position))


def ratings(bout: Situation, actions: Iterable[Action], judge: Judge) -> dict[Action, float]:
    """For the seat to act."""
    assert bout.to_act is not None
    ahead = Lookahead(bout, judge, bout.to_act)
    if bout.phase is Phase.WAGERING:
        by_luck = wagers(bout, ahead, bout.to_act).ratings
        return {action: as_chance(by_luck[luck_in(action)]) for action in actions}
    return {action: as_chance(ahead.rating(action)) for action in actions}


def rate_actions(view: View) -> dict[Action, float]:
    return ratings(view, view.choices(), fitted_judge(view))


def win_chances(view: View) -> tuple[float, ...]:
    judge, seat = fitted_judge(view), view.to_act
    assert seat is not None
    if view.phase is Phase.ACTING:
        chance = judge(view)
    elif view.phase is Phase.WAGERING:
        chance = as_chance(wagers(view, Lookahead(view, judge, seat), seat).chance)
    else:
        chance = max(ratings(view, view.choices(), judge).values())
    return (1 - chance, chance) if seat else (chance, 1 - chance)


@cached_data
def chance_against(own: Build, rival: Build, dare: bool = True) -> float:
    """Of a build, before Initiative is rolled."""
    bout = fresh_bout((own, rival), _NO_LIMIT, dare)
    return as_chance(wagers(bout, Lookahead(bout, fitted_judge(bout), 0), 0).chance)
