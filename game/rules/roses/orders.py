"""The standing orders: answers that a player gives once."""

from typing import Final

from game.rules.contract import Action
from game.rules.info import StandingOrder
from game.rules.roses import previews
from game.rules.roses.actions import Pass, Pay, Show
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View


def _only_move(view: View) -> Action | None:
    actions = view.legal_actions()
    return actions[0] if view.phase in FIGHT and len(actions) == 1 else None


def _after_wounds(view: View) -> Action | None:
    return Pass() if view.phase is Phase.SHOWING else None


def _no_counter(view: View) -> Action | None:
    others = [action for action in view.legal_actions() if not isinstance(action, Show)]
    return Pass() if view.phase is Phase.ANSWERING and others == [Pass()] else None


def _borrow(view: View) -> Action | None:
    if view.phase is not Phase.PAYING:
        return None
    return Pay(min(view.bill(view.seat), view.credit(view.seat)))


def _place_wedges(view: View) -> Action | None:
    return previews.good_place(view, view.seat) if view.phase is Phase.PLACING else None


ORDERS: Final = (
    StandingOrder("only_move", "Pass when I have nothing to play", _only_move, True, betrays=True),
    StandingOrder("no_counter", "Pass whenever I have no counter", _no_counter, betrays=True),
    StandingOrder("after_wounds", "Don't ask me after my card wounds", _after_wounds),
    StandingOrder("borrow", "Pay with a loan while I can", _borrow),
    StandingOrder("place_wedges", "Place my wedges for me", _place_wedges),
)
