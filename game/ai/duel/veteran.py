"""The Veteran weighs each choice by its exact odds, in points of his rival's health."""

import random
from typing import Final

from game.ai.duel import pressing, spreads
from game.ai.duel.candidates import sensible_actions
from game.ai.duel.leanings import leaning
from game.ai.duel.pace import Pace
from game.ai.duel.spreads import Spread
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.duel import arts, missiles, odds
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    luck_in,
)
from game.rules.duel.catalogue import Art
from game.rules.duel.daring import Stakes
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Phase
from game.rules.duel.state import View

_LATER: Final = 0.85
"""What is kept for later may never be used."""
_LAST_BLOW: Final = 1.5
"""In turns: what ending the bout is worth beyond the damage."""
_SAFE_TURNS: Final = 3
"""With more than this left in him, he can wait for wounds that are worth healing."""
_SURVIVAL: Final = 4
"""How much dearer his health is than his rival's, to one who has only to last."""
_FOR_STYLE: Final = 0.22
"""In turns: what he gives up for a choice that he likes."""
_THROWS_OF_A_LUCK_DIE: Final = float(1 / odds.LUCK_DIE_LOST)


def veteran(view: View, rng: random.Random, style: Style | None = None) -> Action:
    if style is None:
        return suggest(view)
    scales = Scales(view)
    whim = _FOR_STYLE * scales.pace.rate
    return max(
        sensible_actions(view), key=lambda each: scales.worth(each) + whim * leaning(each, style)
    )


def suggest(view: View) -> Action:
    """The Veteran's answer, which is quick enough for a table to preselect."""
    actions = sensible_actions(view)
    return max(actions, key=Scales(view).worth) if len(actions) > 1 else actions[0]


class Scales:
    def __init__(self, view: View) -> None:
        self.view, self.seat = view, view.seat
        self.own, self.rival = view.gladiators[view.seat], view.gladiators[1 - view.seat]
        self.pace, self.threat = Pace(view, view.seat), Pace(view, 1 - view.seat)
        race, limit = min(self.pace.turns, self.threat.turns), view.turn_limit - view.turn
        self.goes_the_distance = limit < race
        self.turns_left = min(race, limit)
        self._luck_price = self._price_of_luck() if self.own.luck else 0.0
        self._own_point = self.pace.rate / self.threat.rate
        """What a point of his own health is worth."""
        if self.goes_the_distance:
            self._own_point = self.rival.profile.health / self.own.profile.health
        if self.own.must_survive != self.rival.must_survive:
            self._own_point = _SURVIVAL if self.own.must_survive else 1 / _SURVIVAL
        self._swings: dict[Art, float] = {}
        self._pressing: dict[Action, float] = {}

    def worth(self, action: Action) -> float:
        if self.view.phase is Phase.DARING:
            self._pressing = self._pressing or pressing.worths(self.view, self._payoff())
            return self._pressing[action]
        return self._gain(action) - self.outlay(action)

    def outlay(self, action: Action) -> float:
        """What it uses up that he could have used later."""
        outlay = luck_in(action) * self._luck_price
        if isinstance(action, Attack) and self.view.weapons[action.weapon].thrown:
            outlay += _LATER * self.pace.edge(action.weapon)
        elif isinstance(action, Heal) and min(self.threat.turns, self._to_limit) > _SAFE_TURNS:
            # What a roll heals beyond his wounds is wasted, and its dice are lost all the same.
            roll = self.healing(action)
            outlay += (roll.mean - roll.mean_up_to(self.own.wounds)) * self._own_point
        return outlay

    def damage(self, action: Attack | Signature | Block) -> Spread:
        """That he deals, or in a block that he takes."""
        own, blow = self.own, self.view.blow
        if isinstance(action, Attack):
            return self.pace.blow_now(action.weapon, action.luck)
        if isinstance(action, Signature):
            return spreads.signature(own.profile.signature)
        assert blow is not None
        pool = (blow.fives, blow.sixes, own.block_dice + action.luck, own.profile.armour)
        return spreads.block(self.view.weapons[blow.weapon], *pool)

    def healing(self, action: Heal) -> Spread:
        return spreads.heal(self.own.heal_dice + action.luck)

    def retrieval(self, action: Retrieve) -> float:
        """The worth of the pieces that he can expect to pick up, and have the time to throw."""
        view, pace, gain = self.view, self.pace, 0.0
        sixes = spreads.sixes(missiles.retrieve_dice(view, self.seat, action.pile) + action.luck)
        for number, piece in enumerate(missiles.haul(view, self.seat, action.pile), 1):
            edge = pace.edge(view.missiles[piece].weapon)
            ahead = number - 1 + sum(held >= edge for held in pace.edges)
            if ahead < min(pace.turns, self._to_limit):
                gain += sixes.at_least(number) * edge
        return _LATER * gain

    def swing(self, art: Art, damage: int) -> float:
        """What the art does to the next attack, if it comes with a blow of so much."""
        if art not in self._swings:
            self._swings[art] = pressing.art_swing(self.view, art, self.pace, self.threat)
        if art.opens_guard and self.view.stuns(self.rival, damage):
            # Unless he can focus, he would not have blocked anyway.
            return self._swings[art] * spreads.any_six(self.rival.profile.focus)
        return self._swings[art]

    def _payoff(self) -> pressing.Payoff:
        rival, pace = self.rival, self.pace
        stun = 0.0 if rival.stunned else self._stun(rival, pace)
        goal, step = self.own.goal, _step_to_goal(self.own, rival)
        stakes = Stakes(rival.health, _LAST_BLOW * pace.rate, self.view.numbers.stun_at, stun)

        def payoff(damage: int, art: Art | None) -> float:
            worth = stakes.worth(damage)
            if goal and (damage >= rival.health or goal.counts(damage, art=art is not None)):
                worth += step
            if not art or damage >= rival.health:
                return worth
            swing = self.swing(art, damage)
            gain = min(swing, rival.health - damage) if art.sets_up else swing * self._own_point
            return worth + _LATER * gain

        return payoff

    @property
    def _to_limit(self) -> int:
        return self.view.turn_limit - self.view.turn

    def _price_of_luck(self) -> float:
        """It falls once he has more luck than the bout has attacks left to spend it on."""
        chances = self.turns_left * self.view.numbers.most_luck
        scarcity = min(1.0, chances / (self.own.luck * _THROWS_OF_A_LUCK_DIE))
        return _LATER * scarcity * self.pace.luck_gain()

    def _gain(self, action: Action) -> float:
        own, pace = self.own, self.pace
        match action:
            case Attack() | Signature():
                return self._harm(self.damage(action), self.rival, pace)
            case Block():
                return -self._harm(self.damage(action), own, self.threat) * self._own_point
            case Heal():
                return self.healing(action).mean_up_to(own.wounds) * self._own_point
            case Retrieve():
                return self.retrieval(action)
            case Focus(luck):
                at_stake = self.threat.stun / (1 - spreads.any_six(own.profile.focus))
                return spreads.any_six(own.profile.focus + luck) * at_stake * self._own_point
            case Catch(luck) if thrown := self.view.blow:
                caught = spreads.any_six(missiles.catch_dice(self.view, self.seat) + luck)
                return caught * pace.edge(thrown.weapon)
            case Snatch(luck):
                armed = pace.best_attack(arts.next_exchange(self.view, self.seat, None), 0)
                snatched = spreads.any_six(missiles.retrieve_dice(self.view, self.seat) + luck)
                return snatched * (armed - pace.best_attack(self.view, 0))
        dice, against = own.profile.initiative, self.rival.profile.initiative
        return float(odds.initiative(dice, luck_in(action), against, 0)) * pace.rate

    def _harm(self, blow: Spread, victim: Gladiator, pace: Pace) -> float:
        fall = blow.at_least(victim.health)
        stun = 0.0 if victim.stunned else max(0.0, blow.at_least(self.view.numbers.stun_at) - fall)
        harm = blow.mean_up_to(victim.health) + stun * self._stun(victim, pace)
        attacker = self.rival if victim is self.own else self.own
        if least := attacker.counting_blow:
            harm += blow.at_least(min(least, victim.health)) * _step_to_goal(attacker, victim)
        return harm + fall * _LAST_BLOW * pace.rate

    def _stun(self, victim: Gladiator, pace: Pace) -> float:
        """To one who has only to last, it is worth the blow that he is spared."""
        if victim is self.rival and self.own.must_survive:
            lost_turn = 1 - spreads.any_six(victim.profile.focus)
            return lost_turn * self.threat.rate * self._own_point
        return pace.stun


def _step_to_goal(own: Gladiator, rival: Gladiator) -> float:
    """What an attack gains by adding to his tally: its share of the whole way to a win."""
    return rival.health / (own.goal.count - own.tally) if own.goal else 0.0
