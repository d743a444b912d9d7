"""What a champion's stamina can do to one beast, worked out exactly and remembered."""

import functools
from typing import Final, NamedTuple

from game.rules.hunt.kits import Technique
from game.rules.hunt.odds import attack_odds
from game.rules.hunt.track import AttackTrack, damage_through, poise_in_combo

HEALTHY: Final = 19
"""A beast with this much health or more is taken to outlast the turn."""
_SPARE: Final = 0.35
"""The worth of a point of stamina that is left over after a kill."""


class Mark(NamedTuple):
    """All that matters of a beast but its health. Worth is counted in points of damage."""

    poise: int
    protection: int
    stagger_worth: int
    kill_worth: int


class Offence:
    """The best use of some cards against a mark, for any budget of stamina."""

    def __init__(self, cards: tuple[Technique, ...], mark: Mark, most_boost: int) -> None:
        self._cards, self._mark, self._most_boost = cards, mark, most_boost
        self.opening = functools.cache(self._opening)
        self.boost = functools.cache(self._boost)
        self.curve = functools.cache(self._curve)

    def _curve(self, health: int, staggered: bool, stamina: int) -> tuple[float, ...]:
        """The worth of each budget from 0 to `stamina`."""
        return tuple(self.opening(health, staggered, budget)[0] for budget in range(stamina + 1))

    def _opening(self, health: int, staggered: bool, budget: int) -> tuple[float, Technique | None]:
        """The card to begin with, and the worth of the whole budget."""
        best: tuple[float, Technique | None] = 0.0, None
        for card in self._cards:
            if card.cost <= budget:
                worth, _ = self.boost(card, 0, health, staggered, budget - card.cost)
                best = (worth, card) if worth > best[0] else best
        return best

    def _boost(
        self, card: Technique, step: int, health: int, staggered: bool, budget: int
    ) -> tuple[float, int]:
        """The boost for one move of a card that is paid for, and the worth from there on."""
        if step == len(card.moves):
            return self.opening(health, staggered, budget)[0], 0
        move, mark = card.moves[step], self._mark
        damage = damage_through(move.damage, mark.protection)

        def after_hit(staggers: bool, left: int) -> float:
            if damage >= health and health < HEALTHY:
                return health + mark.kill_worth + _SPARE * left
            hurt = health if health == HEALTHY else health - damage
            gained = damage + mark.stagger_worth * (staggers and not staggered)
            return gained + self.boost(card, step + 1, hurt, staggers, left)[0]

        if staggered:
            return after_hit(True, budget), 0
        best = -1.0, 0
        for boost in range(min(budget, self._most_boost) + 1):
            hit, stagger = chances(move.to_hit, poise_in_combo(mark.poise, step), boost)
            left = budget - boost
            worth = (1 - hit) * self.boost(card, step + 1, health, False, left)[0]
            worth += (hit - stagger) * after_hit(False, left)
            worth += stagger and stagger * after_hit(True, left)
            best = (worth, boost) if worth > best[0] else best
        return best


offence = functools.lru_cache(maxsize=1024)(Offence)


@functools.cache
def chances(to_hit: int, poise: int, boost: int) -> tuple[float, float]:
    hit, stagger = attack_odds(AttackTrack(to_hit, poise, boost))
    return float(hit), float(stagger)
