"""The ways that a bout ends, and the crowd's verdict on the loser."""

from game.rules.contract import Outcome
from game.rules.sands import events
from game.rules.sands.body import Area
from game.rules.sands.events import Purpose
from game.rules.sands.situation import Fate
from game.rules.sands.stage import Stage

COLLAPSED = "his rival collapsed from fatigue"
YIELDED = "his rival yielded"


def by_wounds(stage: Stage, seat: int, area: Area) -> None:
    loser = stage.state.gladiators[seat]
    slain = loser.profile.killed_by(area, loser.wounds[area])
    if slain:
        stage.state.fate = Fate.SLAIN
    stage.emit(events.Beaten(seat, area, slain))
    if not slain:
        _missio(stage, seat)
    _end(stage, seat, f"{'a mortal wound' if slain else 'wounds'} to the {area}")


def by_yielding(stage: Stage, seat: int) -> None:
    _missio(stage, seat)
    _end(stage, seat, YIELDED)


def by_conceding(stage: Stage, seat: int) -> None:
    stage.emit(events.Conceded(seat))
    _end(stage, seat, "his rival conceded")


def by_collapse(stage: Stage, seats: list[int]) -> None:
    for seat in seats:
        stage.emit(events.Beaten(seat))
    loser = seats[0] if len(seats) == 1 else _less_favoured(stage)
    if loser is not None:
        _missio(stage, loser)
    together = f"{'equal' if loser is None else 'more'} favour when both collapsed from fatigue"
    _end(stage, loser, COLLAPSED if len(seats) == 1 else together)


def at_turn_limit(stage: Stage) -> None:
    loser = _less_favoured(stage)
    reason = f"{'equal' if loser is None else 'more'} favour at the turn limit"
    _end(stage, loser, reason, limit_reached=True)


def _less_favoured(stage: Stage) -> int | None:
    first, second = stage.state.gladiators
    return None if first.favour == second.favour else int(first.favour > second.favour)


def _missio(stage: Stage, seat: int) -> None:
    """He rolls a die per favour, plus one, for his life."""
    state = stage.state
    dice, needed = state.gladiators[seat].missio_dice, state.numbers.missio_successes
    stage.new_chain()
    spared = stage.test(seat, Purpose.MISSIO, dice, needed=needed) >= needed
    state.fate = Fate.SPARED if spared else Fate.CONDEMNED
    stage.emit(events.Judged(seat, spared))


def _end(stage: Stage, loser: int | None, reason: str, *, limit_reached: bool = False) -> None:
    state = stage.state
    carried = tuple(
        {"wounds": sum(each.wounds.values()), "fatigue": each.fatigue, "favour": each.favour}
        for each in state.gladiators
    )
    standings = [(seat != loser,) for seat in (0, 1)]
    state.outcome = Outcome.from_standings(
        standings, reason, state.turn, limit_reached=limit_reached, carried=carried
    )
    state.to_act = state.attack = state.declared = state.vacated = None
    stage.emit(events.Ended())
