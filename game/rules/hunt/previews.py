"""What a table shows before a choice. It all comes from the functions that the rules use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.rules.hexes import Hex, Path, distance
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow, Intent
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Technique
from game.rules.hunt.odds import attack_odds, defence_odds
from game.rules.hunt.situation import Phase, Situation, Strike
from game.rules.hunt.track import AttackTrack, DefenceTrack, damage_through
from game.rules.log_text import count


class StrikePreview(NamedTuple):
    track: AttackTrack
    hit: Fraction
    stagger: Fraction
    """That the die reaches poise. A beast that the move kills is not staggered as well."""
    damage: int
    """Of a hit, after protection."""
    kills: bool
    automatic: bool
    """The beast is staggered, so nothing is rolled."""
    at_stake: Blow | None
    """The attack that a stagger would cost the beast."""
    stamina_left: int


class DefencePreview(NamedTuple):
    track: DefenceTrack
    evade: Fraction
    stagger: Fraction
    """That the die reaches poise, whether he evades or not."""
    both: Fraction
    damage: int
    """Of a hit, after protection."""
    fatal: bool
    stamina_left: int

    @property
    def expected_damage(self) -> Fraction:
        return (1 - self.evade) * self.damage


def strike_preview(view: Situation, boost: int, strike: Strike | None = None) -> StrikePreview:
    """The move that is due, or that of a `strike` which has yet to be paid for."""
    unpaid = strike.technique.cost if strike and not view.strike else 0
    strike = strike or view.strike
    assert strike
    beast, track = view.beasts[strike.beast], view.attack_track(strike, boost)
    hit, stagger = (Fraction(1), Fraction(0)) if beast.staggered else attack_odds(track)
    damage = damage_through(strike.move.damage, beast.stance.protection)
    left, kills = view.champions[strike.seat].stamina - unpaid - boost, damage >= beast.health
    return StrikePreview(
        track, hit, stagger, damage, kills, beast.staggered, beast.blow_at_stake, left
    )


def card_preview(
    view: Situation, champion: Champion, technique: Technique, beast: Beast
) -> list[StrikePreview]:
    """Each move of a card with no boost, against the beast as it stands now."""
    return [
        strike_preview(view, 0, Strike(champion.seat, beast.number, technique, step))
        for step in range(len(technique.moves))
    ]


def defence_preview(view: Situation, stamina: int) -> DefencePreview:
    """The die that is due, evaded with that much stamina, or blocked with none."""
    assert view.assault
    champion, track = view.champions[view.assault.seat], view.defence_track(view.assault, stamina)
    damage = damage_through(view.assault.blow.damage, champion.protection(blocking=not stamina))
    fatal, left = damage >= champion.health, champion.stamina - stamina
    return DefencePreview(track, *defence_odds(track), damage, fatal, left)


def exchange_goes_on(view: Situation) -> bool:
    """Whether another move, die or attack is sure to follow between the same two figures."""
    if view.strike:
        return view.move_follows(view.strike)
    if not (assault := view.assault):
        return False
    beast, champion = view.beasts[assault.beast], view.champions[assault.seat]
    return view.die_follows(assault) or (bool(beast.blows) and view.prey(beast) == [champion])


def targets(view: Situation, champion: Champion, technique: Technique) -> list[Beast]:
    return [beast for beast in view.beasts if view.reaches(champion, technique, beast)]


def why_not_attack(
    view: Situation, champion: Champion, technique: Technique, beast: Beast | None = None
) -> str | None:
    """Why he cannot use that card in his turn: on that beast, or on any."""
    if technique.cost > champion.stamina:
        return f"It costs {technique.cost} stamina, and you have {champion.stamina}."
    if technique.shot and view.engaged(champion):
        return "You cannot shoot while you are engaged."
    wanted = [each for each in ([beast] if beast else view.beasts) if each.health]
    if any(view.reaches(champion, technique, each) for each in wanted):
        return None
    if any(distance(champion.at, each.at) <= technique.reach for each in wanted):
        return "There is no clear line to the target."
    reach = count(technique.reach, "hex", "hexes")
    return f"It reaches {reach}, and {beast.title if beast else 'every foe'} is further off."


def why_not_maneuver(view: Situation, champion: Champion) -> str | None:
    if (cost := view.maneuver_cost(champion)) > champion.stamina:
        return f"Another maneuver costs {cost} stamina, and you have {champion.stamina}."
    return None if view.destinations(champion) else "You are hemmed in."


def why_not_commit(beast: Beast, intent: Intent) -> str | None:
    return "It is too tiring for two rounds running." if intent.id == beast.tired_of else None


def routes(view: Situation) -> Mapping[Hex, Path]:
    """Where the figure that is to act can maneuver now, and by which way."""
    if view.phase not in (Phase.ACTING, Phase.PROWLING, Phase.DODGING):
        return {}
    actor = view.actor
    return (
        {} if isinstance(actor, Champion) and why_not_maneuver(view, actor) else view.routes(actor)
    )


def threatened(view: Situation, beast: Beast, intent: Intent | None = None) -> frozenset[Hex]:
    """The hexes under threat from what is left of its intent, or from one that it might choose.

    For a champion who is deciding, they are where he could be attacked if he went there.
    """
    champion = view.actor if view.to_act not in (None, view.beastmaster) else None
    assert not isinstance(champion, Beast)
    return frozenset(view.arena.ground.hexes(threat_region(view, beast, champion, intent)))


def threats(view: Situation) -> dict[Hex, list[Beast]]:
    """For each hex under threat, the beasts that threaten it."""
    found: dict[Hex, list[Beast]] = {}
    for beast in view.beasts:
        for place in threatened(view, beast):
            found.setdefault(place, []).append(beast)
    return found


def threat_region(
    view: Situation, beast: Beast, mover: Champion | None, intent: Intent | None = None
) -> Region:
    """`mover` is left off the sand. Beasts that have yet to move are taken to make room."""
    ground, blows = view.arena.ground, intent.blows if intent else beast.blows
    if not blows:
        return 0
    spaces = view.spaces_of(intent) if intent else view.spaces_left(beast)
    others = view.held_by(each for each in view.champions if each is not mover)
    stands, region = ground.walk(ground.bit[beast.at], spaces, others), 0
    for reach, shot in {(blow.reach, blow.shot) for blow in blows}:
        if reach == 1 and not shot and spaces:
            region |= ground.around(stands)
            continue
        for place in ground.hexes(stands & ~ground.around(others) if shot else stands):
            region |= ground.within(place, reach) & ~(ground.beside[place] if shot else 0)
    return region & ~ground.bit[beast.at]


def dice_of(blow: Blow) -> str:
    """
    >>> dice_of(Blow("Claws", (6, 6), 5)), dice_of(Blow("Claws", (4, 8), 5))
    ('2d6', 'd4 + d8')
    """
    counted = {sides: blow.dice.count(sides) for sides in blow.dice}
    return " + ".join(f"{n if n > 1 else ''}d{sides}" for sides, n in counted.items())


def blow_in_words(blow: Blow) -> str:
    """
    >>> blow_in_words(Blow("Fire", (8, 8), 6, 3))
    'Fire 2d8 for 6 each, reach 3'
    """
    each, reach = " each" * (len(blow.dice) > 1), f", reach {blow.reach}" * (blow.reach > 1)
    return f"{blow.name} {dice_of(blow)} for {blow.damage}{each}{reach}"
