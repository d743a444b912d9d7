"""The rulebook's tables for The Sands."""

from collections.abc import Container
from typing import Final

from game.rules.charts import Chart, ours
from game.rules.dice import percent, sum_odds
from game.rules.log_text import listed
from game.rules.sands.body import Area
from game.rules.sands.catalogue import catalogue
from game.rules.sands.deeds import DEFENCES, Deed
from game.rules.sands.numbers import shipped_numbers
from game.rules.sands.odds import hit_chance
from game.rules.sands.symbols import price_text

_POOLS: Final = range(2, 9)

# What the published game gives. Anything else in the data is ours.
_DEEDS: Final = (
    Deed.BASIC_ATTACK,
    Deed.STEP_ATTACK,
    Deed.OFFHAND_STRIKE,
    Deed.STEP,
    Deed.NO_ACTION,
    *DEFENCES,
)
_AREAS: Final = (Area.LEFT_LEG, Area.LEFT_ARM, Area.RIGHT_LEG)
_CLASSES: Final = ("murmillo", "thraex")
_TRAITS: Final = ("unlucky", "nimble", "famous")
_AMENDED: Final = (Deed.STEP, "murmillo", "unlucky")
"""They are published, but their texts end with something of ours."""


def _name(name: str, key: str, published: Container[str]) -> str:
    return name if key in published else ours(name)


def _text(text: str, key: str) -> str:
    return ours(text) if key in _AMENDED else text


def actions() -> Chart:
    rows = (
        (
            _name(rule.name, deed, _DEEDS),
            price_text((rule.price,)) + f", {rule.fatigue} fatigue" * bool(rule.fatigue),
            _text(rule.text, deed),
        )
        for deed, rule in shipped_numbers().deeds.items()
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
        return _name(area.capitalize(), area, _AREAS), ", ".join(map(str, totals)), percent(chance)

    return Chart(("Area", "Two dice", "Chance"), tuple(map(row, Area)))


def classes() -> Chart:
    known = catalogue()
    rows = (
        (
            _name(each.name, key, _CLASSES),
            str(each.price),
            f"{known.weapons[each.weapon].name}, {known.weapons[each.offhand].name.lower()}",
            listed([area for area in Area if area in each.armour]).capitalize(),
            _text(each.speciality, key),
        )
        for key, each in known.classes.items()
    )
    return Chart(("Class", ours("Price"), "Arms", ours("Armour"), "Speciality"), tuple(rows))


def traits() -> Chart:
    rows = (
        (_name(each.name, key, _TRAITS), str(each.price).replace("-", "−"), _text(each.text, key))
        for key, each in catalogue().traits.items()
    )
    return Chart(("Trait", ours("Price"), "Effect"), tuple(rows))


CHARTS: Final = {
    "Actions": actions,
    "Chances to hit": chances_to_hit,
    "Hit locations": hit_locations,
    "Classes": classes,
    "Traits": traits,
}
