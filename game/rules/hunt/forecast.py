"""What the beasts' round will bring, found by running the rules on a copy of the position.

It holds for as long as no champion moves or falls, and no beast is struck back.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.chance import ScriptedChance
from game.rules.contract import Event
from game.rules.hexes import Hex, Path
from game.rules.hunt import actions, damage, events, pursuit, striking
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Assault, Phase, Situation, Strike
from game.rules.hunt.sliding import Harm
from game.rules.hunt.track import Result


class Hit(NamedTuple):
    """One die that is coming."""

    seat: int
    blow: Blow
    sides: int
    damage: int
    """If it is neither evaded nor blocked: with the pack, and less his protection."""


class Course(NamedTuple):
    """What one beast will do."""

    beast: int
    path: Path = ()
    hits: tuple[Hit, ...] = ()
    """Of a beast that chooses, those that it could aim at each champion in its reach."""
    chooses: bool = False
    obstacle: Hex | None = None
    """What stops its charge."""
    harms: tuple[Harm, ...] = ()
    """What its charge does to beasts, itself among them."""

    @property
    def seats(self) -> list[int]:
        """Whom it will attack, or may. If nobody, its intent is broken."""
        return sorted({hit.seat for hit in self.hits})


class Risk(NamedTuple):
    """The damage to one champion if every die hits."""

    named: int
    """From the beasts that will attack him."""
    chosen: int
    """From those that may choose to."""

    @property
    def most(self) -> int:
        return self.named + self.chosen


class Forecast(NamedTuple):
    courses: dict[int, Course]
    """By beast, in the order of their turns, for those that have attacks left."""
    risks: tuple[Risk, ...]
    """By seat."""

    def could_fell(self, champion: Champion) -> bool:
        """If every die hits him. A reprieve saves him from only one."""
        health, reprieves = champion.health, champion.kit.perks.reprieves - champion.reprieves_used
        for hit in (hit for course in self.courses.values() for hit in course.hits):
            if hit.seat == champion.seat:
                reprieves -= hit.damage >= health
                health = max(1, health - hit.damage)
        return reprieves < 0


class Consequence(NamedTuple):
    """What a choice leads to."""

    after: Situation
    events: tuple[Event, ...]
    forecast: Forecast

    @property
    def harms(self) -> list[Harm]:
        return _harms(self.events)


def forecast(view: Situation) -> Forecast:
    trial, courses = _copy(view), dict[int, Course]()
    waiting = trial.waiting_beasts()
    if trial.has_moved(up := trial.beasts[trial.beast_up]) and (up.blows or trial.assault):
        courses[up.number] = _under_way(trial, up)
    for beast in waiting:
        if beast.blows and beast.number not in courses:
            courses[beast.number] = (_open if beast.chooses else _aimed)(trial, beast)
    risks = [[0, 0] for _ in view.champions]
    for course in courses.values():
        for hit in course.hits:
            risks[hit.seat][course.chooses] += hit.damage
    return Forecast(courses, tuple(Risk(*risk) for risk in risks))


def if_moved(view: Situation, champion: Champion, place: Hex) -> Forecast:
    """For a maneuver in his turn, or the free one after an evasion."""
    trial = _copy(view)
    trial.champions[champion.seat].at = place
    return forecast(trial)


def if_struck(view: Situation, strike: Strike, result: Result = Result.HIT) -> Consequence:
    """For one move or verb, paid for or not, that has this result."""
    trial, heard = _copy(view), list[Event]()
    striking.land(_resolver(trial, heard), strike, result)
    return Consequence(trial, tuple(heard), forecast(trial))


def if_committed(view: Situation, action: actions.Commit) -> Consequence:
    trial = _copy(view)
    beast = trial.beasts[trial.beast_up]
    intent = next(each for each in beast.stance.intents if each.id == action.intent)
    pursuit.commit(trial, beast, intent, action.seat)
    return Consequence(trial, (), forecast(trial))


def _aimed(trial: Situation, beast: Beast) -> Course:
    heard, path, obstacle = list[Event](), Path(), None
    pursuit.advance(_resolver(trial, heard), beast)
    for event in heard:
        if isinstance(event, events.BeastMoved):
            path = event.path
        elif isinstance(event, events.Charged):
            path, obstacle = event.path, event.obstacle
    quarry = [] if beast.quarry is None else [trial.champions[beast.quarry]]
    hits = tuple(hit for champion in quarry for hit in _hits(trial, beast, champion))
    return Course(beast.number, path, hits, False, obstacle, tuple(_harms(heard)))


def _open(trial: Situation, beast: Beast) -> Course:
    """Its worst for each champion. Other beasts that choose are taken to stay where they are."""
    ground, origin, hits = trial.arena.ground, beast.at, list[Hit]()
    stands = pursuit.prowling_ground(trial, beast)
    for champion in trial.champions:
        for reach in sorted({blow.reach for blow in beast.blows}):
            spots = stands & ground.within(champion.at, reach)
            if beast.blows[0].shot:
                spots &= ~ground.around(trial.held_by(trial.champions))
            if spots:
                beast.at = ground.first(spots)
                hits += _hits(trial, beast, champion)
                break
    beast.at = origin
    return Course(beast.number, hits=tuple(hits), chooses=True)


def _under_way(trial: Situation, beast: Beast) -> Course:
    """The die that is due counts until it is thrown."""
    hits, assault = list[Hit](), trial.assault
    if (
        assault
        and beast.health
        and trial.reaches(beast, assault.blow, trial.champions[assault.seat])
    ):
        hits += _dice(trial, assault)[assault.step + (trial.phase is not Phase.DEFENDING) :]
    for champion in trial.champions:
        if beast.chooses or champion.seat == beast.quarry:
            hits += _hits(trial, beast, champion)
    course = Course(beast.number, hits=tuple(hits))
    return course._replace(chooses=len(course.seats) > 1)


def _hits(trial: Situation, beast: Beast, champion: Champion) -> list[Hit]:
    landing = [blow for blow in beast.blows if trial.reaches(beast, blow, champion)]
    assaults = [damage.assault_on(trial, beast, champion, blow) for blow in landing]
    return [hit for assault in assaults for hit in _dice(trial, assault)]


def _dice(trial: Situation, assault: Assault) -> list[Hit]:
    through = damage.to_champion(trial, assault)
    return [Hit(assault.seat, assault.blow, sides, through) for sides in assault.blow.dice]


def _harms(heard: Iterable[Event]) -> list[Harm]:
    return [Harm(e.beast, e.damage, e.cause) for e in heard if isinstance(e, events.BeastWounded)]


def _copy(view: Situation) -> Situation:
    return type(view)(*view.copied_fields())


def _resolver(trial: Situation, heard: list[Event]) -> Resolver:
    return Resolver(trial, ScriptedChance(()), heard.append)
