"""The computer's four schools. Their own fights are settled by a die."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES, Fate
from game.rules.rome import growth, harm, recruits
from game.rules.rome.content import content, hardships_of
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice, Resolver
from game.rules.rome.state import Entry, RivalSchool, RoadState, Topic

_LOCAL = "a local champion"


def par(road: RoadState) -> int:
    """The points of an ordinary rival in this season."""
    return numbers().rivals.points[road.season] + sum(r.rival_points for r in hardships_of(road))


def strength(gladiator: Gladiator) -> int:
    return gladiator.points - gladiator.hurt


def signing(resolver: Resolver, beside: Sequence[Gladiator]) -> Gladiator:
    points = par(resolver.road) + numbers().rivals.roster[len(beside)]
    return recruits.newcomer(resolver, points, beside)


def fill_rosters(resolver: Resolver) -> None:
    for lanista in content().lanistae:
        while len(roster := resolver.road.rival(lanista).roster) < len(numbers().rivals.roster):
            resolver.change_rival(lanista, roster=(*roster, signing(resolver, roster)))


def bury(resolver: Resolver, lanista: str, dead: Gladiator) -> None:
    living = tuple(each for each in resolver.road.rival(lanista).roster if each.id != dead.id)
    resolver.change_rival(lanista, roster=living)
    resolver.change(fallen_rivals=(*resolver.road.fallen_rivals, dead))


def pass_week(resolver: Resolver, opponent: str, foe: int) -> Iterator[Entry]:
    """Each school has a fight of its own, and the rest of its gladiators drill.

    So has the player's opponent, but at the city's games: if meeting the leader always kept him
    idle, nobody else would be worth meeting.
    """
    for rival in resolver.road.rivals:
        fought = {foe}
        if not (resolver.road.is_games and rival.lanista == opponent):
            free = [each for each in rival.roster if each.id != foe]
            fighter = max(Dice(resolver.road, "turn").shuffled(free), key=strength)
            fought.add(fighter.id)
            yield _fight(resolver, rival, fighter)
        roster = resolver.road.rival(rival.lanista).roster
        trained = (each if each.id in fought else _after_drill(each) for each in roster)
        grown = tuple(_promoted(resolver.road, each) for each in trained)
        resolver.change_rival(rival.lanista, roster=grown)


def _fight(resolver: Resolver, rival: RivalSchool, fighter: Gladiator) -> Entry:
    road, rules = resolver.road, numbers().rivals
    dice = Dice(road, "bout", rival.lanista)
    edge = strength(fighter) - rules.points[road.season]
    won = dice.under(rules.win_percent + rules.win_percent_a_point * edge)
    fate = Fate(dice.roll(10) / (20 if won else 10), dice.roll(3) - 2)
    fame = won * rules.bout_fame[road.season]
    toll = harm.toll_of(road, fighter, dice.pick(rules.risks), won, fate)
    fighter = harm.after_fight(fighter, replace(toll, fame=harm.own_fame(fame)), won, _LOCAL)
    resolver.put(fighter)
    resolver.rival_earns(rival.lanista, fame)
    lanista = content().lanistae[rival.lanista].name
    if toll.died:
        bury(resolver, rival.lanista, fighter)
        tell = resolver.record if fighter.grudge or fighter.won > 2 else resolver.entry
        return tell(Topic.RIVAL, "{name} dies fighting for {lanista}.", fighter, lanista=lanista)
    if won:
        text = "{name} wins {fame} fame for {lanista}."
    elif toll.scar:
        text = "{name} loses for {lanista}, and is scarred."
    else:
        text = "{name} loses for {lanista}."
    return resolver.entry(Topic.RIVAL, text, fighter, lanista=lanista, fame=fame)


def _after_drill(gladiator: Gladiator) -> Gladiator:
    weakest = min(ATTRIBUTES, key=gladiator.score)
    return growth.drilled(harm.mended(gladiator, 1, 1), weakest, numbers().rivals.pace)


def _promoted(road: RoadState, gladiator: Gladiator) -> Gladiator:
    if not growth.is_due_a_level(gladiator):
        return gladiator
    gain = Dice(road, "gain", gladiator.id).pick(growth.gains(road, gladiator))
    return growth.promoted(gladiator, gain)
