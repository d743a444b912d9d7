"""Who is winning, now or after an action."""

from typing import Final

from game.ai.hunt.features import describe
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
    if state.phase in JUDGED_PHASES:
        return network.chance(description_of(state))
    return min(1.0, _after(state, decide(state, MASTERLY), network))


def description_of(state: State) -> Description:
    """Intents that have yet to be chosen are taken to be the Veteran's."""
    pack = [beast for beast in state.beasts if beast.health]
    undecided = sum([not beast.intent for beast in pack]) / len(pack)
    state = state.copy() if undecided else state
    while state.phase is Phase.COMMITTING:
        state.apply(decide(state, MASTERLY), ScriptedChance(()))
    return describe(state, undecided)


def _after(state: State, action: Action, network: Network) -> float:
    return sum([share * party_chance(after, network) for share, after in outcomes(state, action)])
