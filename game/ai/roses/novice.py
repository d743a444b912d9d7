"""A player who knows the rules, counts nothing and answers whenever he can."""

import random

from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_MIX = (0.5, 0.29, 0.21)
"""Half his hand is attacks."""
_WISHES = (act.Counter, act.Ability, act.Show, act.Attack, act.Use, act.Toughen)


def choose(view: View, rng: random.Random) -> Action:
    legal, seat = view.legal_actions(), view.seat
    match view.phase:
        case Phase.BIDDING:
            bids = [bid for bid in legal if isinstance(bid, act.Bid)]
            return min(bids, key=lambda bid: _price(view, bid) + 2 * rng.random())
        case Phase.PAYING:
            return legal[0]
        case Phase.BUYING:
            return act.Pass()
        case Phase.DRAWING:
            return previews.suggested_draw(view, seat, _MIX)
        case Phase.BETTING:
            return act.Bet(view.star_of(seat).id)
        case Phase.PLACING:
            return previews.good_place(view, seat)
    for wish in _WISHES:
        if fitting := [action for action in legal if isinstance(action, wish)]:
            return rng.choice(fitting)
    return rng.choice(legal)


def _price(view: View, bid: act.Bid) -> int:
    return previews.next_price(view, view.seat, bid.star) or 0
