"""The rulebook's tables for The Sands."""

from typing import Final

from game.rules.charts import Chart
from game.rules.dice import percent, sum_odds
from game.rules.sands.body import Area
from game.rules.sands.catalogue import catalogue
from game.rules.sands.numbers import shipped_numbers
from game.rules.sands.odds import hit_chance
from game.rules.sands.symbols import price_text
from game.rules.telling import listed

_POOLS: Final = range(2, 9)


def actions() -> Chart:
    rows = (
        (
            rule.name,
            price_text((rule.price,)) + f", {rule.fatigue} fatigue" * bool(rule.fatigue),
            rule.text,
        )
        for rule in shipped_numbers().deeds.values()
    )
    return Chart(("Action", "Price", "Effect"), tuple(rows))


def chances_to_hit() -> Chart:
    """Without the sica's ties."""
    rows = (
        (f"{attack} dice", *(percent(hit_chance(attack, defence, False)) for defence in _POOLS))
        for attack in _POOLS
    )
    return Chart(("Attack", *(f"v {defence}" for defence in _POOLS)), tuple(rows))


def hit_locations() -> Chart:
    def row(area: Area) -> tuple[str, ...]:
        totals = [
            total for total in sorted(sum_odds(2)) if shipped_numbers().location(total) is area
        ]
        chance = sum(sum_odds(2)[total] for total in totals)
        return area.capitalize(), ", ".join(map(str, totals)), percent(chance)

    return Chart(("Area", "Two dice", "Chance"), tuple(map(row, Area)))


def classes() -> Chart:
    known = catalogue()
    rows = (
        (
            each.name,
            str(each.price),
            f"{known.weapons[each.weapon].name}, {known.weapons[each.offhand].name.lower()}",
            listed([area for area in Area if area in each.armour]).capitalize(),
            each.speciality,
        )
        for each in known.classes.values()
    )
    return Chart(("Class", "Price", "Arms", "Armour", "Speciality"), tuple(rows))


def traits() -> Chart:
    rows = (
        (each.name, str(each.price).replace("-", "−"), each.text)
        for each in catalogue().traits.values()
    )
    return Chart(("Trait", "Price", "Effect"), tuple(rows))


CHARTS: Final = {
    "Actions": actions,
    "Chances to hit": chances_to_hit,
    "Hit locations": hit_locations,
    "Classes": classes,
    "Traits": traits,
}
