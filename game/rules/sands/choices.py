"""What is open to the gladiator who must decide, what it costs, and what stands in its way."""

from collections.abc import Callable, Mapping
from typing import Final

from game.rules.contract import Action
from game.rules.hexes import distance
from game.rules.sands import actions
from game.rules.sands.arena import exits
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, successes
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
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
    for deed, ways in affordable(deeds, actor.dice):
        if not obstacle(situation, actor, deed):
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


def obstacle(situation: Situation, actor: Gladiator, deed: Deed) -> str | None:
    """Why `actor` cannot do `deed` even if he can pay, as a sentence."""
    for condition in _CONDITIONS.get(deed, ()):
        if reason := condition(situation, actor):
            return reason
    return None


def _engaged(situation: Situation, actor: Gladiator) -> str | None:
    return None if situation.engaged else "You must be engaged: in a hex beside his."


def _disengaged(situation: Situation, actor: Gladiator) -> str | None:
    return "You cannot while engaged." if situation.engaged else None


def _free_to_move(situation: Situation, actor: Gladiator) -> str | None:
    if actor.prone:
        return "You must stand up first."
    return "You must break free of the net first." if actor.entangled else None


def _room_to_step(situation: Situation, actor: Gladiator) -> str | None:
    boxed_in = len(exits(situation.arena, actor.at)) == 1 and situation.engaged
    return "No hex beside you is free." if boxed_in else None


def _room_to_close(situation: Situation, actor: Gladiator) -> str | None:
    return None if situation.destinations(Deed.STEP_ATTACK) else "No Step ends beside him."


def _spear_in_reach(situation: Situation, actor: Gladiator) -> str | None:
    if actor.disarmed:
        return "You must pick up your spear first."
    return None if situation.within_reach else "He must be two hexes away, over open sand."


def _net_in_range(situation: Situation, actor: Gladiator) -> str | None:
    if not actor.holds_net:
        return "You have cast your net, and must recover it."
    in_range = situation.engaged or situation.within_reach
    return None if in_range else "He must be within two hexes, over open sand."


def _net_at_hand(situation: Situation, actor: Gladiator) -> str | None:
    if actor.net_at is None:
        return "No net of yours lies on the sand."
    return None if distance(actor.at, actor.net_at) <= 1 else "Your net lies too far away."


def _hurt(situation: Situation, actor: Gladiator) -> str | None:
    if actor.weary or any(map(actor.tells, actor.wounds)):
        return None
    return "The crowd hears no plea until you are weary or a wound tells."


_CONDITIONS: Final[Mapping[Deed, tuple[Callable[[Situation, Gladiator], str | None], ...]]] = {
    Deed.BASIC_ATTACK: (_engaged,),
    Deed.STEP_ATTACK: (_free_to_move, _room_to_close),
    Deed.OFFHAND_STRIKE: (_engaged,),
    Deed.AIMED_STRIKE: (_engaged,),
    Deed.FEINT: (_engaged,),
    Deed.SHIELD_CHARGE: (_free_to_move, _engaged),
    Deed.LUNGE: (_spear_in_reach,),
    Deed.CAST_NET: (_net_in_range,),
    Deed.STEP: (_free_to_move, _room_to_step),
    Deed.STAND_UP: (lambda _, actor: None if actor.prone else "You are on your feet.",),
    Deed.PICK_UP: (lambda _, actor: None if actor.disarmed else "You hold your weapon.",),
    Deed.BREAK_FREE: (lambda _, actor: None if actor.entangled else "No net holds you.",),
    Deed.RECOVER_NET: (_net_at_hand,),
    Deed.CATCH_BREATH: (lambda _, actor: None if actor.fatigue else "You are fresh.", _disengaged),
    Deed.PLAY_TO_CROWD: (_disengaged,),
    Deed.YIELD: (_hurt,),
    Deed.COUNTER: (_engaged,),
}
