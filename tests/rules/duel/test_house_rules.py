"""The rulebook gives the author what is his, and marks what is ours."""

from game.rules.charts import ours
from game.rules.duel import charts


def published(cell):
    return not cell.endswith(ours(""))


def test_only_initiative_has_the_authors_prices():
    rows = [row for row in charts.skills().rows if published(row[1])]
    assert rows == [("Initiative", "0 0 3 3 4 4 4 5 5 5 5 6 6 6 6")]


def test_the_source_gives_four_weapons_one_class_and_no_figures():
    chart = charts.weapons()
    assert [*filter(published, chart.columns)] == ["Weapon", "Class"]
    assert {name: letter for name, letter, *_ in chart.rows if published(name)} == {
        "Short sword": "B",
        "Boomerang": ours("E"),
        "Combat boomerang": ours("E"),
        "Harpoon": ours("E"),
    }
