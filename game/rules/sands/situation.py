"""The facts of a bout. The Sands has no secrets, so a state and a view hold the same ones."""

import functools
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.rules.contract import Outcome
from game.rules.floorplan import Cell
from game.rules.hexes import Hex, Path, direction_to, distance, in_front, neighbour
from game.rules.sands.arena import Arena, approaches, steps_to, walks
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area
from game.rules.sands.deeds import OFF_HAND, Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.numbers import Numbers
from game.rules.sands.terms import SURVIVOR, Goal, Terms
from game.rules.shells import SituationShell


class Phase(StrEnum):
    """What `to_act` must decide."""

    ACTING = "acting"
    MOVING = "moving"
    AIMING = "aiming"
    DEFENDING = "defending"
    BOOSTING = "boosting"
    """Whether to spend a Laurel or a Skull."""
    REROLLING = "rerolling"
    RETREATING = "retreating"
    FOLLOWING = "following"
    PRESSING = "pressing"


class Fate(StrEnum):
    """What became of the loser."""

    SPARED = "spared"
    CONDEMNED = "condemned"
    SLAIN = "slain"


@functools.lru_cache(maxsize=16)
def _hex_at(arena: Arena, cell: Cell) -> Hex:
    return arena.layout.hex_at(cell)


class Situation(SituationShell, Struct):
    arena: Arena
    numbers: Numbers
    gladiators: list[Gladiator]
    turn: int = 1
    advantage: int = 0
    """The seat that holds it. During an attack, that is the attacker."""
    to_act: int | None = 0
    phase: Phase = Phase.ACTING
    decision: int = 0
    declared: Deed | None = None
    """What has been paid for and still needs its hex or its area."""
    attack: Attack | None = None
    vacated: Hex | None = None
    """The hex that the attacker may follow into."""
    fate: Fate | None = None
    outcome: Outcome | None = None
    terms: Terms | None = None

    @property
    def seat_count(self) -> int:
        return len(self.gladiators)

    def copied_fields(self) -> tuple[Any, ...]:
        """Only the two play sheets are ever changed in place."""
        arena, numbers, (first, second), *rest = astuple(self)
        return (arena, numbers, [replace(first), replace(second)], *rest)

    @property
    def holder(self) -> Gladiator:
        return self.gladiators[self.advantage]

    @property
    def rival(self) -> Gladiator:
        """The gladiator without the advantage."""
        return self.gladiators[1 - self.advantage]

    @property
    def gap(self) -> int:
        first, second = self.gladiators
        return distance(first.at, second.at)

    @property
    def engaged(self) -> bool:
        first, second = self.gladiators
        return distance(first.at, second.at) == 1

    @property
    def last_turn(self) -> int:
        return self.terms.turns if self.terms else self.numbers.turn_limit

    @property
    def goal(self) -> Goal:
        return self.terms.goal if self.terms else Goal.FAVOUR

    @property
    def mark(self) -> Hex | None:
        return _hex_at(self.arena, self.terms.mark) if self.terms and self.terms.mark else None

    def points(self, seat: int) -> int:
        """What `seat` has towards the goal."""
        if self.goal is Goal.SURVIVAL:
            return int(seat == SURVIVOR)
        own = self.gladiators[seat]
        return own.marks if self.goal is Goal.MARK else own.favour

    @property
    def leader(self) -> int | None:
        """Who would win if the bout were stopped now. On terms, fewer wounds break a tie."""
        first, second = (
            (self.points(seat), -each.wounds_taken if self.terms else 0)
            for seat, each in enumerate(self.gladiators)
        )
        return None if first == second else int(second > first)

    @property
    def target_reached(self) -> bool:
        if not (self.terms and self.terms.target):
            return False
        first, second = self.points(0), self.points(1)
        return first != second and max(first, second) >= self.terms.target

    @property
    def to_the_death(self) -> bool:
        return not self.terms or self.terms.to_the_death

    def slain_by(self, seat: int, area: Area) -> bool:
        victim = self.gladiators[seat]
        return self.to_the_death and victim.profile.killed_by(area, victim.wounds[area])

    def destinations(self, deed: Deed | None) -> Mapping[Hex, Path]:
        """Where the holder can go with a Step or a Step Attack, and by which way."""
        find = approaches if deed is Deed.STEP_ATTACK else walks
        holder = self.holder
        return find(self.arena, holder.at, self.rival.at, holder.speed)

    def gives_ground(self, place: Hex) -> bool:
        """Whether a Step to `place` would be the holder's first away from his rival this turn."""
        return not self.holder.gave_ground and distance(place, self.rival.at) > self.gap

    def fails_to_close(self, deed: Deed, place: Hex | None = None) -> bool:
        """Whether the holder would lose a favour for a `deed` that ends here or at `place`.

        Nearness is the length of the walk, so going round a pillar counts as closing.
        """
        steps, start = steps_to(self.arena, self.rival.at), self.holder.at
        left = steps[place or start]
        return deed in self.numbers.lulls and left > 1 and left >= steps[start]

    def goad_due(self, seat: int) -> int:
        """The fatigue that `seat` gains as this turn ends, unless he attacks before then."""
        numbers = self.numbers
        return numbers.goad_fatigue * (0 < numbers.goad_after <= self.gladiators[seat].idle_turns)

    def retreats(self, origin: Hex, *, evading: bool = False) -> list[Hex]:
        """Where a blow from `origin` can push the rival: straight back, or any rear hex."""
        back = direction_to(origin, self.rival.at)
        rear = (back, back - 1, back + 1) if evading else (back,)
        places = [neighbour(self.rival.at, direction) for direction in rear]
        return [place for place in places if place in self.arena.sand]

    def attack_with(self, deed: Deed, origin: Hex | None = None) -> Attack:
        """The attack that the holder would make now, from his own hex or from `origin`."""
        attacker, defender = self.holder, self.rival
        with_weapon = deed not in OFF_HAND and not attacker.disarmed
        return Attack(
            self.advantage,
            deed,
            impetus=attacker.impetus + attacker.profile.press_dice * (self.phase is Phase.PRESSING),
            flanking=not in_front(defender.at, defender.facing, origin or attacker.at),
            wins_ties=with_weapon and attacker.profile.weapon.wins_ties,
        )
