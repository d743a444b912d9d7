"""Makes gladiators, for the market and for the rivals."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.booking import ARMATURAE, ATTRIBUTES
from game.rules.rome.content import content
from game.rules.rome.gladiator import BEST_SCORE, Gladiator, Order
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice, Resolver

_WOMEN_PERCENT = 30
_FEWEST_POINTS = 4
_POINTS_FOR_A_FIVE = 12


def newcomer(resolver: Resolver, points: int, beside: Sequence[Gladiator]) -> Gladiator:
    """With a fighting gift and no flaw, and if possible a face and class that none `beside` has."""
    number = resolver.road.last_id + 1
    resolver.change(last_id=number)
    dice = Dice(resolver.road, "newcomer", number)
    woman = dice.under(_WOMEN_PERCENT)
    folk = content().women if woman else content().men
    taken = {each.name for each in resolver.road.everyone()}
    taken |= {name for name, _ in resolver.road.personas}
    names = [name for name in folk.names if name not in taken]
    gladiator = Gladiator(
        id=number,
        name=resolver.unused(names) or dice.pick(names or folk.names),
        face=_rarest(folk.faces, [each.face for each in beside], dice),
        woman=woman,
        origin="",
        armatura=_rarest(ARMATURAE, [each.armatura for each in beside], dice),
        might=1,
        skill=1,
        speed=1,
        grit=1,
        traits=(dice.pick([k for k, t in content().traits.items() if t.fights and not t.flaw]),),
    )
    most = BEST_SCORE - (points < _POINTS_FOR_A_FIVE)
    for _ in range(points - _FEWEST_POINTS):
        gladiator = gladiator.raised(
            dice.pick([a for a in ATTRIBUTES if gladiator.score(a) < most])
        )
    drill = Order(min(ATTRIBUTES, key=gladiator.score))
    return replace(gladiator, order=drill, after_rest=drill)


def recruit(resolver: Resolver, points: int) -> Gladiator:
    """For the player's school: with a gift, a flaw and a past."""
    road, traits = resolver.road, content().traits
    beside = (*road.roster, *road.market)
    gladiator = newcomer(resolver, points, beside)
    if road.personas:
        name, face = road.personas[0]
        resolver.change(personas=road.personas[1:])
        gladiator = replace(gladiator, name=name, face=face, woman=face in content().women.faces)
    dice = Dice(road, "recruit", gladiator.id)
    held = [trait for each in beside for trait in each.traits]
    gift = _rarest([key for key, trait in traits.items() if not trait.flaw], held, dice)
    flaws = [key for key, trait in traits.items() if trait.flaw and key != traits[gift].opposite]
    flaw = _rarest(flaws, held, dice)
    return replace(gladiator, traits=(gift, flaw), origin=resolver.line("origin", gladiator))


def restock(resolver: Resolver) -> None:
    """Whoever has waited longest is sold elsewhere, and the market is filled up."""
    road = resolver.road
    resolver.change(market=road.market[1:] if len(road.market) == numbers().market else road.market)
    while (place := len(resolver.road.market)) < numbers().market:
        points = numbers().recruit_points[road.season] + Dice(road, "market", place).roll(3) - 2
        arrival = recruit(resolver, points)
        resolver.change(market=(*resolver.road.market, arrival))


def _rarest(kinds: Sequence[str], held: Sequence[str], dice: Dice) -> str:
    return min(dice.shuffled(kinds), key=held.count)
