"""What is open to the gladiator who must decide, what it costs, and what stands in its way."""

from collections.abc import Callable, Mapping
from typing import Final

from game.rules.contract import Action
from game.rules.hexes import distance
from game.rules.sands import actions
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, successes
from game.rules.sands.deeds import ACTIONS, ATTACKS, DEFENCES, Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.pools import attack_pool, defence_pool
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Need, Price, Symbol, payments

DEEDS_IN: Final[Mapping[Phase, tuple[Deed, ...]]] = {
    Phase.ACTING: ACTIONS,
    Phase.PRESSING: ATTACKS,
    Phase.DEFENDING: DEFENCES,
}


def legal_actions(situation: Situation) -> list[Action]:
    seat, attack, phase = situation.to_act, situation.attack, situation.phase
    if seat is None:
        return []
    if phase in DEEDS_IN:
        declared = declarations(situation, phase)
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


def declarations(situation: Situation, phase: Phase) -> list[Action]:
    """Each deed of `phase` that is open, once for every way to pay, the cheapest first."""
    payer = situation.rival if phase is Phase.DEFENDING else situation.holder
    pressing = phase is Phase.PRESSING
    found: list[Action] = []
    for deed in DEEDS_IN[phase]:
        ways = payments(prices(situation, payer, deed, pressing), payer.dice)
        if ways and not obstacle(situation, payer, deed):
            found += [actions.Declare(deed, way) for way in ways]
    return found


def prices(situation: Situation, payer: Gladiator, deed: Deed, pressing: bool) -> tuple[Price, ...]:
    """A press costs a Foot plus the attack's price, or a Swords & Laurel with a Basic Attack."""
    price = situation.numbers.deeds[deed].price
    if pressing:
        by_foot = (Need.FOOT, *price)
        return (by_foot, (Need.SWORDS_AND_LAUREL,)) if deed is Deed.BASIC_ATTACK else (by_foot,)
    if payer.profile.perks.counters_with_swords and deed is Deed.COUNTER:
        return ((Need.SWORDS,),)
    return (price,)


def fatigue_for(situation: Situation, payer: Gladiator, deed: Deed) -> int:
    if payer.profile.perks.tireless_pursuit and deed is Deed.STEP_ATTACK:
        return 0
    return situation.numbers.deeds[deed].fatigue


def could_press(situation: Situation) -> bool:
    """Whether the holder has the dice to press, once he is engaged."""
    holder = situation.holder
    return bool(payments(prices(situation, holder, Deed.BASIC_ATTACK, True), holder.dice))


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
    if actor.can_move:
        return None
    return "You must stand up first." if actor.prone else "You must break free of the net first."


def _room_to_step(situation: Situation, actor: Gladiator) -> str | None:
    return None if situation.destinations(Deed.STEP) else "No hex beside you is free."


def _room_to_close(situation: Situation, actor: Gladiator) -> str | None:
    return None if situation.destinations(Deed.STEP_ATTACK) else "No Step ends beside him."


def _shield(situation: Situation, actor: Gladiator) -> str | None:
    return None if actor.profile.offhand.shield_bonus else "You carry no shield."


def _spear_in_reach(situation: Situation, actor: Gladiator) -> str | None:
    if actor.disarmed or not actor.profile.weapon.lunges:
        return "You hold no spear."
    return None if situation.within_reach else "He must be two hexes away, over open sand."


def _net_in_range(situation: Situation, actor: Gladiator) -> str | None:
    if not actor.holds_net:
        return "You hold no net."
    in_range = situation.engaged or situation.within_reach
    return None if in_range else "He must be within two hexes, over open sand."


def _net_at_hand(situation: Situation, actor: Gladiator) -> str | None:
    if actor.net_at is None:
        return "No net of yours lies on the sand."
    return None if distance(actor.at, actor.net_at) <= 1 else "Your net lies too far away."


def _hurt(situation: Situation, actor: Gladiator) -> str | None:
    if actor.weary or max(actor.wounds.values()) > actor.profile.build.stamina:
        return None
    return "The crowd hears no plea until you are weary or a wound tells."


_CONDITIONS: Final[Mapping[Deed, tuple[Callable[[Situation, Gladiator], str | None], ...]]] = {
    Deed.BASIC_ATTACK: (_engaged,),
    Deed.STEP_ATTACK: (_free_to_move, _room_to_close),
    Deed.OFFHAND_STRIKE: (_shield, _engaged),
    Deed.AIMED_STRIKE: (_engaged,),
    Deed.FEINT: (_engaged,),
    Deed.SHIELD_CHARGE: (_shield, _free_to_move, _engaged),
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
