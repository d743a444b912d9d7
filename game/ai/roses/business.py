"""The Veteran outside the fight: sponsors, bids, loans, the hand, the bet and the wheel."""

from collections.abc import Callable, Sequence
from typing import Final

from game.ai.roses.weights import VETERAN, threat, worth_in_cards
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_LIFE: Final = 0.3
"""What one more life is worth to a bidder, in glory."""


def choose(view: View, legal: Sequence[Action], whim: Callable[[], float] = float) -> Action:
    """`whim` gives what is added to each choice's worth. Without one he is predictable."""
    seat = view.seat
    match view.phase:
        case Phase.DRAWING:
            return previews.suggested_draw(view, seat)
        case Phase.PLACING:
            return previews.good_place(view, seat)
    return max(legal, key=lambda action: _worth(view, action) + whim())


def _worth(view: View, action: Action) -> float:
    match action:
        case act.KeepSponsor(aid) | act.LayTactic(aid):
            return worth_in_cards(view.kit.aids[aid].text) if aid in view.kit.aids else 0.0
        case act.BuySponsor(_, cards):
            return 1.0 - cards * 0.9
        case act.Bid(key):
            star, price = view.kit.stars[key], previews.next_price(view, view.seat, key) or 0
            return _LIFE * star.life + star.favour / view.spectacle.rate - price
        case act.Pay(loan):
            # A loan costs what the wedges would, and leaves the wheel fuller.
            return loan
        case act.Toughen():
            return 1.0
        case act.Bet(key):
            return 10 * _bet_pays(view, key)
    return 0.0


def _bet_pays(view: View, star: str) -> float:
    form = {seat: threat(view, seat, VETERAN) for seat in view.standing}
    backed = next(seat for seat in form if view.players[seat].star == star)
    return form[backed] / sum(form.values()) * view.odds(backed).worth
