"""The course of a turn: Arena Dice, the advantage, and the bleeding and fatigue phase."""

from game.rules.sands import endings, events
from game.rules.sands.events import Cause, Purpose
from game.rules.sands.situation import Phase
from game.rules.sands.stage import Stage
from game.rules.sands.symbols import Symbol, in_order

_MOST_TIE_BREAKS = 50
"""Fair dice never get near it; loaded ones must not hang the bout."""
_SEATS = (0, 1)


def begin_turn(stage: Stage) -> None:
    state = stage.state
    stage.new_chain()
    stage.emit(events.TurnBegan(state.turn))
    for seat, gladiator in enumerate(state.gladiators):
        faces = stage.roll(seat, Purpose.ARENA_DICE, 2 * gladiator.profile.build.prowess)
        gladiator.dice = in_order([state.numbers.arena_die[face - 1] for face in faces])
        gladiator.gave_ground = False
        stage.emit(events.DiceAllotted(seat, gladiator.dice))
    _contest_advantage(stage)


def pass_advantage(stage: Stage) -> None:
    """Impetus is lost with it. A gladiator with no dice passes it back."""
    state = stage.state
    state.holder.impetus = 0
    state.attack = state.vacated = None
    kept = not state.rival.dice
    if kept and not state.holder.dice:
        _end_turn(stage)
        return
    if not kept:
        state.advantage = 1 - state.advantage
    stage.ask(state.advantage, Phase.ACTING)
    stage.emit(events.AdvantagePassed(state.advantage, kept))


def _contest_advantage(stage: Stage) -> None:
    """Speed successes plus Foot symbols; then the higher Speed; then a die each."""
    state = stage.state
    tests = tuple([_speed_test(stage, seat) for seat in _SEATS])
    feet = tuple([gladiator.dice.count(Symbol.FOOT) for gladiator in state.gladiators])
    claims: list[tuple[int, ...]] = [
        (tests[seat] + feet[seat], state.gladiators[seat].speed) for seat in _SEATS
    ]
    for _ in range(_MOST_TIE_BREAKS):
        if claims[0] != claims[1]:
            break
        claims = [stage.roll(seat, Purpose.TIE_BREAK, 1) for seat in _SEATS]
    state.advantage = claims.index(max(claims))
    stage.ask(state.advantage, Phase.ACTING)
    stage.emit(events.AdvantageWon(state.advantage, tests, feet))


def _speed_test(stage: Stage, seat: int) -> int:
    runner = stage.state.gladiators[seat]
    rolled = stage.test(seat, Purpose.SPEED, runner.speed, threshold=runner.speed_threshold)
    return max(rolled, runner.profile.perks.least_speed_successes)


def _end_turn(stage: Stage) -> None:
    state = stage.state
    stage.new_chain()
    stage.emit(events.TurnEnding(state.turn))
    for seat in _SEATS:
        stage.add_fatigue(seat, 1, Cause.TURN)
        _turn_hourglass(stage, seat)
    for seat in (1 - state.advantage, state.advantage):
        _test_bleeding(stage, seat)
    if collapsed := [seat for seat in _SEATS if state.gladiators[seat].exhausted]:
        endings.by_collapse(stage, collapsed)
    elif state.turn >= state.numbers.turn_limit:
        endings.at_turn_limit(stage)
    else:
        state.turn += 1
        begin_turn(stage)


def _turn_hourglass(stage: Stage, seat: int) -> None:
    """When the last one goes, he gains one fatigue and takes them all back."""
    bearer = stage.state.gladiators[seat]
    if not bearer.hourglasses:
        return
    left = bearer.hourglasses - 1
    bearer.hourglasses = left or bearer.profile.offhand.hourglasses
    stage.emit(events.HourglassTurned(seat, left))
    if not left:
        stage.add_fatigue(seat, 1, Cause.SHIELD)


def _test_bleeding(stage: Stage, seat: int) -> None:
    gladiator = stage.state.gladiators[seat]
    needed = gladiator.bleeding
    if (
        needed
        and stage.test(seat, Purpose.BLEEDING, gladiator.bleeding_dice, needed=needed) < needed
    ):
        stage.add_fatigue(seat, 1, Cause.BLEEDING)
