"""How the Veteran's bouts go, and the measure of it."""

import itertools
from collections import Counter

import pytest

from build_scripts.sparring.sands import stall
from build_scripts.watch_sands import Telling, Watched, watch
from game import api
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.rules.sands.actions import MoveTo
from game.rules.sands.deeds import Deed
from tests.rules.sands.bouts import FOOT, SWORDS, declare, facing_off, fighter

FIELD = ("verus", "priscus", "astyanax", "kalendio", "flamma", "pardus")
ADVANCED = (Deed.OFFHAND_STRIKE, Deed.AIMED_STRIKE, Deed.FEINT, Deed.SHIELD_CHARGE)
STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)


def test_no_advanced_attack_is_half_of_them_and_the_ground_tells(sample):
    pairs = itertools.cycle(itertools.permutations(FIELD, 2))
    bouts = [
        watch(prepare("sands", 2, {"first": first, "second": second}), (veteran, veteran), seed)
        for seed, (first, second) in zip(range(sample(60, 900)), pairs, strict=False)
    ]
    chosen = sum((each for bout in bouts for each in bout.chosen), Counter())
    counts = [chosen[deed] for deed in ADVANCED]
    assert 0 < min(counts) <= max(counts) <= sum(counts) / 2
    assert sum(bool(bout.told) for bout in bouts) >= len(bouts) / 3


def test_one_who_never_attacks_does_not_outlast_him(sample):
    stout = fighter("provocator", "tireless", skill=4, stamina=5, speed=2, strength=2)
    opening, bouts = prepare("sands", 2, {"first": stout, "second": "verus"}), sample(20, 300)
    ends = [watch(opening, (stall, veteran), seed).state for seed in range(bouts)]
    assert sum(end.outcome.scores[0] for end in ends) <= 0.35 * bouts


@pytest.mark.parametrize(
    ("target", "rival", "cornered", "told"),
    [
        ("titus", {}, False, set()),
        ("titus", {"facing": 0}, False, {Telling.FLANK}),
        ("kalendio", {"facing": 0}, False, set()),
        ("titus", {}, True, {Telling.CORNERED}),
        (fighter("retiarius", skill=2), {"fatigue": 6}, True, set()),
    ],
    ids=["nothing", "flank", "no shield to flank", "cornered", "no die to lose"],
)
def test_the_ground_tells_only_where_it_changes_a_roll(target, rival, cornered, told):
    state = facing_off(fighter(), target, rival=rival).state
    state.rival.cornered, watched = cornered, Watched(state)
    state.apply(STRIKE, api.SeededChance(0), watched.hear)
    assert watched.told == told


def test_he_evades_to_where_he_has_room():
    bout = facing_off(fighter(), "titus", own={"at": (5, 2)}, rival={"at": (5, 1), "dice": (FOOT,)})
    bout.play(STRIKE).play(declare(Deed.EVADE, FOOT), "111 111111")
    assert len(bout.cells()) == 3
    assert api.make_bot("sands", "veteran").choose(bout.view) == MoveTo(bout.hex(6, 1))
