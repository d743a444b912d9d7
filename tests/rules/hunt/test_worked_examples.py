"""The published examples, with their dice."""

from game.rules.hexes import Hex
from game.rules.hunt import events, previews
from game.rules.hunt.forecast import forecast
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
        " The move comes first."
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


def test_the_rulebooks_own_example_of_a_shove():
    boar = {"foe": "boar", "at": [3, 2], "intent": "rip", "quarry": 0}
    champions = [{"at": [2, 1], "stamina": 0}, {"at": [1, 4]}]
    position = {"part": "champions", "champions": champions, "beasts": [boar]}
    hunt = Hunt.given(3, position=position).play("end turn").play("maneuver to 1,2")
    assert forecast(hunt.state).risks[0].most == 16
    assert previews.strike_preview(hunt.play("shove at beast 0").state, 3).hit == 0.75
    hunt.play("boost 3", 4)
    assert "lunge at beast 0" in hunt.moves
    assert hunt.play("end turn").log[-8:-1] == [
        "Shove: boost 3 and a roll of 4 make 7, enough for 6 to hit but not for poise 9.",
        "The Boar takes 2 damage past protection 1: 13 left.",
        "The Boar is pushed 1 hex, and cannot move this round.",
        "The Boar hits a pillar and takes 4 damage: 9 left.",
        "B keeps 5 stamina for defence.",
        "The Boar cannot move, and loses its Butt attack.",
        "The Boar cannot move, and loses its Rip attack.",
    ]
