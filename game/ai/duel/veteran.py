"""The Veteran weighs each choice by its exact odds, in points of his rival's health."""

import random
from typing import Final

from game.ai.duel import spreads
from game.ai.duel.pace import Pace
from game.ai.duel.spreads import Spread
from game.rules.contract import Action
from game.rules.duel import missiles, odds
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Focus,
    Heal,
    Retrieve,
    Signature,
    luck_in,
)
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Missile
from game.rules.duel.state import View

_LATER: Final = 0.85
"""What is kept for later may never be used."""
_LAST_BLOW: Final = 1.5
"""In turns: what ending the bout is worth beyond the damage."""
_THROWS_OF_A_LUCK_DIE: Final = 2


def veteran(view: View, rng: random.Random) -> Action:
    actions = view.legal_actions()
    return max(actions, key=Scales(view).worth) if len(actions) > 1 else actions[0]


class Scales:
    def __init__(self, view: View) -> None:
        self._view, self._seat = view, view.seat
        self._own, self._rival = view.gladiators[view.seat], view.gladiators[1 - view.seat]
        self._pace, self._threat = Pace(view, view.seat), Pace(view, 1 - view.seat)
        self._own_point = self._pace.rate / self._threat.rate
        """What a point of his own health is worth."""
        self._luck_price = self._price_of_luck() if self._own.luck else 0.0

    def worth(self, action: Action) -> float:
        return self._gain(action) - luck_in(action) * self._luck_price

    def _price_of_luck(self) -> float:
        """Nothing, once he has more luck than the bout has attacks left to spend it on."""
        turns = min(self._pace.turns, self._threat.turns)
        chances = turns * self._view.numbers.most_luck
        scarcity = min(1.0, chances / (self._own.luck * _THROWS_OF_A_LUCK_DIE))
        return _LATER * scarcity * self._pace.luck_gain()

    def _gain(self, action: Action) -> float:
        view, own, pace = self._view, self._own, self._pace
        match action:
            case Attack(weapon, luck):
                blow = pace.blow(weapon, luck, blocked=not self._rival.stunned)
                spent = _LATER * pace.edge(weapon) if view.weapons[weapon].thrown else 0.0
                return self._harm(blow, self._rival, pace) - spent
            case Signature():
                return self._harm(spreads.signature(own.profile.signature), self._rival, pace)
            case Block(luck) if rolled := view.blow:
                pool = (rolled.fives, rolled.sixes, own.block_dice + luck, own.profile.armour)
                blow = spreads.block(view.weapons[rolled.weapon], *pool)
                return -self._harm(blow, own, self._threat) * self._own_point
            case Heal(luck):
                return self._healing(luck)
            case Retrieve(pile, luck):
                return self._retrieval(pile, luck)
            case Focus(luck):
                at_stake = self._threat.stun / (1 - spreads.any_six(own.profile.focus))
                return spreads.any_six(own.profile.focus + luck) * at_stake * self._own_point
            case Catch(luck) if thrown := view.blow:
                caught = spreads.any_six(missiles.catch_dice(view, self._seat) + luck)
                return caught * pace.edge(thrown.weapon)
        dice, against = own.profile.initiative, self._rival.profile.initiative
        return float(odds.initiative(dice, luck_in(action), against, 0)) * pace.rate

    def _harm(self, blow: Spread, victim: Gladiator, pace: Pace) -> float:
        fall = blow.at_least(victim.health)
        stun = 0.0 if victim.stunned else max(0.0, blow.at_least(self._view.numbers.stun_at) - fall)
        return blow.mean_up_to(victim.health) + stun * pace.stun + fall * _LAST_BLOW * pace.rate

    def _healing(self, luck: int) -> float:
        """What a roll would heal beyond his wounds is wasted, and the dice are lost all the same."""
        roll = spreads.heal(self._own.heal_dice + luck)
        healed = roll.mean_up_to(self._own.wounds)
        can_wait = self._threat.turns > 3
        return (healed - 3 * can_wait * (roll.mean - healed)) * self._own_point

    def _retrieval(self, pile: Missile | None, luck: int) -> float:
        view, pace = self._view, self._pace
        sixes = spreads.sixes(missiles.retrieve_dice(view, self._seat, pile) + luck)
        gain = 0.0
        for number, piece in enumerate(missiles.haul(view, self._seat, pile), 1):
            edge = pace.edge(view.missiles[piece].weapon)
            ahead = number - 1 + sum(held >= edge for held in pace.edges)
            if ahead < pace.turns:
                gain += sixes.at_least(number) * edge
        return _LATER * gain
