"""What a table shows before a choice. It all comes from the functions that the rules use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Final, NamedTuple

from game.rules.hexes import Hex, Path, distance
from game.rules.hunt.choices import allows_verb
from game.rules.hunt.damage import to_beast, to_champion
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow, Intent
from game.rules.hunt.forecast import if_moved
from game.rules.hunt.kits import Effect, Move, Technique
from game.rules.hunt.odds import attack_odds, defence_odds
from game.rules.hunt.pursuit import prowling_ground
from game.rules.hunt.situation import Phase, Situation, Strike
from game.rules.hunt.throws import attack_is_foregone, defence_is_foregone
from game.rules.hunt.track import AttackTrack, DefenceTrack
from game.rules.log_text import count

_EFFECTS: Final = {
    Effect.PUSH: "The foe is pushed {hexes} straight back, and cannot move this round.",
    Effect.NET: "The foe cannot move this round, and its poise is {power} lower.",
    Effect.BAIT: "The foe's intent turns on you. As its quarry, you take {power} less from a hit.",
    Effect.VAULT: "You land up to {hexes} behind the foe. If it hunts you, it loses its attacks.",
    Effect.COVER: "The foe loses its first attack, even its only one.",
}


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
    foregone: bool
    """No face can change anything, so there is no throw to ask for."""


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
    foregone: bool


def strike_preview(view: Situation, boost: int, strike: Strike | None = None) -> StrikePreview:
    """The move that is due, or that of a `strike` which has yet to be paid for."""
    unpaid = strike.technique.cost if strike and not view.strike else 0
    strike = strike or view.strike
    assert strike
    beast, track = view.beasts[strike.beast], view.attack_track(strike, boost)
    hit, stagger = (Fraction(1), Fraction(0)) if beast.staggered else attack_odds(track)
    damage, foregone = to_beast(view, strike), attack_is_foregone(view, strike, boost)
    left, kills = view.champions[strike.seat].stamina - unpaid - boost, damage >= beast.health
    return StrikePreview(
        track, hit, stagger, damage, kills, beast.staggered, beast.blow_at_stake, left, foregone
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
    damage = to_champion(view, view.assault, blocking=not stamina)
    fatal, left = champion.falls_to(damage), champion.stamina - stamina
    foregone = defence_is_foregone(view, view.assault, stamina)
    return DefencePreview(track, *defence_odds(track), damage, fatal, left, foregone)


def targets(view: Situation, champion: Champion, technique: Technique) -> list[Beast]:
    reached = [beast for beast in view.beasts if view.reaches(champion, technique, beast)]
    return [b for b in reached if not technique.effect or allows_verb(view, champion, technique, b)]


def why_not_attack(
    view: Situation, champion: Champion, technique: Technique, beast: Beast | None = None
) -> str | None:
    """Why he cannot use that card in his turn: on that beast, or on any."""
    if technique.cost > champion.stamina:
        return f"It costs {technique.cost} stamina, and you have {champion.stamina}."
    if technique.effect and not champion.has_verb_left:
        return "You have no verb left this round."
    if technique.shot and view.engaged(champion):
        return "You cannot shoot while you are engaged."
    wanted = [each for each in ([beast] if beast else view.beasts) if each.health]
    if any(each in wanted for each in targets(view, champion, technique)):
        return None
    if any(view.reaches(champion, technique, each) for each in wanted):
        return "There is nowhere to land behind it."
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
    if isinstance(actor, Champion):
        return {} if why_not_maneuver(view, actor) else view.routes(actor)
    stands = view.arena.ground.hexes(prowling_ground(view, actor))
    return {place: view.route(actor, place) for place in stands if place != actor.at}


def lane(view: Situation, beast: Beast) -> Path:
    """The hexes of its charge on which a figure could stand."""
    return tuple(place for place in beast.line if place in view.arena.sand)


def threats(view: Situation, champion: Champion) -> dict[Hex, list[Beast]]:
    """For each hex where he could stand, the beasts that would or could attack him there."""
    ground, found = view.arena.ground, dict[Hex, list[Beast]]()
    others = view.held_by(view.champions + view.beasts) & ~ground.bit[champion.at]
    for place in ground.hexes(ground.floor & ~ground.hazards & ~others):
        courses = if_moved(view, champion, place).courses.values()
        if beasts := [view.beasts[c.beast] for c in courses if champion.seat in c.seats]:
            found[place] = beasts
    return found


def effect_in_words(move: Move) -> str:
    """What a verb does on a hit, as a sentence."""
    hexes = count(move.power, "hex", "hexes")
    return _EFFECTS[move.effect].format(hexes=hexes, power=move.power) if move.effect else ""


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
