"""Each seat's chance of winning, and what each action would make of it."""

from typing import Final

from game.ai.network import as_chance
from game.ai.roses.chains import Search
from game.ai.roses.outlook import Chances
from game.ai.roses.rehearsal import rehearsed
from game.rules.contract import Action
from game.rules.roses.actions import Show
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View

_SURENESS: Final = 0.8
"""Of a season's log-odds. Taken whole, they are about 6 points too sure between Champions."""


def win_chances(view: View) -> tuple[float, ...]:
    return _tempered(view, Search(view).now() if view.phase in FIGHT else rehearsed(view))


def rate_actions(view: View) -> dict[Action, float]:
    seat, legal = view.seat, view.legal_actions()
    if view.phase not in FIGHT:
        return {action: _tempered(view, rehearsed(view, action))[seat] for action in legal}
    search = Search(view)
    ratings = {action: _tempered(view, search.after(action))[seat] for action in legal}
    if view.phase is Phase.TURN:
        # After a card is shown the turn is still to be played, and as well as it could be now.
        free = [each for each in legal if isinstance(each, Show) and not search.ends_turn(each)]
        best = max(rating for action, rating in ratings.items() if action not in free)
        gain = best - _tempered(view, search.now())[seat] if free else 0.0
        ratings |= {action: ratings[action] + gain for action in free}
    return {action: as_chance(rating) for action, rating in ratings.items()}


def _tempered(view: View, chances: Chances) -> Chances:
    if view.bout:
        return tuple(map(as_chance, chances))
    odds = [as_chance(chance) ** _SURENESS for chance in chances]
    return tuple([each / sum(odds) for each in odds])
