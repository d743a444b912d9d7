"""What is open to the gladiator who must decide, and what it costs."""

from typing import Final

from game.rules.contract import Action
from game.rules.sands import actions
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, successes
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.obstacles import obstacles
from game.rules.sands.pools import attack_pool, defence_pool
from game.rules.sands.repertoire import Menu, affordable
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Symbol

DECLARING: Final = (Phase.ACTING, Phase.PRESSING, Phase.DEFENDING)
"""The phases in which a deed is chosen and paid for."""


def legal_actions(situation: Situation) -> list[Action]:
    seat, attack, phase = situation.to_act, situation.attack, situation.phase
    if seat is None:
        return []
    if phase in DECLARING:
        actor = situation.gladiators[seat]
        declared = declarations(situation, actor, menu(actor, phase))
        return [*declared, actions.Relent()] if phase is Phase.PRESSING else declared
    if phase is Phase.MOVING:
        return list(map(actions.MoveTo, situation.destinations(situation.declared)))
    if phase is Phase.FOLLOWING:
        return [actions.Follow(), actions.Stay()]
    if phase is Phase.RETREATING:
        return list(map(actions.MoveTo, situation.retreats(situation.holder.at, evading=True)))
    if phase is Phase.AIMING:
        return list(map(actions.Aim, Area))
    assert attack is not None
    if phase is Phase.BOOSTING:
        return list(boosts(situation, attack, seat))
    return [actions.KeepRoll(), *map(actions.Reroll, rerolls(situation, attack, seat))]


def menu(actor: Gladiator, phase: Phase) -> Menu:
    repertoire = actor.profile.repertoire
    if phase is Phase.ACTING:
        return repertoire.actions
    return repertoire.presses if phase is Phase.PRESSING else repertoire.defences


def declarations(situation: Situation, actor: Gladiator, deeds: Menu) -> list[Action]:
    """Each of `deeds` that is open to him, once for every way to pay, the cheapest first."""
    found: list[Action] = []
    barred = obstacles(situation, actor)
    for deed, ways in affordable(deeds, actor.dice):
        if deed not in barred:
            found += ways
    return found


def fatigue_for(situation: Situation, payer: Gladiator, deed: Deed) -> int:
    if payer.profile.perks.tireless_pursuit and deed is Deed.STEP_ATTACK:
        return 0
    return situation.numbers.deeds[deed].fatigue


def could_press(situation: Situation) -> bool:
    """Whether the holder has the dice to press, once he is engaged."""
    holder = situation.holder
    return bool(affordable(holder.profile.repertoire.presses, holder.dice))


def boosts(situation: Situation, attack: Attack, seat: int) -> list[actions.Boost]:
    """One Laurel and one Skull a side. A Skull cannot take a pool's last die."""
    laurel = Symbol.LAUREL in situation.gladiators[seat].dice
    rivals_pool = defence_pool if seat == attack.seat else attack_pool
    skull = (
        Symbol.SKULL in situation.gladiators[1 - seat].dice
        and rivals_pool(situation, attack).size > 1
    )
    return [
        actions.Boost(own, rivals)
        for rivals in (False, True)[: 1 + skull]
        for own in (False, True)[: 1 + laurel]
    ]


def rerolls(situation: Situation, attack: Attack, seat: int) -> list[int]:
    """The seats whose dice `seat` can have thrown again, where that could do him any good."""
    own, rival = attack.faces_of(seat), 1 - seat
    lucky = situation.gladiators[seat].lucky > 0 and successes(own) < len(own)
    unlucky = situation.gladiators[rival].unlucky > 0 and successes(attack.faces_of(rival)) > 0
    return [rival] * unlucky + [seat] * lucky
