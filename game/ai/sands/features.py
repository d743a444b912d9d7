"""A bout as numbers, for the judge's network. Most lie about between 0 and 1."""

import functools
from typing import Final

from game.ai.network import Description, Features
from game.ai.sands.footwork import room
from game.ai.sands.foresight import pending, turn_is_closed
from game.ai.sands.form import forms_of
from game.ai.sands.goals import goal_features
from game.ai.sands.hands import hand_of, in_hand, uses
from game.ai.sands.injury import WOUNDS, Injury, expected
from game.ai.sands.race import contested, log_odds, logistic, race
from game.rules.hexes import Hex, distance, in_front
from game.rules.sands.arena import Arena, steps_to
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator, Profile
from game.rules.sands.previews import break_free_chance
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Dice

_NO_ATTACK: Final = (0.0,) * 13
_NO_ADVANTAGE: Final = (0.0,) * 11


def describe(bout: Situation) -> Description:
    """As the holder of the advantage stands, and then as his rival does."""
    seat, own, rival, attack = bout.advantage, bout.holder, bout.rival, pending(bout)
    form, rivals_form = forms_of(bout)[:: 1 - 2 * seat]
    injury = expected(bout, attack) if attack else Injury()
    later = race(bout, form.blows, rivals_form.blows, closed=turn_is_closed(bout))
    first, neither = contested(
        in_hand(own.dice, form.blows), in_hand(rival.dice, rivals_form.blows)
    )
    chance = first + neither * logistic(later.lead)
    level = log_odds(chance)
    wounded = logistic(level + 4 * WOUNDS * injury.wounds)
    struck = log_odds(injury.finish + (1 - injury.finish) * wounded) if attack else level
    # In log-odds, a blow counts for more the further behind its striker is.
    blow, threat = form.blows.basic / (0.1 + chance), rivals_form.blows.basic / (1.1 - chance)
    return (
        form.features,
        rivals_form.features,
        *_state(own, rival, bout.arena),
        *_state(rival, own, bout.arena),
        _NO_ADVANTAGE if attack else _advantage(bout),
        _attack(bout, attack, injury) if attack else _NO_ATTACK,
        _tempo(len(own.dice), len(rival.dice), bout.last_turn - bout.turn),
        later,
        (level, struck, struck - level),
        *uses(bout, seat, blow, threat, later.toll),
        *uses(bout, 1 - seat, threat, blow, later.rivals_toll),
        *goal_features(bout, later.stake, attack, injury),
    )


def _state(own: Gladiator, rival: Gladiator, arena: Arena) -> tuple[Features, ...]:
    return (
        _hand(own.dice),
        _wind(own.profile, own.fatigue, own.hourglasses),
        _ground(arena, own.at, own.facing, rival.at, own.net_at),
        (
            own.impetus / 2,
            own.gave_ground,
            own.cornered + own.exposed,
            own.holds_net,
            own.lucky,
            own.unlucky,
            own.offhand_bonus,
            min(2, own.idle_turns) / 2,
        ),
    )


def _steps(value: int, lowest: int, highest: int) -> Features:
    """A count as a flight of steps, so that each one more can have a worth of its own."""
    return tuple([(value >= step) / 2 for step in range(lowest, highest + 1)])


@functools.cache
def _hand(dice: Dice) -> Features:
    counts = hand_of(dice)
    return (
        *[count / 3 for count in counts],
        *[(count > 0) / 2 for count in counts],
        *_steps(counts.strikes, 1, 2),
        *_steps(len(dice), 1, 2),
    )


@functools.lru_cache(maxsize=1 << 12)
def _wind(profile: Profile, fatigue: int, hourglasses: int) -> Features:
    to_weary, to_collapse = profile.weary_at - fatigue, profile.collapse_at - fatigue
    return (
        to_collapse / 8 - 1,
        max(0, to_weary) / 6,
        *_steps(-to_weary, -3, 1),
        *_steps(-to_collapse, -2, 0),
        hourglasses == 1,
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
def _tempo(dice: int, rivals_dice: int, turns_left: int) -> Features:
    """Who will have the last dice of the turn, and how late it is."""
    return (
        not dice and not rivals_dice,
        *_steps(dice - rivals_dice, -1, 2),
        *_steps(-turns_left, -1, 0),
        max(0, 1 - turns_left / 6),
    )


def _advantage(bout: Situation) -> Features:
    holder, gap, phase = bout.holder, bout.gap, bout.phase
    if bout.declared:
        return (*_NO_ADVANTAGE[:-1], float(break_free_chance(bout)))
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
        phase is not Phase.ACTING and hand_of(holder.dice).both > 0,
        0,
    )


def _attack(bout: Situation, attack: Attack, injury: Injury) -> Features:
    open_to_choices = attack.pools is None
    return (
        1,
        injury.hit,
        3 * injury.worth,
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
