"""What a table preselects: the Veteran's choice, or the judge's, and never to Yield."""

import random

from msgspec.structs import replace

from game.ai.sands.footwork import falling_back
from game.ai.sands.foresight import foreseen, needs_completing
from game.ai.sands.judge import shortlist
from game.ai.sands.veteran import Judgement, veteran
from game.rules.contract import Action
from game.rules.sands.actions import Declare
from game.rules.sands.answers import Answer, answers
from game.rules.sands.choices import DECLARING
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from game.rules.sands.state import View


def preselected(view: View, in_trial: bool = False) -> tuple[Action, ...]:
    """One action, and then its hex or its area if it needs one. Any seat's view will do.

    The judge takes over where the Veteran is weak: in a bout on terms, and at a reroll, where he
    does not ask how deadly the blow is. In a trial, that would give the answer away.
    """
    view = _as_asked(view)
    if (view.terms or view.phase is Phase.REROLLING) and not in_trial:
        return shortlist(view.as_state())[0].prospect.actions
    if view.phase not in DECLARING:
        return (veteran(view, random.Random(0)),)
    action = max(filter(_fights_on, view.legal_actions()), key=Judgement(view).worth)
    after = foreseen(view.as_state(), action)
    completion = preselected(after.view(view.seat), in_trial) if needs_completing(after) else ()
    return (action, *completion)


def preselected_answer(view: View, in_trial: bool = False) -> Answer:
    """One of `answers(view)`, where there are any."""
    view = _as_asked(view)
    assert view.attack is not None
    (first,) = preselected(view, in_trial)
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
