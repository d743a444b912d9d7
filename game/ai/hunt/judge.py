"""Who is winning, now or after an action."""

from typing import Final

from game.ai.hunt.features import describe
from game.ai.hunt.projection import project
from game.ai.hunt.tactics import MASTERLY
from game.ai.hunt.throws import outcomes
from game.ai.hunt.veteran import decide
from game.ai.network import Description, Network, fitted
from game.rules.chance import ScriptedChance
from game.rules.contract import Action
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import State, View

JUDGED_PHASES: Final = (Phase.COMMITTING, Phase.ACTING, Phase.BOOSTING, Phase.DEFENDING)
"""The network reads these. Any other is first played on to one of them."""
_MISHAP: Final = 0.005
"""That a riposte or its own charge finishes a beast."""


def win_chances(view: View) -> tuple[float, ...]:
    chance = party_chance(view.as_state(), fitted("hunt"))
    return (*(0.0 if each.conceded else chance for each in view.champions), 1 - chance)


def rating(state: State, action: Action, network: Network) -> float:
    """For the seat to act."""
    chance = min(1.0, _after(state, action, network))
    return 1 - chance if state.to_act == state.beastmaster else chance


def party_chance(state: State, network: Network) -> float:
    if state.outcome:
        return 1 - state.outcome.scores[-1]
    if state.phase not in JUDGED_PHASES:
        return min(1.0, _after(state, decide(state, MASTERLY), network))
    chance = network.chance(description_of(state))
    if state.round < state.round_limit or state.must_outlast:
        return chance
    return min(chance, _at_most(_with_intents(state)))


def description_of(state: State) -> Description:
    pack = [beast for beast in state.beasts if beast.health]
    return describe(_with_intents(state), sum([not beast.intent for beast in pack]) / len(pack))


def _with_intents(state: State) -> State:
    """Those that have yet to be chosen are taken to be the Veteran's."""
    state = state.copy() if state.phase is Phase.COMMITTING else state
    while state.phase is Phase.COMMITTING:
        state.apply(decide(state, MASTERLY), ScriptedChance(()))
    return state


def _at_most(state: State) -> float:
    """The chance to finish in this round, by Markov's inequality. The network is too hopeful."""
    needed = state.prize.health if state.prize else sum([each.health for each in state.beasts])
    return sum(project(state).gains) / needed + _MISHAP


def _after(state: State, action: Action, network: Network) -> float:
    return sum([share * party_chance(after, network) for share, after in outcomes(state, action)])
