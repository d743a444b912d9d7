"""Which event befalls the school, how it is put to the player, and what his answer brings."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.rome import effects, roles, yard
from game.rules.rome.content import content
from game.rules.rome.events import Response, RivalRole, events
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice, Resolver
from game.rules.rome.state import WEEKS, End, Incident, Phase, RoadState, Term, Topic
from game.rules.rome.wording import worded


class Reply(NamedTuple):
    caption: str
    terms: list[Term]


class Dilemma(NamedTuple):
    id: str
    title: str
    text: str
    gladiator: Gladiator | None
    lanista: str | None
    sword: bool
    answers: list[Reply]
    result: str
    befell: tuple[Term, ...]
    """What the answer did, once it has been given."""


def dilemma(road: RoadState) -> Dilemma:
    incident = road.incident
    assert incident is not None
    event = events()[incident.event]
    answers = [] if incident.result else event.answers
    return Dilemma(
        incident.event,
        _told(road, incident, event.title),
        _told(road, incident, event.text),
        effects.subject(road, incident),
        incident.lanista,
        event.sword,
        [Reply(_told(road, incident, a.caption), _terms(road, incident, a)) for a in answers],
        incident.result,
        incident.befell,
    )


def why_not(road: RoadState, index: int) -> str | None:
    incident = road.incident
    assert incident is not None
    answers = events()[incident.event].answers
    if index not in range(len(answers)):
        return "There is no such answer."
    cost = max(-effects.coins_of(road, incident, each) for each in answers[index].outcomes)
    return _obstacle(road, incident, answers[index]) or yard.why_not_pay(road, cost)


def answer(resolver: Resolver, index: int) -> None:
    road, incident = resolver.road, resolver.road.incident
    assert incident is not None
    event = events()[incident.event]
    response = event.answers[index]
    failed = not Dice(road, "gamble").under(response.percent)
    outcome = response.otherwise if failed and response.otherwise else response
    result = _told(road, incident, outcome.result)
    resolver.record(
        Topic.FREEDOM if outcome.leaves is End.FREED else Topic.EVENT,
        "{title}: “{caption}”. {result}",
        effects.subject(road, incident),
        title=_told(road, incident, event.title),
        caption=_told(road, incident, response.caption),
        result=result,
    )
    effects.apply(resolver, incident, outcome)
    answered = replace(
        incident, result=result, befell=tuple(effects.terms(road, incident, outcome))
    )
    resolver.change(phase=Phase.CONSEQUENCE, incident=answered)


def raise_one(resolver: Resolver) -> bool:
    """A sequel that is due, a request for the wooden sword, or by chance anything else."""
    road = resolver.road
    incident = next((each for each in _candidates(road) if _is_open(road, each)), None)
    if not incident:
        return False
    resolver.change(
        phase=Phase.EVENT,
        incident=incident,
        sequels=tuple(each for each in road.sequels if each.event != incident.event),
        events_seen=(*road.events_seen, incident.event),
    )
    if events()[incident.event].sword and (asker := effects.subject(road, incident)):
        resolver.put(replace(asker, asked_for_sword=True))
    return True


def _candidates(road: RoadState) -> Iterator[Incident]:
    dice = Dice(road, "event")
    for due in (each for each in road.sequels if each.week <= road.week):
        role = events()[due.event].rival
        yield replace(due, lanista=_rival_for(road, role, dice)) if role else due
    is_eventful = dice.under(numbers().event_percent)
    for key, event in sorted(dice.shuffled(list(events().items())), key=lambda e: not e[1].sword):
        if not event.sequel and road.season in event.seasons and (event.sword or is_eventful):
            lanista = event.lanista or (event.rival and _rival_for(road, event.rival, dice))
            if not event.who:
                yield Incident(key, road.week, None, lanista)
            elif cast := [each for each in road.roster if roles.fits(road, each, event.who)]:
                yield Incident(key, road.week, dice.pick(cast).id, lanista)


def _is_open(road: RoadState, incident: Incident) -> bool:
    """It is new, its gladiator is still here, and it leaves a choice that can be played out."""
    event = events()[incident.event]
    if incident.event in road.events_seen or (
        incident.gladiator and not road.is_ours(incident.gladiator)
    ):
        return False
    if not event.sequel and not all(
        effects.is_felt_in_full(road, incident, each) and not effects.obstacle(road, incident, each)
        for each in event.outcomes
    ):
        return False
    if any(each.then and road.week + each.after >= WEEKS - 1 for each in event.outcomes):
        return False
    asked = replace(road, incident=incident)
    open_answers = sum(not why_not(asked, index) for index in range(len(event.answers)))
    return open_answers >= (1 if event.sequel else 2)


def _rival_for(road: RoadState, role: RivalRole, dice: Dice) -> str:
    return {
        "anyone": dice.pick(road.rivals).lanista,
        "leader": road.leader.lanista,
        "last": min(road.rivals, key=lambda rival: rival.fame).lanista,
        "opponent": road.bouts[-1].lanista,
    }[role]


def _obstacle(road: RoadState, incident: Incident, response: Response) -> str | None:
    obstacles = (effects.obstacle(road, incident, each) for each in response.outcomes)
    return next(filter(None, obstacles), None)


def _terms(road: RoadState, incident: Incident, response: Response) -> list[Term]:
    if not response.otherwise:
        return list(effects.terms(road, incident, response)) or [Term("Nothing changes", True)]
    gamble = []
    for percent, branch in (
        (response.percent, response),
        (100 - response.percent, response.otherwise),
    ):
        stated = list(effects.terms(road, incident, branch))
        text = ", ".join(term.text for term in stated) or "nothing"
        gamble.append(Term(f"{percent}%: {text}", branch is response))
    return gamble


def _told(road: RoadState, incident: Incident, text: str) -> str:
    lanista = content().lanistae[incident.lanista].name if incident.lanista else ""
    city = content().cities[road.season].name
    return worded(text, effects.subject(road, incident), lanista=lanista, city=city)
