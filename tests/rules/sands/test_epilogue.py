"""What the result says of each way to end a bout."""

import pytest

from game import api
from game.rules.sands.deeds import Deed
from game.rules.sands.epilogue import account, epilogue
from tests.rules.sands.bouts import FOOT, facing_off

ASKED = "With 0 favour, the plea for life was refused."
LAST_DIE = {"dice": (FOOT,)}


def told(bout):
    return epilogue(bout.state.view(api.PUBLIC))


def test_wounds_and_the_crowds_verdict():
    bout = facing_off("titus", "titus", rival={"wounds": {"torso": 3, "left leg": 1}, "favour": 1})
    assert told(bout) == ""
    bout.strike("611 11111 34 6111 666 66")
    assert told(bout) == (
        "{1} fell with 4 wounds to the torso. With 1 favour, the plea for life was granted."
    )
    assert account(bout.state, 1) == "Wounds: torso 4, left leg 1."
    assert account(bout.state, 0) == "Not a scratch."


def test_a_death_has_no_verdict():
    bout = facing_off("titus", "titus", rival={"wounds": {"torso": 3}}).strike("611 11111 34 6666")
    assert told(bout).endswith("Death came before the crowd could speak.")


def test_a_yield_a_collapse_and_a_concession():
    bout = facing_off("titus", "titus", own={"fatigue": 6}).do(Deed.YIELD, faces="6")
    assert told(bout) == f"{{0}} raised a finger and yielded. {ASKED}"
    bout = facing_off("titus", "titus", own=LAST_DIE | {"fatigue": 11})
    bout.do(Deed.NO_ACTION, FOOT, faces="6")
    assert told(bout) == f"{{0}} collapsed with 12 fatigue. {ASKED}"
    bout = facing_off()
    bout.state.concede(0, api.SeededChance(0))
    assert told(bout) == "{0} conceded, and left the sand to {1}."


@pytest.mark.parametrize(
    ("turn", "fatigue", "favour", "faces", "words"),
    [
        (12, 0, 2, "", "Both still stood after turn 12. {1} lost on favour, 0 to 2."),
        (12, 0, 0, "", "Both still stood after turn 12. With 0 favour each, it was a draw."),
        (3, 11, 2, "6", f"Both collapsed. {{1}} lost on favour, 0 to 2. {ASKED}"),
        (3, 11, 0, "", "Both collapsed. With 0 favour each, it was a draw."),
    ],
)
def test_favour_decides_where_neither_is_beaten_alone(turn, fatigue, favour, faces, words):
    tired = {"fatigue": fatigue}
    own = LAST_DIE | tired | {"favour": favour}
    bout = facing_off("titus", "titus", own=own, rival=tired, turn=turn)
    assert told(bout.do(Deed.NO_ACTION, FOOT, faces=faces)) == words
