"""What the screens say of the school and its people, from the functions that the rules use."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES
from game.rules.log_text import count
from game.rules.rome import growth, harm, yard
from game.rules.rome.content import content
from game.rules.rome.gladiator import BEST_SCORE, DRILLS, GEAR_WORDS, Gladiator, Order
from game.rules.rome.numbers import numbers
from game.rules.rome.state import RoadState
from game.rules.rome.wording import worded


class Note(NamedTuple):
    id: str
    title: str
    text: str


class Progress(NamedTuple):
    done: int
    gain: int
    """What this week would add."""
    needed: int


class OrderPreview(NamedTuple):
    title: str
    doing: str
    text: str
    progress: Progress | None = None


class BuildingPreview(NamedTuple):
    name: str
    level: int
    cost: int | None
    has: str
    next: str
    sign: str
    """What the next level does, in at most 26 letters."""


class Standing(NamedTuple):
    place: int
    name: str
    colours: str
    fame: int
    lanista: str | None


class Promotion(NamedTuple):
    gladiator: Gladiator
    gains: list[Note]


def order_preview(road: RoadState, gladiator: Gladiator, order: Order) -> OrderPreview:
    if order in DRILLS:
        return _drill_preview(road, gladiator, order)
    if order is Order.WORK:
        coins = yard.wage(road, gladiator)
        text = "[He|She] guards a rich man’s door, for {coins} coins a week."
        return OrderPreview("Work", f"Works: {coins} coins", worded(text, gladiator, coins=coins))
    if order is Order.SHOW:
        own, fame = numbers().growth.show_fame, yard.crowd_fame(road, gladiator)
        text = (
            "Last week’s winner draws a crowd: {fame} fame for the school, {own} for [him|her]."
            if fame
            else "{own} fame for [him|her], for richer purses. After a win the school gains too."
        )
        return OrderPreview(
            "Show off", "Shows off: fame", worded(text, gladiator, own=own, fame=fame)
        )
    if order is Order.FORGE:
        level = max(1, road.buildings["forge"])
        for_all = len(yard.armed_by(road, gladiator)) > 1
        text = (
            "{gear} for everyone’s next fight. The iron costs {iron}."
            if for_all
            else "{gear} in [his|her] next fight. The iron costs {iron}."
        )
        words = worded(text, gladiator, gear=GEAR_WORDS[level], iron=level * numbers().money.iron)
        return OrderPreview("Forge", "Forges: gear", words)
    resting, weeks = replace(gladiator, order=order), _weeks_to_mend(road, gladiator, order)
    if not weeks:
        return OrderPreview("Rest", "Rests", worded("[He|She] is fit, and needs no rest.", resting))
    text = "Fit after {resting} of rest, or {busy} of anything else."
    if (busy := _weeks_to_mend(road, gladiator, Order.WORK)) == weeks:
        text = "Rest gains nothing: fit after {busy} at home, whatever the order."
    words = worded(text, resting=count(weeks, "week"), busy=count(busy, "week"))
    return OrderPreview("Rest", f"Rests: {count(weeks, 'week')}", words)


def _drill_preview(road: RoadState, gladiator: Gladiator, drill: Order) -> OrderPreview:
    what, score = drill.title(), gladiator.score(drill)
    title, doing = f"Drill {what}", f"Drills: {what}"
    if score == BEST_SCORE:
        return OrderPreview(title, doing, f"{what} is as high as it goes.")
    pace, needed = (
        yard.pace(road, gladiator, drill, road.roster),
        growth.practice_needed(gladiator, drill),
    )
    done = min(needed - 1, gladiator.practice.get(drill, 0))
    weeks = count(-((done - needed) // pace), "week")
    text = worded(
        "{what} {score} to {next} after {weeks} at home.",
        what=what,
        score=score,
        next=score + 1,
        weeks=weeks,
    )
    return OrderPreview(title, doing, text, Progress(done, min(pace, needed - done), needed))


def _weeks_to_mend(road: RoadState, gladiator: Gladiator, order: Order) -> int:
    gladiator, weeks = replace(gladiator, order=order), 0
    while gladiator.hurt:
        gladiator, weeks = yard.after_mending(road, gladiator, road.roster), weeks + 1
    return weeks


def trait_note(gladiator: Gladiator, key: str) -> Note:
    trait = content().traits[key]
    return Note(key, trait.name, worded(trait.text, gladiator))


def trait_notes(gladiator: Gladiator) -> list[Note]:
    return [trait_note(gladiator, key) for key in gladiator.traits]


def scar_notes(gladiator: Gladiator) -> list[Note]:
    kinds = ((scar, content().scars[scar.id]) for scar in gladiator.scars)
    return [
        Note(
            scar.id,
            worded(kind.title, by=scar.by),
            f"Costs 1 {kind.costs.title()}; {worded(kind.gives, gladiator)}",
        )
        for scar, kind in kinds
    ]


def trainer_note(trainer: Gladiator) -> Note:
    text = f"Every drill goes faster, and {trainer.best_attribute.title()} most of all"
    return Note("trainer", worded("{name}, trainer", trainer), text)


def condition(gladiator: Gladiator) -> str:
    if gladiator.injury:
        return f"Injured: {count(gladiator.injury, 'week')}"
    if gladiator.fatigue:
        return "Worn out" if gladiator.hurt > 1 else "Tired"
    return ""


def record_line(gladiator: Gladiator) -> str:
    armatura = gladiator.armatura.title()
    if not gladiator.fights:
        return f"{armatura} · untried"
    return f"{armatura} · won {gladiator.won}, lost {gladiator.lost}"


def next_level(gladiator: Gladiator) -> Progress | None:
    if (needed := growth.experience_needed(gladiator)) is None:
        return None
    floor = (0, *numbers().growth.levels)[gladiator.level - 1]
    return Progress(min(gladiator.experience, needed) - floor, 0, needed - floor)


def building_preview(road: RoadState, key: str) -> BuildingPreview:
    building, level = content().buildings[key], road.buildings[key]
    has, following = ("", *(each.text for each in building.levels), "")[level : level + 2]
    if key == "shrine" and road.lives_spared:
        has = f"Lives spared: {road.lives_spared}. Still to spare: {harm.lives_in_hand(road)}"
    sign = building.levels[level].sign if following else ""
    return BuildingPreview(
        building.name, level, yard.building_cost(road, key), has, following, sign
    )


def league(road: RoadState) -> list[Standing]:
    schools = [
        Standing(0, content().lanistae[r.lanista].name, r.colours, r.fame, r.lanista)
        for r in road.rivals
    ]
    schools.append(Standing(0, road.name, road.colours, road.fame, None))
    ranked = sorted(schools, key=lambda school: -school.fame)
    return [school._replace(place=number) for number, school in enumerate(ranked, 1)]


def hardships(rank: int) -> list[str]:
    return [each.text for each in content().ranks[: rank - 1]]


def promotion(road: RoadState) -> Promotion:
    gladiator = growth.to_promote(road)
    assert gladiator is not None
    return Promotion(gladiator, [_gain_note(gladiator, g) for g in growth.gains(road, gladiator)])


def _gain_note(gladiator: Gladiator, gain: str) -> Note:
    if gain in ATTRIBUTES:
        score = gladiator.score(gain)
        return Note(gain, f"+1 {gain.title()}", f"{gain.title()} {score} becomes {score + 1}")
    if gain == growth.FAME:
        return Note(
            gain, f"+{numbers().growth.level_fame} fame", "Richer purses, and a kinder crowd"
        )
    if gain == growth.CURE:
        flaw = trait_note(gladiator, growth.flaw_of(gladiator) or "")
        return Note(gain, f"Lose the flaw {flaw.title}", f"No longer: {flaw.text.lower()}")
    return trait_note(gladiator, gain)
