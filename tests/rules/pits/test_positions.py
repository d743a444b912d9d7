import pytest

from game import api
from tests.rules.pits.audit import account
from tests.rules.pits.table import Table, areas, gladiator, signs, suit


def alone(**fields):
    return {"gladiators": [fields]}


def test_a_position_sets_what_it_names_and_deals_the_rest():
    first = gladiator("C4", "ad KS", ["left leg"], ["neck", "head"], seen="b3")
    table = Table(first, cards={"b3": "10H"}, players=3, turn=2, round=9)
    assert (table.place_of(0), table.place_of(1)) == ("c4", "gate 2")
    assert signs(table[0].equipment) == {"AD", "KS"}
    assert (table[0].wounds, table[0].cover) == (areas("left leg"), areas("neck", "head"))
    assert (table.pile("b3", 0), table.pile("b3", 1)) == (["10H"], ["?"])
    assert (table.state.to_act, table.state.round) == (2, 9)
    account(table.state)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"gladiator": []}, "unknown field `gladiator`"),
        ({"round": 0}, ">= 1"),
        ({"round": 101}, "ends with round 100"),
        ({"turn": 2}, "only 2 seats"),
        ({"gladiators": [{}, {}, {}]}, "only 2 seats"),
        ({"gladiators": [{"at": "d4"}, {"at": "d4"}]}, "two gladiators stand on one space"),
        ({"cards": {"a1": "AD"}}, "no space 'a1'"),
        ({"cards": {"d4": "1D"}}, "no card '1D'"),
        ({"cards": {"gate 1": "AD"}}, "gates hold no cards"),
        ({"cards": {"d4": "AD"}, **alone(worn=["AD"])}, "AD is named twice"),
        (alone(worn="AD"), "Expected `array`"),
        (alone(worn=["AD", "AH"]), "slot for AH is already filled"),
        (alone(worn=suit("S").split()), "already won"),
        (alone(at="gate 2"), "only its owner"),
        (alone(wounds=["left leg"]), "unwounded"),
        (alone(at="d4", wounds=["knee"]), "no area 'knee'"),
        (alone(at="d4", wounds=["neck"]), "dead"),
        (alone(at="d4", wounds=["left leg", "right leg", "left arm", "right arm"]), "dead"),
        (alone(worn=["KS"], cover=["head", "chest"]), "connected group of exactly 2"),
        (alone(cover=["head"]), "no shield"),
        (alone(seen=["z9"]), "no space 'z9'"),
        (alone(seen=["gate 1"]), "gates hold no cards"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(api.SetupError, match=cause):
        api.start("pits", 2, api.SeededChance(0), position=position)
