"""The course of a turn: Arena Dice, the advantage, and the bleeding and fatigue phase."""

from game.rules.sands import endings, events
from game.rules.sands.events import Cause, Purpose
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Phase
from game.rules.sands.symbols import Symbol, in_order

_MOST_TIE_BREAKS = 50
"""Fair dice never get near it; loaded ones must not hang the bout."""
_SEATS = (0, 1)


def begin_turn(resolver: Resolver) -> None:
    state = resolver.state
    resolver.new_chain()
    resolver.emit(events.TurnBegan(state.turn))
    for seat, gladiator in enumerate(state.gladiators):
        faces = resolver.roll(seat, Purpose.ARENA_DICE, gladiator.profile.arena_dice(state.turn))
        gladiator.dice = in_order([state.numbers.arena_die[face - 1] for face in faces])
        gladiator.gave_ground = False
        gladiator.idle_turns += state.numbers.goad_after > 0
        resolver.emit(events.DiceAllotted(seat, gladiator.dice))
    _contest_advantage(resolver)


def pass_advantage(resolver: Resolver) -> None:
    """Impetus is lost with it. A gladiator with no dice passes it back."""
    state = resolver.state
    state.holder.impetus = 0
    state.attack = state.vacated = None
    kept = not state.rival.dice
    if kept and not state.holder.dice:
        _end_turn(resolver)
        return
    if not kept:
        state.advantage = 1 - state.advantage
    resolver.ask(state.advantage, Phase.ACTING)
    resolver.emit(events.AdvantagePassed(state.advantage, kept))


def _contest_advantage(resolver: Resolver) -> None:
    """Speed successes plus Foot symbols; then the higher Speed; then a die each."""
    state = resolver.state
    tests = tuple([_speed_test(resolver, seat) for seat in _SEATS])
    feet = tuple([gladiator.dice.count(Symbol.FOOT) for gladiator in state.gladiators])
    claims: list[tuple[int, ...]] = [
        (tests[seat] + feet[seat], state.gladiators[seat].speed) for seat in _SEATS
    ]
    for _ in range(_MOST_TIE_BREAKS):
        if claims[0] != claims[1]:
            break
        claims = [resolver.roll(seat, Purpose.TIE_BREAK, 1) for seat in _SEATS]
    state.advantage = claims.index(max(claims))
    resolver.ask(state.advantage, Phase.ACTING)
    resolver.emit(events.AdvantageWon(state.advantage, tests, feet))


def _speed_test(resolver: Resolver, seat: int) -> int:
    runner = resolver.state.gladiators[seat]
    rolled = resolver.test(seat, Purpose.SPEED, runner.speed, threshold=runner.speed_threshold)
    return max(rolled, runner.profile.perks.least_speed_successes)


def _end_turn(resolver: Resolver) -> None:
    state = resolver.state
    resolver.new_chain()
    resolver.emit(events.TurnEnding(state.turn))
    if state.terms:
        _count_mark(resolver)
        if state.target_reached:
            endings.on_target(resolver)
            return
    for seat in _SEATS:
        resolver.add_fatigue(seat, 1, Cause.TURN)
        _turn_hourglass(resolver, seat)
        if goad := state.goad_due(seat):
            resolver.add_fatigue(seat, goad, Cause.GOAD)
    for seat in (1 - state.advantage, state.advantage):
        _test_bleeding(resolver, seat)
    if collapsed := [seat for seat in _SEATS if state.gladiators[seat].exhausted]:
        endings.by_collapse(resolver, collapsed)
    elif state.turn >= state.last_turn:
        endings.at_turn_limit(resolver)
    else:
        state.turn += 1
        begin_turn(resolver)


def _count_mark(resolver: Resolver) -> None:
    for seat, gladiator in enumerate(resolver.state.gladiators):
        if gladiator.at == resolver.state.mark:
            gladiator.marks += 1
            resolver.emit(events.MarkHeld(seat))


def _turn_hourglass(resolver: Resolver, seat: int) -> None:
    """When the last one goes, he gains one fatigue and takes them all back."""
    bearer = resolver.state.gladiators[seat]
    if not bearer.hourglasses:
        return
    left = bearer.hourglasses - 1
    bearer.hourglasses = left or bearer.profile.offhand.hourglasses
    resolver.emit(events.HourglassTurned(seat, left))
    if not left:
        resolver.add_fatigue(seat, 1, Cause.SHIELD)


def _test_bleeding(resolver: Resolver, seat: int) -> None:
    gladiator = resolver.state.gladiators[seat]
    dice, needed = gladiator.profile.bleeding_dice, gladiator.bleeding
    if needed and resolver.test(seat, Purpose.BLEEDING, dice, needed=needed) < needed:
        resolver.add_fatigue(seat, 1, Cause.BLEEDING)
