"""The Hunt's judge, and how its computer players meet goals and habits."""

import random

import pytest
from msgspec.structs import replace

from build_scripts import balance_hunt
from build_scripts.sparring.hunt import HABITS
from game import api
from game.ai.hunt import suggest
from game.ai.hunt.throws import outcomes
from game.ai.hunt.veteran import veteran
from game.match.launch import prepare
from game.rules.booking import Fighter
from game.rules.chance import ScriptedChance
from game.rules.hunt import actions, booking
from game.rules.hunt.goals import Goal
from tests.rules.hunt.hunts import KIT, Hunt, blow


def choice(hunt, level):
    return api.make_bot("hunt", level).choose(hunt.state.view(hunt.state.to_act))


def test_the_outcomes_of_an_evasion_have_their_exact_chances():
    """Half the faces are safe. After a hit, luck may still spare him the second die."""
    hunt, found = Hunt.attacked(blow(6, 6), poise=20), {}
    for share, after in outcomes(hunt.state, actions.Evade(3)):
        key = after.champions[0].health, after.phase.value
        found[key] = found.get(key, 0) + share
    expected = {(30, "dodging"): 0.5, (25, "defending"): 0.45, (25, "committing"): 0.05}
    assert found == pytest.approx(expected)


def test_a_throw_that_decides_the_match_is_rated_at_its_odds():
    hunt = Hunt.staged(beasts=[(3, 4)], round_limit=1)
    hunt.beast.health, hunt.champion.stamina = 1, 3
    ratings = api.rate_actions(hunt.play("single at beast 0").state.view(0))
    assert list(ratings.values()) == pytest.approx([3 / 8, 4 / 8], abs=0.03)


def test_a_needless_block_of_a_fatal_bite_is_a_blunder():
    hunt = Hunt.attacked(blow(6, damage=40))
    ratings = api.rate_actions(hunt.state.view(0))
    assert ratings[actions.Block()] == 0 < ratings[actions.Evade(6)] - 0.3
    assert max(ratings, key=ratings.get) == suggest(hunt.state.view(0))


@pytest.mark.parametrize("key", booking.contracts())
def test_the_odds_of_a_contract_follow_the_worth_of_both_sides(key):
    def odds(own, rivals):
        contract = booking.contracts()[key]
        party = [Fighter("", "secutor", *[own] * 4)] * contract.party
        staged = booking.stage(contract, party, Fighter("", "secutor", *[rivals] * 4))
        players = len(party) + len(staged.extras) + 1
        state = api.start(
            "hunt",
            players,
            api.SeededChance(0),
            map=staged.arena,
            position=staged.position,
            **staged.options,
        )
        return api.win_chances(state.view(api.PUBLIC))[0]

    assert odds(2, 3) + 0.2 < odds(4, 3)
    assert odds(3, 4) + 0.15 < odds(3, 2)


def test_one_who_has_conceded_has_no_chance_though_the_party_has():
    state = api.start("hunt", 3, api.SeededChance(0), encounter="wolves")
    state.concede(0, api.SeededChance(0))
    chances = api.win_chances(state.view(api.PUBLIC))
    assert chances[0] == 0 < chances[1]


@pytest.mark.parametrize("level", ["veteran", "champion"])
def test_a_champion_pays_for_a_second_maneuver_to_get_at_a_beast(level):
    hunt = Hunt.aimed([(-1, 4)], [(7, 4)], blows=[blow(4, damage=2, reach=12)])
    hunt.champion.kit = replace(KIT, techniques=KIT.techniques[:1])
    for _ in range(2):
        hunt.state.apply(choice(hunt, level), ScriptedChance(()))
    assert (hunt.champion.stamina, choice(hunt, level)) == (7, actions.Attack("single", 0))


@pytest.mark.parametrize("level", ["veteran", "champion"])
def test_the_party_goes_for_the_prize(level):
    for prize in (0, 1):
        hunt = Hunt.aimed(beasts=[(3, 4), (1, 4)], blows=[blow(4, damage=2)])
        hunt.champion.kit, hunt.state.goal = KIT, Goal(prize=prize)
        assert choice(hunt, level).beast == prize


@pytest.mark.parametrize("level", ["veteran", "champion"])
def test_in_the_last_round_he_attacks_unless_he_need_only_last(level):
    def stamina_kept(goal):
        hunt = Hunt.aimed(blows=[blow(10, damage=40, reach=12)], round_limit=1)
        hunt.champion.kit, hunt.state.goal = KIT, goal
        while (action := choice(hunt, level)) != actions.EndTurn():
            hunt.state.apply(action, ScriptedChance([1]))
        return hunt.champion.stamina

    assert stamina_kept(Goal()) < 2 < stamina_kept(Goal(outlast=True)) == 10


def test_the_beastmaster_hunts_the_ward():
    for ward in (0, 1):
        position = {"champions": [{"at": (3, 3)}, {"at": (3, 5)}], "goal": {"wards": [ward]}}
        hunt = Hunt.given(3, position=position, encounter="wolves")
        assert choice(hunt, "veteran").seat == ward


def test_beasts_that_run_seldom_beat_a_lone_veteran(sample):
    opening, games = prepare("hunt", 2, {}), sample(30, 400)
    ends = [
        balance_hunt.fight(
            opening, veteran, api.SeededChance(n), random.Random(n), HABITS["flee"].policy
        )
        for n in range(games)
    ]
    assert sum(end.scores[-1] for end in ends) <= 0.25 * games
