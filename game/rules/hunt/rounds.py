"""The course of a round: the intents, each champion's turn, then each beast's."""

from msgspec.structs import replace

from game.rules.hunt import damage, defending, events, pursuit
from game.rules.hunt.endings import end, end_if_decided
from game.rules.hunt.events import Ending
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Assault, Part, Phase


def begin_round(resolver: Resolver) -> None:
    state = resolver.state
    state.part = Part.INTENTS
    for champion in state.champions:
        champion.poise = champion.kit.poise
        champion.staggered = champion.maneuvered = champion.done = False
        champion.verbs_used = 0
    resolver.emit(events.RoundBegan(state.round))
    next_intent(resolver)


def next_intent(resolver: Resolver) -> None:
    state = resolver.state
    for beast in state.beasts:
        if beast.health and beast.intent is None:
            state.beast_up = beast.number
            resolver.ask(state.beastmaster, Phase.COMMITTING)
            return
    state.part = Part.CHAMPIONS
    for champion in state.champions:
        champion.stamina = champion.kit.stamina
    resolver.emit(events.ChampionsBegan())
    next_champion(resolver)


def next_champion(resolver: Resolver) -> None:
    """The first who is waiting has the turn, or the say over who has it."""
    state = resolver.state
    for champion in state.champions:
        if champion.health and not champion.done:
            state.may_give_way = True
            resolver.ask(champion.seat, Phase.ACTING)
            resolver.emit(events.TurnBegan(champion.seat))
            return
    state.part, state.may_give_way, state.beast_up = Part.BEASTS, False, -1
    for beast in state.beasts:
        beast.staggered = False
    resolver.emit(events.BeastsBegan())
    next_beast(resolver)


def next_beast(resolver: Resolver) -> None:
    state = resolver.state
    if waiting := state.waiting_beasts():
        state.beast_up = waiting[0].number
        if waiting[0].chooses:
            resolver.ask(state.beastmaster, Phase.PROWLING)
            return
        pursuit.advance(resolver, waiting[0])
        # A charge may have felled the prize, as well as the beast that made it.
        if (waiting[0].health and not state.goal) or not end_if_decided(resolver):
            next_blow(resolver)
        return
    if state.round >= state.round_limit:
        end(resolver, Ending.OUTLASTED if state.must_outlast else Ending.LIMIT)
        return
    for beast in state.beasts:
        beast.tired_of = beast.intent.id if beast.intent and beast.intent.tiring else None
        beast.drop_intent()
    state.round += 1
    begin_round(resolver)


def next_blow(resolver: Resolver) -> None:
    state, beast = resolver.state, resolver.state.beasts[resolver.state.beast_up]
    state.assault = None
    while beast.blows:
        if prey := state.prey(beast):
            if beast.chooses:
                resolver.ask(state.beastmaster, Phase.TARGETING)
            else:
                begin_blow(resolver, beast, prey[0])
            return
        missed, beast.blows = beast.blows[0], beast.blows[1:]
        resolver.emit(events.FellShort(beast.number, missed))
    next_beast(resolver)


def begin_blow(resolver: Resolver, beast: Beast, champion: Champion) -> None:
    blow, beast.blows = beast.blows[0], beast.blows[1:]
    begin_die(resolver, damage.assault_on(resolver.state, beast, champion, blow))


def begin_die(resolver: Resolver, assault: Assault) -> None:
    if defending.threaten(resolver, assault):
        resolver.ask(assault.seat, Phase.DEFENDING)
    else:
        next_die(resolver, assault)


def next_die(resolver: Resolver, last: Assault) -> None:
    state, champion = resolver.state, resolver.state.champions[last.seat]
    if not champion.health and end_if_decided(resolver):
        return
    if state.die_follows(last):
        begin_die(resolver, replace(last, step=last.step + 1, stagger_due=False))
        return
    if champion.health and state.beasts[last.beast].health and last.has_more_dice:
        resolver.emit(events.FellShort(last.beast, last.blow))
    next_blow(resolver)
