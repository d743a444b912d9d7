"""What the rulebook says is ours, and what it says is the author's."""

import pytest

from game import api
from game.rules.charts import ours

CHARTS = api.GAMES["sands"].charts


@pytest.mark.parametrize(
    ("chart", "published"),
    [
        (
            "Actions",
            "Basic Attack, Step Attack, Offhand Strike, Step, No Action, Defend, Evade, Counter",
        ),
        ("Hit locations", "Left arm, Right leg, Left leg"),
        ("Classes", "Murmillo, Thraex"),
        ("Traits", "Unlucky, Nimble, Famous"),
    ],
)
def test_only_published_rows_go_unmarked(chart, published):
    names = [name for name, *_ in CHARTS[chart]().rows]
    assert [name for name in names if not name.endswith(ours(""))] == published.split(", ")
    assert CHARTS[chart]().note


@pytest.mark.parametrize("chart", ["Classes", "Traits"])
def test_prices_are_ours(chart):
    assert ours("Price") in CHARTS[chart]().columns


def test_the_chances_follow_from_the_published_rules_alone():
    assert not CHARTS["Chances to hit"]().note
