"""The judge of The Roses, and the habits that its opponents must beat or be free of."""

import itertools
import random

import pytest
from msgspec.structs import replace

from build_scripts.sparring import course_of
from build_scripts.sparring.roses import HABITS
from game import api
from game.ai.registry import levels
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, WORST_HURT, Fighter
from game.rules.roses import actions as act
from game.rules.roses.booking import BOOKING
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, Table, fight, fighter, season, wheel

AMPLE = ("cleave", "slash", "thrust", "parry", "block", "dodge", "shove")
thinkers = pytest.mark.parametrize("level", ["veteran", "champion"])


def ratings(table):
    return {str(action): rating for action, rating in api.rate_actions(table.view).items()}


def choice(level, table):
    return str(api.make_bot("roses", level).choose(table.view))


@thinkers
def test_whoever_leads_on_cards_goes_on_attacking(level):
    rivals = [fighter("slash", "thrust", "parry", "dodge", "block") for _ in range(3)]
    assert choice(level, fight(fighter(*AMPLE), *rivals)).startswith("attack")


def test_veterans_seldom_discard_while_they_could_attack():
    turns, opening = [], prepare("roses", 4, {"events": 1})
    for seed in range(3):
        for state, action in course_of("roses", opening, [levels("roses")["veteran"]] * 4, seed):
            if action and any(isinstance(each, act.Attack) for each in state.legal_actions()):
                turns.append(isinstance(action, act.Discard))
    assert sum(turns) / len(turns) < 0.08


def test_never_attacking_loses_to_the_veteran():
    opening, field = prepare("roses", 2, {"events": 1}), [HABITS["stall"].policy]
    ends = (
        list(course_of("roses", opening, [*field, levels("roses")["veteran"]], s))
        for s in range(12)
    )
    assert sum(course[-1][0].outcome.scores[0] for course in ends) <= 3


@thinkers
def test_in_a_race_it_takes_the_favour_that_wins(level):
    own, rival = fighter("thrust", *SPARE, favour=0), fighter("dodge", *AMPLE[:3], favour=7)
    table = fight(own, rival, position={"bout": {"favour": 10}})
    table.play("attack seat 1 with thrust", "counter with dodge", "pass")
    assert choice(level, table) == "choose text 1"
    assert ratings(table)["choose text 1"] == 1


def test_a_blow_that_cannot_be_countered_and_ends_a_bout_is_rated_as_certain():
    rival = fighter("parry", "slash", "thrust", life=2)
    rated = ratings(fight(fighter("lunge", "cleave", *SPARE), rival, position={"bout": {}}))
    assert rated["attack seat 1 with lunge"] == 1
    assert rated["attack seat 1 with cleave"] < 0.8


def test_the_fewer_rounds_there_are_to_last_the_better_for_the_survivor():
    def chance(rounds):
        weak, bout = fighter("parry", "block", "dodge", "slash"), {"bout": {"survivor": 0}}
        table = fight(weak, fighter(*AMPLE), position=bout, round_limit=rounds)
        return api.win_chances(table.view)[0]

    assert chance(2) > chance(4) + 0.1 > chance(12) + 0.1


def test_a_better_gladiator_is_given_the_better_chance():
    def chance(score):
        own = Fighter("Livia", "thraex", score, score, score, score)
        staging = BOOKING.exhibition(own, Fighter("Ursus", "secutor", 3, 3, 3, 3))
        table = Table(2, api.SeededChance(0), staging.position, **staging.options)
        return api.win_chances(table.state.view(api.PUBLIC))[0]

    assert chance(2) + 0.08 < chance(3) < chance(4) - 0.08


@pytest.mark.parametrize("key", BOOKING.contracts())
def test_being_hurt_never_helps_and_no_attribute_harms(key, sample):
    rng = random.Random(key)

    def anyone():
        scores = (rng.randint(1, 5) for _ in ATTRIBUTES)
        return Fighter("Livia", rng.choice(ARMATURAE), *scores, fame=rng.randint(0, 60))

    def chance(own, rival):
        staging = BOOKING.stage(BOOKING.contracts()[key], [own], rival)
        players = len(staging.extras) + 2
        table = Table(players, api.SeededChance(0), staging.position, **staging.options)
        return api.win_chances(table.state.view(api.PUBLIC))[0]

    worst_first = dict.fromkeys(ATTRIBUTES, range(1, 6)) | {"hurt": range(WORST_HURT, -1, -1)}
    for own, rival in [(anyone(), anyone()) for _ in range(sample(1, 40))]:
        for field, scores in worst_first.items():
            chances = [chance(replace(own, **{field: score}), rival) for score in scores]
            # Skill swaps one card for another, and against some hands the two are worth the same.
            slack = 0.002 if field == "skill" else 1e-9
            assert all(a - slack < b for a, b in itertools.pairwise(chances)), (field, own, rival)


def test_a_lead_in_glory_counts_for_more_the_fewer_events_are_left():
    def chance(events):
        table = season(2, given=[wheel(*["gold"] * 4), wheel(*["bronze"] * 4)], events=events)
        return api.win_chances(table.view)[0]

    assert chance(1) > chance(5) > 0.5


def test_it_judges_every_phase_of_a_full_table_that_one_school_has_left():
    table, rng, judged = season(5, buy_sponsors=True, round_limit=2), random.Random(0), set()
    table.state.concede(3, table.chance)
    while not (state := table.state).outcome:
        if (state.phase, state.round) not in judged and state.phase is not Phase.DRAWING:
            judged.add((state.phase, state.round))
            chances = api.win_chances(table.view)
            assert (sum(chances), chances[3]) == (pytest.approx(1), 0)
            assert max(ratings(table).values()) == pytest.approx(chances[state.to_act], abs=0.15)
        table.play(rng.choice(table.legal))
    assert {Phase.BUYING, Phase.BETTING, Phase.PLACING} < {phase for phase, _ in judged}
