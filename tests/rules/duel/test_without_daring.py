"""With `dare` off, and in what was stored without the option, the game is the one first released.

The fixtures were written by that release.
"""

import json
import random
import shutil
from pathlib import Path

import pytest

from game import api
from game.ai.duel import prepare
from game.match.campaign import Campaign
from game.match.loading import load_match
from game.match.match import Match
from game.rules.duel.builds import build_from, ready_gladiators, why_refused
from game.rules.duel.info import SERIES
from game.rules.options import resolve
from tests.match.matches import play_on
from tests.rules.duel.tracing import trace

FIXTURES = Path(__file__).parents[2] / "fixtures"


def copied(name, folder):
    return Path(shutil.copy(FIXTURES / name, folder))


def test_every_pairing_plays_die_for_die_as_it_did():
    stored = json.loads((FIXTURES / "duel-traces-without-daring.json").read_bytes())
    assert len(stored) == 26
    for seed, options, expected in stored:
        assert trace(seed, dare=False, **options) == expected, options


@pytest.mark.parametrize("name", ["match-format-1-duel.json", "match-format-1-duel-finished.json"])
def test_a_stored_match_is_watchable_from_its_first_move_and_ends_by_its_own_rules(name, tmp_path):
    match = load_match(copied(name, tmp_path)).match
    assert (match.origin.steps, match.view_after(0, api.PUBLIC).turn) == (1, 0)
    assert bool(match.outcome) == ("finished" in name)
    assert play_on(match).outcome
    assert not any(step.move.startswith(("strike", "dare")) for step in match.steps)


def test_a_stored_career_goes_on_to_its_end_by_its_own_rules(tmp_path):
    campaign = Campaign.load(copied("series-format-1-career.json", tmp_path))
    while campaign.series.fixture():
        assert campaign.played < 99
        match = play_on(Match(campaign.plan()), level="veteran")
        assert not match.view(api.PUBLIC).dare
        campaign.take_in(match)
        campaign.change(prepare(campaign.series, random.Random(0)))
    assert campaign.series.freed


@pytest.mark.parametrize("dare", [True, False])
def test_a_new_career_takes_the_option_and_the_ready_build_that_goes_with_it(dare):
    career = SERIES.start(1, resolve(SERIES.options, {"dare": dare}), api.SeededChance(0))
    state = api.start("duel", **career.fixture().options)
    assert (state.dare, state.gladiators[0].profile.build) == (dare, build_from("wall", dare))


@pytest.mark.parametrize("dare", [True, False])
def test_a_built_gladiator_is_valid_and_the_same_either_way(dare):
    for build in (*ready_gladiators(True).values(), *ready_gladiators(False).values()):
        assert why_refused(build) is None
        assert api.start("duel", first=build, dare=dare).gladiators[0].profile.build == build
