"""How each action changes a bout."""

from typing import Final

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import actions, endings, events, fight
from game.rules.sands.choices import fatigue_for
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Cause, Gait, Purpose
from game.rules.sands.situation import Phase
from game.rules.sands.stage import Stage
from game.rules.sands.symbols import Dice, without
from game.rules.sands.turns import pass_advantage

_WALKS: Final = (Deed.STEP, Deed.STEP_ATTACK)


def perform(stage: Stage, action: Action) -> None:
    state, seat = stage.state, stage.state.to_act
    assert seat is not None
    state.decision += 1
    match action:
        case actions.Declare():
            declare = fight.defend if state.phase is Phase.DEFENDING else _declare
            declare(stage, action.deed, action.payment)
        case actions.MoveTo():
            move = fight.fall_back if state.phase is Phase.RETREATING else _step
            move(stage, action.place)
        case actions.Boost():
            fight.boost(stage, seat, action)
        case actions.Follow():
            fight.follow(stage)
        case actions.Stay() | actions.Relent():
            pass_advantage(stage)
        case actions.Aim(area):
            fight.begin_attack(stage, Deed.AIMED_STRIKE, area)
        case actions.Reroll(whose):
            fight.reroll(stage, seat, whose)
        case actions.KeepRoll():
            fight.keep_roll(stage, seat)


def _declare(stage: Stage, deed: Deed, payment: Dice) -> None:
    state, seat, actor = stage.state, stage.state.advantage, stage.state.holder
    pressing = state.phase is Phase.PRESSING
    state.phase = Phase.ACTING
    actor.dice = without(actor.dice, payment)
    actor.impetus += pressing
    stage.emit(events.Declared(seat, deed, payment, pressing))
    if fatigue := fatigue_for(state, actor, deed):
        stage.add_fatigue(seat, fatigue, Cause.EFFORT)
    stage.face_rival(seat)
    if deed in _WALKS:
        state.declared, state.phase = deed, Phase.MOVING
    elif deed is Deed.AIMED_STRIKE:
        state.declared, state.phase = deed, Phase.AIMING
    elif deed in ATTACKS:
        fight.begin_attack(stage, deed)
    elif deed is Deed.YIELD:
        endings.by_yielding(stage, seat)
    else:
        _act_in_place(stage, deed)
        pass_advantage(stage)


def _step(stage: Stage, place: Hex) -> None:
    state, seat = stage.state, stage.state.advantage
    deed, gives_ground = state.declared, state.gives_ground(place)
    path = state.destinations(deed)[place]
    state.declared, state.phase = None, Phase.ACTING
    stage.move(seat, path, Gait.STEP)
    if deed is Deed.STEP_ATTACK:
        fight.begin_attack(stage, deed)
        return
    if gives_ground:
        state.holder.gave_ground = True
        stage.add_fatigue(seat, 1, Cause.GIVING_GROUND)
        stage.add_favour(seat, -1, Cause.GIVING_GROUND)
    pass_advantage(stage)


def _act_in_place(stage: Stage, deed: Deed) -> None:
    state, seat, actor = stage.state, stage.state.advantage, stage.state.holder
    match deed:
        case Deed.NO_ACTION if not state.engaged:
            stage.add_favour(seat, -1, Cause.IDLING)
        case Deed.PLAY_TO_CROWD:
            stage.add_favour(seat, 1 + actor.profile.perks.showmanship, Cause.SHOW)
        case Deed.CATCH_BREATH:
            stage.add_fatigue(seat, -1, Cause.REST)
        case Deed.STAND_UP:
            actor.prone = False
            stage.emit(events.Recovered(seat, deed))
        case Deed.PICK_UP:
            actor.disarmed = False
            stage.emit(events.Recovered(seat, deed))
        case Deed.RECOVER_NET:
            actor.holds_net, actor.net_at = True, None
            stage.emit(events.Recovered(seat, deed))
        case Deed.BREAK_FREE:
            _break_free(stage)


def _break_free(stage: Stage) -> None:
    state, seat, actor = stage.state, stage.state.advantage, stage.state.holder
    strength, needed = actor.profile.build.strength, state.numbers.break_free_successes
    freed = stage.test(seat, Purpose.BREAK_FREE, strength, needed=needed) >= needed
    actor.entangled = not freed
    stage.emit(events.Struggled(seat, freed))
    if freed:
        state.rival.net_at = actor.at
        stage.emit(events.NetFell(1 - seat, actor.at))
