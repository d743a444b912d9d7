"""One champion's reckoning at one decision: what his stamina can win, and what it can save."""

import functools
import math
from typing import Final, NamedTuple

from game.ai.hunt.defence import Peril, frailty, guard_of, harm, harm_curve, menace_of, weight_of
from game.ai.hunt.lookout import Threat, safest, threats_to, unkind_refuges
from game.ai.hunt.offence import Mark, Offence, offence
from game.ai.hunt.style import Style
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


class Outlook:
    def __init__(self, view: Situation, me: Champion, style: Style) -> None:
        self.view, self.me, self.style = view, me, style
        self.threats = threats_to(view, me, style.sight)
        self.beasts = view.held_by(view.beasts)
        pack = [beast for beast in view.beasts if beast.health]
        allies = [each for each in view.champions if each.health and each is not me]
        menace = sum([menace_of(beast.stance) for beast in pack])
        self.caution = (
            style.caution
            * max(0.1, 1 - view.round / style.patience)
            * math.pow(_USUAL_MENACE * (1 + len(allies)) / menace, style.haste)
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
        return tuple([each - self.style.solidarity * min(each, self._anyway) for each in harms])

    def harms_after_moving(self, spot: Region, peril: Peril, stamina: int) -> Curve:
        """The same from a hex that he has no free maneuver to leave."""
        harms, view = self.harms(peril, stamina), self.view
        left = stamina - view.further_maneuver_cost(self.me)
        if not (self.style.breaks_off and peril and left >= 0):
            return harms
        ground = view.arena.ground
        way_out = ground.walk(spot, view.numbers.maneuver, self.beasts, ground.pits)
        taken = view.held_by(view.champions) | ground.hazards | self.unkind
        _, lesser = safest(way_out & ~taken | spot, self.threats)
        return (*map(min, harms, self.harms(lesser, left)), *harms[left + 1 :])

    def offence(self, beast: Beast, cards: tuple[Technique, ...]) -> Offence:
        style, view = self.style, self.view
        protection = beast.stance.protection - flanking(view, self.me, beast)
        stagger = style.stagger * (len(beast.blows) > 1) + style.opening * self.helped
        kill = style.kill + 4 * (weight_of(beast.blows) > _HEAVY)
        mark = Mark(beast.poise, protection, stagger * (not beast.staggered), kill)
        return offence(cards, mark, view.most_boost(self.me) * style.boosts)

    def split(self, gains: Curve, harms: Curve) -> tuple[float, int]:
        """The worth of the best split of his stamina, and how much it gives to the attack."""
        caution = self.caution
        worths = [gain - caution * loss for gain, loss in zip(gains, harms, strict=True)]
        return (best := max(worths)), worths.index(best)

    def _harm_to(self, ally: Champion, threats: list[Threat]) -> float:
        _, peril = safest(self.view.arena.ground.bit[ally.at], threats)
        return harm(guard_of(ally), peril, frailty(ally), ally.poise, ally.stamina)
