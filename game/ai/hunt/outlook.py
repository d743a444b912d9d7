"""One champion's reckoning at one decision: what his stamina can win, and what it can save."""

import functools
import math
from typing import Final, NamedTuple

from game.ai.hunt.defence import Peril, frailty, guard_of, harm, harm_curve, menace_of, weight_of
from game.ai.hunt.lookout import Threat, safest, threats_to, unkind_refuges
from game.ai.hunt.offence import Mark, Offence, offence
from game.ai.hunt.tactics import Tactics
from game.rules.hunt.damage import flanking
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Kit, Technique
from game.rules.hunt.situation import Situation

Curve = tuple[float, ...]
"""A figure for each amount of stamina given to the attack, from none up."""

_USUAL_MENACE: Final = 27
_HEAVY: Final = 12
"""An intent of more weight than this makes its beast the more worth killing."""
_LATE: Final = 4
"""With fewer rounds than this to come, he hurries."""
_TO_OUTLAST: Final = 4
_WARD: Final = 1.5
_BYSTANDER: Final = 0.6


class Range(NamedTuple):
    cards: tuple[Technique, ...]
    """The cheapest first."""
    reach: int
    shot: bool


@functools.lru_cache(maxsize=256)
def ranges(kit: Kit) -> tuple[Range, ...]:
    """Each distance at which he can fight, from the shortest, with the cards that serve there."""
    cards = sorted((card for card in kit.techniques if not card.effect), key=lambda card: card.cost)
    return tuple(
        Range(tuple(c for c in cards if c.reach >= reach and c.shot == shot), reach, shot)
        for shot, reach in sorted({(card.shot, card.reach) for card in cards})
    )


def is_archer(kit: Kit) -> bool:
    return any(card.shot and card.is_combo for card in kit.techniques)


def _patience(view: Situation, me: Champion, tactics: Tactics) -> float:
    """Caution wears away as the horn draws near, unless it is the horn that he is waiting for."""
    if view.must_outlast:
        return _TO_OUTLAST
    left = view.round_limit - view.round
    worn = max(0.1, 1 - view.round / tactics.patience) * min(1, (left + 0.1) / _LATE)
    return worn * stake_in(view, me)


def stake_in(view: Situation, champion: Champion) -> float:
    """How much his health counts, beside any other champion's."""
    return _WARD if champion.seat in view.wards else 1


def bounty_on(view: Situation, beast: Beast) -> float:
    """How much damage to it counts."""
    if view.prize is None or view.prize is beast:
        return 1
    return _BYSTANDER if view.round < view.round_limit else _BYSTANDER / 20


class Outlook:
    def __init__(self, view: Situation, me: Champion, tactics: Tactics) -> None:
        self.view, self.me, self.tactics = view, me, tactics
        self.threats = threats_to(view, me, tactics.sight)
        self.beasts = view.held_by(view.beasts)
        pack = [beast for beast in view.beasts if beast.health]
        allies = [each for each in view.champions if each.health and each is not me]
        menace = sum([menace_of(beast.stance) for beast in pack])
        self.caution = (
            tactics.caution
            * _patience(view, me, tactics)
            * math.pow(_USUAL_MENACE * (1 + len(allies)) / menace, tactics.haste)
        )
        self.allies, self.helped = allies, any(not ally.done for ally in allies)
        self.unkind = unkind_refuges(view, me)
        self._anyway = 0.0
        if choosers := [each for each in self.threats if view.beasts[each.beast].chooses]:
            self._anyway = max([self._harm_to(a, choosers) for a in allies if a.done], default=0.0)

    def harms(self, peril: Peril, stamina: int) -> Curve:
        """What the beasts' round will cost the party, if he meets `peril` with what he has left."""
        me = self.me
        harms = harm_curve(guard_of(me), peril, frailty(me), me.poise, stamina)
        if not self._anyway:
            return harms
        return tuple([each - self.tactics.solidarity * min(each, self._anyway) for each in harms])

    def harms_after_moving(self, spot: Region, peril: Peril, stamina: int) -> Curve:
        """The same from a hex that he has no free maneuver to leave."""
        harms, view = self.harms(peril, stamina), self.view
        left = stamina - view.further_maneuver_cost(self.me)
        if not (self.tactics.breaks_off and peril and left >= 0):
            return harms
        ground = view.arena.ground
        way_out = ground.walk(spot, view.numbers.maneuver, self.beasts, ground.pits)
        taken = view.held_by(view.champions) | ground.hazards | self.unkind
        _, lesser = safest(way_out & ~taken | spot, self.threats)
        return (*map(min, harms, self.harms(lesser, left)), *harms[left + 1 :])

    def offence(self, beast: Beast, cards: tuple[Technique, ...]) -> Offence:
        tactics, view = self.tactics, self.view
        protection = beast.stance.protection - flanking(view, self.me, beast)
        stagger = tactics.stagger * (len(beast.blows) > 1) + tactics.opening * self.helped
        kill = tactics.kill + 4 * (weight_of(beast.blows) > _HEAVY)
        mark = Mark(beast.poise, protection, stagger * (not beast.staggered), kill)
        return offence(cards, mark, view.most_boost(self.me) * tactics.boosts)

    def split(self, gains: Curve, harms: Curve) -> tuple[float, int]:
        """The worth of the best split of his stamina, and how much it gives to the attack."""
        caution = self.caution
        worths = [gain - caution * loss for gain, loss in zip(gains, harms, strict=True)]
        return (best := max(worths)), worths.index(best)

    def _harm_to(self, ally: Champion, threats: list[Threat]) -> float:
        _, peril = safest(self.view.arena.ground.bit[ally.at], threats)
        return harm(guard_of(ally), peril, frailty(ally), ally.poise, ally.stamina)
