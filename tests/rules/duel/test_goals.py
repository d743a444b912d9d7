"""The other ways to win, which a position may give."""

import pytest

from game import api
from game.rules.duel import previews
from game.rules.duel.actions import Attack, Block, Signature, Strike
from game.rules.duel.info import DUEL
from tests.rules.duel.bouts import daring, fighter, hammerer, under_way

CUT, PUNCH = Attack("sica"), Attack("fists")
SWORDSMAN = fighter("sica", attack=2, class_b=2)
TWO_OF_SEVEN = {"goal": {"aim": "blows", "count": 2, "least": 7}}


def test_only_blows_of_the_stated_damage_count_and_the_last_of_them_wins():
    bout = under_way(SWORDSMAN, own=TWO_OF_SEVEN).play(CUT, "61").play(PUNCH, "1")
    assert bout.first.tally == 0
    bout.play(CUT, "65")
    assert bout.log[-1] == "That counts for Ann: 1 of 2."
    bout.play(PUNCH, "1").play(CUT, "65")
    assert bout.log[-1] == "Ann wins by the count of blows."
    assert (bout.state.outcome.scores, bout.second.health) == ((1, 0), 31)


def test_a_blow_counts_by_what_armour_lets_through():
    assert under_way(SWORDSMAN, fighter(armour=1), TWO_OF_SEVEN).play(CUT, "65").first.tally == 0


def test_a_signature_move_counts_as_a_blow():
    bout = under_way(hammerer(signature=2), own=TWO_OF_SEVEN, rival={"stun": "fading"})
    assert bout.play(Signature(), "66").first.tally == 1


def test_a_goal_of_arts_counts_arts_and_no_damage():
    def after(strike):
        bout = daring(SWORDSMAN, SWORDSMAN, {"goal": {"aim": "arts", "count": 3}, "tally": 2})
        return bout.play(CUT, "65").play(strike).state.outcome

    assert after(Strike()) is None
    assert after(Strike("disarm")).reason == "the count of arts"


def test_one_who_has_only_to_last_wins_at_the_limit_however_wounded_but_can_still_fall():
    def scores(face):
        own = {"goal": {"aim": "survival"}, "health": 2}
        bout = under_way(fighter(), own=own, turn_limit=1)
        return bout.play(PUNCH, "1").play(PUNCH, face).state.outcome.scores

    assert (scores("5"), scores("6")) == ((1, 0), (0, 1))


def test_a_card_gives_the_chance_that_a_blow_counts():
    view = under_way(SWORDSMAN, own=TWO_OF_SEVEN).view
    assert previews.preview(view, 0, CUT).counts * 36 == 3


def test_a_light_blow_that_would_count_is_not_blocked_by_a_standing_order():
    def answer(own):
        view = under_way(SWORDSMAN, fighter(defence=1, luck=1), own).play(CUT, "65").view
        return next(order for order in DUEL.orders if order.key == "light_blows").answer(view)

    assert (answer({}), answer(TWO_OF_SEVEN)) == (Block(), None)


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"tally": 1}, "no goal that a tally of 1"),
        (TWO_OF_SEVEN | {"tally": 2}, "no goal that a tally of 2"),
        ({"goal": {"aim": "arts"}}, "needs the option dare"),
        ({"goal": {"aim": "glory"}}, "glory"),
    ],
)
def test_a_goal_that_makes_no_sense_is_refused(given, complaint):
    with pytest.raises(api.SetupError, match=complaint):
        under_way(SWORDSMAN, own=given)
