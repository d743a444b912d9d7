"""The ways that a bout ends, and the crowd's verdict on the loser."""

from game.rules.contract import Outcome
from game.rules.sands import events
from game.rules.sands.body import Area
from game.rules.sands.events import Purpose
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Fate

COLLAPSED = "his rival collapsed from fatigue"
YIELDED = "his rival yielded"


def by_wounds(resolver: Resolver, seat: int, area: Area) -> None:
    loser = resolver.state.gladiators[seat]
    slain = loser.profile.killed_by(area, loser.wounds[area])
    if slain:
        resolver.state.fate = Fate.SLAIN
    resolver.emit(events.Beaten(seat, area, slain))
    if not slain:
        _missio(resolver, seat)
    _end(resolver, seat, f"{'a mortal wound' if slain else 'wounds'} to the {area}")


def by_yielding(resolver: Resolver, seat: int) -> None:
    _missio(resolver, seat)
    _end(resolver, seat, YIELDED)


def by_conceding(resolver: Resolver, seat: int) -> None:
    resolver.emit(events.Conceded(seat))
    _end(resolver, seat, "his rival conceded")


def by_collapse(resolver: Resolver, seats: list[int]) -> None:
    for seat in seats:
        resolver.emit(events.Beaten(seat))
    loser = seats[0] if len(seats) == 1 else _less_favoured(resolver)
    if loser is not None:
        _missio(resolver, loser)
    together = f"{'equal' if loser is None else 'more'} favour when both collapsed from fatigue"
    _end(resolver, loser, COLLAPSED if len(seats) == 1 else together)


def at_turn_limit(resolver: Resolver) -> None:
    loser = _less_favoured(resolver)
    reason = f"{'equal' if loser is None else 'more'} favour at the turn limit"
    _end(resolver, loser, reason, limit_reached=True)


def _less_favoured(resolver: Resolver) -> int | None:
    first, second = resolver.state.gladiators
    return None if first.favour == second.favour else int(first.favour > second.favour)


def _missio(resolver: Resolver, seat: int) -> None:
    """He rolls a die per favour, plus one, for his life."""
    state = resolver.state
    dice, needed = state.gladiators[seat].missio_dice, state.numbers.missio_successes
    resolver.new_chain()
    spared = resolver.test(seat, Purpose.MISSIO, dice, needed=needed) >= needed
    state.fate = Fate.SPARED if spared else Fate.CONDEMNED
    resolver.emit(events.Judged(seat, spared))


def _end(
    resolver: Resolver, loser: int | None, reason: str, *, limit_reached: bool = False
) -> None:
    state = resolver.state
    carried = tuple(
        {"wounds": sum(each.wounds.values()), "fatigue": each.fatigue, "favour": each.favour}
        for each in state.gladiators
    )
    standings = [(seat != loser,) for seat in (0, 1)]
    state.outcome = Outcome.from_standings(
        standings, reason, state.turn, limit_reached=limit_reached, carried=carried
    )
    state.to_act = state.attack = state.declared = state.vacated = None
    resolver.emit(events.Ended())
