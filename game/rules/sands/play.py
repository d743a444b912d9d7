"""How each action changes a bout."""

from typing import Final

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import actions, endings, events, fight
from game.rules.sands.choices import fatigue_for
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Cause, Gait, Purpose
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Phase
from game.rules.sands.symbols import Dice, without
from game.rules.sands.turns import pass_advantage

_WALKS: Final = (Deed.STEP, Deed.STEP_ATTACK)


def perform(resolver: Resolver, action: Action) -> None:
    state, seat = resolver.state, resolver.state.to_act
    assert seat is not None
    state.decision += 1
    match action:
        case actions.Declare():
            declare = fight.defend if state.phase is Phase.DEFENDING else _declare
            declare(resolver, action.deed, action.payment)
        case actions.MoveTo():
            move = fight.fall_back if state.phase is Phase.RETREATING else _step
            move(resolver, action.place)
        case actions.Boost():
            fight.boost(resolver, seat, action)
        case actions.Follow():
            fight.follow(resolver)
        case actions.Stay() | actions.Relent():
            pass_advantage(resolver)
        case actions.Aim(area):
            fight.begin_attack(resolver, Deed.AIMED_STRIKE, area)
        case actions.Reroll(whose):
            fight.reroll(resolver, seat, whose)
        case actions.KeepRoll():
            fight.keep_roll(resolver, seat)


def _declare(resolver: Resolver, deed: Deed, payment: Dice) -> None:
    state, seat, actor = resolver.state, resolver.state.advantage, resolver.state.holder
    pressing = state.phase is Phase.PRESSING
    state.phase = Phase.ACTING
    actor.dice = without(actor.dice, payment)
    if pressing:
        actor.impetus += actor.profile.press_dice
        actor.exposed = actor.profile.perks.reckless > 0
    resolver.emit(events.Declared(seat, deed, payment, pressing))
    if fatigue := fatigue_for(state, actor, deed):
        resolver.add_fatigue(seat, fatigue, Cause.EFFORT)
    resolver.face_rival(seat)
    if deed in _WALKS:
        state.declared, state.phase = deed, Phase.MOVING
    elif deed is Deed.AIMED_STRIKE:
        state.declared, state.phase = deed, Phase.AIMING
    elif deed in ATTACKS:
        fight.begin_attack(resolver, deed)
    elif deed is Deed.YIELD:
        endings.by_yielding(resolver, seat)
    else:
        _act_in_place(resolver, deed)
        pass_advantage(resolver)


def _step(resolver: Resolver, place: Hex) -> None:
    state, seat = resolver.state, resolver.state.advantage
    deed, gives_ground = state.declared, state.gives_ground(place)
    path, fails_to_close = state.destinations(deed)[place], state.fails_to_close(Deed.STEP, place)
    state.declared, state.phase = None, Phase.ACTING
    resolver.move(seat, path, Gait.STEP)
    if deed is Deed.STEP_ATTACK:
        fight.begin_attack(resolver, deed)
        return
    if gives_ground:
        state.holder.gave_ground = True
        resolver.add_fatigue(seat, 1, Cause.GIVING_GROUND)
        resolver.add_favour(seat, -1, Cause.GIVING_GROUND)
    elif fails_to_close:
        resolver.add_favour(seat, -1, Cause.IDLING)
    pass_advantage(resolver)


def _act_in_place(resolver: Resolver, deed: Deed) -> None:
    state, seat, actor = resolver.state, resolver.state.advantage, resolver.state.holder
    match deed:
        case Deed.PLAY_TO_CROWD:
            resolver.add_favour(seat, actor.profile.crowd_favour, Cause.SHOW)
        case Deed.CATCH_BREATH:
            resolver.add_fatigue(seat, -1, Cause.REST)
        case Deed.STAND_UP:
            actor.prone = False
            resolver.emit(events.Recovered(seat, deed))
        case Deed.PICK_UP:
            actor.disarmed = False
            resolver.emit(events.Recovered(seat, deed))
        case Deed.RECOVER_NET:
            actor.holds_net, actor.net_at = True, None
            resolver.emit(events.Recovered(seat, deed))
        case Deed.BREAK_FREE:
            _break_free(resolver)
    if state.fails_to_close(deed):
        resolver.add_favour(seat, -1, Cause.IDLING)


def _break_free(resolver: Resolver) -> None:
    state, seat, actor = resolver.state, resolver.state.advantage, resolver.state.holder
    dice, needed = actor.profile.break_free_dice, state.numbers.break_free_successes
    freed = resolver.test(seat, Purpose.BREAK_FREE, dice, needed=needed) >= needed
    actor.entangled = not freed
    resolver.emit(events.Struggled(seat, freed))
    if freed:
        state.rival.net_at = actor.at
        resolver.emit(events.NetFell(1 - seat, actor.at))
