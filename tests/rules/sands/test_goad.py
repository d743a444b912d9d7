"""The referee goads a gladiator who does not attack."""

from msgspec.structs import replace

from game.rules.sands import events
from game.rules.sands.actions import Follow, Relent
from game.rules.sands.deeds import Deed
from game.rules.sands.numbers import Numbers
from game.rules.sands.situation import Phase
from tests.rules.sands.bouts import SWORDS, Bout, fighter

TURN = "3333 3333 444 111"
"""Four Swords each, and the first holds the advantage."""


def goads(strikes_in, turns, released=False):
    """The turns in which each was goaded. Only the first ever attacks."""
    position = {"gladiators": [{"at": (1, 4)}, {"at": (2, 4)}]}
    bout = Bout(fighter(), fighter(), TURN, position=position)
    if released:
        old = {key: getattr(bout.state.numbers, key) for key in Numbers.__struct_fields__}
        bout.state.numbers = Numbers(**{key: old[key] for key in old if "goad" not in key})
        bout.state.gladiators = [replace(each, idle_turns=0) for each in bout.state.gladiators]
    found = [[], []]
    for turn in range(1, turns + 1):
        due = [bout.state.goad_due(seat) for seat in (0, 1)]
        if turn in strikes_in:
            bout.strike("111 11111").play(Follow())
            due[0] = 0
        while bout.state.turn == turn:
            if bout.state.phase is Phase.PRESSING:
                bout.play(Relent())
            last = len(bout.first.dice + bout.second.dice) == 1
            bout.do(Deed.NO_ACTION, SWORDS, faces=TURN * last)
        goaded = [
            each for each in bout.heard(events.FatigueChanged) if each.cause is events.Cause.GOAD
        ]
        assert [sum(each.change for each in goaded if each.seat == seat) for seat in (0, 1)] == due
        bout.events.clear()
        for each in goaded:
            found[each.seat].append(turn)
    return found, bout


def test_from_the_second_turn_on_end_without_an_attack_each_adds_two_fatigue():
    found, bout = goads(strikes_in=[2], turns=4)
    assert found == [[4], [2, 3, 4]]
    assert (bout.first.fatigue, bout.second.fatigue) == (4 + 2, 4 + 6)
    said = "Second has not attacked for 2 turns, and the referee goads him: he gains 2 fatigue."
    assert said in bout.log


def test_a_bout_saved_without_the_goad_neither_goads_nor_counts():
    found, bout = goads(strikes_in=[], turns=3, released=True)
    assert (found, bout.first.idle_turns, bout.first.fatigue) == ([[], []], 0, 3)
