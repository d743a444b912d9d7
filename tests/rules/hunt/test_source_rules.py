"""The nine published rules, by number."""

import pytest

from game.rules.hexes import Hex, distance
from game.rules.hunt import events
from game.rules.hunt.situation import Phase
from tests.rules.hunt.hunts import BITE, LUCKY, UNLUCKY, Hunt, blow


@pytest.mark.parametrize(
    ("boost", "face", "hit", "staggered"),
    [
        (0, 5, False, False),
        (0, 6, True, False),
        (2, 3, False, False),
        (2, 4, True, False),
        (2, 6, True, False),
        (2, 7, True, True),
        (4, 8, True, True),
    ],
)
def test_1_boost_and_roll_hit_at_to_hit_and_stagger_at_poise(boost, face, hit, staggered):
    hunt = Hunt.staged().play("single at beast 0").play(f"boost {boost}", face)
    assert (hunt.beast.health, hunt.beast.staggered) == (30 - 4 * hit, staggered)
    assert hunt.champion.stamina == 10 - 2 - boost


def test_1_an_attack_and_its_boost_must_be_paid_for():
    hunt = Hunt.staged()
    hunt.champion.stamina = 3
    assert [m for m in hunt.moves if "beast" in m] == ["single at beast 0", "pair at beast 0"]
    assert hunt.play("single at beast 0").moves == ["boost 0", "boost 1"]


def test_1_a_stagger_lasts_for_the_rest_of_the_round_and_no_longer():
    hunt = Hunt.staged(champions=[(2, 4), (4, 4)]).play("single at beast 0").play("boost 1", 8)
    hunt.play("end turn").play("single at beast 0")
    assert hunt.beast.health == 22
    assert hunt.finish_round().play("single at beast 0").state.phase is Phase.BOOSTING


def test_2_each_later_move_of_a_combo_lowers_poise_by_one():
    hunt = Hunt.staged().play("triple at beast 0").play("boost 0", 8).play("boost 0", 7)
    assert not hunt.beast.staggered
    assert hunt.play("boost 0", 7).beast.staggered
    assert [e.track.poise for e in hunt.events if isinstance(e, events.Struck)] == [9, 8, 7]


def test_2_each_move_has_its_own_to_hit_boost_and_roll_even_after_a_miss():
    hunt = Hunt.staged().play("pair at beast 0").play("boost 4", 1).play("boost 0", 6)
    assert hunt.beast.health == 30
    assert (hunt.last(events.Struck).track.to_hit, hunt.last(events.Struck).track.poise) == (7, 8)


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_3_the_defender_rolls_the_die_of_the_attack(sides):
    hunt = Hunt.attacked(blow(sides))
    assert hunt.state.to_act == 0
    assert hunt.play("evade 1", sides).last(events.Defended).evaded
    with pytest.raises(ValueError, match=f"a d{sides} cannot"):
        Hunt.attacked(blow(sides)).play("block", sides + 1)


def test_3_several_dice_are_dealt_with_in_turn():
    hunt = Hunt.attacked(blow(4, 8)).play("block", 1, *UNLUCKY)
    assert (hunt.state.phase, hunt.state.assault.sides) == (Phase.DEFENDING, 8)
    assert hunt.play("evade 1", 2).champion.health == 30 - 3 - 5


@pytest.mark.parametrize("stamina", range(1, 7))
def test_4_each_stamina_makes_the_next_face_down_safe(stamina):
    for face in range(1, 7):
        hunt = Hunt.attacked(BITE, BITE).play(f"evade {stamina}", face)
        safe = face > 6 - stamina
        assert (hunt.champion.health == 30) == (hunt.state.phase is Phase.DODGING) == safe
        assert hunt.champion.stamina == 10 - stamina


def test_4_an_evasion_takes_no_more_than_he_has_or_the_die_has_faces():
    assert Hunt.attacked(stamina=2).moves == ["block", "evade 1", "evade 2"]
    assert Hunt.attacked(blow(4)).moves[-1] == "evade 4"


def test_4_the_free_maneuver_can_carry_him_out_of_reach_of_later_attacks():
    hunt = Hunt.attacked(blow(6, 6), BITE).play("evade 6", 1).play("maneuver to 1,4")
    assert (hunt.kinds.count(events.FellShort), hunt.state.round) == (2, 2)
    assert (hunt.champion.health, hunt.champion.stamina) == (30, 4)
    stayed = Hunt.attacked(blow(6, 6)).play("evade 6", 1).play("hold", *UNLUCKY)
    assert stayed.state.phase is Phase.DEFENDING


def test_5_poise_drops_with_each_hit_and_is_set_afresh_each_round():
    hunt = Hunt.attacked(blow(4, 4), BITE).play("block", 1, *UNLUCKY).play("evade 1", 1)
    assert hunt.champion.poise == 5
    hunt.finish_round().play("end turn").play("hold").play("target seat 0", *UNLUCKY)
    assert hunt.state.defence_track(hunt.state.assault, 0).poise == 7


@pytest.mark.parametrize(("face", "staggered"), [(6, False), (7, True), (8, True)])
@pytest.mark.parametrize("defence", ["block", "evade 1", "evade 8"])
def test_5_and_6_a_die_at_poise_staggers_whatever_the_defence(defence, face, staggered):
    hunt = Hunt.attacked(blow(8), BITE).play(defence, face)
    if hunt.state.phase is Phase.DODGING:
        assert not hunt.champion.staggered
        hunt.play("hold")
    assert hunt.champion.staggered == staggered


def test_6_a_block_adds_protection_costs_nothing_and_never_evades():
    hunt = Hunt.attacked(BITE, BITE).play("block", 6)
    assert (hunt.champion.health, hunt.champion.stamina) == (27, 10)
    assert hunt.state.phase is Phase.TARGETING


def test_7_the_staggered_are_hit_with_no_die_no_evasion_and_no_block():
    hunt = Hunt.attacked(blow(8), BITE, BITE).play("block", 8).play("target seat 0", *UNLUCKY)
    assert (hunt.champion.health, hunt.champion.stamina) == (30 - 3 - 5, 10)
    assert hunt.state.phase is Phase.TARGETING
    assert not hunt.finish_round().champion.staggered


def test_7_the_staggered_still_roll_for_luck():
    hunt = Hunt.attacked(blow(8), BITE).play("block", 8).play("target seat 0", *LUCKY)
    assert hunt.champion.health == 27


def test_7_a_staggered_beast_is_hit_by_the_rest_of_the_combo_with_no_roll():
    hunt = Hunt.staged().play("triple at beast 0").play("boost 1", 8)
    assert (hunt.beast.health, hunt.state.phase) == (18, Phase.ACTING)


def test_8_luck_cancels_the_attack_before_any_die_and_is_no_evasion():
    hunt = Hunt.attacked(BITE, BITE, luck=LUCKY)
    champion = hunt.champion
    assert (champion.health, champion.poise, champion.stamina, champion.evasions) == (30, 7, 10, 0)
    assert hunt.state.phase is Phase.TARGETING
    assert events.Defended not in hunt.kinds


def test_8_luck_discards_one_die_and_is_tested_again_for_the_next():
    hunt = Hunt.attacked(blow(4, 8), luck=LUCKY + UNLUCKY)
    assert hunt.state.assault.sides == 8


def test_9_a_maneuver_is_four_spaces():
    hunt = Hunt.staged(champions=[(-2, 4)], beasts=[(8, 4)])
    near = {place for place in hunt.state.arena.sand if 0 < distance(place, Hex(-2, 4)) <= 4}
    assert hunt.destinations == near
    assert max(distance(place, Hex(8, 4)) for place in hunt.play("end turn").destinations) == 4


def test_9_adjacent_figures_are_engaged():
    for at, engaged in (((3, 4), True), ((2, 5), True), ((4, 4), False), ((3, 5), False)):
        hunt = Hunt.staged(beasts=[at])
        assert hunt.state.engaged(hunt.champion) == hunt.state.engaged(hunt.beast) == engaged


def test_9_an_attack_rolls_a_d8_and_luck_two_d10():
    with pytest.raises(ValueError, match="a d8 cannot"):
        Hunt.staged().play("single at beast 0").play("boost 0", 9)
    for faces in ((11, 1), (1, 11)):
        with pytest.raises(ValueError, match="a d10 cannot"):
            Hunt.attacked(luck=faces)
