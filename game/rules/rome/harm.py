"""What a fight does to a gladiator of any school: experience, wounds, scars and death."""

from msgspec.structs import replace

from game.rules.booking import Fate, Risk
from game.rules.rome.content import content, hardships_of, perks
from game.rules.rome.gladiator import MOST_SCARS, Gladiator, Scar
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice
from game.rules.rome.state import RoadState, Toll


def death_percent(road: RoadState, gladiator: Gladiator, crowd: int) -> int:
    """That the crowd calls for it, once he is beaten under a contract that allows it."""
    if crowd:
        return 100 if crowd < 0 else 0
    rules = numbers().harm
    mercy = min(gladiator.fame, rules.most_mercy_of_fame)
    mercy += sum(perk.mercy_percent for perk in perks(gladiator))
    cruelty = (
        sum(rank.death_percent for rank in hardships_of(road)) if road.is_ours(gladiator.id) else 0
    )
    return min(100, max(0, rules.death_percent + cruelty - mercy))


def scar_percent(road: RoadState, gladiator: Gladiator) -> int:
    if len(gladiator.scars) == MOST_SCARS:
        return 0
    has_surgeon = road.is_ours(gladiator.id) and road.buildings["infirmary"] == 2
    return numbers().harm.scar_percent // (2 if has_surgeon else 1)


def lives_in_hand(road: RoadState) -> int:
    """That the shrine will still spare."""
    return road.buildings["shrine"] - road.lives_spared


def toll_of(road: RoadState, gladiator: Gladiator, risk: Risk, score: float, fate: Fate) -> Toll:
    """The dice are thrown whatever happened, so a worse defeat never has a better end."""
    rules, growth, dice = numbers().harm, numbers().growth, Dice(road, "harm", gladiator.id)
    dies = dice.under(death_percent(road, gladiator, fate.crowd))
    scarred = dice.under(scar_percent(road, gladiator))
    unmarked = (
        key for key in dice.shuffled(list(content().scars)) if key not in gladiator.scar_ids
    )
    scar = min(unmarked, key=lambda key: gladiator.score(content().scars[key].costs) == 1)
    beaten = score == 0
    weeks = int(fate.harm * rules.weeks_of_full_harm) + beaten * rules.beaten_weeks
    if weeks and road.is_ours(gladiator.id):
        weeks += sum(rank.injury for rank in hardships_of(road))
    at_mercy = beaten and risk is Risk.DEATH
    return Toll(
        gladiator.id,
        experience=growth.experience_won if score == 1 else growth.experience_lost,
        injury=0 if risk is Risk.NONE else weeks,
        scar=scar if beaten and scarred and risk in (Risk.SCAR, Risk.DEATH) else None,
        died=at_mercy and dies,
        spared=at_mercy and not dies,
    )


def own_fame(fame: int) -> int:
    """What a winner's own name gains, when his school's gains so much."""
    return round(fame * numbers().rewards.own_percent / 100)


def after_fight(gladiator: Gladiator, toll: Toll, score: float, foe: str) -> Gladiator:
    rules = numbers().harm
    gladiator = replace(
        gladiator,
        won=gladiator.won + (score == 1),
        drawn=gladiator.drawn + (0 < score < 1),
        lost=gladiator.lost + (score == 0),
        experience=gladiator.experience + toll.experience,
        fame=gladiator.fame + toll.fame,
        injury=min(rules.most_injury, gladiator.injury + toll.injury),
        fatigue=min(rules.most_fatigue, gladiator.fatigue + rules.fatigue),
        gear=0,
    )
    return with_scar(gladiator, Scar(toll.scar, foe)) if toll.scar and not toll.died else gladiator


def with_scar(gladiator: Gladiator, scar: Scar) -> Gladiator:
    kind = content().scars[scar.id]
    gladiator = replace(gladiator, scars=(*gladiator.scars, scar)).raised(kind.costs, -1)
    return gladiator.raised(kind.raises) if kind.raises else gladiator


def mended(gladiator: Gladiator, weeks: int, fatigue: int) -> Gladiator:
    injury, fatigue = max(0, gladiator.injury - weeks), max(0, gladiator.fatigue - fatigue)
    return replace(gladiator, injury=injury, fatigue=fatigue)


def tired(gladiator: Gladiator, fatigue: int) -> Gladiator:
    return replace(gladiator, fatigue=min(numbers().harm.most_fatigue, gladiator.fatigue + fatigue))


def injured(gladiator: Gladiator, weeks: int) -> Gladiator:
    return replace(gladiator, injury=min(numbers().harm.most_injury, gladiator.injury + weeks))
