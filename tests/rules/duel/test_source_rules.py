"""The published rules, by their numbers, and the worked examples that go with them."""

from itertools import pairwise

import pytest

from game import api
from game.match.hot_seat import HotSeat
from game.rules.duel import events
from game.rules.duel.actions import Attack, Catch, Focus, Heal, Retrieve, Signature, Wager
from game.rules.duel.builds import Build, capacity, cost, load, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.situation import FLOOR, Missile
from tests.match.matches import new_match
from tests.rules.duel.bouts import SWORD, WEAPONS, Bout, fighter, hammerer, under_way

PUNCH = Attack("fists")
STUNNED = {"stun": "fading"}


def test_1_a_rookie_has_40_points_and_may_spend_them_on_advanced_skills():
    assert cost(rookie := Build("Tiro", {"initiative": 11, "heal": 2})) == 40
    assert why_refused(rookie) is None
    assert "1 point over the budget of 40" in why_refused(Build("Tiro", rookie.ranks | {"heal": 3}))


def test_2_initiative_has_its_published_costs():
    paid = [cost(fighter(initiative=rank)) for rank in range(16)]
    steps = [after - before for before, after in pairwise(paid)]
    assert steps == [0, 0, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]


@pytest.mark.parametrize(("faces", "first"), [("66 4441", 1), ("66 4421", 0)])
def test_2_the_higher_total_of_a_die_a_rank_acts_first(faces, first):
    assert Bout(fighter(), fighter(initiative=4), faces).state.to_act == first


def test_2_a_tie_is_rolled_again():
    bout = Bout(fighter(), fighter(), "34 25  61 16  11 12")
    assert [event.winner for event in bout.heard(events.InitiativeRolled)] == [None, None, 1]


def test_2_turns_alternate_and_initiative_is_never_rolled_again():
    bout, order = Bout(fighter(), fighter(), "11 66"), []
    for _ in range(5):
        order.append((bout.state.turn, bout.state.to_act))
        bout.play(PUNCH, "1")
    assert order == [(1, 1), (1, 0), (2, 1), (2, 0), (3, 1)]


def test_2_luck_for_initiative_is_chosen_in_secret_and_revealed_together():
    pair = fighter(luck=3), fighter(luck=3)
    bold, shy = Bout(*pair).play(Wager(3)), Bout(*pair).play(Wager(0))
    for seat in (1, api.PUBLIC):
        assert bold.state.view(seat) == shy.state.view(seat)
        assert [e.seen_by(seat) for e in bold.events] == [e.seen_by(seat) for e in shy.events]
    assert bold.state.view(0).sealed == 3
    assert bold.view.needs_privacy()
    bold.play(Wager(1), "11 444  55 3")
    assert bold.heard(events.Revealed) == [events.Revealed((3, 1))]
    assert bold.state.to_act == 0


def test_2_a_standing_order_does_not_give_a_secret_choice_away():
    def first_to_be_asked(seats):
        match = new_match("duel", seats=seats, first="gambler", second="gambler")
        match.set_order(0, "plain_initiative", True)
        HotSeat(match).next_cue()
        return match.to_act

    assert first_to_be_asked(("human", "human")) == 0
    assert first_to_be_asked(("human", "veteran")) == 1


def test_2_a_lone_holder_of_luck_has_nothing_to_hide():
    bout = Bout(fighter(), fighter(luck=1))
    assert (bout.state.to_act, bout.view.needs_privacy()) == (1, False)
    assert bout.play(Wager(1), "44 12 6").state.first == 1


def test_3_a_stunned_gladiator_without_a_6_on_focus_cannot_act():
    bout = under_way(hammerer(), fighter(focus=3)).play(Attack("war_hammer"), "66 555")
    assert (bout.state.to_act, bout.second.stunned) == (0, True)


def test_3_any_6_on_focus_ends_the_stun_and_he_acts_at_once():
    bout = under_way(hammerer(), fighter(focus=3)).play(Attack("war_hammer"), "66 116")
    assert (bout.state.to_act, bout.second.stunned, bout.state.turn) == (1, False, 1)
    assert PUNCH in bout.legal


def test_4_the_worked_example_of_healing():
    bout = under_way(fighter(heal=6), own={"health": 20}).play(Heal(), "123456")
    assert (bout.first.health, bout.first.heal_dice, bout.state.to_act) == (26, 5, 1)
    bout.play(PUNCH, "1").play(Heal(), "11344")
    assert (bout.first.health, bout.first.heal_dice) == (26, 3)
    assert bout.play(PUNCH, "1").play(Heal(), "555").first.health == 29


def test_4_healing_stops_at_starting_health():
    bout = under_way(fighter(heal=2, health=1), own={"health": 52}).play(Heal(), "66")
    assert bout.first.health == 55


def test_4_he_may_heal_on_any_turn_even_unhurt():
    bout = under_way(fighter(heal=2)).play(Heal(), "61")
    assert (bout.first.health, bout.first.heal_dice) == (50, 1)


def test_4_with_no_heal_dice_left_he_cannot_heal():
    bout = under_way(fighter(heal=1, luck=1), own={"health": 9}).play(Heal(), "1").play(PUNCH, "1")
    assert not any(isinstance(action, Heal) for action in bout.legal)


@pytest.mark.parametrize(("luck", "left", "healed"), [("123", 0, 0), ("456", 3, 6), ("116", 1, 5)])
def test_5_luck_dice_in_a_heal_roll_are_kept_apart(luck, left, healed):
    bout = under_way(fighter(heal=2, luck=3), own={"health": 20}).play(Heal(3), "23" + luck)
    assert (bout.first.heal_dice, bout.first.luck, bout.first.health) == (2, left, 20 + healed)


def test_6_anyone_carries_15_lb_and_3_more_a_rank():
    assert [capacity(fighter(strength=rank)) for rank in (0, 1, 4)] == [15, 18, 27]
    assert load(fighter("war_hammer")) == 24
    assert why_refused(fighter("war_hammer", strength=3)) is None
    assert "3 lb over" in why_refused(fighter("war_hammer", strength=2))


def test_6_a_shield_leaves_10_lb_and_armour_weighs_nothing():
    bearer = fighter(shield=3, armour=4)
    assert capacity(bearer) - load(bearer) == 10


def test_6_armour_is_the_dearest_skill_to_train():
    firsts = {key: skill.costs[skill.free] for key, skill in catalogue().skills.items()}
    assert firsts.pop("armour") > max(firsts.values())


def test_7_each_6_of_the_two_free_retrieve_dice_picks_up_one_weapon():
    pile = Missile("javelin", 0)
    for faces, gained in (("55", 0), ("61", 1), ("66", 2)):
        bout = under_way(fighter("javelin"), own={"thrown": {"javelin": 3}})
        before = bout.state.ammunition(0, "javelin")
        bout.play(Retrieve(pile), faces)
        assert (bout.state.ammunition(0, "javelin") - before, bout.state.to_act) == (gained, 1)
    assert cost(fighter(retrieve=2)) == 0 < cost(fighter(retrieve=3))


@pytest.mark.parametrize(
    ("rival", "dice"),
    [({}, 4), ({"whiffed": True}, 5), (STUNNED, 7), (STUNNED | {"whiffed": True}, 8)],
)
def test_7_a_whiff_adds_one_retrieve_die_and_a_stun_three(rival, dice):
    bout = under_way(fighter("javelin", retrieve=4), None, {"thrown": {"javelin": 1}}, rival)
    bout.play(Retrieve(Missile("javelin", 0)), "1" * dice)


def test_7_only_the_last_attack_counts_as_a_whiff():
    fetch = Retrieve(Missile("javelin", 0))
    bout = under_way(fighter("javelin")).play(Attack("javelin"), "1")
    bout.play(PUNCH, "4").play(fetch, "111").play(PUNCH, "5").play(fetch, "11")


@pytest.mark.parametrize("weapon", ["boomerang", "combat_boomerang"])
@pytest.mark.parametrize(
    ("ranks", "rival", "catch", "saved"),
    [
        (4, {}, "16", True),
        (4, {}, "55", False),
        (2, {}, "", False),
        (2, {"whiffed": True}, "6", True),
        (2, STUNNED, "116", True),
    ],
)
def test_8_a_boomerang_that_whiffs_may_be_caught_with_two_dice_fewer(
    weapon, ranks, rival, catch, saved
):
    bout = under_way(fighter(weapon, retrieve=ranks), rival=rival).play(Attack(weapon), "4" + catch)
    assert bout.state.ammunition(0, weapon) == WEAPONS[weapon].ammunition - (not saved)
    assert bout.state.to_act == 1


@pytest.mark.parametrize(("weapon", "face"), [("boomerang", "5"), ("javelin", "1")])
def test_8_only_a_boomerang_is_caught_and_only_after_a_whiff(weapon, face):
    bout = under_way(fighter(weapon, retrieve=9)).play(Attack(weapon), face)
    assert len(bout.state.pieces(FLOOR)) == 1


def test_8_with_no_dice_left_luck_buys_no_catch():
    assert under_way(fighter("boomerang", luck=3)).play(Attack("boomerang"), "1").state.to_act == 1
    bout = under_way(fighter("boomerang", luck=3, retrieve=3)).play(Attack("boomerang"), "1")
    assert bout.play(Catch(1), "1 6").heard(events.Caught)


@pytest.mark.parametrize(("owner", "dice"), [(0, 4), (1, 2)])
def test_9_only_his_own_harpoons_get_two_more_dice(owner, dice):
    thrown = {"thrown": {"harpoon": 2}}
    bout = under_way(fighter("harpoon"), fighter("harpoon"), thrown, thrown)
    bout.play(Retrieve(Missile("harpoon", owner)), "6" + "1" * (dice - 1))
    assert [bout.state.missiles[piece].owner for piece in bout.state.pieces(0)] == [owner]


def test_10_a_signature_move_needs_a_stunned_rival_and_takes_no_luck():
    star = fighter(signature=3, luck=3)
    assert Signature() not in under_way(star).legal
    open_to_him = under_way(star, rival=STUNNED).legal
    assert [action for action in open_to_him if isinstance(action, Signature)] == [Signature()]
    assert under_way(star, rival=STUNNED).play(Signature(), "111").first.luck == 3


@pytest.mark.parametrize(
    ("faces", "damage"), [("6555", 0), ("6611", 25), ("6661", 50), ("6666", 75)]
)
def test_10_two_sixes_deal_25_unblocked_and_each_further_six_25_more(faces, damage):
    wall = fighter(defence=5, shield=5, armour=4, health=10, luck=3)
    bout = under_way(fighter(signature=4), wall, rival=STUNNED).play(Signature(), faces)
    assert (bout.second.wounds, bout.first.whiffed) == (damage, not damage)


def test_11_attack_dice_are_an_average_of_ranks_and_the_short_sword_is_of_class_b():
    bout = under_way(fighter("short_sword", attack=2, class_b=6, class_a=12))
    assert bout.play(Attack("short_sword"), "5111").second.wounds == SWORD.small
    assert SWORD.letter == "B"


def test_11_a_bout_tracks_health_luck_heal_dice_and_ammunition():
    bout = under_way(fighter("javelin", luck=2, heal=2)).play(Attack("javelin", 1), "4 1")
    own = bout.play(PUNCH, "6").play(Heal(), "12").state.view(api.PUBLIC).gladiators[0]
    assert (own.health, own.luck, own.heal_dice) == (48, 1, 1)
    assert bout.state.ammunition(0, "javelin") == WEAPONS["javelin"].ammunition - 1


def test_focus_may_take_luck():
    bout = under_way(hammerer(), fighter(focus=1, luck=2)).play(Attack("war_hammer"), "66")
    assert bout.play(Focus(2), "1 26").state.to_act == 1
    assert (bout.second.stunned, bout.second.luck) == (False, 1)
