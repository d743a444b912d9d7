"""How an encounter ends. The champions win or lose together."""

from typing import Final

from game.rules.contract import Outcome
from game.rules.hunt import events
from game.rules.hunt.events import Ending
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Phase, Situation

_WINS: Final = (Ending.BEASTS_SLAIN, Ending.CONCEDED, Ending.PRIZE_SLAIN, Ending.OUTLASTED)


def end_if_decided(resolver: Resolver) -> bool:
    state = resolver.state
    if not any(beast.health for beast in state.beasts):
        end(resolver, Ending.BEASTS_SLAIN)
    elif not any(champion.health for champion in state.champions):
        end(resolver, Ending.CHAMPIONS_FALLEN)
    elif state.prize and not state.prize.health:
        end(resolver, Ending.PRIZE_SLAIN)
    elif not all(state.champions[seat].health for seat in state.wards):
        end(resolver, Ending.WARD_FALLEN)
    return state.outcome is not None


def end(resolver: Resolver, ending: Ending) -> None:
    state, won = resolver.state, ending in _WINS
    winners = [won and not champion.conceded for champion in state.champions] + [not won]
    state.to_act, state.phase, state.strike, state.assault = None, Phase.RESOLVING, None, None
    state.outcome = shared_outcome(
        winners, ending.value, state.round, _figures(state), limit_reached=ending is Ending.LIMIT
    )
    resolver.emit(events.Ended(state.outcome))


def shared_outcome(
    winners: list[bool],
    reason: str,
    rounds: int,
    carried: tuple[dict[str, int], ...],
    *,
    limit_reached: bool = False,
) -> Outcome:
    """Each member of the winning side has a whole win."""
    ranks = tuple(1 if wins else 1 + sum(winners) for wins in winners)
    return Outcome(tuple(map(float, winners)), ranks, reason, rounds, limit_reached, carried)


def _figures(state: Situation) -> tuple[dict[str, int], ...]:
    champions = [
        {
            "wounds": each.kit.health - each.health,
            "damage": each.dealt,
            "kills": each.kills,
            "evasions": each.evasions,
        }
        for each in state.champions
    ]
    beastmaster = {
        "wounds": sum(beast.full_health - beast.health for beast in state.beasts),
        "kills": sum(not (each.health or each.conceded) for each in state.champions),
    }
    if state.goal:  # a campaign weighs the wounds against what is left
        for figures, champion in zip(champions, state.champions, strict=True):
            figures["health"] = champion.health
        beastmaster["health"] = sum(beast.health for beast in state.beasts)
    return (*champions, beastmaster)
