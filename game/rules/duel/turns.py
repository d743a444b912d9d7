"""Whose turn it is: Initiative, the alternation of turns, and the turn that a stun costs."""

from game.rules.duel import endings, events
from game.rules.duel.events import Purpose
from game.rules.duel.gladiator import Stun
from game.rules.duel.situation import Phase
from game.rules.duel.stage import Stage


def begin_bout(stage: Stage) -> None:
    if stage.bout.first is not None:
        _begin_turn(stage, stage.bout.active)
    elif choosers := [seat for seat in (0, 1) if stage.bout.luck_allowed(seat)]:
        stage.ask(choosers[0], Phase.WAGERING)
    else:
        _roll_initiative(stage, (0, 0))


def wager(stage: Stage, seat: int, luck: int) -> None:
    bout = stage.bout
    if seat == 0 and bout.luck_allowed(1):
        bout.sealed = luck
        stage.ask(1, Phase.WAGERING)
        stage.emit(events.Sealed(0, luck))
        return
    sealed, bout.sealed = bout.sealed, None
    wagers = (luck, 0) if seat == 0 else (sealed or 0, luck)
    if sealed is not None:
        stage.emit(events.Revealed(wagers))
    _roll_initiative(stage, wagers)


def _roll_initiative(stage: Stage, wagers: tuple[int, int]) -> None:
    """The luck dice that survive a tie are rolled again with the rest."""
    bout = stage.bout
    held_back = [each.luck - luck for each, luck in zip(bout.gladiators, wagers, strict=True)]

    def total(seat: int) -> int:
        own = bout.gladiators[seat]
        luck = own.luck - held_back[seat]
        return sum(stage.roll(seat, Purpose.INITIATIVE, own.profile.initiative, luck))

    while (totals := (total(0), total(1)))[0] == totals[1]:
        stage.emit(events.InitiativeRolled(totals, None))
    bout.first = int(totals[1] > totals[0])
    bout.turn = 1
    stage.emit(events.InitiativeRolled(totals, bout.first))
    _begin_turn(stage, bout.first)


def end_turn(stage: Stage) -> None:
    bout = stage.bout
    seat = 1 - bout.active
    if seat == bout.first:
        if bout.turn >= bout.turn_limit:
            endings.at_turn_limit(stage)
            return
        bout.turn += 1
    _begin_turn(stage, seat)


def _begin_turn(stage: Stage, seat: int) -> None:
    bout = stage.bout
    own = bout.gladiators[seat]
    bout.active = seat
    stage.ask(seat, Phase.ACTING)
    stage.emit(events.TurnBegan(seat, bout.turn))
    if own.stun is Stun.FADING:
        own.stun = Stun.NONE
        stage.emit(events.Recovered(seat))
    elif own.stun is Stun.FRESH:
        if own.profile.focus and bout.luck_allowed(seat):
            stage.ask(seat, Phase.FOCUSING)
        else:
            focus(stage, seat, 0)


def focus(stage: Stage, seat: int, luck: int) -> None:
    own = stage.bout.gladiators[seat]
    if own.profile.focus and 6 in stage.roll(seat, Purpose.FOCUS, own.profile.focus, luck):
        own.stun = Stun.NONE
        stage.ask(seat, Phase.ACTING)
        stage.emit(events.Focused(seat))
    else:
        own.stun = Stun.FADING
        stage.emit(events.TurnLost(seat))
        end_turn(stage)
