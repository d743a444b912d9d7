"""What a table preselects: the Veteran's choice, except that it is never to Yield."""

import random

from msgspec.structs import replace

from game.ai.sands.footwork import falling_back
from game.ai.sands.foresight import foreseen, needs_completing
from game.ai.sands.veteran import Judgement, veteran
from game.rules.contract import Action
from game.rules.sands.actions import Declare
from game.rules.sands.answers import Answer, answers
from game.rules.sands.choices import DECLARING
from game.rules.sands.deeds import Deed
from game.rules.sands.state import View


def preselected(view: View) -> tuple[Action, ...]:
    """One action, and then its hex or its area if it needs one. Any seat's view will do."""
    view = _as_asked(view)
    if view.phase not in DECLARING:
        return (veteran(view, random.Random(0)),)
    action = max(filter(_fights_on, view.legal_actions()), key=Judgement(view).worth)
    after = foreseen(view.as_state(), action)
    return (action, *preselected(after.view(view.seat))) if needs_completing(after) else (action,)


def preselected_answer(view: View) -> Answer:
    """One of `answers(view)`, where there are any."""
    view = _as_asked(view)
    assert view.attack is not None
    (first,) = preselected(view)
    open_to_him = [answer for answer in answers(view) if answer.actions[0] == first]
    defence = first.deed if isinstance(first, Declare) else view.attack.defence
    judgement = Judgement(replace(view, attack=replace(view.attack, defence=defence)))

    def worth(answer: Answer) -> tuple[float, float]:
        return (
            judgement.worth(answer.boost) if answer.boost else 0,
            falling_back(view, answer.retreat.place) if answer.retreat else 0,
        )

    return max(open_to_him, key=worth)


def _as_asked(view: View) -> View:
    assert view.to_act is not None
    return replace(view, seat=view.to_act)


def _fights_on(action: Action) -> bool:
    return not (isinstance(action, Declare) and action.deed is Deed.YIELD)
