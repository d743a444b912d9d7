"""Strike or dare, which is a house rule."""

from fractions import Fraction

import pytest

from game import api
from game.rules.dice import percent
from game.rules.duel import events, previews
from game.rules.duel.actions import Attack, Block, Dare, Retrieve, Strike
from game.rules.duel.situation import FLOOR, Missile, Phase
from tests.rules.duel.bouts import WEAPONS, Bout, daring, fighter

PUNCH = Attack("fists")
BOXER = fighter(attack=4)


def test_it_is_on_by_default_and_raises_health():
    tough = {"first": fighter(), "second": fighter(health=2)}
    assert [own.health for own in api.start("duel", **tough).gladiators] == [75, 87]
    assert [own.health for own in api.start("duel", dare="off", **tough).gladiators] == [50, 60]


def test_a_roll_that_scores_and_leaves_dice_asks_before_anything_is_blocked():
    bout = daring(BOXER, fighter(defence=2)).play(PUNCH, "6511")
    assert [str(action) for action in bout.legal] == ["strike", "dare"]
    assert (bout.view.seat, bout.view.blow.rest, bout.second.wounds) == (0, 2, 0)
    assert bout.play(Strike(), "61").second.wounds == 1


@pytest.mark.parametrize(("faces", "damage"), [("1234", 0), ("6655", 6)])
def test_a_roll_in_which_no_die_or_every_die_scores_asks_nothing(faces, damage):
    bout = daring(BOXER).play(PUNCH, faces)
    assert (bout.state.to_act, bout.second.wounds) == (1, damage)


def test_a_dare_keeps_the_scoring_dice_throws_the_rest_and_asks_again():
    bout = daring(BOXER).play(PUNCH, "6111").play(Dare(), "151").play(Dare(), "61")
    assert bout.log[-1] == "Ann dares, and now has 2 sixes and 1 five."
    assert bout.play(Strike()).second.wounds == 5


def test_a_dare_that_scores_with_its_last_die_strikes():
    assert daring(BOXER).play(PUNCH, "6661").play(Dare(), "5").second.wounds == 7


def test_a_dare_that_does_not_score_makes_the_whole_attack_a_whiff():
    bout = daring(BOXER, fighter("javelin", defence=3), rival={"thrown": {"javelin": 1}})
    bout.play(PUNCH, "6611").play(Dare(), "43")
    assert (bout.second.wounds, bout.first.whiffed, bout.state.blow) == (0, True, None)
    assert "Ann punches, dares 2 sixes on 2 dice and whiffs: no 5 or 6." in bout.log
    bout.play(Retrieve(Missile("javelin", 1)), "111")


def test_a_luck_die_is_lost_by_its_first_throw_only_and_is_thrown_again_even_so():
    bout = daring(fighter(attack=2, luck=3)).play(Attack("fists", 3), "61 146")
    assert bout.first.luck == 2
    rolled = bout.play(Dare(), "5 11").heard(events.Rolled)[-1]
    assert (rolled.faces, rolled.luck, bout.first.luck) == ((5,), (1, 1), 2)


def test_a_missile_is_spent_once_however_often_he_dares():
    bout = daring(fighter("javelin", attack=4, class_e=4)).play(Attack("javelin"), "6111")
    bout.play(Dare(), "611").play(Dare(), "61").play(Strike())
    assert (len(bout.state.pieces(FLOOR)), bout.second.wounds) == (1, 3 * WEAPONS["javelin"].large)


def test_a_boomerang_that_whiffs_by_a_dare_may_be_caught():
    bout = daring(fighter("boomerang", attack=2, class_e=2, retrieve=3))
    assert bout.play(Attack("boomerang"), "61").play(Dare(), "1 6").heard(events.Caught)


def test_the_defender_adds_luck_once_he_has_seen_the_whole_blow():
    bout = daring(BOXER, fighter(defence=1, luck=1)).play(PUNCH, "6111").play(Dare(), "611")
    assert bout.play(Strike()).state.phase is Phase.BLOCKING
    assert bout.play(Block(1), "1 6").second.wounds == 2


def test_each_choice_shows_its_damage_and_its_chance_to_whiff_stun_and_fell():
    view = daring(BOXER, rival={"health": 7}).play(PUNCH, "6661").view
    strike, dare = (previews.preview(view, 0, action) for action in (Strike(), Dare()))
    assert (strike.expected, strike.whiff, strike.stun, strike.fall) == (6, 0, 0, 0)
    assert (dare.expected, dare.whiff, dare.fall) == (2.5, Fraction(2, 3), Fraction(1, 3))


def test_the_default_pair_each_have_two_weapons_with_different_arts():
    state = api.start("duel")
    weapons = [WEAPONS[key] for own in state.gladiators for key in own.profile.build.weapons]
    assert len({state.arts[weapon.letter] for weapon in weapons}) == 4


def test_the_worked_example_of_the_rulebook():
    position = {"active": 0, "gladiators": [{"luck": 0}, {"luck": 0}]}
    bout = Bout("brute", "wall", position=position, dare=True).play(Attack("mace"), "64321")
    assert percent(previews.preview(bout.view, 0, Dare()).whiff) == "20%"
    bout.play(Dare(), "6521")
    assert percent(previews.preview(bout.view, 0, Dare()).whiff) == "44%"
    assert previews.unblocked(bout.view) == 14
    bout.play(Strike("open_guard"), "632")
    assert (bout.second.wounds, bout.second.stunned) == (6, False)
    bout.play(Attack("short_sword"), "55321").play(Dare(), "421")
    bout.play(Attack("mace"), "66311").play(Strike(), "11")
    assert (bout.first.wounds, bout.second.wounds, bout.second.stunned) == (0, 18, True)


def test_an_attack_shows_the_most_that_daring_can_make_of_it():
    """Two fists fell 2 health with a 6 or two 5s, or after a lone 5 by one dare in three."""
    view = daring(fighter(attack=2), rival={"health": 2}).view
    shown = previews.preview(view, 0, PUNCH)
    assert shown.fall == Fraction(12, 36)
    assert shown.dared.fall == pytest.approx(12 / 36 + 8 / 36 / 3)
    assert shown.dared.damage == pytest.approx(float(shown.expected))
