"""What every part of a bout needs: asking a seat, rolling, moving, fatigue and favour."""

import functools
from typing import Final

from game.rules.chance import Chance, roll_dice
from game.rules.contract import Emit
from game.rules.hexes import Path, direction_to
from game.rules.resolver import BaseResolver
from game.rules.sands import events
from game.rules.sands.attack import Pool
from game.rules.sands.body import SUCCESS, successes
from game.rules.sands.events import Cause, Gait, Purpose
from game.rules.sands.situation import Phase, Situation

_facing: Final = functools.lru_cache(maxsize=1 << 14)(direction_to)


class Resolver(BaseResolver[Situation]):
    __slots__ = ("in_chain",)

    def __init__(self, state: Situation, chance: Chance, emit: Emit | None) -> None:
        super().__init__(state, chance, emit)
        self.in_chain = False

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase

    def new_chain(self) -> None:
        """The next roll deserves a throw of its own."""
        self.in_chain = False

    def show(
        self,
        seat: int,
        purpose: Purpose,
        faces: tuple[int, ...],
        threshold: int | None = None,
        needed: int | None = None,
        pool: Pool | None = None,
    ) -> None:
        self.emit(events.Rolled(seat, purpose, faces, threshold, not self.in_chain, needed, pool))
        self.in_chain = True

    def roll(self, seat: int, purpose: Purpose, dice: int) -> tuple[int, ...]:
        faces = roll_dice(self.chance, dice)
        self.show(seat, purpose, faces)
        return faces

    def test(
        self,
        seat: int,
        purpose: Purpose,
        dice: int,
        *,
        threshold: int = SUCCESS,
        needed: int | None = None,
        pool: Pool | None = None,
    ) -> int:
        """Roll `dice` and count the successes."""
        faces = roll_dice(self.chance, dice)
        self.show(seat, purpose, faces, threshold, needed, pool)
        return successes(faces, threshold)

    def add_fatigue(self, seat: int, change: int, cause: Cause) -> None:
        gladiator = self.state.gladiators[seat]
        was_weary = gladiator.weary
        gladiator.fatigue += change
        self.emit(events.FatigueChanged(seat, change, cause, gladiator.weary and not was_weary))

    def add_favour(self, seat: int, change: int, cause: Cause) -> None:
        self.state.gladiators[seat].favour += change
        self.emit(events.FavourChanged(seat, change, cause))

    def move(self, seat: int, path: Path, gait: Gait) -> None:
        """He ends facing his rival, or, if he was driven back, the hex that he has left."""
        mover, other = self.state.gladiators[seat], self.state.gladiators[1 - seat]
        origin, mover.at = mover.at, path[-1]
        mover.facing = _facing(mover.at, origin if gait is Gait.EVADING else other.at)
        self.emit(events.Moved(seat, origin, path, gait))

    def face_rival(self, seat: int) -> None:
        gladiator, other = self.state.gladiators[seat], self.state.gladiators[1 - seat]
        facing = _facing(gladiator.at, other.at)
        if facing != gladiator.facing:
            gladiator.facing = facing
            self.emit(events.Turned(seat, facing))
