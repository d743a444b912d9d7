"""Each seat's chance of winning, and what each action would make of it."""

from game.ai.roses.chains import Search
from game.ai.roses.rehearsal import rehearsed
from game.rules.contract import Action
from game.rules.roses.actions import Show
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View


def win_chances(view: View) -> tuple[float, ...]:
    chances = Search(view).now() if view.phase in FIGHT else rehearsed(view)
    return tuple(map(_clamped, chances))


def rate_actions(view: View) -> dict[Action, float]:
    seat, legal = view.seat, view.legal_actions()
    if view.phase not in FIGHT:
        return {action: _clamped(rehearsed(view, action)[seat]) for action in legal}
    search = Search(view)
    ratings = {action: search.after(action)[seat] for action in legal}
    if view.phase is Phase.TURN:
        # After a card is shown the turn is still to be played, and as well as it could be now.
        free = [each for each in legal if isinstance(each, Show) and not search.ends_turn(each)]
        best = max(rating for action, rating in ratings.items() if action not in free)
        gain = best - search.now()[seat] if free else 0.0
        ratings |= {action: ratings[action] + gain for action in free}
    return {action: _clamped(rating) for action, rating in ratings.items()}


def _clamped(chance: float) -> float:
    return min(1.0, max(0.0, chance))
