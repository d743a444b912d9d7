"""What the judge of The Pits sees, and the tricks that its opponents no longer fall for."""

import pytest

from build_scripts.sparring import course_of
from build_scripts.sparring.pits import HABITS
from game import api
from game.ai.pits import LEVELS
from game.match.launch import prepare
from game.rules.booking import Fighter
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move
from game.rules.pits.booking import BOOKING
from game.rules.pits.cards import card_named
from game.rules.pits.combat import attack_odds
from tests.ai.test_pits import choice, targets, turn
from tests.rules.pits.table import Table, duel, gladiator, suit

LEVELS_ABOVE_NOVICE = pytest.mark.parametrize("level", ["veteran", "champion"])
PIT = {"pit": ["1......3", " ......"], "deck": []}


def ratings(table):
    return api.rate_actions(table.state.view(0))


def test_the_winning_card_is_rated_a_certain_win_and_leaving_it_is_not():
    own, rival = gladiator("d4", suit("C", but="9")), gladiator("e4", "AD")
    table = Table(own, rival, cards={"d4": "9C"}, roll=2)
    table.look()
    assert ratings(table)[Equip(card_named("9C"))] == 1 > ratings(table)[EndTurn()] + 0.1


def test_a_last_blow_that_would_win_is_worth_at_least_its_odds():
    table = duel("AD", "AH", wounds=["left leg", "left arm", "left shoulder"], roll=1, kills=1)
    rated = ratings(table)
    for dice in (1, 2, 3):
        kill = attack_odds(dice, 4, table[1], table.state.terms.numbers).kill
        assert kill < rated[Attack(1, dice)] < 1
    assert rated[Attack(1, 2)] > rated[EndTurn()] + 0.1


def test_the_last_turn_before_the_limit_is_rated_by_the_count_of_cards():
    own, rival = gladiator("h5", "2D 3D", seen="h5"), gladiator("a4", "2H 3H 4H")
    table = Table(rival, own, cards={"h5": "4D"}, roll=2, turn=1, round=100)
    rated = api.rate_actions(table.state.view(1))
    assert (rated[Look()], rated[EndTurn()]) == (1, 0)


def test_lifting_the_shield_to_end_a_turn_is_rated_as_the_place_that_it_goes_to():
    own = gladiator("d4", "KS 7D", cover=["left foot", "left leg"])
    table = Table(own, gladiator("f4", "AH"), roll=1, kills=1)
    table.look()
    lifting = ratings(table)[LiftShield()]
    table.play(LiftShield())
    assert ratings(table)[choice(table, "veteran")] == pytest.approx(lifting)


def test_one_who_has_conceded_has_no_chance_and_the_others_share_it():
    table = Table(gladiator("d4"), gladiator("e5"), gladiator("b4"))
    table.state.concede(1, api.SeededChance(0))
    chances = api.win_chances(table.state.view(0))
    assert (chances[1], sum(chances)) == (0, pytest.approx(1))
    assert all(0.2 < rating < 0.8 for rating in ratings(table).values())


@pytest.mark.parametrize("key", BOOKING.contracts())
def test_the_judge_favours_the_better_fighter_in_every_contract(key):
    def chance(own, rival):
        fighters = [Fighter("Rufus", "thraex", *[score] * 4) for score in (own, rival)]
        options, _, position, _ = BOOKING.stage(BOOKING.contracts()[key], fighters[:1], fighters[1])
        state = api.start("pits", 2, api.ScriptedChance([3]), position=position, **options)
        return api.win_chances(state.view(api.PUBLIC))[0]

    assert chance(2, 4) + 0.1 < chance(3, 3) < chance(4, 2) - 0.1


@LEVELS_ABOVE_NOVICE
@pytest.mark.parametrize("rival", ["AC", "AC 4D 5D"])
def test_he_hits_a_bare_rival_rather_than_run_home(level, rival):
    limper = gladiator("d6", "AD 2D 3D 7D", ["left leg", "right foot"])
    assert targets(turn(Table(limper, gladiator("e6", rival)), level)) == [1]


@LEVELS_ABOVE_NOVICE
def test_he_takes_up_any_weapon_before_a_card_of_his_suit(level):
    own = gladiator("d4", "2D 3D", seen="c4 e4")
    table = Table(own, gladiator("h3"), cards={"c4": "4D", "e4": "AS"}, roll=3)
    assert Equip(card_named("AS")) in turn(table, level)


def test_taking_any_ace_and_killing_on_sight_does_not_beat_the_veteran(sample):
    opening, seeds = prepare("pits", 2, {"short": sample(True, False)}), range(sample(16, 400))
    wins = 0
    for seed in seeds:
        policies = [LEVELS["veteran"]] * 2
        policies[seed % 2] = HABITS["rush"].policy
        *_, (state, _) = course_of("pits", opening, policies, seed)
        wins += state.outcome.scores[seed % 2]
    assert wins / len(seeds) <= 0.6


@LEVELS_ABOVE_NOVICE
def test_the_wearer_of_the_prize_runs_from_a_sword(level):
    given = PIT | {"prize": {"card": "QD", "turns": 3}}
    table = Table(gladiator("c1", "QD"), gladiator("b1", "AD"), roll=4, given=given, kills=1)
    turn(table, level)
    assert table.place_of(0) == "f2"


@pytest.mark.parametrize("level", LEVELS)
def test_the_wearer_of_the_prize_passes_over_his_own_suit_in_its_slot(level):
    given = PIT | {"prize": {"card": "QD", "turns": 3}}
    table = Table(gladiator("c1", "QD 2C 3C"), gladiator("f2"), given=given, cards={"c1": "QC"})
    table.look()
    assert isinstance(choice(table, level), Move | EndTurn)


@pytest.mark.parametrize("level", LEVELS)
def test_he_stays_on_the_laurel_that_is_about_to_win(level):
    given = PIT | {"prize": {"space": "c1", "turns": 1}}
    table = Table(gladiator("c1"), gladiator("f2"), given=given, cards={"b1": "AD"})
    assert not isinstance(choice(table, level), Move)
