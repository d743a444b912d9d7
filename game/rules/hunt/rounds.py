"""The course of a round: the intents, each champion's turn, then each beast's."""

from game.rules.hunt import defending, events
from game.rules.hunt.endings import end, end_if_decided
from game.rules.hunt.events import Ending
from game.rules.hunt.situation import Assault, Part, Phase
from game.rules.hunt.stage import Stage


def begin_round(stage: Stage) -> None:
    state = stage.state
    state.part = Part.INTENTS
    for champion in state.champions:
        champion.poise = champion.kit.poise
        champion.staggered = champion.maneuvered = champion.done = False
    stage.tell(events.RoundBegan, state.round)
    next_intent(stage)


def next_intent(stage: Stage) -> None:
    state = stage.state
    for beast in state.beasts:
        if beast.health and beast.intent is None:
            state.beast_up = beast.number
            stage.ask(state.beastmaster, Phase.COMMITTING)
            return
    state.part = Part.CHAMPIONS
    for champion in state.champions:
        champion.stamina = champion.kit.stamina
    stage.tell(events.ChampionsBegan)
    next_champion(stage)


def next_champion(stage: Stage) -> None:
    """The first who is waiting has the turn, or the say over who has it."""
    state = stage.state
    for champion in state.champions:
        if champion.health and not champion.done:
            state.may_give_way = True
            stage.ask(champion.seat, Phase.ACTING)
            stage.tell(events.TurnBegan, champion.seat)
            return
    state.part, state.may_give_way, state.beast_up = Part.BEASTS, False, -1
    for beast in state.beasts:
        beast.staggered = False
    stage.tell(events.BeastsBegan)
    next_beast(stage, 0)


def next_beast(stage: Stage, first: int) -> None:
    state = stage.state
    for beast in state.beasts[first:]:
        if beast.intent:
            state.beast_up = beast.number
            stage.ask(state.beastmaster, Phase.PROWLING)
            return
    if state.round >= state.round_limit:
        end(stage, Ending.LIMIT)
        return
    for beast in state.beasts:
        beast.tired_of = beast.intent.id if beast.intent and beast.intent.tiring else None
        beast.intent = None
    state.round += 1
    begin_round(stage)


def next_blow(stage: Stage) -> None:
    state, beast = stage.state, stage.state.beasts[stage.state.beast_up]
    state.assault = None
    while beast.blows:
        if state.prey(beast):
            stage.ask(state.beastmaster, Phase.TARGETING)
            return
        missed, beast.blows = beast.blows[0], beast.blows[1:]
        stage.tell(events.FellShort, beast.number, missed)
    next_beast(stage, beast.number + 1)


def begin_die(stage: Stage, assault: Assault) -> None:
    if defending.threaten(stage, assault):
        stage.ask(assault.seat, Phase.DEFENDING)
    else:
        next_die(stage, assault)


def next_die(stage: Stage, last: Assault) -> None:
    """An attack's dice are all for one champion, for as long as he stands within its reach."""
    state = stage.state
    beast, champion = state.beasts[last.beast], state.champions[last.seat]
    if not champion.health and end_if_decided(stage):
        return
    if champion.health and last.step + 1 < len(last.blow.dice):
        if state.reaches(beast, last.blow, champion):
            begin_die(stage, Assault(last.beast, last.seat, last.blow, last.step + 1))
            return
        stage.tell(events.FellShort, beast.number, last.blow)
    next_blow(stage)
