"""What every game offers to the match, the bots and the tables."""

import random
from collections.abc import Callable, Sequence
from typing import Any, Final, Protocol, Self

from msgspec import Struct

from game.rules.chance import Chance

PUBLIC: Final = -1
"""In place of a seat: what everyone at the table may see."""
OPEN: Final = -2
"""In place of a seat: everything, secrets included."""


class Action(Struct, frozen=True, tag=True):
    """One decision. `str()` tells it from every other action of its game."""


class Event(Struct, frozen=True, tag=True):
    """Something that has just happened. The state has already changed when it is emitted."""

    def seen_by(self, seat: int) -> Self:
        """This event without what is hidden from `seat`."""
        return self


Emit = Callable[[Event], object]


def unheard(event: Event) -> None:
    """The `Emit` of a match that nobody watches."""


class Outcome(Struct, frozen=True):
    scores: tuple[float, ...]
    """For each seat: 1 won, 0 lost, a fraction for a shared win."""
    ranks: tuple[int, ...]
    """For each seat its place, from 1. Equals share a place."""
    reason: str
    rounds: int
    limit_reached: bool = False
    carried: tuple[dict[str, int], ...] = ()
    """Each seat's closing figures by name, for the result screen and for a series."""

    @classmethod
    def from_standings(
        cls,
        standings: Sequence[tuple[int, ...]],
        reason: str,
        rounds: int,
        *,
        limit_reached: bool = False,
        carried: tuple[dict[str, int], ...] = (),
    ) -> Self:
        """The outcome in which the seats with the greatest standing share the win."""
        ranks = tuple(1 + sum(other > own for other in standings) for own in standings)
        scores = tuple(1 / ranks.count(1) if rank == 1 else 0.0 for rank in ranks)
        return cls(scores, ranks, reason, rounds, limit_reached, carried)


class Situation(Protocol):
    """What a state and a view have in common."""

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, which in a reaction is not the one whose turn it is."""

    @property
    def decision(self) -> int:
        """How many decisions have been made."""

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_actions(self) -> Sequence[Action]:
        """The only definition of legality. A view has the list only if its seat is to act."""


class State(Situation, Protocol):
    """The whole truth of a match."""

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        """Run a match that has just been laid out to its first decision."""

    def apply(self, action: Any, chance: Chance, emit: Emit | None = None) -> None:
        """Play a legal action, in place, and run to the next decision. It trusts its caller."""

    def concede(self, seat: int, chance: Chance, emit: Emit | None = None) -> None:
        """Take `seat` out of the match, at any decision. The others play on if they can."""

    def copy(self) -> Self: ...

    def view(self, seat: int) -> "View":
        """A snapshot of what `seat` sees and remembers. It also takes `PUBLIC` and `OPEN`."""


class View(Situation, Protocol):
    """All that bots, tables and logs are given."""

    @property
    def seat(self) -> int: ...

    def guess(self, rng: random.Random) -> State:
        """A full state that this seat could not tell from the true one."""

    def needs_privacy(self) -> bool:
        """Whether the seat to act should decide out of its rivals' sight. A public fact."""

    def forced_action(self) -> Action | None:
        """The acting seat's only action, if everyone can tell that it is the only one."""
