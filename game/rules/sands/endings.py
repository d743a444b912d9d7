"""The ways that a bout ends, and the crowd's verdict on the loser."""

from typing import Final

from game.rules.contract import Outcome
from game.rules.sands import events
from game.rules.sands.body import Area
from game.rules.sands.events import Purpose
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Fate, Situation
from game.rules.sands.terms import Goal

COLLAPSED: Final = "collapsed from fatigue"
YIELDED: Final = "yielded"
CONCEDED: Final = "conceded"
TARGETS: Final = {Goal.FAVOUR: "winning the crowd", Goal.MARK: "holding the mark"}
_LEADS: Final = {
    Goal.FAVOUR: "more favour",
    Goal.MARK: "more turns on the mark",
    Goal.SURVIVAL: "having lasted",
}


def by_wounds(resolver: Resolver, seat: int, area: Area) -> None:
    slain = resolver.state.slain_by(seat, area)
    if slain:
        resolver.state.fate = Fate.SLAIN
    resolver.emit(events.Beaten(seat, area, slain))
    if not slain:
        _missio(resolver, seat)
    _end(resolver, seat, f"{'a mortal wound' if slain else 'wounds'} to the {area}")


def by_yielding(resolver: Resolver, seat: int) -> None:
    _missio(resolver, seat)
    _end(resolver, seat, _loser(resolver.state, YIELDED))


def by_conceding(resolver: Resolver, seat: int) -> None:
    resolver.emit(events.Conceded(seat))
    _end(resolver, seat, _loser(resolver.state, CONCEDED))


def by_collapse(resolver: Resolver, seats: list[int]) -> None:
    for seat in seats:
        resolver.emit(events.Beaten(seat))
    loser = seats[0] if len(seats) == 1 else _behind(resolver.state)
    if loser is not None:
        _missio(resolver, loser)
    together = f"{_lead(resolver.state)} when both collapsed from fatigue"
    _end(resolver, loser, _loser(resolver.state, COLLAPSED) if len(seats) == 1 else together)


def on_target(resolver: Resolver) -> None:
    _end(resolver, _behind(resolver.state), TARGETS[resolver.state.goal])


def at_turn_limit(resolver: Resolver) -> None:
    state = resolver.state
    survived = state.goal is Goal.SURVIVAL
    reason = "lasting to the trumpet" if survived else f"{_lead(state)} at the turn limit"
    _end(resolver, _behind(state), reason, limit_reached=True)


def _loser(state: Situation, did: str) -> str:
    """Saves hold the reason and are checked against it, so a plain bout's keeps its words."""
    return f"{'the loser' if state.terms else 'his rival'} {did}"


def _behind(state: Situation) -> int | None:
    return None if state.leader is None else 1 - state.leader


def _lead(state: Situation) -> str:
    if state.leader is None:
        return "equal turns on the mark" if state.goal is Goal.MARK else "equal favour"
    return "fewer wounds" if state.points(0) == state.points(1) else _LEADS[state.goal]


def _missio(resolver: Resolver, seat: int) -> None:
    """He rolls a die per favour, plus one, for his life."""
    state = resolver.state
    if not state.to_the_death:
        return
    dice, needed = state.gladiators[seat].missio_dice, state.numbers.missio_successes
    resolver.new_chain()
    spared = resolver.test(seat, Purpose.MISSIO, dice, needed=needed) >= needed
    state.fate = Fate.SPARED if spared else Fate.CONDEMNED
    resolver.emit(events.Judged(seat, spared))


def _end(
    resolver: Resolver, loser: int | None, reason: str, *, limit_reached: bool = False
) -> None:
    state = resolver.state
    carried = tuple(_figures(state, seat, lost=seat == loser) for seat in (0, 1))
    standings = [(seat != loser,) for seat in (0, 1)]
    state.outcome = Outcome.from_standings(
        standings, reason, state.turn, limit_reached=limit_reached, carried=carried
    )
    state.to_act = state.attack = state.declared = state.vacated = None
    resolver.emit(events.Ended())


def _figures(state: Situation, seat: int, *, lost: bool) -> dict[str, int]:
    """A bout on terms adds how near he came to being beaten, in per cent, and any verdict."""
    own = state.gladiators[seat]
    figures = {"wounds": own.wounds_taken, "fatigue": own.fatigue, "favour": own.favour}
    if state.terms:
        worst = max(100 * own.wounds[area] // own.profile.beaten_by(area) for area in Area)
        figures["harm"] = min(100, worst)
        if lost and state.fate:
            figures["spared"] = int(state.fate is Fate.SPARED)
    return figures
