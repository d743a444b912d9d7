"""Watches a bout of The Sands for what was chosen, and for where the ground made a difference."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec.structs import replace

from game.ai.bot import Bot, Policy
from game.rules.chance import SeededChance
from game.rules.contract import Event
from game.rules.info import Opening
from game.rules.sands import events
from game.rules.sands.attack import Attack, Pool
from game.rules.sands.deeds import Deed
from game.rules.sands.info import SANDS
from game.rules.sands.pools import defence_pool
from game.rules.sands.state import State


class Telling(StrEnum):
    """A way in which the ground tells. A die that a pool of one cannot lose does not count."""

    FLANK = "a flank took dice from a defence"
    CORNERED = "a wall or pillar took dice from a defence"
    BLOCKED = "a wall or pillar stopped a push"


@dataclass
class Watched:
    state: State
    chosen: tuple[Counter[Deed], ...] = field(default_factory=lambda: (Counter(), Counter()))
    """By seat. What costs no die is left out, but for a Yield."""
    told: set[Telling] = field(default_factory=set)
    attacks: int = 0
    attacks_on_the_starting_row: int = 0

    def hear(self, event: Event) -> None:
        state = self.state
        match event:
            case events.Declared(seat, deed, payment) if payment or deed is Deed.YIELD:
                self.chosen[seat][deed] += 1
            case events.AttackBegan():
                row = state.arena.starts[0].r
                self.attacks += 1
                self.attacks_on_the_starting_row += state.holder.at.r == state.rival.at.r == row
            case events.Cornered():
                self.told.add(Telling.BLOCKED)
            case events.Rolled(purpose=events.Purpose.DEFENCE, pool=Pool() as pool):
                assert state.attack is not None
                self._defended(state.attack, pool)

    def _defended(self, attack: Attack, pool: Pool) -> None:
        frontal = defence_pool(self.state, replace(attack, flanking=False))
        lost = {
            Telling.FLANK: _total(frontal) - _total(defence_pool(self.state, attack)),
            Telling.CORNERED: -dict(pool.parts).get("Cornered", 0),
        }
        self.told |= {way for way, dice in lost.items() if _total(pool) + dice > pool.size}


def _total(pool: Pool) -> int:
    return sum(dice for _, dice in pool.parts)


def watch(opening: Opening, policies: Sequence[Policy], seed: int) -> Watched:
    """One bout between policies that need not be levels of the game."""
    chance = SeededChance(seed)
    state = SANDS.start(opening, chance, None)
    assert isinstance(state, State)
    watched = Watched(state)
    while (seat := state.to_act) is not None:
        state.apply(Bot(policies[seat], seed).choose(state.view(seat)), chance, watched.hear)
    return watched
