"""The rulebook's tables for The Pits."""

from typing import Final

from game.rules.charts import Chart, ours
from game.rules.dice import percent, sum_odds
from game.rules.log_text import count
from game.rules.pits.cards import Area, Suit, rank_sign
from game.rules.pits.combat import WHITE_DICE
from game.rules.pits.gladiator import LEGS_AND_FEET, VITAL, WEAPON_ARM
from game.rules.pits.numbers import shipped_numbers

_PUBLISHED: Final = {Area.RIGHT_FOOT, Area.LEFT_FOOT, Area.CHEST, Area.RIGHT_SHOULDER}
"""The areas whose ranks the published rules give."""


def suits() -> Chart:
    numbers = shipped_numbers()
    rows = (
        (
            str(suit).title(),
            count(numbers.blue_dice[suit], "blue die", "blue dice"),
            str(numbers.thickness[suit]),
            count(numbers.cover[suit], "area"),
        )
        for suit in reversed(Suit)
    )
    return Chart(("Suit", "Weapon", "Armour", "Shield"), tuple(rows))


def body_areas() -> Chart:
    rows = (
        (
            rank_sign(area),
            _name(area),
            _effect(area),
            *(percent(sum_odds(dice).get(area, 0)) for dice in WHITE_DICE),
        )
        for area in Area
    )
    aims = (count(dice, "die", "dice") for dice in WHITE_DICE)
    return Chart(("Card", "Area", "A hit", *aims), tuple(rows))


def _name(area: Area) -> str:
    name = str(area).capitalize()
    return name if area in _PUBLISHED else ours(name)


def _effect(area: Area) -> str:
    if area in VITAL:
        return "kills"
    if area in LEGS_AND_FEET:
        return "−1 action"
    return "−1 blue die" if area in WEAPON_ARM else "−1 cover"


CHARTS: Final = {"Suits": suits, "Body areas": body_areas}
