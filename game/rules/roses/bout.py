"""How a single bout ends: by the last one in, by favour, or by lasting to the round limit."""

from enum import StrEnum

from game.rules.contract import Outcome
from game.rules.roses import events
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Situation


class Ending(StrEnum):
    LAST_IN = "the last one in"
    FAVOUR = "the crowd's favour"
    SURVIVED = "lasting to the end"
    FELL = "the fall of the one who had to last"
    AT_LIMIT = "life and cards at the round limit"
    CONCEDED = "every rival conceded"


def ending_of(table: Situation) -> Ending:
    """Of a bout whose fight is over."""
    if len(table.seats) == 1:
        return Ending.CONCEDED
    if len(table.standing) < 2:
        return Ending.LAST_IN
    if table.darlings:
        return Ending.FAVOUR
    if not table.bout or table.bout.survivor is None:
        return Ending.AT_LIMIT
    return Ending.FELL if table.bout.survivor in table.fallen else Ending.SURVIVED


def close(resolver: Resolver) -> None:
    state = resolver.state
    players, ending = state.players, ending_of(state)
    survivor = state.bout.survivor if state.bout else None

    def merit(seat: int) -> tuple[int, ...]:
        goal = players[seat].favour if ending is Ending.FAVOUR else seat == survivor
        return goal, players[seat].life, players[seat].cards

    last_first = (*state.fallen, *sorted(state.standing, key=merit))
    conceded = [seat for seat, player in enumerate(players) if player.conceded]
    ranked = conceded + [seat for seat in last_first if seat not in conceded]
    state.results += (tuple(ranked[::-1]),)
    resolver.emit(events.FightEnded(state.results[-1], at_limit=ending is Ending.AT_LIMIT))
    state.outcome = Outcome.from_standings(
        [(ranked.index(seat),) for seat in range(len(players))],
        ending.value,
        state.round,
        limit_reached=ending is Ending.AT_LIMIT,
        carried=tuple(
            {"life": p.life, "wounds": p.full_life - p.life, "favour": p.favour} for p in players
        ),
    )
    resolver.emit(events.Ended())
