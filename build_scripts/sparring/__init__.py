"""What the computer is trained and tried against: cheap habits, and openings of every kind."""

import importlib
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple, Protocol, cast

from game.ai.bot import Bot, Policy
from game.rules.chance import SeededChance
from game.rules.contract import Action, State
from game.rules.info import Opening
from game.rules.registry import GAMES

FRESH_SEEDS: Final = 7_000_000_000
"""The seeds from here on are for figures. Nothing is tuned or trained on them."""


class Habit(NamedTuple):
    """A way of playing that a person might find in an hour."""

    policy: Policy
    last_seat: bool = False
    """Whether it is a habit of the seat that plays against all the others, if there is one."""


class Sparring(Protocol):
    """What each game's module here offers."""

    HABITS: Mapping[str, Habit]

    def any_opening(self, rng: random.Random, /) -> Opening:
        """Over all the player counts, options, arenas, builds and contracts."""


def sparring_for(game: str) -> Sparring:
    return cast(Sparring, importlib.import_module(f"{__name__}.{game}"))


def course_of(
    game: str, opening: Opening, policies: Sequence[Policy], seed: int
) -> Iterator[tuple[State, Action | None]]:
    """A match: its one state before each action that is chosen in it, and last with None."""
    bots = [Bot(policy, seed * 8 + seat) for seat, policy in enumerate(policies)]
    chance = SeededChance(seed)
    state = GAMES[game].start(opening, chance)
    while (seat := state.to_act) is not None:
        action = bots[seat].choose(state.view(seat))
        yield state, action
        state.apply(action, chance)
    yield state, None
