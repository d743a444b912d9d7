"""The public facts of a match, and the actions that they allow."""

from enum import Enum
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import astuple

from game.rules.contract import Action, Outcome
from game.rules.pits.actions import (
    Attack,
    EndTurn,
    Equip,
    LiftShield,
    Look,
    Move,
    PlaceShield,
    Threaten,
)
from game.rules.pits.arena import GATES
from game.rules.pits.cards import Card
from game.rules.pits.combat import WHITE_DICE
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.shield import covers
from game.rules.pits.terms import Terms
from game.rules.shells import SituationShell

NEVER: Final = -1

Pile = tuple[Card | None, ...]
"""The cards on a space, bottom first. A view has None for a card that its seat has not seen."""


class Phase(Enum):
    ACTING = "acting"
    PLACING = "placing"
    """`to_act` must place his shield."""
    AIMING = "aiming"
    """The threatened gladiator has placed his shield, and the attacker chooses his dice."""


class Situation(SituationShell, Struct):
    """The only secret of The Pits is which card is which: even who has looked where is public."""

    terms: Terms
    gladiators: list[Gladiator]
    piles: list[Pile]
    looked_at: list[tuple[int, ...]]
    """For each seat and space, the decision at which he last looked there, or NEVER."""
    dropped_at: dict[Card, int]
    """The cards that were put down in everyone's sight, and at which decision."""
    to_act: int | None = 0
    turn: int = 0
    round: int = 1
    decision: int = 0
    phase: Phase = Phase.ACTING
    roll: int = 0
    points: int = 0
    shield_moved: bool = False
    threatened: int | None = None
    outcome: Outcome | None = None

    @property
    def seat_count(self) -> int:
        return len(self.gladiators)

    def copied_fields(self) -> tuple[Any, ...]:
        terms, gladiators, piles, looked_at, dropped_at, *rest = astuple(self)
        return (terms, gladiators.copy(), piles.copy(), looked_at.copy(), dropped_at.copy(), *rest)

    def choices(self) -> list[Action]:
        if self.to_act is None:
            return []
        actor = self.gladiators[self.to_act]
        if self.phase is Phase.PLACING:
            numbers = self.terms.numbers
            return [PlaceShield(cover) for cover in covers(actor.cover_size(numbers), numbers)]
        if self.threatened is not None:
            return [Attack(self.threatened, dice) for dice in WHITE_DICE]
        actions: list[Action] = []
        if self.points:
            actions += map(Move, self.steps(actor, actor.place))
            if actor.in_gate:
                return actions
            actions += self._card_actions(actor)
            for target in self.targets(actor):
                actions += self._attacks_on(target)
        if self.may_move_shield(actor):
            actions.append(LiftShield())
        actions.append(EndTurn())
        return actions

    def steps(self, mover: Gladiator, origin: int) -> list[int]:
        """Where `mover` could go for one point if he stood at `origin`."""
        arena = self.terms.arena
        taken = [other.place for other in self.gladiators if other is not mover]
        free = [space for space in arena.neighbours[origin] if space not in taken]
        if origin in GATES:
            return free or self._nearest_free(origin, taken)
        if mover.wounds and origin in arena.neighbours[mover.gate]:
            free.append(mover.gate)
        return free

    def targets(self, attacker: Gladiator) -> list[int]:
        """The seats that he can attack from where he stands."""
        if attacker.in_gate or not attacker.blue_dice(self.terms.numbers):
            return []
        beside = self.terms.arena.neighbours[attacker.place]
        return [seat for seat, other in enumerate(self.gladiators) if other.place in beside]

    def must_threaten(self, target: int) -> bool:
        """Whether `target` places his shield before an attack on him is rolled."""
        return self.terms.ask_shield and bool(self.gladiators[target].cover)

    def may_move_shield(self, actor: Gladiator) -> bool:
        return bool(actor.cover) and not self.shield_moved and not self.terms.ask_shield

    def _nearest_free(self, gate: int, taken: list[int]) -> list[int]:
        steps = self.terms.arena.steps_from(gate)
        free = [space for space in steps if space != gate and space not in taken]
        return sorted(space for space in free if steps[space] == steps[free[0]])

    def _card_actions(self, actor: Gladiator) -> list[Action]:
        pile = self.piles[actor.place]
        if actor.has_looked:
            return [Equip(card) for card in pile if card]
        return [Look()] if pile else []

    def _attacks_on(self, target: int) -> list[Action]:
        if self.must_threaten(target):
            return [Threaten(target)]
        return [Attack(target, dice) for dice in WHITE_DICE]
