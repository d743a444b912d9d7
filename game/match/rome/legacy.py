"""What a campaign leaves in the school's file."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.rules.rome.state import Phase
from game.storage.record import now
from game.storage.school import Alumnus, RoadResult, School


def with_road(school: School, key: str, road: Road) -> School:
    """It states how that campaign stands, and adds nothing up, so it can be done any number of
    times. A campaign that has ended stands as it first ended."""
    if any(result.road == key for result in school.roads):
        return school
    others = tuple(each for each in school.alumni if each.road != key)
    school = replace(school, alumni=(*others, *_alumni(key, road)))
    if not (outcome := road.outcome):
        return school
    ended, won = now(), outcome.scores[0] == 1
    result = RoadResult(key, road.rank, outcome.carried[0]["place"], road.fame, won, ended)
    return replace(school, roads=(*school.roads, result))


def _alumni(key: str, road: Road) -> Iterator[Alumnus]:
    """Only those who have fought."""
    fate = "survived" if road.phase is Phase.OVER else "fighting"
    people = [(each, fate, road.afterlives.get(each.id, "")) for each in road.roster]
    people += [(each.gladiator, each.fate.value, each.line) for each in road.departed]
    return (_alumnus(key, *person) for person in people if person[0].fights)


def _alumnus(key: str, gladiator: Gladiator, fate: str, line: str) -> Alumnus:
    return Alumnus(
        road=key,
        number=gladiator.id,
        name=gladiator.name,
        face=gladiator.face,
        armatura=gladiator.armatura,
        scars=gladiator.scar_ids,
        won=gladiator.won,
        lost=gladiator.lost,
        drawn=gladiator.drawn,
        fame=gladiator.fame,
        fate=fate,
        line=line,
    )
