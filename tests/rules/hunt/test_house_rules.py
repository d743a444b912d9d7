"""The rulebook gives the author what is his, and marks what is ours."""

from game.rules.hunt.info import HUNT


def test_every_chart_is_ours_but_the_odds_of_the_track():
    published = {name: chart().note for name, chart in HUNT.charts.items() if not chart().all_ours}
    assert published == {"boosts": "", "evasions": ""}
