"""The champions' verbs, and the rules that rewards change."""

import pytest

from game.rules.hexes import Hex
from game.rules.hunt import events, previews
from game.rules.hunt.foes import Aim
from game.rules.hunt.situation import Phase
from tests.rules.hunt.hunts import BITE, UNLUCKY, Hunt, blow


def hit(hunt, verb, beast=0):
    return hunt.play(f"{verb} at beast {beast}").play("boost 0", 6)


def test_a_push_takes_a_beast_straight_back_and_it_cannot_return_this_round():
    hunt = hit(Hunt.aimed(), "push")
    assert (hunt.beast.at, hunt.beast.health, hunt.champion.stamina) == (Hex(5, 4), 27, 8)
    assert hunt.end_turns().log[-2] == "The Wolf cannot move, and loses its Bite attack."
    assert not hunt.beast.held


def test_a_verb_that_misses_does_nothing_and_is_still_the_one_of_the_round():
    hunt = Hunt.aimed().play("push at beast 0").play("boost 0", 4)
    assert (hunt.beast.at, hunt.beast.health, hunt.beast.held) == (Hex(3, 4), 30, False)
    assert "net at beast 0" not in hunt.moves
    assert "net at beast 0" in hunt.finish_round().moves


def test_a_verb_staggers_like_any_move_and_needs_no_roll_against_the_staggered():
    hunt = Hunt.aimed([(2, 4), (4, 4)]).play("cover at beast 0").play("boost 1", 8)
    assert hunt.play("end turn").play("net at beast 0").beast.netted


@pytest.mark.parametrize(
    ("kind", "bulk", "rests", "health"),
    [("pillar", 0, 4, 23), ("fire", 0, 5, 22), ("pit", 1, 4, 19), ("pit", 0, 4, 0)],
)
def test_a_push_into_the_ground_hurts(kind, bulk, rests, health):
    hunt = hit(Hunt.aimed(bulk=bulk, ground={(5, 4): kind}), "push")
    assert (hunt.beast.at, hunt.beast.health) == (Hex(rests, 4), health)
    assert hunt.champion.dealt == 30 - health


def test_a_push_into_a_beast_hurts_both_and_into_an_ally_hurts_nobody():
    hunt = hit(Hunt.aimed(beasts=[(3, 4), (4, 4)]), "push")
    assert [(beast.at.q, beast.health) for beast in hunt.state.beasts] == [(3, 23), (4, 26)]
    hunt = hit(Hunt.aimed([(2, 4), (5, 4)]), "push")
    assert (hunt.beast.at.q, hunt.beast.health, hunt.state.champions[1].health) == (4, 27, 30)


@pytest.mark.parametrize(("verb", "to_hit"), [("push", 7), ("net", 7), ("bait", 5), ("vault", 5)])
def test_bulk_resists_only_a_push_and_a_net(verb, to_hit):
    assert hit(Hunt.aimed(bulk=2), verb).last(events.Struck).track.to_hit == to_hit


def test_a_netted_beast_stays_put_is_easier_to_stagger_and_bites_whoever_is_beside_it():
    hunt = hit(Hunt.aimed([(0, 4), (4, 4)]), "net").play("end turn")
    assert hunt.beast.health == 30
    assert hunt.play("single at beast 0").play("boost 0", 7).beast.staggered
    assert (hunt.end_turns(*UNLUCKY).beast.at, hunt.state.to_act) == (Hex(3, 4), 1)
    assert hunt.finish_round().beast.poise == 9


@pytest.mark.parametrize("verb", ["push", "net"])
def test_a_beast_that_cannot_move_loses_its_charge(verb):
    assert hit(Hunt.aimed(aim=Aim.LINE), verb).end_turns().state.round == 2


@pytest.mark.parametrize("aim", [Aim.QUARRY, Aim.FREE])
def test_a_baited_beast_leaves_the_ally_for_one_who_is_ready_for_it(aim):
    hunt = hit(Hunt.aimed([(2, 4), (6, 4)], aim=aim).play("end turn"), "bait")
    hunt.end_turns(*UNLUCKY).play("evade 1", 1)
    assert [champion.health for champion in hunt.state.champions] == [30, 30 - (6 - 1 - 3)]


def test_a_baited_charge_takes_a_new_line():
    hunt = hit(Hunt.aimed([(2, 4), (6, 4)], aim=Aim.LINE).play("end turn"), "bait")
    assert hunt.beast.line == tuple(Hex(q, 4) for q in (4, 5, 6, 7))


@pytest.mark.parametrize("aim", [Aim.LINE, Aim.QUARRY])
def test_a_bait_aims_no_beast_that_has_lost_its_attacks(aim):
    hunt = hit(Hunt.aimed([(2, 4), (6, 4)], aim=aim), "cover").play("end turn")
    assert (previews.lane(hit(hunt, "bait").state, hunt.beast), hunt.beast.quarry) == ((), None)


def test_a_vault_clears_a_pit_and_shakes_off_only_a_beast_that_hunts_him():
    hunt = hit(Hunt.aimed(blows=(BITE, BITE), ground={(4, 4): "pit"}), "vault")
    assert (hunt.champion.at, hunt.beast.blows, hunt.champion.maneuvered) == (Hex(6, 4), (), False)
    assert hit(Hunt.aimed([(0, 4), (2, 4)]).play("end turn"), "vault").beast.blows == (BITE,)


def test_a_vault_needs_somewhere_to_land():
    assert hit(Hunt.aimed(ground={(5, 4): "pillar"}), "vault").champion.at == Hex(4, 4)
    hunt = Hunt.aimed(ground={(4, 4): "pillar"})
    assert "vault at beast 0" not in hunt.moves
    card = hunt.champion.kit.technique("vault")
    assert "nowhere to land" in previews.why_not_attack(hunt.state, hunt.champion, card)


@pytest.mark.parametrize("blows", [(BITE,), (blow(4), BITE)])
def test_cover_costs_a_beast_its_first_attack_even_its_only_one(blows):
    assert hit(Hunt.aimed(blows=blows), "cover").beast.blows == blows[1:]


@pytest.mark.parametrize(("move", "health"), [("evade 6", 26), ("block", 28), ("evade 1", 30)])
def test_a_riposte_answers_an_evasion_and_spikes_a_block(move, health):
    hunt = Hunt.aimed().with_perks(riposte=4, spikes=2).end_turns(*UNLUCKY)
    assert hunt.play(move, 1).beast.health == health


def test_a_beast_that_dies_on_the_spikes_throws_no_more_dice():
    hunt = Hunt.aimed(blows=(blow(6, 6), BITE)).with_perks(spikes=30).end_turns(*UNLUCKY)
    assert hunt.play("block", 1).state.outcome.scores == (1, 0)
    hunt = Hunt.aimed(beasts=[(3, 4), (8, 4)], blows=(blow(6, 6), BITE)).with_perks(spikes=30)
    assert hunt.end_turns(*UNLUCKY).play("block", 1).state.round == 2


@pytest.mark.parametrize(("ally", "health"), [((4, 4), 24), ((5, 4), 26)])
def test_flanking_needs_an_ally_beside_the_beast(ally, health):
    assert hit(Hunt.aimed([(2, 4), ally]).with_perks(flanking=2), "single").beast.health == health


def test_an_execution_counts_only_once_the_beast_is_staggered():
    hunt = Hunt.aimed().with_perks(execution=3).play("pair at beast 0").play("boost 1", 8)
    assert hunt.beast.health == 30 - 4 - (5 + 3)


def test_a_kill_gives_back_no_more_than_he_has_lost():
    hunt = Hunt.aimed(beasts=[(3, 4), (8, 4)]).with_perks(second_wind=4, trophy=4)
    hunt.beast.health, hunt.champion.health = 1, 20
    assert (hit(hunt, "single").champion.stamina, hunt.champion.health) == (10, 24)


@pytest.mark.parametrize(("ally", "health"), [((1, 4), 29), ((0, 4), 27)])
def test_a_bodyguard_covers_the_ally_beside_him(ally, health):
    hunt = Hunt.aimed([(2, 4), ally]).with_perks(1, bodyguard=2).end_turns(*UNLUCKY)
    assert hunt.play("block", 1).champion.health == health


def test_perks_cheapen_a_maneuver_raise_the_boost_and_allow_a_second_verb():
    hunt = Hunt.aimed().with_perks(stride=2, boost=1, verbs=1)
    assert hunt.play("maneuver to 1,4").play("maneuver to 2,4").champion.stamina == 9
    assert hit(hunt, "net").play("bait at beast 0").moves[-1] == "boost 5"


def test_a_reprieve_saves_him_once():
    hunt = Hunt.aimed(blows=[blow(6, 6, damage=99)]).with_perks(reprieves=1).end_turns(*UNLUCKY)
    assert not previews.defence_preview(hunt.state, 0).fatal
    assert hunt.play("block", 1, *UNLUCKY).champion.health == 1
    assert hunt.state.phase is Phase.DEFENDING and previews.defence_preview(hunt.state, 0).fatal
    assert hunt.play("block", 1).state.outcome.scores == (0, 1)
