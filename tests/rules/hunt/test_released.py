"""What the first release stored, whose intents named nobody and whose gauntlet had no forks."""

import json
import random
from pathlib import Path

from game import api
from game.ai.hunt import prepare
from game.match.campaign import Campaign
from game.match.loading import load_match
from game.rules.contract import Outcome
from tests.match.matches import play_on

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_a_finished_match_replays_from_its_first_move():
    path = FIXTURES / "match-format-1-hunt-without-quarries.json"
    match, stored = load_match(path).match, json.loads(path.read_bytes())
    assert (match.origin.steps, len(match.steps)) == (1, len(stored["steps"]))
    assert match.outcome.scores == (1, 1, 0)
    assert match.view_after(1, api.PUBLIC).round == 1 < match.outcome.rounds


def test_an_unfinished_match_goes_on_by_its_own_rules():
    match = play_on(load_match(FIXTURES / "match-format-1-hunt.json").match, level="veteran")
    assert match.outcome
    assert not [step for step in match.steps if " at seat " in step.move]


def test_a_gauntlet_keeps_its_party_and_its_route_to_the_end():
    path = FIXTURES / "series-format-1-gauntlet-without-forks.json"
    series, stored = Campaign.load(path).series, json.loads(path.read_bytes())["state"]["data"]
    assert [(m.wounds, list(m.boons), list(m.offer)) for m in series.party] == [
        (m["wounds"], m["boons"], m["offer"]) for m in stored["party"]
    ]
    won, met = (
        Outcome((1, 1, 0), (), "", 1, carried=({"wounds": 2, "damage": 0, "kills": 0},) * 2),
        [],
    )
    while not series.outcome:
        series = prepare(series, random.Random(0))
        due = series.fixture()
        api.start(due.game, 3, map=due.arena, position=due.position, **due.options)
        met.append(due.options["encounter"])
        series = series.after(won, api.SeededChance(0))
    assert (met, series.outcome.scores) == (stored["route"][4:], (1, 1, 0))
