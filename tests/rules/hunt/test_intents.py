"""Intents that name a quarry or a line, the beasts' own verbs, and the ground."""

import pytest
from msgspec.structs import replace

from game import api
from game.rules.hexes import Hex, distance
from game.rules.hunt import events
from game.rules.hunt.foes import Aim, foes
from game.rules.hunt.situation import Phase
from tests.rules.hunt.hunts import BITE, UNLUCKY, Hunt, blow

# The only way from the east of the arena to the west is by row 4, at q = 3.
BARRIER = [(5, 0), (4, 1), (4, 2), (3, 3), (2, 5), (2, 6), (1, 7), (1, 8)]


def test_most_intents_name_a_champion_when_committed_and_the_cats_choose_later():
    position = {"beasts": [{"foe": "leopard"}]}
    hunt = Hunt.given(3, position=position)
    assert hunt.moves == [
        "intend flurry",
        "intend stalk",
        *(f"intend pounce at seat {n}" for n in (0, 1)),
    ]
    assert hunt.play("intend pounce at seat 1").state.view(0).beasts[0].quarry == 1
    aims = [i.aim for foe in foes().values() for stance in foe.stances for i in stance.intents]
    assert 0 < aims.count(Aim.FREE) < len(aims) / 4


def test_a_beast_goes_by_itself_for_its_quarry_past_a_nearer_champion():
    hunt = Hunt.aimed([(0, 4), (5, 2)], [(4, 4)]).end_turns(*UNLUCKY)
    assert (hunt.beast.at, hunt.state.to_act, hunt.state.phase) == (Hex(1, 4), 0, Phase.DEFENDING)


def test_a_quarry_who_steps_out_of_reach_breaks_the_intent():
    hunt = Hunt.aimed([(2, 4)], [(4, 4)]).play("maneuver to -2,4").end_turns()
    assert (hunt.beast.at, hunt.state.round, hunt.champion.health) == (Hex(0, 4), 2, 30)


def test_an_ally_who_stands_between_takes_the_attack():
    ground = dict.fromkeys(BARRIER, "pillar")
    hunt = Hunt.aimed([(1, 4), (3, 4)], [(5, 4)], ground=ground).end_turns(*UNLUCKY)
    assert hunt.state.to_act == 1
    assert "The Wolf cannot reach its quarry, and turns on B." in hunt.log


def test_attacks_that_the_quarry_dodges_are_lost_and_not_turned_on_another():
    hunt = Hunt.aimed([(2, 4), (4, 4)], [(3, 4)], blows=(BITE, BITE)).end_turns(*UNLUCKY)
    assert hunt.play("evade 6", 1).play("maneuver to 0,4").state.round == 2


def test_a_beast_whose_quarry_has_fallen_does_nothing():
    hunt = Hunt.aimed([(2, 4), (4, 4)], [(3, 4), (0, 4)])
    hunt.champion.health = 1
    hunt.end_turns(*UNLUCKY).play("block", 1)
    assert (hunt.state.round, hunt.state.beasts[1].at) == (2, Hex(0, 4))


def test_an_archer_moves_no_further_than_he_must_for_a_clear_shot():
    arrow = [blow(8, reach=5, shot=True)]
    assert Hunt.aimed([(1, 4)], [(5, 4)], blows=arrow).end_turns(*UNLUCKY).beast.at == Hex(5, 4)
    hunt = Hunt.aimed([(1, 4)], [(2, 4)], blows=arrow).end_turns(*UNLUCKY)
    assert (distance(hunt.beast.at, Hex(1, 4)), distance(hunt.beast.at, Hex(2, 4))) == (2, 1)


def test_a_charge_keeps_to_its_line_and_hits_whoever_is_first():
    hunt = Hunt.aimed([(1, 4), (3, 2)], [(5, 4)], aim=Aim.LINE).play("end turn")
    hunt.play("maneuver to 3,4").end_turns(*UNLUCKY)
    assert (hunt.beast.at, hunt.state.to_act) == (Hex(4, 4), 1)


@pytest.mark.parametrize(
    ("kind", "bulk", "rests", "health"),
    [
        ("sand", 0, 1, 30),
        ("pillar", 0, 2, 26),
        ("fire", 0, 1, 25),
        ("pit", 1, 2, 22),
        ("pit", 0, 2, 0),
    ],
)
def test_a_charge_that_is_sidestepped_runs_on_into_the_ground(kind, bulk, rests, health):
    hunt = Hunt.aimed([(3, 4)], [(5, 4)], aim=Aim.LINE, bulk=bulk, ground={(1, 4): kind})
    hunt.play("maneuver to 3,3").end_turns()
    assert (hunt.beast.at, hunt.beast.health, hunt.champion.health) == (Hex(rests, 4), health, 30)
    assert bool(hunt.state.outcome and hunt.state.outcome.scores[0]) == (health == 0)


def test_a_charge_into_the_wall_or_another_beast_hurts():
    hunt = Hunt.aimed([(-1, 4)], [(1, 4)], aim=Aim.LINE).play("maneuver to 0,2").end_turns()
    assert "The Wolf hits the wall and takes 4 damage: 26 left." in hunt.log
    hunt = Hunt.aimed([(1, 4)], [(5, 4), (3, 4)], aim=Aim.LINE).play("maneuver to 1,2").end_turns()
    assert [beast.health for beast in hunt.state.beasts] == [26, 26]


def test_a_pack_hunter_does_more_for_each_other_beside_its_target():
    hunt = Hunt.aimed([(2, 4)], [(3, 4), (5, 4), (0, 6)], pack=2).end_turns(*UNLUCKY)
    hunt.play("block", 1, *UNLUCKY).play("block", 1, *UNLUCKY).play("block", 1)
    assert [e.damage for e in hunt.events if isinstance(e, events.ChampionWounded)] == [3, 5, 7]


@pytest.mark.parametrize("kind", ["fire", "pit"])
def test_a_beast_goes_round_a_hazard_unless_it_pounces(kind):
    ground = dict.fromkeys([(3, 4), (3, 3), (2, 5), (4, 2), (2, 6)], kind)
    assert Hunt.aimed([(1, 4)], [(4, 4)], ground=ground).end_turns().state.round == 2
    assert (
        Hunt.aimed([(1, 4)], [(4, 4)], ground=ground, leaps=True).end_turns(*UNLUCKY).state.assault
    )


def test_a_pounce_clears_an_ally_who_stands_between():
    ground = dict.fromkeys(BARRIER, "pillar")
    hunt = Hunt.aimed([(1, 4), (3, 4)], [(5, 4)], ground=ground, leaps=True).end_turns(*UNLUCKY)
    assert (hunt.beast.at, hunt.state.to_act) == (Hex(2, 4), 0)


@pytest.mark.parametrize(("kind", "crosses"), [("fire", True), ("pit", False)])
def test_a_champion_dashes_through_fire_but_not_a_pit_and_stops_in_neither(kind, crosses):
    hunt = Hunt.aimed([(0, 4)], [(8, 4)], ground={(2, 4): kind})
    assert (Hex(4, 4) in hunt.destinations, Hex(2, 4) in hunt.destinations) == (crosses, False)


@pytest.mark.parametrize("kind", ["fire", "pit"])
def test_a_hazard_blocks_no_shot(kind):
    assert "arrow at beast 0" in Hunt.aimed([(0, 4)], [(4, 4)], ground={(2, 4): kind}).moves


def test_beasts_that_choose_go_after_the_others():
    hunt = Hunt.aimed([(2, 4)], [(3, 4), (1, 4)])
    hunt.beast.intent, hunt.beast.quarry = replace(hunt.beast.intent, aim=Aim.FREE), None
    assert hunt.end_turns(*UNLUCKY).state.assault.beast == 1
    assert (hunt.play("block", 1).state.phase, hunt.state.beast_up) == (Phase.PROWLING, 0)


@pytest.mark.parametrize(("start", "gap"), [((4, 4), 1), ((8, 4), 4)])
def test_a_beast_that_chooses_must_attack_or_come_as_near_as_it_can(start, gap):
    hunt = Hunt.aimed([(0, 4)], [start], aim=Aim.FREE).end_turns()
    assert "hold" not in hunt.moves
    assert {distance(place, Hex(0, 4)) for place in hunt.destinations} == {gap}


def test_a_throw_is_foregone_just_when_no_face_changes_anything():
    def defence(move, *blows, health=30):
        hunt = Hunt.aimed(blows=blows).end_turns(*UNLUCKY)
        hunt.champion.health = health
        hunt.state.apply(
            next(a for a in hunt.state.legal_actions() if str(a) == move),
            api.SeededChance(0),
            hunt.events.append,
        )
        return hunt.last(events.Defended).foregone

    assert defence("block", blow(6), BITE) and defence("evade 6", blow(6), BITE)
    assert not defence("evade 5", blow(6), BITE)
    assert not defence("block", blow(8), BITE) and not defence("evade 8", blow(8), BITE)
    assert defence("block", blow(8)) and defence("block", blow(8), BITE, health=1)
    for health, boost, foregone in ((3, 4, True), (30, 4, False), (3, 3, False)):
        hunt = Hunt.aimed().play("push at beast 0")
        hunt.beast.health = health
        assert hunt.play(f"boost {boost}", 1).last(events.Struck).foregone == foregone
