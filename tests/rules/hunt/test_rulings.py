"""Our own rules, where the published text is silent."""

import pytest
from msgspec.structs import replace

from game import api
from game.rules.hexes import Hex, distance
from game.rules.hunt import events
from game.rules.hunt.foes import foes
from game.rules.hunt.kits import kits
from game.rules.hunt.situation import Part, Phase
from tests.rules.hunt.hunts import BITE, UNLUCKY, Hunt, blow, random_views

THREE = [(2, 4), (4, 4), (0, 4)]


def test_intents_are_committed_beast_by_beast_before_the_champions_move():
    hunt = Hunt.given(encounter="wolves")
    assert (hunt.state.to_act, hunt.state.part) == (1, Part.INTENTS)
    hunt.play("intend worry at seat 0").play("intend run_down at seat 0")
    assert [beast.intent.id for beast in hunt.state.view(0).beasts] == ["worry", "run_down"]
    assert (hunt.state.to_act, hunt.state.part) == (0, Part.CHAMPIONS)


def test_a_tiring_intent_cannot_be_chosen_two_rounds_running():
    hunt = Hunt.staged(champions=[(-2, 4)], beasts=[(8, 4)]).play("end turn").play("hold")
    hunt.play("intend big").play("end turn")
    assert max(distance(place, Hex(8, 4)) for place in hunt.destinations) == 8
    assert hunt.play("hold").moves == ["intend usual"]
    assert "intend big" in hunt.play("intend usual").play("end turn").play("hold").moves


def test_stamina_spent_attacking_is_gone_until_the_champions_next_round():
    hunt = Hunt.staged().play("pair at beast 0").play("boost 4", 1).play("boost 1", 1)
    hunt.play("end turn").play("hold").play("target seat 0", *UNLUCKY)
    assert hunt.moves == ["block", "evade 1", "evade 2"]
    assert hunt.play("block", 1).champion.stamina == 2
    assert hunt.play("intend usual").champion.stamina == 10


def test_champions_act_in_any_order_once_each():
    hunt = Hunt.staged(champions=THREE).play("give way to seat 2")
    assert not [move for move in hunt.moves if "give" in move]
    assert [m for m in hunt.play("end turn").moves if "give" in m] == ["give way to seat 1"]
    hunt.play("give way to seat 1").play("end turn").play("end turn")
    assert [e.seat for e in hunt.events if isinstance(e, events.TurnEnded)] == [2, 1, 0]
    assert hunt.state.part is Part.BEASTS


def test_one_who_has_begun_his_turn_cannot_give_way():
    hunt = Hunt.staged(champions=THREE).play("maneuver to 1,4")
    assert not [move for move in hunt.moves if "give" in move]


def test_the_first_maneuver_of_a_round_is_free_and_more_cost_stamina():
    hunt, left = Hunt.staged(), []
    for q in (1, 0, 1, 0):
        left.append(hunt.play(f"maneuver to {q},4").champion.stamina)
    assert left == [10, 7, 4, 1]
    assert hunt.moves == ["end turn"]
    assert hunt.finish_round().play("maneuver to 1,4").champion.stamina == 10


def test_a_maneuver_passes_friends_but_ends_beside_a_foe():
    hunt = Hunt.staged(champions=[(0, 4), (1, 4)], beasts=[(4, 4)])
    assert Hex(3, 4) in hunt.destinations
    assert not {Hex(1, 4), Hex(4, 4)} & hunt.destinations
    engaged = Hunt.staged(champions=[(2, 4)], beasts=[(3, 4), (3, 2), (1, 6)])
    assert Hex(-2, 4) in engaged.destinations
    assert Hex(4, 4) not in engaged.destinations


def test_every_destination_has_a_lawful_route():
    for view in random_views(4):
        if view.phase in (Phase.ACTING, Phase.DODGING) and view.decision % 3 == 0:
            foes_at = [each.at for each in view.sides_of(view.actor)[1] if each.health]
            for place, path in view.routes(view.actor).items():
                steps = zip((view.actor.at, *path), path, strict=False)
                assert all(distance(a, b) == 1 and b in view.arena.sand for a, b in steps)
                assert path[-1] == place not in foes_at
                assert len(path) <= view.spaces(view.actor)
                assert all(distance(step, foe) > 1 for step in path[:-1] for foe in foes_at)


def test_a_shot_needs_reach_a_clear_line_and_no_foe_beside_the_archer():
    def can_shoot(champion, *beasts):
        return "arrow at beast 0" in Hunt.staged(champions=[champion], beasts=beasts).moves

    assert can_shoot((0, 4), (4, 4))
    assert not can_shoot((0, 4), (5, 4))
    assert not can_shoot((0, 4), (4, 4), (-1, 4))
    assert can_shoot((0, 4), (4, 4), (2, 4))
    assert not can_shoot((3, 2), (5, 2))


def test_a_combo_is_paid_when_declared_and_its_poise_loss_ends_with_it():
    hunt = Hunt.staged().play("pair at beast 0")
    assert (hunt.champion.stamina, hunt.moves) == (7, [f"boost {n}" for n in range(5)])
    hunt.play("boost 0", 1).play("boost 0", 1).play("single at beast 0").play("boost 0", 8)
    assert not hunt.beast.staggered


def test_the_rest_of_a_combo_is_lost_when_its_target_falls():
    hunt = Hunt.staged(beasts=[(3, 4), (1, 4)])
    hunt.beast.health = 4
    hunt.play("triple at beast 0").play("boost 0", 6)
    assert (hunt.state.phase, hunt.champion.stamina) == (Phase.ACTING, 6)
    assert Hex(3, 4) in hunt.destinations
    assert hunt.play("end turn").state.beast_up == 1


def test_a_total_that_reaches_poise_but_not_to_hit_still_hits():
    hunt = Hunt.staged()
    hunt.beast.stance = replace(hunt.beast.stance, poise=5)
    hunt.play("single at beast 0").play("boost 0", 5)
    assert (hunt.beast.health, hunt.beast.staggered) == (26, True)


def test_a_failed_evasion_is_not_a_block():
    assert Hunt.attacked().play("evade 1", 1).champion.health == 25


@pytest.mark.parametrize(
    ("faces", "passed"), [((10, 1), True), ((1, 10), True), ((1, 1), False), ((10, 10), False)]
)
def test_luck_is_a_percentage_that_passes_at_or_under_luck(faces, passed):
    assert Hunt.attacked(luck=faces).last(events.LuckTested).passed == passed


def test_a_hit_does_at_least_one_damage():
    assert Hunt.staged(protection=9).play("single at beast 0").play("boost 0", 6).beast.health == 29
    assert Hunt.attacked(blow(6, damage=2)).play("block", 1).champion.health == 29


@pytest.mark.parametrize("blows", [(BITE,), (blow(4), BITE)])
def test_a_staggered_beast_loses_its_first_attack_unless_it_is_the_only_one(blows):
    hunt = Hunt.staged(blows=blows).play("pair at beast 0").play("boost 4", 8)
    assert hunt.beast.blows == (BITE,)
    assert hunt.finish_round().kinds.count(events.Assaulted) == 1


def test_each_attack_takes_its_own_target_among_those_in_reach():
    hunt = Hunt.staged(champions=THREE, blows=(BITE, BITE))
    hunt.play("end turn").play("end turn").play("end turn").play("hold")
    assert hunt.moves == ["target seat 0", "target seat 1"]
    hunt.play("target seat 1", *UNLUCKY).play("block", 1).play("target seat 0", *UNLUCKY)
    assert hunt.state.to_act == 0


@pytest.mark.parametrize("boss", ["nemean_lion", "cretan_bull"])
def test_a_boss_enters_its_second_phase_at_half_health_and_keeps_its_intent(boss):
    first, second = foes()[boss].stances
    jab = max(1, kits()["venator"].technique("jab").moves[0].damage - first.protection)
    for wounds, stance in ((19 - jab, first), (20 - jab, second)):
        beast = {"foe": boss, "at": [4, 4], "health": 40, "wounds": wounds}
        position = {"part": "champions", "beasts": [beast | {"intent": first.intents[0].id}]}
        hunt = Hunt.given(position=position).play("jab at beast 0").play("boost 0", 7)
        assert (hunt.beast.stance, hunt.beast.intent) == (stance, first.intents[0])
        hunt.beast.blows = ()
        offered = hunt.play("end turn").state.legal_actions()
        assert [action.intent for action in offered] == [i.id for i in stance.intents]


def test_the_champions_share_a_win_even_with_one_who_fell():
    hunt = Hunt.staged(champions=THREE)
    hunt.beast.health, hunt.state.champions[2].health = 1, 0
    outcome = hunt.play("single at beast 0").play("boost 0", 6).state.outcome
    assert (outcome.scores, outcome.ranks) == ((1, 1, 1, 0), (1, 1, 1, 4))


def test_the_beastmaster_wins_when_the_last_champion_falls():
    hunt = Hunt.attacked(blow(6, 6))
    hunt.champion.health = 3
    assert hunt.play("block", 1).state.outcome.scores == (0, 1)


def test_an_encounter_is_lost_after_thirty_rounds():
    hunt = Hunt.staged(beasts=[(8, 4)])
    for _ in range(29):
        assert hunt.finish_round().state.outcome is None
    outcome = hunt.finish_round().state.outcome
    assert (outcome.scores, outcome.rounds, outcome.limit_reached) == ((0, 1), 30, True)


def test_the_others_fight_on_when_a_champion_concedes_in_mid_combo():
    hunt = Hunt.staged(champions=THREE).play("pair at beast 0")
    hunt.state.concede(0, api.SeededChance(0))
    hunt.beast.health = 1
    assert hunt.play("single at beast 0").play("boost 0", 6).state.outcome.scores == (0, 1, 1, 0)


def test_there_are_four_kits_of_three_moves_a_verb_and_two_cheaper_combos():
    assert len(kits()) >= 4
    for kit in kits().values():
        assert [card.is_combo for card in kit.techniques] == [False] * 4 + [True] * 2
        assert all(c.cost < sum(m.cost for m in c.moves) for c in kit.techniques if c.is_combo)


def test_each_kit_has_a_verb_that_no_other_has():
    verbs = [[card.effect for card in kit.techniques if card.effect] for kit in kits().values()]
    assert sorted(verbs) == [["bait"], ["net"], ["push"], ["vault"]]


def test_the_foes_use_every_die_and_two_are_bosses():
    intents = [i for foe in foes().values() for stance in foe.stances for i in stance.intents]
    assert {s for i in intents for each in i.blows for s in each.dice} == {4, 6, 8, 10, 12, 20}
    assert (len(foes()), sum(foe.is_boss for foe in foes().values())) == (10, 2)
