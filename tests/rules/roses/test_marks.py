"""What the rulebook says is ours, and what it says is the publisher's."""

from game import api
from game.rules.charts import ours

CHARTS = {name: make() for name, make in api.GAMES["roses"].charts.items()}


def row(chart, name):
    return next(cells for first, *cells in CHARTS[chart].rows if first == name)


def test_every_chart_says_what_is_ours():
    assert all(chart.note for chart in CHARTS.values())
    wholly = {name for name, chart in CHARTS.items() if chart.all_ours}
    assert wholly == {"tactics", "sponsors", "events", "wheel_perks"}


def test_only_the_published_counters_go_unmarked():
    rows = CHARTS["counters"].rows
    assert {name: counters for name, counters, _ in rows if not name.endswith(ours(""))} == {
        "Cleave": "Parry, Block",
        "Parry": "Disarm, Grab",
        "Block": "Shove, Leap",
    }
    assert row("counters", "Block")[1].startswith(f"Cleave, {ours('Slash')}")


def test_the_published_figures_stand_unmarked_beside_ours():
    assert row("stars", "Britannicus")[2] == f"Leap or {ours('Cleave')}"
    assert row("schools", "Messana")[1] == "Adds 1 life in up to 2 events."
    assert row("schools", "Capua")[1].endswith(ours(""))
    assert (row("odds", "Third"), row("odds", "Fourth")) == (["a silver"], [ours("a gold")])
