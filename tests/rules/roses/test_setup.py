"""Faulty positions and faulty data are refused with their cause."""

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.rules.roses.kit import Kit, shipped_kit
from game.rules.roses.pieces import Aid, Card

KIT = shipped_kit()
AMAZON = {"star": "amazon"}


def against_amazon(**given):
    return {"fighters": [{"star": "flamma", **given}, AMAZON]}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"colour": 1}, "unknown field `colour`"),
        ({"players": [{}] * 3}, "only 2 seats"),
        ({"players": [{"school": "rome"}]}, "no school 'rome'"),
        ({"players": [{"school": "capua"}] * 2}, "no school 'capua'"),
        ({"players": [{"loan": 9}]}, "loans stop at 5"),
        ({"players": [{"wheel": [{"space": 1, "wedge": "gold"}] * 2}]}, "two wedges"),
        ({"programme": ["picnic"]}, "no event 'picnic'"),
        ({"programme": list(KIT.spectacles)}, "only 3 events"),
        ({"market": list(KIT.stars)}, "only 3 rows"),
        (against_amazon(bet="amazon"), "no betting"),
        ({"market": ["nero"]}, "no star 'nero'"),
        ({"decks": {"tarot": []}}, "no deck 'tarot'"),
        ({"decks": {"attack": ["parry"]}}, "no attack card 'parry'"),
        ({"order": [1, 0]}, "needs fighters"),
        ({"fighters": [AMAZON]}, "needs 2 fighters"),
        ({"fighters": [AMAZON, AMAZON]}, "no star 'amazon'"),
        ({**against_amazon(), "order": [0, 0]}, "each seat once"),
        (against_amazon(hand=[]), "length >= 1"),
        (against_amazon(hand=["attack"]), "no card 'attack'"),
        (against_amazon(hand=["salute"] * 9), "no effect card 'salute'"),
        (against_amazon(tactic="vestal"), "has no 'vestal'"),
        (against_amazon(sponsors=["parry"]), "no sponsor 'parry'"),
        (against_amazon(bet="priscus"), "not in this event"),
    ],
)
def test_a_faulty_position(position, cause):
    with pytest.raises(api.SetupError, match=f"^position: .*{cause}"):
        api.start("roses", position=position)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"card_list": KIT.card_list[1:]}, "names no card: 'cleave'"),
        ({"star_list": KIT.star_list * 2}, "is used twice"),
        ({"star_list": KIT.star_list[:5]}, "there are 5 stars, and a season needs 6"),
        ({"school_list": KIT.school_list[1:]}, "is in no deck: 'capua'"),
        ({"tactic_list": KIT.tactic_list[1:]}, "4 tactics of capua"),
    ],
)
def test_a_faulty_kit(change, fault):
    assert not list(KIT.faults())
    assert any(fault in each for each in replace(KIT, **change).faults())


@pytest.mark.parametrize(
    ("shape", "sound", "change", "cause"),
    [
        (Card, KIT.cards["bind"], {"texts": [[{"verb": "wound"}]]}, "has no rival"),
        (Card, KIT.cards["cleave"], {"texts": [[{"verb": "draw"}]]}, "names the category"),
        (Card, KIT.cards["cleave"], {"texts": [[{"verb": "stop"}]]}, "can stop a combat"),
        (Aid, KIT.aids["vestal"], {"moment": "turn"}, "needs the moment 'answering'"),
    ],
)
def test_a_text_that_could_not_be_carried_out(shape, sound, change, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert({**msgspec.to_builtins(sound), **change}, shape)


def test_the_kit_survives_being_saved():
    assert msgspec.json.decode(msgspec.json.encode(KIT, order="sorted"), type=Kit) == KIT
