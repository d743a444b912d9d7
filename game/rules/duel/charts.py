"""The rulebook's tables."""

from game.rules.charts import Chart
from game.rules.duel.catalogue import Weapon, catalogue


def skills() -> Chart:
    rows = ((row.name, " ".join(map(str, row.costs))) for row in catalogue().skills.values())
    return Chart(("Skill", "Cost of each rank"), tuple(rows))


def weapons() -> Chart:
    known = catalogue()
    columns = ("Weapon", "Class", "Hands", "Weight", "A 5 does", "A 6 does")
    return Chart(columns, tuple(map(_row, (*known.weapons.values(), known.fists))))


def _row(weapon: Weapon) -> tuple[str, ...]:
    weight = f"{weapon.ammunition} × " * weapon.thrown + f"{weapon.weight} lb"
    damage = (str(weapon.small), str(weapon.large))
    return (weapon.name, weapon.letter or "–", str(weapon.hands), weight, *damage)
