"""What the rest of a round is likely to cost each figure, by the champions' own plans."""

from typing import NamedTuple

from game.ai.hunt import defender
from game.ai.hunt.defence import Peril, frailty, guard_of, harm
from game.ai.hunt.fighter import best_plan
from game.ai.hunt.lookout import Threat, by_ground, safest, threats_to
from game.ai.hunt.outlook import Outlook, bounty_on
from game.ai.hunt.tactics import MASTERLY
from game.rules.hunt.figures import Champion
from game.rules.hunt.situation import Part, Situation


class Projection(NamedTuple):
    """In points of damage, with something added for a kill, a stagger or a fall."""

    gains: list[float]
    """By beast."""
    losses: list[float]
    """By seat. One who will spare an ally more than he suffers has less than none."""


def project(view: Situation) -> Projection:
    """Every beast must have its intent."""
    gains, losses = [0.0] * len(view.beasts), [0.0] * len(view.champions)
    choosers_toll, chosen = 0.0, 0
    for me in view.champions:
        if me.health and view.part is Part.CHAMPIONS and not me.done:
            outlook = Outlook(view, me, MASTERLY)
            plan = best_plan(outlook)
            losses[me.seat] = (plan.gain - plan.worth) / outlook.caution
            if plan.beast:
                gains[plan.beast.number] += plan.gain / bounty_on(view, plan.beast)
        elif me.health:
            threats = threats_to(view, me, by_ground)
            named = [each for each in threats if not view.beasts[each.beast].chooses]
            losses[me.seat] = _loss(view, me, named)
            if (
                named != threats
                and (more := _loss(view, me, threats) - losses[me.seat]) > choosers_toll
            ):
                choosers_toll, chosen = more, me.seat
    losses[chosen] += choosers_toll
    return Projection(gains, losses)


def _loss(view: Situation, me: Champion, threats: list[Threat]) -> float:
    """Of a champion who has had his turn."""
    assault, under_way = view.assault, Peril()
    if assault and assault.seat == me.seat:
        threats = [each for each in threats if each.beast != assault.beast]
        under_way = (defender.volley_under_way(view),)
    _, peril = safest(view.arena.ground.bit[me.at], threats)
    poise = 0 if me.staggered else me.poise
    return harm(guard_of(me), (*under_way, *peril)[:3], frailty(me), poise, me.stamina)
