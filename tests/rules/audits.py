"""What the contract test needs to know about each game, worked out without the game's views."""

from collections.abc import Callable
from typing import NamedTuple

from tests.rules.duel import audit as duel
from tests.rules.hunt import audit as hunt
from tests.rules.pits import audit as pits
from tests.rules.roses import audit as roses
from tests.rules.sands import audit as sands


class Audit(NamedTuple):
    account: Callable
    """Asserts that no piece of a state is lost or doubled."""
    scramble: Callable
    """A copy of a state in which whatever the events so far have not shown to a seat is changed."""
    has_secrets: bool


def scramble_nothing(state, seat, events, rng):
    return state.copy()


AUDITS = {
    "pits": Audit(pits.account, pits.scramble, has_secrets=True),
    "sands": Audit(sands.account, scramble_nothing, has_secrets=False),
    "duel": Audit(duel.account, duel.scramble, has_secrets=True),
    "hunt": Audit(hunt.account, scramble_nothing, has_secrets=False),
    "roses": Audit(roses.account, roses.scramble, has_secrets=True),
}
