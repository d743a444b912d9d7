"""Everything that a state and a view of a bout have in common."""

import functools
from enum import StrEnum
from typing import Any, Final, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.rules.contract import Outcome
from game.rules.duel.catalogue import Art, Numbers, Weapon
from game.rules.duel.gladiator import Gladiator
from game.rules.shells import SituationShell

FLOOR: Final = -1
"""In place of the seat that holds a thrown weapon."""


class Phase(StrEnum):
    WAGERING = "wagering"
    FOCUSING = "focusing"
    ACTING = "acting"
    BLOCKING = "blocking"
    CATCHING = "catching"
    DARING = "daring"
    SNATCHING = "snatching"


class Missile(Struct, frozen=True):
    """A piece of a thrown weapon. Equal pieces on the sand make a pile."""

    weapon: str
    owner: int
    """The seat that brought it into the arena."""


class Blow(Struct, frozen=True):
    """An attack that has been rolled."""

    weapon: str
    piece: int | None
    """Which of the missiles is thrown, if one is."""
    fives: int
    sixes: int
    rest: int = 0
    """With `dare`: the dice that have not scored."""
    rest_luck: int = 0
    """How many of those are luck dice."""
    dares: int = 0
    """How often he has dared."""
    art: Art | None = None
    """One that he has bought. Its die is no longer among the fives and sixes."""


class Pool(NamedTuple):
    """What an attack would be rolled with and against, before any luck."""

    weapon: Weapon
    dice: int
    block_dice: int
    armour: int
    may_dare: bool


@functools.lru_cache(maxsize=16384)
def _held_by(holder: int, holders: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(piece for piece, held_by in enumerate(holders) if held_by == holder)


class Situation(SituationShell, Struct):
    numbers: Numbers
    weapons: dict[str, Weapon]
    """Those in this bout, and fists."""
    turn_limit: int
    gladiators: list[Gladiator]
    missiles: tuple[Missile, ...]
    holders: tuple[int, ...]
    """For each missile: the seat that holds it, or `FLOOR`."""
    turn: int = 0
    """Each has one turn of each number. Initiative comes before turn 1."""
    first: int | None = None
    """Who won the initiative."""
    active: int = 0
    """Whose turn it is."""
    phase: Phase = Phase.WAGERING
    sealed: int | None = None
    """The luck that seat 0 adds to Initiative, while seat 1 chooses. It is the only secret."""
    blow: Blow | None = None
    """The attack that awaits a strike or its block, or the boomerang its catch."""
    to_act: int | None = None
    decision: int = 0
    outcome: Outcome | None = None
    dare: bool = False
    """The option. A stored bout that does not say was begun without it."""
    arts: dict[str, Art] = {}
    """By the letter of their class. There are none without `dare`."""

    @property
    def seat_count(self) -> int:
        return len(self.gladiators)

    def copied_fields(self) -> tuple[Any, ...]:
        """Only the two gladiators are ever changed in place."""
        numbers, weapons, turn_limit, (first, second), *rest = astuple(self)
        return (numbers, weapons, turn_limit, [replace(first), replace(second)], *rest)

    def copy(self) -> Self:
        return type(self)(*self.copied_fields())

    def attack_dice(self, seat: int, weapon: str) -> int:
        """His sheet's, as the arts of either side change them."""
        own, rival = self.gladiators[seat], self.gladiators[1 - seat]
        dice = own.profile.attack_dice[weapon]
        if own.under and not self.weapons[weapon].thrown:
            dice = max(1, dice - own.under.fewer_dice)
        return dice + rival.under.extra_dice if rival.under else dice

    def may_dare(self, seat: int) -> bool:
        under = self.gladiators[seat].under
        return self.dare and not (under and under.pins)

    def pool(self, seat: int, weapon: str) -> Pool:
        rival, dice = self.gladiators[1 - seat], self.attack_dice(seat, weapon)
        guard = rival.block_dice, rival.profile.armour
        return Pool(self.weapons[weapon], dice, *guard, self.may_dare(seat))

    def luck_allowed(self, seat: int) -> int:
        luck = self.gladiators[seat].luck
        return luck and min(luck, self.numbers.most_luck)

    def stuns(self, victim: Gladiator, damage: int) -> bool:
        """A heavy blow stuns, unless he is stunned already."""
        return damage >= self.numbers.stun_at and not victim.stunned

    def pieces(self, holder: int) -> tuple[int, ...]:
        """The numbers of the missiles that a seat holds, or that lie on the `FLOOR`."""
        return _held_by(holder, self.holders)

    def ammunition(self, seat: int, weapon: str) -> int:
        return sum(self.missiles[piece].weapon == weapon for piece in self.pieces(seat))

    def weapon_of(self, piece: int) -> Weapon:
        return self.weapons[self.missiles[piece].weapon]

    def hand(self, piece: int, holder: int) -> None:
        self.holders = (*self.holders[:piece], holder, *self.holders[piece + 1 :])
