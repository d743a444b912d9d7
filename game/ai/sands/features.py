"""A bout as numbers, for the Champion's judgement. Each lies about between 0 and 1."""

import functools
from typing import Final

from game.ai.network import Description, Features
from game.ai.sands.footwork import room
from game.ai.sands.foresight import pending
from game.ai.sands.form import Blows, form_of
from game.ai.sands.injury import expected
from game.rules.hexes import Hex, distance, in_front
from game.rules.sands.arena import Arena, steps_to
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator, Profile
from game.rules.sands.odds import at_least
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Dice, Symbol

_NO_ATTACK: Final = (0.0,) * 15
_NO_ADVANTAGE: Final = (0.0,) * 10


def describe(bout: Situation, seat: int) -> Description:
    """As `seat` stands, and then as his rival does."""
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    form, attack = form_of(bout, seat), pending(bout)
    initiative = _NO_ADVANTAGE if attack else _advantage(bout), _NO_ADVANTAGE
    striking = _attack(bout, attack) if attack else _NO_ATTACK, _NO_ATTACK
    order = 1 if seat == bout.advantage else -1
    return (
        form.features,
        *_state(own, rival, bout.arena),
        *_state(rival, own, bout.arena),
        *initiative[::order],
        *striking[::order],
        _uses(own.dice, rival.dice, form.own, form.rivals),
        _race(
            len(own.dice),
            len(rival.dice),
            own.favour - rival.favour,
            bout.last_turn - bout.turn,
        ),
    )


def _state(own: Gladiator, rival: Gladiator, arena: Arena) -> tuple[Features, ...]:
    return (
        _hand(own.dice),
        _wind(own.profile, own.fatigue, own.hourglasses, own.bleeding),
        _ground(arena, own.at, own.facing, rival.at, own.net_at),
        (
            own.impetus / 2,
            own.gave_ground,
            own.cornered,
            own.holds_net,
            own.lucky,
            own.unlucky,
            own.offhand_bonus,
        ),
    )


def _steps(value: int, lowest: int, highest: int) -> Features:
    """A count as a flight of steps, so that each one more can have a worth of its own."""
    return tuple([(value >= step) / 2 for step in range(lowest, highest + 1)])


@functools.cache
def _counts(dice: Dice) -> tuple[int, ...]:
    return tuple(map(dice.count, Symbol))


@functools.cache
def _hand(dice: Dice) -> Features:
    counts = _counts(dice)
    *_, swords, both = counts
    return (
        *[count / 3 for count in counts],
        *[step for count in counts for step in _steps(count, 1, 2)],
        *_steps(swords + both, 1, 3),
        *_steps(len(dice), 1, 3),
    )


@functools.lru_cache(maxsize=1 << 12)
def _wind(profile: Profile, fatigue: int, hourglasses: int, bleeding: int) -> Features:
    to_weary, to_collapse = profile.weary_at - fatigue, profile.collapse_at - fatigue
    return (
        to_collapse / 6 - 1,
        max(0, to_weary) / 6,
        *_steps(-to_weary, -3, 2),
        *_steps(-to_collapse, -3, 0),
        not fatigue,
        hourglasses == 1,
        1 - float(at_least(bleeding, profile.bleeding_dice)),
    )


@functools.lru_cache(maxsize=1 << 15)
def _ground(arena: Arena, at: Hex, facing: int, rival: Hex, net: Hex | None) -> Features:
    return (
        *_steps(-room(arena, at, rival), -2, 0),
        *_steps(steps_to(arena, rival)[at], 2, 4),
        not in_front(at, facing, rival),
        net is not None and distance(at, net) <= 1,
    )


@functools.lru_cache(maxsize=1 << 14)
def _race(dice: int, rivals_dice: int, lead_in_favour: int, turns_left: int) -> Features:
    """Who will have the last dice of the turn, and who would win a drawn bout."""
    lateness, ahead = max(0, 1 - turns_left / 6), (lead_in_favour > 0) - (lead_in_favour < 0)
    return (
        not dice and not rivals_dice,
        *_steps(dice - rivals_dice, -2, 3),
        *_steps(-turns_left, -1, 0),
        lateness,
        max(-1, min(1, lead_in_favour / 4)),
        ahead / 2,
        ahead * lateness,
    )


def _uses(dice: Dice, rivals_dice: Dice, own: Blows, rivals: Blows) -> Features:
    """What the blows in each hand are worth."""
    *_, swords, both = _counts(dice)
    *_, rivals_swords, rivals_both = _counts(rivals_dice)
    return (
        2 * (swords * own.basic + both * own.feint),
        2 * (rivals_swords * rivals.basic + rivals_both * rivals.feint),
    )


def _advantage(bout: Situation) -> Features:
    holder, gap, phase = bout.holder, bout.gap, bout.phase
    if not holder.dice and phase not in (Phase.RETREATING, Phase.FOLLOWING):
        return _NO_ADVANTAGE
    acting = phase is Phase.ACTING
    return (
        acting,
        acting and gap == 1,
        acting and gap == 2,
        acting and gap > holder.speed + 1,
        acting and gap > bout.rival.speed + 1,
        acting and not bout.rival.dice,
        phase is Phase.PRESSING,
        phase is Phase.RETREATING,
        phase is Phase.FOLLOWING,
        phase is not Phase.ACTING and _counts(holder.dice)[-1] > 0,
    )


def _attack(bout: Situation, attack: Attack) -> Features:
    injury, open_to_choices = expected(bout, attack), attack.pools is None
    return (
        1,
        injury.hit,
        3 * injury.finish,
        3 * injury.wounds,
        injury.finish**0.5,
        open_to_choices and bout.phase is Phase.DEFENDING,
        open_to_choices and bout.phase is Phase.BOOSTING and bout.to_act == attack.seat,
        open_to_choices and bout.phase is Phase.BOOSTING and bout.to_act != attack.seat,
        bool(attack.attack_faces and attack.defence_faces),
        attack.defence is Deed.EVADE,
        (attack.defence is Deed.COUNTER) * (1 - injury.hit),
        (attack.deed is Deed.SHIELD_CHARGE and not bout.rival.prone) * injury.hit,
        (attack.deed is Deed.CAST_NET) * injury.hit,
        attack.deed is Deed.CAST_NET,
        attack.deed is Deed.OFFHAND_STRIKE,
    )
