"""Who is likely to win a bout, and what each action would make of that."""

from game.ai.sands.champion import chance
from game.ai.sands.foresight import foreseen, prospects
from game.rules.contract import Action
from game.rules.sands.actions import Declare
from game.rules.sands.deeds import Deed
from game.rules.sands.state import State, View


def win_chances(view: View) -> tuple[float, ...]:
    assert view.to_act is not None
    best = _best(view.as_state(), view.to_act)
    return (1 - best, best) if view.to_act else (best, 1 - best)


def rate_actions(view: View) -> dict[Action, float]:
    state = view.as_state()
    return {action: _rating(state, action, view.seat) for action in view.legal_actions()}


def _rating(state: State, action: Action, seat: int) -> float:
    if isinstance(action, Declare) and action.deed is Deed.YIELD:
        return 0
    after = foreseen(state, action)
    return _best(after, seat) if after.declared else _chance(after, seat)


def _best(state: State, seat: int) -> float:
    return max(
        sum(share * _chance(end, seat) for share, end in each.ends) for each in prospects(state)
    )


def _chance(state: State, seat: int) -> float:
    return (chance(state, seat) + 1 - chance(state, 1 - seat)) / 2
