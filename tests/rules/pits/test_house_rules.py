"""The rulebook gives the author what is his, and marks what is ours."""

from game.rules.charts import ours
from game.rules.pits import charts


def test_only_the_four_areas_that_the_source_numbers_go_unmarked():
    chart = charts.body_areas()
    plain = {card: area for card, area, *_ in chart.rows if not area.endswith(ours(""))}
    assert plain == {"2": "Right foot", "4": "Left foot", "7": "Chest", "10": "Right shoulder"}
    assert chart.note


def test_the_suits_are_all_the_authors():
    assert not charts.suits().note
