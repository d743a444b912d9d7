"""A champion who knows the odds: he splits his stamina where it is worth the most."""

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.ai.hunt.defence import (
    Peril,
    best_defence,
    frailty,
    guard_of,
    harm_curve,
    menace_of,
    volley_of,
    weight_of,
)
from game.ai.hunt.lookout import Sight, Threat, by_distance, furthest, nearest, safest, threats_to
from game.ai.hunt.offence import HEALTHY, Offence, Quarry, offence
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Kit, Technique
from game.rules.hunt.situation import Situation

_END_TURN: Final = actions.EndTurn()
_USUAL_MENACE: Final = 27
_PATIENCE: Final = 20


class Plan(NamedTuple):
    worth: float
    action: Action
    """Its first step."""


@dataclass(frozen=True)
class Fighter:
    caution: float = 1.1
    """What a point of his own health is worth, in points of a beast's, against a usual pack."""
    sight: Sight = by_distance
    boosts: bool = True
    """Whether he ever does. It is here to be measured."""

    def act(self, view: Situation, me: Champion) -> Action:
        return max(self.plans(view, me), key=_worth).action

    def plans(self, view: Situation, me: Champion) -> Iterator[Plan]:
        """To attack from here, to close and attack, or to make an end of his turn."""
        ground, threats = view.arena.ground, threats_to(view, me, self.sight)
        here, beasts = ground.bit[me.at], view.held_by(view.beasts)
        cost = view.maneuver_cost(me)
        open_to_him = view.destinations(me) if cost <= me.stamina else 0
        refuge, peril = safest(here if cost else here | open_to_him, threats)
        harms, caution = self._harms(me, peril, me.stamina), self._caution(view)
        engaged = ground.around(beasts)
        for beast in view.beasts:
            if not beast.health:
                continue
            health, taken = min(beast.health, HEALTHY), 0
            for cards, reach, shot in _ranges(me.kit):
                spots = ground.within(beast.at, reach) & ~taken
                spots = spots & ~engaged if shot else spots
                taken |= spots
                if spots & here and me.stamina >= cards[0].cost:
                    tactic = self._offence(view, me, beast, cards)
                    gains = tactic.curve(health, beast.staggered, me.stamina)
                    worth, budget = _split(gains, harms, caution)
                    if card := tactic.opening(health, beast.staggered, budget)[1]:
                        yield Plan(worth + 0.01, actions.Attack(card.id, beast.number))
                elif spots & open_to_him and (left := me.stamina - cost) >= cards[0].cost:
                    spots, exposed = safest(spots & open_to_him, threats)
                    gains = self._offence(view, me, beast, cards).curve(
                        health, beast.staggered, left
                    )
                    worth, budget = _split(gains, self._harms(me, exposed, left), caution)
                    if gains[budget]:
                        place = ground.first(furthest(ground, spots, beasts))
                        yield Plan(worth, actions.Maneuver(place))
        yield Plan(-caution * harms[0], self._withdraw(view, me, refuge))
        if cost and open_to_him and peril:
            refuge, peril = safest(open_to_him, threats)
            worth = -caution * self._harms(me, peril, me.stamina - cost)[0]
            yield Plan(worth, actions.Maneuver(ground.first(furthest(ground, refuge, beasts))))

    def boost(self, view: Situation, me: Champion) -> Action:
        strike, ground = view.strike, view.arena.ground
        assert strike
        if not (me.stamina and self.boosts):
            return actions.Boost(0)
        beast, here = view.beasts[strike.beast], ground.bit[me.at]
        region = here if me.maneuvered else here | view.destinations(me)
        _, peril = safest(region, threats_to(view, me, self.sight))
        cards = next(
            cards
            for cards, reach, shot in _ranges(me.kit)
            if ground.within(beast.at, reach) & here and shot == strike.technique.shot
        )
        tactic, health = self._offence(view, me, beast, cards), min(beast.health, HEALTHY)
        choices = [
            tactic.boost(strike.technique, strike.step, health, False, budget)
            for budget in range(me.stamina + 1)
        ]
        gains = tuple([worth for worth, _ in choices])
        _, budget = _split(gains, self._harms(me, peril, me.stamina), self._caution(view))
        return actions.Boost(choices[budget][1])

    def defend(self, view: Situation, me: Champion) -> Action:
        assault = view.assault
        assert assault
        if not me.stamina:
            return actions.Block()
        dice = tuple([(sides, assault.blow.damage) for sides in assault.blow.dice[assault.step :]])
        volley = dice + volley_of(view.beasts[assault.beast].blows)
        _, later = safest(view.arena.ground.bit[me.at], self._others(view, me, assault.beast))
        peril = (volley, *later[:1])
        _, spent = best_defence(guard_of(me), peril, frailty(me), me.poise, me.stamina)
        return actions.Evade(spent) if spent else actions.Block()

    def dodge(self, view: Situation, me: Champion) -> Action:
        """Out of this beast's reach and the others', but no further than that."""
        assault, ground = view.assault, view.arena.ground
        assert assault
        beast, here = view.beasts[assault.beast], ground.bit[me.at]
        region = view.destinations(me) | here
        more_dice = assault.step + 1 < len(assault.blow.dice)
        for blow in (assault.blow,) * more_dice + beast.blows:
            region = region & ~ground.within(beast.at, blow.reach) or region
        region, _ = safest(region, self._others(view, me, beast.number))
        region = self._poised(view, me, region)
        return actions.Hold() if region & here else actions.Maneuver(ground.first(region))

    def _withdraw(self, view: Situation, me: Champion, refuge: Region) -> Action:
        ground = view.arena.ground
        if me.maneuvered:
            return _END_TURN
        refuge = self._poised(view, me, refuge)
        return _END_TURN if refuge & ground.bit[me.at] else actions.Maneuver(ground.first(refuge))

    def _poised(self, view: Situation, me: Champion, region: Region) -> Region:
        """The part of `region` from which he can best attack next round."""
        ground, beasts = view.arena.ground, view.held_by(view.beasts)
        if _ranges(me.kit)[-1].shot:
            region = region & ~ground.around(beasts) or region
            seen = 0
            for beast in view.beasts:
                if beast.health:
                    seen |= ground.within(beast.at, _ranges(me.kit)[-1].reach)
            if region & seen:
                return furthest(ground, region & seen, beasts)
        return nearest(ground, region, beasts)

    def _others(self, view: Situation, me: Champion, beast: int) -> list[Threat]:
        return [threat for threat in threats_to(view, me, self.sight) if threat.beast != beast]

    def _harms(self, me: Champion, peril: Peril, stamina: int) -> tuple[float, ...]:
        return harm_curve(guard_of(me), peril, frailty(me), me.poise, stamina)

    def _caution(self, view: Situation) -> float:
        """Against a large pack he must kill quickly, and so he must as the rounds go by."""
        menace = sum([menace_of(beast.stance) for beast in view.beasts if beast.health])
        patience = max(0.1, 1 - view.round / _PATIENCE)
        return self.caution * patience * math.pow(_USUAL_MENACE / menace, 0.8)

    def _offence(
        self, view: Situation, me: Champion, beast: Beast, cards: tuple[Technique, ...]
    ) -> Offence:
        helped = any(each.health and not each.done and each is not me for each in view.champions)
        stagger_worth = 0 if beast.staggered else 3 * (len(beast.blows) > 1) + 6 * helped
        kill_worth = 10 if weight_of(beast.blows) > 12 else 6
        quarry = Quarry(beast.stance.poise, beast.stance.protection, stagger_worth, kill_worth)
        return offence(cards, quarry, view.numbers.most_boost * self.boosts)


class _Range(NamedTuple):
    cards: tuple[Technique, ...]
    """The cheapest first."""
    reach: int
    shot: bool


@functools.lru_cache(maxsize=256)
def _ranges(kit: Kit) -> tuple[_Range, ...]:
    """Each distance at which he can fight, from the shortest, with the cards that serve there."""
    cards = sorted(kit.techniques, key=lambda card: card.cost)
    return tuple(
        _Range(tuple(c for c in cards if c.reach >= reach and c.shot == shot), reach, shot)
        for shot, reach in sorted({(card.shot, card.reach) for card in cards})
    )


def _split(gains: tuple[float, ...], harms: tuple[float, ...], caution: float) -> tuple[float, int]:
    """The worth of the best split of his stamina, and how much it gives to the attack."""
    worths = [gain - caution * harm for gain, harm in zip(gains, harms, strict=True)]
    return (best := max(worths)), worths.index(best)


def _worth(plan: Plan) -> float:
    return plan.worth
