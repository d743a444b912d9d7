"""The career, bout by bout."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.ai.duel import prepare
from game.rules.contract import Outcome
from game.rules.duel import endings
from game.rules.duel.builds import build_from, cost, points_left, why_refused, with_rank
from game.rules.duel.career import FREED, Career, Result
from game.rules.duel.info import SERIES
from game.rules.duel.rivals import ladder
from game.rules.options import resolve

WON = Outcome((1, 0), (1, 2), endings.FELLED, 9)
LOST = Outcome((0, 1), (2, 1), endings.FELLED, 9)
CONCEDED = Outcome((0, 1), (2, 1), endings.CONCEDED, 1)
OUTLASTED = Outcome((0, 1), (2, 1), "health", 60, limit_reached=True)
DRAWN = Outcome((0.5, 0.5), (1, 1), "health", 60, limit_reached=True)


def career_after(*outcomes, faces=(), **options):
    chance = api.ScriptedChance(faces)
    career = SERIES.start(1, resolve(SERIES.options, options), chance)
    for outcome in outcomes:
        career = career.after(outcome, chance)
    assert not chance.faces
    return career


@pytest.mark.parametrize(
    ("outcome", "points", "record", "rung"),
    [
        (WON, 44, (1, 0), 1),
        (LOST, 42, (0, 1), 0),
        (DRAWN, 42, (0, 0), 0),
        (CONCEDED, 40, (0, 1), 0),
    ],
)
def test_a_bout_earns_points_and_goes_on_his_record(outcome, points, record, rung):
    career = career_after(outcome)
    own = career.gladiator
    assert (own.points, (own.wins, own.losses), career.rung) == (points, record, rung)


def test_a_rival_is_matched_by_points_when_first_met_and_does_not_train_for_a_rematch():
    career = career_after(LOST, WON)
    assert (career.rival.name, career.rival.points) == (ladder()[1].name, 46)
    assert career_after(LOST, WON, LOST).rival == career.rival
    assert build_from(career.fixture().options["second"]) == career.rival


def test_beating_all_twelve_wins_the_wooden_sword():
    assert career_after(*[WON] * 11).outcome is None
    career = career_after(LOST, *[WON] * 12)
    assert (career.outcome.reason, career.outcome.scores, career.outcome.rounds) == (
        FREED,
        (1,),
        13,
    )
    assert career.fixture() is None
    assert [bout.rival for bout in career.bouts[1:]] == [rival.name for rival in ladder()]


def test_with_permanent_death_a_fallen_gladiator_dies_on_a_1():
    assert career_after(LOST, faces=[2], death=True).outcome is None
    career = career_after(WON, LOST, faces=[1], death=True)
    assert (career.bouts[-1].result, career.outcome.scores) == (Result.DIED, (0,))
    assert career.fixture() is None
    assert career_after(CONCEDED, OUTLASTED, DRAWN, death=True).outcome is None


def test_training_spends_earned_points_and_reaches_the_next_bout():
    career = career_after(WON)
    tougher = with_rank(career.gladiator, "health", career.gladiator.rank("health") + 1)
    assert build_from(career.trained(tougher).fixture().options["first"]) == tougher


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (
            lambda build: with_rank(build, "attack", 0),
            "Attack . is trained, and cannot be refunded",
        ),
        (lambda build: with_rank(build, "health", 15), "over the budget of 44"),
        (lambda build: replace(build, points=99), "earned only in the arena"),
        (lambda build: replace(build, weapons=("trident",)), "trident needs two hands"),
    ],
)
def test_training_that_he_has_not_earned_is_refused(change, fault):
    career = career_after(WON)
    with pytest.raises(api.SetupError, match=fault):
        career.trained(change(career.gladiator))


def test_a_career_survives_json():
    career = career_after(WON, LOST, faces=[4], death=True)
    assert msgspec.json.decode(msgspec.json.encode(career), type=Career) == career


@pytest.mark.parametrize("points", [40, 57, 100, 160])
def test_every_rival_is_sound_distinct_and_spends_his_points(points):
    builds = [rival.at(points) for rival in ladder()]
    assert [why_refused(build) for build in builds] == [None] * 12
    assert all(points - 6 <= cost(build) <= points for build in builds)
    for trait in ("name", "signature", "look"):
        assert len({getattr(build, trait) for build in builds}) == 12
    assert len({frozenset(build.ranks.items()) for build in builds}) == 12


def test_the_computer_trains_and_fights_a_career_to_its_end():
    career, chance = career_after(), api.SeededChance(1)
    bot = api.make_bot("duel", "veteran")
    while fixture := career.fixture():
        assert len(career.bouts) < 99
        state = api.start(fixture.game, chance=chance, **fixture.options)
        while state.outcome is None:
            state.apply(bot.choose(state.view(state.to_act)), chance)
        career = prepare(career.after(state.outcome, chance), random.Random(0))
    assert career.freed
    assert points_left(career.gladiator) < 12 < career.gladiator.points - 40
