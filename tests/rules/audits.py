"""What the contract test needs to know about each game, worked out without the game's views."""

import importlib
from collections.abc import Callable
from typing import NamedTuple

from game.api import GAMES


class Audit(NamedTuple):
    account: Callable
    """Asserts that no piece of a state is lost or doubled."""
    scramble: Callable
    """A copy of a state in which whatever the events so far have not shown to a seat is changed."""
    has_secrets: bool


def scramble_nothing(state, seat, events, rng):
    return state.copy()


def _audit(game):
    """From `tests/rules/<game>/audit.py`, which has `scramble` if the game has secrets."""
    module = importlib.import_module(f"tests.rules.{game}.audit")
    scramble = getattr(module, "scramble", None)
    return Audit(module.account, scramble or scramble_nothing, has_secrets=scramble is not None)


AUDITS = {game: _audit(game) for game in GAMES}
