"""The standing orders: answers that a player gives once."""

from typing import Final

from game.rules.contract import Action
from game.rules.info import StandingOrder
from game.rules.sands.actions import Boost, Declare, Follow, KeepRoll
from game.rules.sands.choices import boosts, could_press
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from game.rules.sands.state import View


def _follow_to_press(view: View) -> Action | None:
    return _always_follow(view) if could_press(view) else None


def _always_follow(view: View) -> Action | None:
    """Leaving the mark is always asked about."""
    return Follow() if view.phase is Phase.FOLLOWING and view.holder.at != view.mark else None


def _spend_skulls(view: View) -> Action | None:
    if view.phase is not Phase.BOOSTING or view.attack is None:
        return None
    only_a_skull = boosts(view, view.attack, view.seat) == [Boost(), Boost(skull=True)]
    return Boost(skull=True) if only_a_skull else None


def _never_boost(view: View) -> Action | None:
    return Boost() if view.phase is Phase.BOOSTING else None


def _keep_won_rolls(view: View) -> Action | None:
    if view.phase is not Phase.REROLLING or view.attack is None:
        return None
    return KeepRoll() if view.attack.hit == (view.seat == view.attack.seat) else None


def _never_reroll(view: View) -> Action | None:
    return KeepRoll() if view.phase is Phase.REROLLING else None


def _defend_plainly(view: View) -> Action | None:
    return Declare(Deed.STANDARD_DEFENCE) if view.phase is Phase.DEFENDING else None


def _stand_ground(view: View) -> Action | None:
    if view.phase is not Phase.ACTING or not view.engaged:
        return None
    open_to_him = [action for action in view.legal_actions() if isinstance(action, Declare)]
    if any(action.deed not in (Deed.STEP, Deed.NO_ACTION, Deed.YIELD) for action in open_to_him):
        return None
    return next(action for action in open_to_him if action.deed is Deed.NO_ACTION)


ORDERS: Final = (
    StandingOrder("follow_to_press", "Follow up when I can press", _follow_to_press, True),
    StandingOrder("always_follow", "Always follow up", _always_follow),
    StandingOrder("spend_skulls", "Spend rival Skulls without asking", _spend_skulls, True),
    StandingOrder("never_boost", "Don't ask about Laurels and Skulls", _never_boost),
    StandingOrder("keep_won_rolls", "Keep a roll that I have won", _keep_won_rolls, True),
    StandingOrder("never_reroll", "Don't ask about Unlucky or Lucky", _never_reroll),
    StandingOrder("defend_plainly", "Don't ask about Evade or Counter", _defend_plainly),
    StandingOrder("stand_ground", "Stand my ground when I cannot attack", _stand_ground),
)
