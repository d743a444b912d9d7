"""The crowd's disfavour for failing to close. Marcus starts each of these with one favour."""

import shutil
from pathlib import Path

import pytest

from game import api
from game.ai.sands.advice import advise
from game.ai.sands.footwork import best_step
from game.ai.sands.worth import FAVOUR
from game.match.loading import load_match
from game.rules.hexes import distance
from game.rules.sands import events, previews
from game.rules.sands.actions import MoveTo
from game.rules.sands.deeds import Deed
from tests.rules.sands.bouts import FOOT, LAUREL, SKULL, facing_off

RELEASED = Path(__file__).parents[2] / "fixtures" / "match-format-1-sands-free-lulls.json"
DICE = (SKULL, FOOT, FOOT, FOOT, LAUREL)


def apart(**own):
    """With one hex between them."""
    return facing_off(own={"at": (3, 4), "dice": DICE} | own)


@pytest.mark.parametrize(
    ("cell", "favour", "fatigue", "cost"),
    [
        ((4, 4), 1, 0, ""),
        ((3, 3), 0, 0, "Failing to close costs one favour."),
        ((2, 4), 0, 1, "Giving ground costs one fatigue and one favour."),
    ],
    ids=["nearer", "as far", "farther"],
)
def test_a_step_costs_what_its_preview_says(cell, favour, fatigue, cost):
    bout = apart().do(Deed.STEP, SKULL)
    assert previews.routes(bout.view)[bout.hex(*cell)].cost == cost
    assert ("for one favour" in advise(bout.view, MoveTo(bout.hex(*cell)))) == bool(cost)
    bout.go(*cell)
    assert (bout.first.favour, bout.first.fatigue) == (favour, fatigue)


def test_a_step_that_comes_nearer_is_free_without_engaging():
    assert apart(at=(0, 4)).do(Deed.STEP, SKULL).go(1).first.favour == 1


def test_circling_an_engaged_rival_is_free():
    assert facing_off(own={"dice": DICE}).do(Deed.STEP, SKULL).go(4, 3).first.favour == 1


def test_going_round_a_pillar_is_closing():
    arena = api.start("sands", map="pillars").arena
    pillar = min(arena.pillars)
    own, rival = next(
        (a, b)
        for a in sorted(arena.sand)
        for b in sorted(arena.sand)
        if distance(a, pillar) == distance(b, pillar) == 1
        and (a.q + b.q, a.r + b.r) == (2 * pillar.q, 2 * pillar.r)
    )
    cell = arena.layout.cell_of
    bout = facing_off(own={"at": cell(own), "dice": DICE}, rival={"at": cell(rival)}, map="pillars")
    beside = next(
        place for place in arena.sand if distance(place, own) == 1 == distance(place, pillar)
    )
    assert distance(beside, rival) == distance(own, rival)
    assert bout.do(Deed.STEP, SKULL).go(*cell(beside)).first.favour == 1


@pytest.mark.parametrize(
    ("deed", "payment", "own", "favour"),
    [
        (Deed.NO_ACTION, [SKULL], {}, 0),
        (Deed.CATCH_BREATH, [FOOT, LAUREL], {"fatigue": 1}, 0),
        (Deed.PLAY_TO_CROWD, [LAUREL], {}, 2),
        (Deed.STAND_UP, [FOOT], {"prone": True}, 1),
        (Deed.PICK_UP, [FOOT], {"disarmed": True}, 1),
    ],
)
def test_waiting_apart_loses_a_favour_but_recovering_does_not(deed, payment, own, favour):
    assert apart(**own).do(deed, *payment).first.favour == favour


def test_the_veteran_counts_the_favour():
    """A spearman who is at the length of his spear already gains nothing by a Step."""
    bout = facing_off("astyanax", own={"at": (3, 4), "dice": DICE}, rival={"facing": 0})
    assert best_step(bout.view)[0] == pytest.approx(-FAVOUR)


def test_a_bout_saved_when_only_no_action_was_a_lull_replays_from_its_first_move(tmp_path):
    match = load_match(Path(shutil.copy(RELEASED, tmp_path))).match
    assert (match.origin.steps, match.view_after(0, api.OPEN).decision) == (1, 0)
    seen = [match.beat(index, api.OPEN).event for index in range(match.beats)]
    deeds = [event.deed for event in seen if isinstance(event, events.Declared)]
    assert deeds == [Deed.STEP, Deed.CATCH_BREATH]
    assert match.view(api.OPEN).gap == 2
    assert match.outcome.carried[0]["favour"] == 1
