"""The features that change only with a wound or a condition: kits, bodies, and what blows do."""

import functools
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.network import Features
from game.ai.sands.injury import expected, softest_area
from game.rules.sands.attack import Attack
from game.rules.sands.body import SHIELD_ARM, VITAL, WEAPON_ARM
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation


class Blows(NamedTuple):
    """What his attacks are worth now, and once both have recovered."""

    basic: float
    boosted: float
    feint: float
    aimed: float
    later: float
    once_weary: float


class Form(NamedTuple):
    """Of one gladiator against the other."""

    features: Features
    blows: Blows


@dataclass(slots=True, unsafe_hash=True)
class _Pairing:
    """A bout, which counts as the same as any other in which blows are worth the same."""

    likeness: object
    bout: Situation = field(compare=False)


def forms_of(bout: Situation) -> tuple[Form, Form]:
    """By seat."""
    first, second = bout.gladiators
    return _forms(_Pairing((id(bout.numbers), _likeness(first), _likeness(second)), bout))


def _likeness(each: Gladiator) -> object:
    return (
        each.profile,
        *each.wounds.values(),
        each.weary,
        each.prone,
        each.disarmed,
        each.entangled,
        each.stubborn,
    )


@functools.lru_cache(maxsize=1 << 12)
def _forms(pairing: _Pairing) -> tuple[Form, Form]:
    def form(own: Gladiator, rival: Gladiator) -> Form:
        blows = _blows(pairing.bout, own, rival)
        return Form((*_body(own), *[(4 * worth) ** 0.75 for worth in blows]), blows)

    first, second = (
        replace(each, cornered=False, exposed=False, offhand_bonus=0)
        for each in pairing.bout.gladiators
    )
    return form(first, second), form(second, first)


def _body(own: Gladiator) -> Features:
    profile = own.profile
    build, perks = profile.build, profile.perks
    return (
        (profile.arena_dice(2) - 7) / 4,
        (build.skill - 3) / 2,
        perks.attack_dice / 2,
        (own.speed - 3) / 2,
        (build.strength + perks.damage_dice - 4) / 2,
        (build.stamina - 3) / 2,
        own.shield_bonus / 3,
        profile.offhand.heavy,
        profile.offhand.entangles,
        profile.weapon.lunges,
        profile.weapon.wins_ties,
        perks.charge_wounds,
        perks.tireless_pursuit,
        perks.counters_with_swords,
        perks.counters_with_laurel,
        perks.feints_with_swords,
        perks.reckless,
        own.stubborn,
        max([own.wounds[area] / profile.beaten_by(area) for area in VITAL]),
        own.wounds_taken / build.stamina / 3,
        own.tells(WEAPON_ARM),
        own.tells(SHIELD_ARM),
        own.prone,
        own.disarmed,
        own.entangled,
    )


def _blows(bout: Situation, own: Gladiator, rival: Gladiator) -> Blows:
    now = replace(bout, gladiators=[own, rival])
    own, rival = (
        replace(each, prone=False, disarmed=False, entangled=False) for each in (own, rival)
    )
    later = replace(bout, gladiators=[own, rival])
    weary = replace(bout, gladiators=[own, replace(rival, fatigue=rival.profile.weary_at)])
    ties = own.profile.weapon.wins_ties
    basic = Attack(0, Deed.BASIC_ATTACK, impetus=0, flanking=False, wins_ties=ties)
    return Blows(
        expected(now, basic).worth,
        expected(now, basic, more_dice=2).worth,
        expected(now, replace(basic, deed=Deed.FEINT)).worth,
        expected(now, replace(basic, deed=Deed.AIMED_STRIKE, area=softest_area(now, 1))).worth,
        expected(later, basic).worth,
        expected(weary, basic).worth,
    )
