"""What an attack will do to its target, by the exact odds."""

import functools
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.dice import success_odds, sum_odds
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.odds import margins_as_rolled
from game.rules.sands.pools import can_wound, damage_pool, pool_sizes
from game.rules.sands.situation import Situation


class Forecast(NamedTuple):
    """If nothing more is spent or rerolled."""

    hit: Fraction
    wounds: Fraction = Fraction()
    """On average, with the misses counted as none."""
    finish: Fraction = Fraction()
    """The chance that its wounds end the bout."""


_Spot = tuple[Fraction, int, int, bool]
"""An area: the chance of landing there, the face that wounds it, the wounds to beat him, and
whether he would stay up."""


def forecast(view: Situation, attack: Attack) -> Forecast:
    """Dice that lie on the table count as they lie. An Aimed Strike with no area takes the best."""
    if attack.deed is Deed.AIMED_STRIKE and attack.area is None:
        attack = replace(attack, area=deadliest_area(view, attack))
    margins = margins_as_rolled(attack, *pool_sizes(view, attack))
    if not can_wound(view.gladiators[attack.seat], attack.deed):
        return Forecast(sum(margins.values(), Fraction()))
    spots = _spots(view, attack)
    return _weighted(
        (chance, _of_hit(damage_pool(view, attack, net).size, spots))
        for net, chance in margins.items()
    )


def deadliest_area(view: Situation, attack: Attack) -> Area:
    """Where `attack` is likeliest to end the bout, or else does the most wounds."""
    aimed = {area: forecast(view, replace(attack, area=area)) for area in Area}
    return max(Area, key=lambda area: (aimed[area].finish, aimed[area].wounds))


def _spots(view: Situation, attack: Attack) -> tuple[_Spot, ...]:
    target = view.gladiators[attack.target]
    landings = (
        [(attack.area, Fraction(1))]
        if attack.area
        else [(view.numbers.location(total), chance) for total, chance in sum_odds(2).items()]
    )
    return tuple(
        (chance, target.profile.wounded_on(area), target.wounds_to_beat(area), target.stubborn > 0)
        for area, chance in landings
    )


@functools.lru_cache(maxsize=1 << 10)
def _of_hit(dice: int, spots: tuple[_Spot, ...]) -> Forecast:
    return _weighted((spot[0], _of_damage(dice, *spot[1:])) for spot in spots)


@functools.cache
def _of_damage(dice: int, threshold: int, to_beat: int, stubborn: bool) -> Forecast:
    def borne(rolled: int) -> Forecast:
        wounds = min(rolled, to_beat - 1) if stubborn else rolled
        return Forecast(Fraction(1), Fraction(wounds), Fraction(wounds >= to_beat))

    odds = success_odds(dice, threshold)
    return _weighted((chance, borne(rolled)) for rolled, chance in enumerate(odds))


def _weighted(outcomes: Iterable[tuple[Fraction, Forecast]]) -> Forecast:
    hit = wounds = finish = Fraction()
    for chance, outcome in outcomes:
        hit += chance * outcome.hit
        wounds += chance * outcome.wounds
        finish += chance * outcome.finish
    return Forecast(hit, wounds, finish)
