"""The Hunt's computer players, their hints and the script that measures them."""

import itertools
import random

import pytest
from msgspec.structs import replace

from build_scripts import balance_hunt
from build_scripts.sparring.hunt import HABITS
from game import api
from game.ai.hunt import LEVELS, advise, prepare, suggest
from game.ai.hunt.defence import Guard, harm
from game.ai.hunt.offence import HEALTHY, Mark, offence
from game.match.launch import prepare as opening_of
from game.match.simulate import Batch
from game.rules.chance import ScriptedChance
from game.rules.hexes import Hex, distance
from game.rules.hunt import actions, events
from game.rules.hunt.foes import Aim
from game.rules.hunt.forecast import forecast
from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import kits
from game.rules.hunt.road import Stop
from game.rules.log_text import phrases
from tests.rules.hunt.hunts import BITE, KIT, UNLUCKY, VERBS, Hunt, blow, random_views


def choice(hunt, level="veteran"):
    return api.make_bot("hunt", level).choose(hunt.state.view(hunt.state.to_act))


def test_each_level_wins_more_as_the_champions_than_the_one_below(sample):
    def won(level, games):
        batch = Batch("hunt", opening_of("hunt", 2, {}), (level, "veteran"), games, 0)
        return sum(outcome.scores[0] for outcome in batch.outcomes(1)) / games

    novice, veteran = (won(level, sample(70, 1000)) for level in ("novice", "veteran"))
    assert novice + 0.1 < veteran < won("champion", sample(20, 300)) - 0.1
    assert 0.35 < veteran < 0.65


def test_a_veteran_beastmaster_wins_more_than_a_novice(sample):
    def won(level):
        batch = Batch("hunt", opening_of("hunt", 2, {}), ("veteran", level), sample(60, 500), 0)
        return sum(outcome.scores[1] for outcome in batch.outcomes(1))

    assert won("veteran") > 1.2 * won("novice")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_a_legal_answer_wherever_random_play_has_led(level, sample):
    every = 40 if level == "champion" else 1
    for view in itertools.islice(random_views(sample(4, 80)), 0, None, every):
        assert api.make_bot("hunt", level).choose(view) in view.legal_actions()


def test_the_worth_of_a_budget_is_the_damage_to_expect():
    single = offence(KIT.techniques[:1], Mark(20, 1, 0, 0), 4)
    assert single.curve(HEALTHY, False, 3) == (0, 0, 3 * 3 / 8, 3 * 4 / 8)
    assert single.curve(HEALTHY, True, 4)[-1] == 6


def test_the_harm_of_a_die_is_what_the_best_defence_lets_through():
    guard, peril = Guard(luck=0.1, protection=1, blocking=3), (((6, 6),),)
    expected = [0.9 * each for each in (3, 3, 3, 5 * 3 / 6, 5 * 2 / 6, 5 / 6, 0)]
    assert [harm(guard, peril, 21, 7, stamina) for stamina in range(7)] == pytest.approx(expected)


def test_the_veteran_buys_certainty_against_a_small_die_and_blocks_a_d20():
    assert choice(Hunt.attacked(blow(4), BITE)) == actions.Evade(4)
    assert choice(Hunt.attacked(blow(20), stamina=3)) == actions.Block()


def test_the_veteran_dodges_out_of_reach_of_what_is_to_come():
    hunt = Hunt.attacked(BITE, blow(6, reach=3)).play("evade 6", 1)
    assert hunt.play(str(choice(hunt))).kinds.count(events.FellShort) == 1


def test_the_veteran_finishes_a_staggered_beast_before_a_fresh_one():
    hunt = Hunt.staged(beasts=[(3, 4), (1, 4)])
    hunt.state.beasts[1].staggered, hunt.state.beasts[1].health = True, 4
    assert choice(hunt) == actions.Attack("single", 1)


def test_the_champion_as_beastmaster_fells_a_dying_man_whom_the_veteran_passes_over():
    hunt = Hunt.staged(champions=[(3, 4), (5, 4)], beasts=[(4, 4)])
    hunt.play("end turn").play("end turn").state.apply(actions.Hold(), api.SeededChance(0))
    dying, spent = hunt.state.champions
    dying.health, dying.stamina, spent.health, spent.stamina = 1, 0, 8, 0
    spent.staggered, dying.kit = True, replace(dying.kit, block=4)
    assert (choice(hunt), choice(hunt, "champion")) == (actions.Target(1), actions.Target(0))


def test_the_beastmaster_goes_for_the_champion_who_has_spent_his_stamina():
    hunt = Hunt.staged(champions=[(0, 4), (1, 6)], beasts=[(4, 4)])
    hunt.state.champions[1].stamina = 0
    hunt.play("end turn").play("end turn")
    assert distance(choice(hunt).place, Hex(1, 6)) == 1


@pytest.mark.parametrize(("wounds", "won", "reward"), [(14, 6, "surgeon"), (2, 1, "drill")])
def test_a_cure_is_worth_more_than_a_boon_only_late_or_when_badly_hurt(wounds, won, reward):
    member = Member("venator", wounds, offer=("sandals", "drill", "surgeon"))
    series = Gauntlet((member, member), ((Stop("wolves"),),) * 7, (0,) * (won + 1), won)
    assert prepare(series, random.Random(0)).party == (member.rewarded(reward, 2),) * 2
    assert prepare(series, random.Random(0), seats=[1]).party[0] == member


def test_the_party_rests_when_hurt_and_leaves_the_way_to_a_person_among_them():
    road = ((Stop("boars"), Stop("brigands", 2), Stop(None, 0)), *((Stop("crete"),),) * 6)
    for wounds, way in ((0, 1), (12, 2)):
        series = Gauntlet((Member("venator", wounds),) * 2, road)
        assert prepare(series, random.Random(0)).taken[0] == way
        assert prepare(series, random.Random(0), seats=[1]) == series


@pytest.mark.parametrize("sides", [4, 6, 8, 10])
def test_the_evasion_to_preselect_is_certain_when_the_stamina_has_no_other_use(sides):
    hunt = Hunt.aimed(blows=[blow(sides)]).end_turns(*UNLUCKY)
    assert suggest(hunt.state.view(0)) == actions.Evade(sides)


@pytest.mark.parametrize("level", ["veteran", "champion"])
@pytest.mark.parametrize("verb", ["push", "net", "bait", "cover"])
def test_an_ally_uses_his_verb_to_save_a_champion_who_is_spent(verb, level):
    hunt = Hunt.aimed([(1, 4), (5, 2)], [(4, 4)], blows=[blow(8, damage=12)]).play("end turn")
    hunt.champion.health, hunt.champion.stamina, ally = 8, 0, hunt.state.champions[1]
    ally.kit = replace(KIT, techniques=(KIT.techniques[0], ally.kit.technique(verb)))
    while (action := choice(hunt, level)) != actions.EndTurn():
        hunt.state.apply(action, ScriptedChance([5]))
    assert forecast(hunt.state).risks[0].most == 0


def test_the_veteran_goes_round_a_wolf_to_shove_it_into_a_pit():
    hunt = Hunt.aimed([(2, 4)], [(3, 4)], ground={(3, 5): "pit"})
    hunt.champion.kit = replace(KIT, techniques=(KIT.techniques[0], VERBS[0]))
    for _ in range(3):
        hunt.state.apply(choice(hunt), ScriptedChance([1]))
    assert hunt.state.outcome.scores == (1, 0)


def test_the_veteran_does_not_end_his_turn_on_the_line_of_a_charge():
    hunt = Hunt.aimed([(2, 4)], [(4, 4)], aim=Aim.LINE, blows=[blow(20, damage=16)])
    while (action := choice(hunt)) != actions.EndTurn():
        hunt.state.apply(action, ScriptedChance([1]))
    assert forecast(hunt.state).risks[0].most == 0


@pytest.mark.parametrize("key", ["morning", "wolves", "boars", "cats", "brigands"])
def test_beasts_that_run_away_cannot_last_to_the_round_limit(key, sample):
    for seed in range(sample(2, 40)):
        party = balance_hunt.usual_party(1 + seed % 4)
        end = balance_hunt.encounter(party, LEVELS["veteran"], seed, key, HABITS["flee"].policy)
        assert not end.limit_reached


def test_every_legal_action_has_a_sentence_of_advice(sample):
    kinds = set()
    for view in random_views(sample(4, 40)):
        for action in {type(each): each for each in view.legal_actions()}.values():
            words = "".join(phrase.text for phrase in phrases(advise(view, action), "ABCDE"))
            assert words[0].isupper() and words.endswith(".") and words.count(".") == 1
            assert len(words) < 110
            kinds.add(type(action))
    assert len(kinds) == 10


def test_advice_gives_the_true_figures():
    def said(hunt, action):
        return advise(hunt.state.view(hunt.state.to_act), action)

    assert said(Hunt.staged().play("single at beast 0"), actions.Boost(3)) == (
        "*Boost* with 3: 75% to hit and 38% to stagger, with 5 stamina left."
    )
    assert said(Hunt.aimed([(1, 4), (2, 4)]).play("end turn"), actions.Attack("net", 0)) == (
        "Use *net* on the Wolf: a hit spares {0} up to 5 damage."
    )
    assert said(Hunt.attacked(), actions.Evade(4)) == (
        "*Evade* with 4: 3–6 safe is 67% to escape 5 damage and move."
    )
    assert said(Hunt.staged(beasts=[(4, 4)]), actions.Maneuver(Hex(-2, 4))) == (
        "*Maneuver* 4 hexes: your risk falls from 5 to 0."
    )


def test_advice_on_a_maneuver_says_only_what_it_changes():
    def said(beast, place):
        return advise(Hunt.staged(beasts=[beast]).state.view(0), actions.Maneuver(Hex(*place)))

    assert said((7, 4), (5, 4)) == "*Maneuver* 3 hexes: you can then attack the Wolf."
    assert "attack" not in said((3, 4), (3, 3))


def test_the_balance_script_plays_the_same_games_as_simulate():
    batch = Batch("hunt", opening_of("hunt", 3, {}), ("veteran",) * 3, 5, 0)
    party, play = balance_hunt.usual_party(2), balance_hunt.PLAYS["Veteran"]
    assert list(batch.outcomes(1)) == [balance_hunt.encounter(party, play, n) for n in range(5)]


def test_the_balance_script_prints_a_row_for_each_way_of_playing(capsys):
    balance_hunt.main(["encounters", "--games", "1", "--seed", "0"])
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines() if "%" in line]
    assert [(row[0][2:], len(row)) for row in rows] == [(name, 5) for name in balance_hunt.PLAYS]


@pytest.mark.parametrize("kit", kits())
def test_the_veteran_fights_a_gauntlet_to_its_end_with_any_kit(kit):
    series = balance_hunt.gauntlet([kit], LEVELS["veteran"], 0)
    assert series.outcome.rounds == sum(stop.encounter is not None for stop in series.visited)
    assert series.party[0].damage > 0 < series.step
