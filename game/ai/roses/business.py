"""The Veteran outside the fight: sponsors, bids, loans, the hand, the bet and the wheel."""

import random
from collections.abc import Sequence
from typing import Final

from game.ai.roses.weights import VETERAN, threat
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import previews
from game.rules.roses.effects import Verb
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_VERBS: Final = {
    Verb.WOUND: 0.8,
    Verb.HEAL: 0.7,
    Verb.STOP: 1.3,
    Verb.STEAL: 1.5,
    Verb.DRAW: 1.0,
    Verb.RECOVER: 0.9,
    Verb.DISCARD: 0.6,
    Verb.READY: 0.6,
    Verb.ROB: 0.45,
    Verb.FAVOUR: 0.4,
    Verb.AGAIN: 0.3,
}
"""What each does for a tactic or a sponsor, in cards."""
_LIFE: Final = 0.3
"""What one more life is worth to a bidder, in glory."""


def choose(view: View, legal: Sequence[Action], rng: random.Random) -> Action:
    seat = view.seat
    match view.phase:
        case Phase.DRAWING:
            return previews.suggested_draw(view, seat)
        case Phase.PLACING:
            return previews.good_place(view, seat)
    return max(legal, key=lambda action: _worth(view, action) + rng.random())


def _worth(view: View, action: Action) -> float:
    match action:
        case act.KeepSponsor(aid) | act.LayTactic(aid):
            return sum(_VERBS[step.verb] * step.amount for step in view.kit.aids[aid].text)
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
