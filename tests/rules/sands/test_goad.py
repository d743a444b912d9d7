"""The referee goads a gladiator who does not attack."""

import shutil
from pathlib import Path

from game import api
from game.match.loading import load_match
from game.rules.sands import events
from game.rules.sands.actions import Follow, Relent
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase
from tests.rules.sands.bouts import SWORDS, Bout, fighter

RELEASED = Path(__file__).parents[2] / "fixtures" / "match-format-1-sands-no-goad.json"
TURN = "3333 3333 444 111"
"""Four Swords each, and the first holds the advantage."""


def goads(strikes_in, turns):
    """The turns in which each was goaded. Only the first ever attacks."""
    position = {"gladiators": [{"at": (1, 4)}, {"at": (2, 4)}]}
    bout = Bout(fighter(), fighter(), TURN, position=position)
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
    said = "Second has not attacked for 2 turns, and is goaded by the referee for 2 fatigue."
    assert said in bout.log


def test_a_released_bout_replays_whole_with_no_goad_and_its_own_advanced_attacks(tmp_path):
    """It lasts into a third turn, and the second gladiator never attacks."""
    match = load_match(Path(shutil.copy(RELEASED, tmp_path))).match
    assert (match.origin.steps, match.outcome.rounds) == (1, 3)
    seen = [match.beat(index, api.OPEN).event for index in range(match.beats)]
    assert {event.seat for event in seen if isinstance(event, events.AttackBegan)} == {0}
    assert not [event for event in seen if getattr(event, "cause", None) is events.Cause.GOAD]
    parts = {
        (event.purpose, *part)
        for event in seen
        if isinstance(event, events.Rolled) and event.pool
        for part in event.pool.parts
        if part[0] in ("Feint", "Aimed Strike")
    }
    assert parts == {
        ("Defence", "Feint", -2),
        ("Damage", "Feint", -1),
        ("Attack", "Aimed Strike", -1),
    }
