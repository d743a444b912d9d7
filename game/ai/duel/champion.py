"""The Champion follows every result of a roll, and judges each by his chance to win from there.

So he gambles when he is behind and plays safe when he is ahead, where the Veteran goes by averages.
"""

import random
from typing import Final, NamedTuple, Self

from game.ai.duel import race
from game.ai.duel.pace import Pace
from game.ai.duel.race import Runner
from game.ai.duel.veteran import THROWS_OF_A_LUCK_DIE, Scales, veteran
from game.rules.contract import Action
from game.rules.duel import odds
from game.rules.duel.actions import Attack, Block, Heal, Retrieve, Signature
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Phase
from game.rules.duel.state import View

_HEAL_DIE_KEPT: Final = float(1 - odds.HEAL_DIE_LOST)


def champion(view: View, rng: random.Random) -> Action:
    actions = view.legal_actions()
    if len(actions) == 1 or view.phase not in (Phase.ACTING, Phase.BLOCKING):
        return veteran(view, rng)
    scales = Scales(view)
    if scales.goes_the_distance:
        return max(actions, key=scales.worth)
    prospects = _Prospects(scales)
    # In a race that is all but over, chances differ only by rounding.
    return max(
        actions, key=lambda action: (round(prospects.after(action), 6), scales.worth(action))
    )


class _Side(NamedTuple):
    runner: Runner
    target: float
    """The health that he has to get through, with what his rival has yet to heal."""
    stretch: float
    """How much longer that takes him than it would the runner, who never lacks a weapon."""

    @classmethod
    def of(cls, scales: Scales, pace: Pace, own: Gladiator, rival: Gladiator) -> Self:
        numbers = scales.view.numbers
        luck = min(numbers.most_luck, own.luck * THROWS_OF_A_LUCK_DIE / max(1, scales.turns_left))
        blow = pace.blow(pace.favourite, round(luck))
        runner = race.runner(blow, numbers.stun_at, round(pace.stun))
        rate = pace.rate + luck * pace.luck_gain()
        return cls(runner, rival.health + _healing_to_come(rival, rate), runner.mean / rate)

    def left(self, dealt: float) -> tuple[Runner, float]:
        return self.runner, (self.target - dealt) * self.stretch


def _healing_to_come(victim: Gladiator, rate: float) -> float:
    """What his Heal rolls will gain on the attacks that they cost, if he lives to make them."""
    dice, gain = float(victim.heal_dice), 0.0
    while dice > rate:
        gain += dice - rate
        dice *= _HEAL_DIE_KEPT
    return gain * min(1.0, victim.health / (3 * rate))


class _Prospects:
    def __init__(self, scales: Scales) -> None:
        self._scales = scales
        self._own = _Side.of(scales, scales.pace, scales.own, scales.rival)
        self._rival = _Side.of(scales, scales.threat, scales.rival, scales.own)

    def after(self, action: Action) -> float:
        """His chance to win the bout."""
        scales, outlay = self._scales, self._scales.outlay(action)
        match action:
            case Attack() | Signature():
                results = scales.damage(action).chances
                return sum(chance * self._struck(damage, outlay) for damage, chance in results)
            case Block():
                results = scales.damage(action).chances
                return sum(chance * self._hit(damage, outlay) for damage, chance in results)
            case Heal():
                wounds, results = scales.own.wounds, scales.healing(action).chances
                return sum(p * self._rival_next(-outlay, -min(n, wounds)) for n, p in results)
        assert isinstance(action, Retrieve)
        return self._rival_next(scales.retrieval(action) - outlay, 0)

    def _struck(self, damage: int, outlay: float) -> float:
        scales = self._scales
        if damage >= scales.rival.health:
            return 1.0
        stuns = scales.view.stuns(scales.rival, damage)
        return self._rival_next(damage + stuns * scales.pace.stun - outlay, 0)

    def _hit(self, damage: int, outlay: float) -> float:
        scales = self._scales
        if damage >= scales.own.health:
            return 0.0
        taken = damage + scales.view.stuns(scales.own, damage) * scales.threat.stun
        return race.chance_to_win(*self._own.left(-outlay), *self._rival.left(taken))

    def _rival_next(self, dealt: float, taken: float) -> float:
        return 1 - race.chance_to_win(*self._rival.left(taken), *self._own.left(dealt))
