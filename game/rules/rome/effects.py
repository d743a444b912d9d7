"""What a prize or the answer to an event does, and how that is stated beforehand."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES
from game.rules.errors import FileError
from game.rules.log_text import count
from game.rules.rome import growth, harm, recruits, rivals, yard
from game.rules.rome.content import content
from game.rules.rome.gladiator import GEAR_WORDS, MOST_TRAITS, Gladiator, Grudge
from game.rules.rome.numbers import Table, numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import MOST_GLADIATORS, End, Incident, RoadState, Term, Topic
from game.rules.rome.wording import worded

_LEAVING = {
    End.FREED: "{name} fights no more, and stays as a trainer",
    End.SOLD: "{name} leaves the school",
    End.FLED: "{name} leaves the school",
    End.DEAD: "{name} dies",
}


class Effects(Table, frozen=True, kw_only=True):
    """What the player is told beforehand is made from these, so the two cannot differ."""

    result: str
    coins: int = 0
    fame: int = 0
    rival_fame: int = 0
    rival_injury: int = 0
    """To the rival's best gladiator."""
    own_fame: int = 0
    scores: dict[str, int] = field(default_factory=dict)
    experience: int = 0
    injury: int = 0
    fatigue: int = 0
    heals: bool = False
    gear: Annotated[int, Meta(ge=0, le=2)] = 0
    trait: str | None = None
    cures: bool = False
    leaves: End | None = None
    """One who flees in an event with a rival joins that rival."""
    price_percent: int = 0
    """Coins, as a share of what he would cost in the market."""
    all_fatigue: int = 0
    all_heal: bool = False
    all_experience: int = 0
    recruit: int = 0
    """The points of a stranger who joins, above those usual in the market."""
    origin: str = ""
    """The stranger's."""
    builds: str | None = None
    then: str | None = None
    """The event that follows."""
    after: int = 3
    """In so many weeks."""

    def check_names(self, where: str, sequels: Collection[str]) -> None:
        check_name(where, self.then, sequels)
        check_name(where, self.trait, content().traits)
        check_name(where, self.builds, content().buildings)
        for attribute in self.scores:
            check_name(where, attribute, ATTRIBUTES)


def check_name(where: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise FileError(f"rome/{where} names {name!r}, and there is none")


def subject(road: RoadState, incident: Incident) -> Gladiator | None:
    return None if incident.gladiator is None else road.gladiator(incident.gladiator)


def coins_of(road: RoadState, incident: Incident, effects: Effects) -> int:
    gladiator = subject(road, incident)
    return effects.coins + (
        yard.price(road, gladiator) * effects.price_percent // 100 if gladiator else 0
    )


def obstacle(road: RoadState, incident: Incident, effects: Effects) -> str | None:
    """Why they cannot come about, money aside."""
    gladiator = subject(road, incident)
    if effects.recruit and len(road.roster) == MOST_GLADIATORS:
        return "The school has no bed for a seventh."
    if effects.builds and yard.building_cost(road, effects.builds) is None:
        return "There is nothing more to build there."
    if gladiator and effects.leaves and len(road.roster) == 1:
        return worded("{name} is your last gladiator.", gladiator)
    if (
        gladiator
        and effects.trait
        and (len(gladiator.traits) == MOST_TRAITS or effects.trait in gladiator.traits)
    ):
        return worded("{name} has no room for that trait.", gladiator)
    if gladiator and any(
        gladiator.raised(*change) == gladiator for change in effects.scores.items()
    ):
        return worded("{name} is at the end of that scale.", gladiator)
    return None


def is_felt_in_full(road: RoadState, incident: Incident, effects: Effects) -> bool:
    """A loss of fame is no price to one who has none."""
    gladiator = subject(road, incident)
    own = gladiator.fame + effects.own_fame if gladiator else 0
    rival = road.rival(incident.lanista).fame + effects.rival_fame if incident.lanista else 0
    return min(road.fame + effects.fame, own, rival) >= 0


def terms(road: RoadState, incident: Incident, effects: Effects) -> Iterator[Term]:
    gladiator = subject(road, incident)
    lanista = content().lanistae[incident.lanista].name if incident.lanista else ""
    flaw = growth.flaw_of(gladiator) if gladiator and effects.cures else None
    trait = content().traits.get(effects.trait or flaw or "")
    building = content().buildings.get(effects.builds or "")
    defects = effects.leaves is End.FLED and bool(lanista)
    stated: list[tuple[int, str, int]] = [
        (coins_of(road, incident, effects), "{change} coins", 1),
        (effects.fame, "{change} fame", 1),
        (effects.rival_fame, "{lanista}: {change} fame", -1),
        (effects.rival_injury, "{lanista}’s best is injured for {weeks}", 1),
        (effects.own_fame, "{name}: {change} fame", 1),
        *((n, f"{{name}}: {{change}} {key.title()}", 1) for key, n in effects.scores.items()),
        (effects.experience, "{name}: {change} experience", 1),
        (effects.injury, "{name} is injured for {weeks}", -1),
        (effects.fatigue, "{name} is tired for {weeks}", -1),
        (effects.heals, "{name} is fit at once", 1),
        (effects.gear, "Next fight: {gear}", 1),
        (bool(effects.trait), "{name} gains {trait}: {does}", -1 if trait and trait.flaw else 1),
        (bool(flaw), "{name} loses the flaw {trait}", 1),
        (defects, "{name} goes over to {lanista}", -1),
        (bool(effects.leaves) and not defects, _LEAVING.get(effects.leaves or End.SOLD, ""), -1),
        (effects.all_fatigue, "Everyone is tired for {weeks}", -1),
        (effects.all_heal, "Everyone is fit at once", 1),
        (effects.all_experience, "Everyone: {change} experience", 1),
        (effects.recruit and _recruit_points(road, effects), "A gladiator of {n} points joins", 1),
        (bool(building), "{building}, one level", 1),
        (bool(effects.then), "You will hear more of this", -1),
    ]
    for amount, text, sense in stated:
        if amount:
            words = worded(
                text,
                gladiator,
                n=amount,
                change=f"{amount:+}".replace("-", "\N{MINUS SIGN}"),
                weeks=count(amount, "week"),
                lanista=lanista,
                gear=GEAR_WORDS[effects.gear],
                trait=trait and trait.name,
                does=trait and worded(trait.text[0].lower() + trait.text[1:], gladiator),
                building=building and building.name,
            )
            yield Term(words, amount * sense > 0)


def apply(resolver: Resolver, incident: Incident, effects: Effects) -> None:
    road = resolver.road
    resolver.earn(coins_of(road, incident, effects), effects.fame)
    if incident.lanista:
        resolver.rival_earns(incident.lanista, effects.rival_fame)
        best = max(road.rival(incident.lanista).roster, key=rivals.strength)
        resolver.put(harm.injured(best, effects.rival_injury))
    for each in road.roster:
        changed = replace(each, experience=each.experience + effects.all_experience)
        changed = harm.tired(_fit(changed) if effects.all_heal else changed, effects.all_fatigue)
        resolver.put(_changed(changed, effects) if each.id == incident.gladiator else changed)
    if effects.leaves and (leaver := subject(resolver.road, incident)):
        resolver.depart(leaver, effects.leaves)
        if effects.leaves is End.FLED and incident.lanista:
            deserter = replace(leaver, grudge=Grudge("deserted", leaver.called))
            resolver.change_rival(
                incident.lanista, roster=(*resolver.road.rival(incident.lanista).roster, deserter)
            )
    if effects.recruit:
        stranger = recruits.recruit(resolver, _recruit_points(road, effects))
        stranger = replace(
            stranger, origin=worded(effects.origin, subject(road, incident)) or stranger.origin
        )
        resolver.change(roster=(*resolver.road.roster, stranger))
        resolver.record(Topic.SCHOOL, "{name} joins the school.", stranger)
    if effects.builds:
        yard.add_level(resolver, effects.builds)
    if effects.then:
        sequel = replace(incident, event=effects.then, week=road.week + effects.after)
        resolver.change(sequels=(*road.sequels, sequel))


def _recruit_points(road: RoadState, effects: Effects) -> int:
    return numbers().recruit_points[road.season] + effects.recruit


def _fit(gladiator: Gladiator) -> Gladiator:
    return replace(gladiator, injury=0, fatigue=0)


def _changed(gladiator: Gladiator, effects: Effects) -> Gladiator:
    gladiator = _fit(gladiator) if effects.heals else gladiator
    gladiator = growth.cured(gladiator) if effects.cures else gladiator
    for attribute, points in effects.scores.items():
        gladiator = gladiator.raised(attribute, points)
    return replace(
        harm.injured(harm.tired(gladiator, effects.fatigue), effects.injury),
        fame=max(0, gladiator.fame + effects.own_fame),
        experience=gladiator.experience + effects.experience,
        gear=max(gladiator.gear, effects.gear),
        traits=(*gladiator.traits, effects.trait) if effects.trait else gladiator.traits,
    )
