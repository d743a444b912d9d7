"""The ways that a bout ends."""

from fractions import Fraction
from typing import Final

from game.rules.contract import Outcome
from game.rules.duel import events
from game.rules.duel.goals import Aim
from game.rules.duel.resolver import Resolver

FELLED: Final = "the last blow"
FINISHED: Final = "a signature move"
CONCEDED: Final = "the rival's concession"
GOALS: Final = {
    Aim.BLOWS: "the count of blows",
    Aim.ARTS: "the count of arts",
    Aim.SURVIVAL: "lasting to the turn limit",
}


def by_falling(resolver: Resolver, seat: int, reason: str) -> None:
    resolver.emit(events.Fell(seat))
    _end(resolver, seat, reason)


def by_conceding(resolver: Resolver, seat: int) -> None:
    resolver.emit(events.Conceded(seat))
    _end(resolver, seat, CONCEDED)


def by_goal(resolver: Resolver, seat: int, aim: Aim) -> None:
    _end(resolver, 1 - seat, GOALS[aim])


def at_turn_limit(resolver: Resolver) -> None:
    survivors = [each.must_survive for each in resolver.state.gladiators]
    if sum(survivors) == 1:
        by_goal(resolver, survivors.index(True), Aim.SURVIVAL)
        return
    first, second = (
        Fraction(each.health, each.profile.health) for each in resolver.state.gladiators
    )
    loser = None if first == second else int(first > second)
    share = "equal shares" if loser is None else "the larger share"
    _end(resolver, loser, f"{share} of health at the turn limit", limit_reached=True)


def _end(
    resolver: Resolver, loser: int | None, reason: str, *, limit_reached: bool = False
) -> None:
    bout = resolver.state
    carried = tuple({"health": each.health, "damage dealt": each.dealt} for each in bout.gladiators)
    standings = [(seat != loser,) for seat in (0, 1)]
    bout.outcome = Outcome.from_standings(
        standings, reason, bout.turn, limit_reached=limit_reached, carried=carried
    )
    bout.to_act = bout.blow = bout.sealed = None
    resolver.emit(events.Ended())
