"""A bout as numbers, for the Champion's judgement. Each gladiator is described in the same way."""

import functools
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.sands.injury import expected
from game.ai.sands.worth import blow, miss_chance
from game.rules.hexes import Hex, direction_to, distance, in_front, neighbour
from game.rules.sands.arena import Arena
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator, Profile
from game.rules.sands.odds import at_least
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Dice, Symbol

Features = tuple[float, ...]
"""Each is scaled to lie about between 0 and 1."""

_NO_ATTACK: Final = (0.0,) * 11
_NO_ADVANTAGE: Final = (0.0,) * 7


class _Blows(NamedTuple):
    """What his attacks are worth now, and once both have recovered. Each is a feature."""

    basic: float
    feint: float
    boosted: float
    later: float
    later_boosted: float
    once_weary: float


def describe(bout: Situation, seat: int) -> Features:
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    blows = _blows(bout, seat)
    *_, swords, both = _counts(own.dice)
    return (
        *_kit(own.profile),
        *_hand(own.dice),
        *_wind(own.profile, own.fatigue, own.hourglasses, own.bleeding),
        *_ground(bout.arena, own.at, own.facing, rival.at, own.net_at),
        *_condition(own),
        *[2 * worth for worth in blows],
        swords * blows.basic + both * blows.feint,
        (own.favour > rival.favour) * bout.turn / bout.numbers.turn_limit,
        *(_advantage(bout) if seat == bout.advantage else _NO_ADVANTAGE),
        *(_attack(bout, bout.attack) if seat == bout.advantage and bout.attack else _NO_ATTACK),
        *_uses(own.dice, rival.dice, blows, _blows(bout, 1 - seat)),
    )


def _uses(dice: Dice, rivals_dice: Dice, own: _Blows, rivals: _Blows) -> Features:
    """What his dice can still do this turn, which hangs on the blows that each has left."""
    skulls, feet, laurels, swords, both = _counts(dice)
    blows, threats = swords + both, sum(_counts(rivals_dice)[3:])
    edge, rivals_edge = own.boosted - own.basic, rivals.boosted - rivals.basic
    return (
        2 * min(feet, threats) * rivals_edge,
        2 * min(feet, max(0, blows - 1)) * edge,
        2 * min(laurels, blows) * edge,
        2 * min(laurels, threats) * rivals_edge,
        min(skulls, blows + threats) * (edge + rivals_edge),
        2 * min(both, threats) * own.basic,
        blows * own.boosted,
        min(feet, laurels + both) / 2,
        max(0, len(dice) - len(rivals_dice)) / 3,
        max(0, len(dice) - blows - len(rivals_dice)) / 2,
    )


@functools.cache
def _counts(dice: Dice) -> tuple[int, ...]:
    return tuple(map(dice.count, Symbol))


@functools.lru_cache(maxsize=64)
def _kit(profile: Profile) -> Features:
    build, perks = profile.build, profile.perks
    return (
        (build.prowess - 3) / 2,
        (build.speed - 3) / 2,
        (build.stamina - 3) / 2,
        profile.offhand.shield_bonus / 3,
        profile.weapon.lunges,
        perks.charge_wounds,
        perks.tireless_pursuit,
        perks.counters_with_swords,
    )


@functools.cache
def _hand(dice: Dice) -> Features:
    counts = _counts(dice)
    return (*[count / 3 for count in counts], *[(count > 0) / 2 for count in counts], not dice)


@functools.lru_cache(maxsize=1 << 12)
def _wind(profile: Profile, fatigue: int, hourglasses: int, bleeding: int) -> Features:
    to_weary, to_collapse = profile.weary_at - fatigue, profile.collapse_at - fatigue
    dice = profile.build.stamina + profile.perks.bleeding_dice
    return (
        to_collapse / 12,
        max(0, to_weary) / 6,
        max(0, 3 - max(0, to_weary)) / 3,
        to_weary <= 0,
        max(0, 4 - max(0, to_collapse)) / 4,
        to_collapse <= 0,
        hourglasses / 2,
        hourglasses == 1,
        1 - float(at_least(bleeding, dice)),
    )


@functools.lru_cache(maxsize=1 << 14)
def _ground(arena: Arena, at: Hex, facing: int, rival: Hex, net: Hex | None) -> Features:
    gap, back = distance(at, rival), direction_to(rival, at)
    behind = neighbour(at, back)
    return (
        gap == 1,
        min(gap, 8) / 8,
        gap <= 2 and behind not in arena.sand,
        gap <= 2 and neighbour(behind, back) not in arena.sand,
        not in_front(at, facing, rival),
        net is not None and distance(at, net) <= 1,
    )


def _condition(own: Gladiator) -> Features:
    return (
        own.prone,
        own.disarmed,
        own.entangled,
        own.gave_ground,
        own.holds_net,
        own.lucky,
        own.unlucky,
        own.offhand_bonus,
    )


def _advantage(bout: Situation) -> Features:
    holder, gap, phase = bout.holder, bout.gap, bout.phase
    acting = phase is Phase.ACTING and bool(holder.dice) and not bout.attack
    return (
        acting and gap == 1,
        acting and gap == 2,
        acting and 1 < gap <= holder.speed + 1,
        acting and gap > holder.speed + 1,
        phase is Phase.PRESSING and not bout.attack,
        bout.vacated is not None,
        holder.impetus / 2,
    )


def _attack(bout: Situation, attack: Attack) -> Features:
    """An attack that is still to be rolled."""
    if attack.attack_faces:
        return _NO_ATTACK
    hit, open_to_choices = 1 - miss_chance(bout, attack), attack.pools is None
    return (
        1,
        hit,
        2 * blow(bout, attack),
        2 * expected(bout, attack).finish,
        open_to_choices and bout.phase is Phase.DEFENDING,
        open_to_choices and bout.phase is Phase.BOOSTING and bout.to_act == attack.seat,
        open_to_choices and bout.phase is Phase.BOOSTING and bout.to_act != attack.seat,
        (attack.defence is Deed.COUNTER) * (1 - hit),
        (attack.deed is Deed.SHIELD_CHARGE and not bout.rival.prone) * hit,
        (attack.deed is Deed.CAST_NET) * hit,
        attack.deed is Deed.OFFHAND_STRIKE,
    )


@dataclass(frozen=True, slots=True)
class _Pairing:
    """A bout, which counts as the same as any other in which blows are worth the same."""

    form: object
    bout: Situation = field(compare=False)
    seat: int = field(compare=False)


def _blows(bout: Situation, seat: int) -> _Blows:
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    form = id(bout.numbers), _form(own), _form(rival), own.offhand_bonus, rival.cornered
    return _weigh_blows(_Pairing(form, bout, seat))


def _form(each: Gladiator) -> object:
    return (
        each.profile,
        *each.wounds.values(),
        each.weary,
        each.prone,
        each.disarmed,
        each.entangled,
    )


@functools.lru_cache(maxsize=1 << 12)
def _weigh_blows(pairing: _Pairing) -> _Blows:
    pair, seat = pairing.bout.gladiators, pairing.seat
    bout = replace(pairing.bout, gladiators=[pair[seat], pair[1 - seat]])
    own, rival = map(_recovered, bout.gladiators)
    later = replace(bout, gladiators=[own, rival])
    weary = replace(bout, gladiators=[own, replace(rival, fatigue=rival.profile.weary_at)])
    ties = own.profile.weapon.wins_ties
    basic = Attack(0, Deed.BASIC_ATTACK, impetus=0, flanking=False, wins_ties=ties)
    return _Blows(
        blow(bout, basic),
        blow(bout, replace(basic, deed=Deed.FEINT)),
        blow(bout, basic, more_dice=2),
        blow(later, basic),
        blow(later, basic, more_dice=2),
        blow(weary, basic),
    )


def _recovered(each: Gladiator) -> Gladiator:
    return replace(
        each, prone=False, disarmed=False, entangled=False, cornered=False, offhand_bonus=0
    )
