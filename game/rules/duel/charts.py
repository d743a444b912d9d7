"""The rulebook's tables."""

from typing import Final

from game.rules.charts import Chart, ours
from game.rules.duel.catalogue import FISTS, Skill, Weapon, catalogue, class_skill

_PUBLISHED_BASIC_SKILLS: Final = {"shield", "armour"}
_PUBLISHED_COSTS: Final = {"initiative"}
_PUBLISHED_WEAPONS: Final = {"short_sword", "boomerang", "combat_boomerang", "harpoon"}
_PUBLISHED_CLASSES: Final = {"short_sword"}


def skills() -> Chart:
    rows = (_skill_row(key, skill) for key, skill in catalogue().skills.items())
    return Chart(("Skill", "Cost of each rank"), tuple(rows))


def weapons() -> Chart:
    known = catalogue()
    columns = ("Weapon", "Class", *map(ours, ("Hands", "Weight", "A 5 does", "A 6 does")))
    arms = known.weapons | {FISTS: known.fists}
    return Chart(columns, tuple(_weapon_row(key, weapon) for key, weapon in arms.items()))


def arts() -> Chart:
    known = catalogue()
    rows = (
        (known.skills[class_skill(letter)].name, art.name, f"a {art.face}", art.text)
        for letter, art in known.arts.items()
    )
    return Chart(("Class", "Art", "Costs", "Effect"), tuple(rows), all_ours=True)


def _skill_row(key: str, skill: Skill) -> tuple[str, str]:
    costs = " ".join(map(str, skill.costs))
    if not skill.advanced and key not in _PUBLISHED_BASIC_SKILLS:
        return ours(skill.name), ours(costs)
    return skill.name, costs if key in _PUBLISHED_COSTS else ours(costs)


def _weapon_row(key: str, weapon: Weapon) -> tuple[str, ...]:
    name, letter = weapon.name, str(weapon.letter or "–")
    if key not in _PUBLISHED_WEAPONS:
        name = ours(name)
    elif key not in _PUBLISHED_CLASSES:
        letter = ours(letter)
    weight = f"{weapon.ammunition} × " * weapon.thrown + f"{weapon.weight} lb"
    return (name, letter, str(weapon.hands), weight, str(weapon.small), str(weapon.large))
