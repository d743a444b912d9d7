"""The campaign's chapter of the rulebook. Its charts are made from the rules' own data."""

from game.rules.charts import Chart
from game.rules.data import load_data
from game.rules.rome.content import content
from game.rules.rome.info import RANKS, ROME
from game.rules.rome.wording import worded
from game.ui.kit.rulebook import Chapter, Rulebook
from game.ui.scenes.menus.hall_road import hardship_of


def chapter() -> Chapter:
    charts = {
        "traits": _traits,
        "buildings": _buildings,
        "scars": _scars,
        "lanistae": _lanistae,
        "ranks": _ranks,
    }
    return Chapter(
        ROME.id, "Road to Rome", load_data(__package__, "rulebook.toml", Rulebook), charts
    )


def _traits() -> Chart:
    traits = content().traits.values()
    rows = [(each.name, "Flaw" if each.flaw else "Gift", worded(each.text)) for each in traits]
    return Chart(("Trait", "Kind", "Effect"), tuple(rows))


def _buildings() -> Chart:
    rows = [
        ("" if number else building.name, str(level.cost), level.text)
        for building in content().buildings.values()
        for number, level in enumerate(building.levels)
    ]
    return Chart(("Building", "Cost", "Effect"), tuple(rows))


def _scars() -> Chart:
    rows = [
        (worded(scar.title, by="a foe"), f"1 {scar.costs.title()}", worded(scar.gives))
        for scar in content().scars.values()
    ]
    return Chart(("Scar", "Costs", "And yet"), tuple(rows))


def _lanistae() -> Chart:
    rows = [(each.name, each.about) for each in content().lanistae.values()]
    return Chart(("Lanista", "Known for"), tuple(rows))


def _ranks() -> Chart:
    return Chart(
        ("Rank", "Hardship"), tuple([(name, hardship_of(rank)) for rank, name in RANKS.items()])
    )
