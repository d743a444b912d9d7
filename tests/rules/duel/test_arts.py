"""The art of each weapon class. All are house rules."""

import pytest

from game import api
from game.rules.duel import events, forecasts, previews
from game.rules.duel.actions import Attack, Dare, Heal, Signature, Snatch, Strike
from game.rules.duel.catalogue import catalogue
from game.rules.duel.info import DUEL
from game.rules.duel.situation import FLOOR
from tests.rules.duel.bouts import WEAPONS, daring, fighter, under_way

PUNCH, CUT = Attack("fists"), Attack("sica")
SWORDSMAN = fighter("sica", attack=5, class_b=5, heal=1)
ARTS = {"dagger": "trip", "sica": "disarm", "mace": "open_guard"}
ARTS |= {"spear": "keep_at_bay", "javelin": "pin"}


def wielding(weapon, **ranks):
    """He attacks with three dice."""
    return fighter(weapon, attack=3, **{WEAPONS[weapon].skill: 3}, **ranks)


def after_art(weapon, rival=SWORDSMAN, block="", **ranks):
    bout = daring(wielding(weapon, **ranks), rival).play(Attack(weapon), "651")
    return bout.play(Strike(ARTS[weapon]), block)


def test_every_class_has_an_art_of_its_own():
    assert {WEAPONS[key].letter: art for key, art in ARTS.items()} == {
        letter: art.id for letter, art in catalogue().arts.items()
    }
    assert str(Strike("keep_at_bay")) == "strike and keep at bay"


@pytest.mark.parametrize(
    ("weapon", "damage"), [("dagger", 2), ("sica", 2), ("mace", 6), ("spear", 1), ("javelin", 7)]
)
def test_an_art_costs_its_die_and_this_blow_is_blocked_as_usual(weapon, damage):
    rival = fighter("sica", defence=1)
    bout = after_art(weapon, rival, "1" + "11" * (weapon == "sica"))
    assert (bout.second.wounds, bout.second.under.id) == (damage, ARTS[weapon])
    bout = after_art(weapon, rival, "6" + "11" * (weapon == "sica"))
    assert (bout.second.wounds, bout.second.under.id) == (0, ARTS[weapon])


def test_an_art_bought_with_the_only_scoring_die_is_no_whiff_and_meets_no_block():
    bout = daring(wielding("javelin"), fighter(defence=3, luck=3)).play(Attack("javelin"), "511")
    bout.play(Strike("pin"))
    assert (bout.first.whiffed, bout.state.active, len(bout.state.pieces(FLOOR))) == (False, 1, 1)
    assert "Ann throws a javelin, for its art alone." in bout.log


def test_an_art_is_still_offered_when_every_die_has_scored():
    bout = daring(wielding("dagger")).play(Attack("dagger"), "665")
    assert bout.legal == (Strike(), Strike("trip"))


@pytest.mark.parametrize(
    ("weapon", "faces", "rival", "reason"),
    [
        ("dagger", "551", {}, "It costs a 6."),
        ("javelin", "661", {}, "It costs a 5."),
        ("sica", "651", {}, "Your rival has no hand weapon to lose."),
        ("mace", "651", {}, "Your rival has no dice to block with."),
        ("spear", "651", {"under": "pin"}, "Your rival already suffers an art."),
    ],
)
def test_an_art_that_cannot_be_bought_keeps_its_place_and_says_why(weapon, faces, rival, reason):
    bout = daring(wielding(weapon), rival=rival).play(Attack(weapon), faces)
    assert bout.legal == (Strike(), Dare())
    assert [offer.why_not for offer in previews.offers(bout.view, 0)] == [None, None, reason]


def test_there_are_no_arts_without_daring():
    assert under_way(wielding("dagger")).play(Attack("dagger"), "655").state.to_act == 1


def test_a_trip_gives_the_next_attack_three_more_dice_and_no_later_one():
    bout = after_art("dagger").play(CUT, "11111").play(PUNCH, "111 111")
    bout.play(CUT, "11111").play(PUNCH, "111")


def test_a_trip_adds_no_die_to_a_signature_move_and_ends_with_any_action():
    bout = daring(fighter(signature=2), rival={"under": "trip", "stun": "fading"})
    assert bout.play(Signature(), "11").second.under is None


def test_an_open_guard_blocks_nothing_for_one_attack():
    bout = after_art("mace", fighter(defence=2), "11").play(PUNCH, "1")
    bout.play(PUNCH, "555")
    assert "Ann punches: 3 fives, no block with an open guard. 3 damage." in bout.log
    bout.play(PUNCH, "1").play(PUNCH, "555 11")


def test_at_bay_he_rolls_three_dice_fewer_but_at_least_one_unless_he_throws():
    after_art("spear").play(CUT, "11").play(PUNCH, "111").play(CUT, "11111")
    after_art("spear", fighter(attack=2)).play(PUNCH, "1")
    after_art("spear", wielding("javelin")).play(Attack("javelin"), "111")


def test_pinned_he_cannot_dare_for_one_turn_but_may_buy_an_art():
    assert after_art("javelin").play(PUNCH, "61111").first.wounds == 2
    bout = after_art("javelin", wielding("dagger")).play(Attack("dagger"), "611")
    assert bout.legal == (Strike(), Strike("trip"))
    assert Dare() in bout.play(Strike()).play(PUNCH, "111").play(PUNCH, "611").legal


def test_disarmed_he_takes_one_turn_without_his_best_hand_weapon():
    bout = after_art("sica", fighter("dagger", "mace", heal=1), "55")
    assert bout.legal == (Attack("dagger"), PUNCH, Heal())
    assert previews.why_not(bout.view, 1, Attack("mace")).startswith("Your mace lies on the sand")
    assert bout.play(Heal(), "2").log[-2] == "Bob takes up the mace again."
    assert Attack("mace") in bout.play(PUNCH, "111").legal


def test_a_6_on_his_retrieve_dice_snatches_the_weapon_up_in_time():
    bout = after_art("sica", fighter("mace", retrieve=4), "1116")
    assert (bout.state.to_act, bout.second.under, bout.legal[0]) == (1, None, Attack("mace"))


def test_luck_may_join_a_snatch_though_by_default_he_is_not_asked():
    bout = after_art("sica", fighter("mace", luck=1))
    assert {order.answer(bout.view) for order in DUEL.orders if order.default} == {None, Snatch()}
    assert bout.play(Snatch(1), "11 6").heard(events.SnatchTried)[0].snatched


@pytest.mark.parametrize("focus", ["6", "1"])
def test_an_art_waits_for_a_stunned_victim_to_act(focus):
    bout = daring(wielding("sica"), fighter("mace", focus=1)).play(CUT, "666")
    if focus == "6":
        bout.play(Strike("disarm"), "6 11")
    else:
        bout.play(Strike("disarm"), "1").play(CUT, "111 111")
    assert bout.legal == (PUNCH,)


@pytest.mark.parametrize(
    ("weapon", "rival", "words"),
    [
        ("dagger", SWORDSMAN, "Your next attack rolls 3 more dice: expect 8.6 damage from it, not"),
        ("sica", SWORDSMAN, "Your rival's sica falls, with a 69% chance to stay down for a turn"),
        ("spear", wielding("javelin"), "unless it is thrown, which changes nothing here."),
    ],
)
def test_a_preview_says_what_an_art_does_here(weapon, rival, words):
    view = daring(wielding(weapon), rival).play(Attack(weapon), "651").view
    assert words in previews.preview(view, 0, Strike(ARTS[weapon])).notes[0]


@pytest.mark.parametrize(
    ("build", "own", "faces", "why"),
    [
        (fighter("sica"), {"under": "disarm"}, "1", "while disarmed"),
        (fighter("harpoon"), {"thrown": {"harpoon": 2}}, "1", "for want of a weapon"),
        (fighter("sica", attack=4), {}, "1111", "to roll 4 dice instead of 2"),
    ],
)
def test_the_log_says_why_one_who_brought_a_weapon_punches(build, own, faces, why):
    bout = daring(fighter(), build, rival=own).play(PUNCH, "1" + "111" * ("under" in own))
    assert f"Bob punches {why} and whiffs: no 5 or 6." in bout.play(PUNCH, faces).log


@pytest.mark.parametrize(
    ("art", "dare", "fault"),
    [
        ("kick", True, "no art 'kick'; the arts are trip, "),
        ("trip", False, "arts need the option dare"),
        ("open_guard", True, "seat 0 has nothing to lose to 'open_guard'"),
    ],
)
def test_an_impossible_art_in_a_position_is_refused(art, dare, fault):
    with pytest.raises(api.SetupError, match=fault):
        api.start("duel", dare=dare, position={"active": 1, "gladiators": [{"under": art}]})


def test_an_arts_preview_counts_the_dice_that_a_trip_has_given_the_rival():
    def threat(**own):
        view = daring(wielding("sica"), SWORDSMAN, own=own).play(CUT, "651").view
        return forecasts.art_effect(view, 0, catalogue().arts["B"])

    tripped, upright = threat(under="trip"), threat()
    assert tripped.before > upright.before
    assert tripped.after > upright.after
