"""The published examples, with their dice."""

from game.rules.hexes import Hex
from game.rules.hunt import events
from game.rules.hunt.track import AttackTrack, Result
from tests.rules.hunt.hunts import BITE, UNLUCKY, Hunt


def test_boost_3_and_a_roll_of_4_hit_without_a_stagger():
    hunt = Hunt.staged().play("pair at beast 0").play("boost 3", 4)
    struck = hunt.last(events.Struck)
    assert struck.track == AttackTrack(to_hit=6, poise=9, boost=3)
    assert (struck.track.space(4), struck.result) == (7, Result.HIT)
    assert (hunt.beast.health, hunt.beast.staggered) == (26, False)


def test_the_second_move_makes_9_against_poise_8_and_staggers():
    hunt = Hunt.staged().play("pair at beast 0").play("boost 3", 4).play("boost 4", 5)
    struck = hunt.last(events.Struck)
    assert struck.track == AttackTrack(to_hit=7, poise=8, boost=4)
    assert (struck.track.space(5), struck.result) == (9, Result.STAGGER)
    assert (hunt.beast.health, hunt.beast.staggered, hunt.champion.stamina) == (21, True, 0)


def test_four_stamina_on_a_d6_evade_a_4_and_give_a_free_maneuver():
    hunt = Hunt.attacked(BITE, BITE).play("evade 4", 4)
    assert list(hunt.last(events.Defended).track.safe_zone) == [3, 4, 5, 6]
    assert (hunt.champion.health, hunt.champion.stamina, hunt.champion.poise) == (30, 6, 7)
    hunt.play("maneuver to -2,4")
    assert (hunt.champion.at, hunt.champion.stamina) == (Hex(-2, 4), 6)
    assert events.ChampionStaggered not in hunt.kinds


def test_a_hit_takes_poise_from_7_to_6_so_that_a_6_staggers_next():
    hunt = Hunt.attacked(BITE, BITE).play("evade 1", 2)
    assert hunt.champion.poise == 6
    hunt.play("target seat 0", *UNLUCKY).play("block", 6)
    assert events.ChampionStaggered in hunt.kinds


def test_a_6_against_poise_4_both_evades_and_staggers_with_the_maneuver_first():
    hunt = Hunt.attacked(BITE, BITE, poise=4).play("evade 4", 6)
    assert (hunt.champion.health, hunt.champion.staggered) == (30, False)
    assert hunt.log[-1] == (
        "A spends 4 to make 3–6 safe, and rolls 6: evaded, yet it reaches poise 4."
        " He moves, then staggers."
    )
    hunt.play("maneuver to 3,3")
    assert hunt.kinds[-3:] == [events.Defended, events.ChampionMoved, events.ChampionStaggered]
    assert (hunt.champion.at, hunt.champion.health, hunt.champion.poise) == (Hex(3, 3), 30, 4)
    assert hunt.champion.staggered


def test_a_block_at_poise_6_with_a_roll_of_3_is_a_lessened_hit_and_no_stagger():
    hunt = Hunt.attacked(BITE, BITE, poise=6, stamina=0)
    assert hunt.moves == ["block"]
    hunt.play("block", 3)
    assert (hunt.champion.health, hunt.champion.staggered) == (30 - (6 - 1 - 2), False)
