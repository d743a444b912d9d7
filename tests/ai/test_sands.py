import pytest

from game import api
from game.match.launch import prepare
from game.match.simulate import Batch, Tally
from game.rules.hexes import distance
from game.rules.sands.actions import Aim, Follow, KeepRoll, MoveTo, Relent, Reroll
from game.rules.sands.body import Area
from game.rules.sands.builds import ready_gladiators
from game.rules.sands.deeds import Deed
from tests.rules.sands.bouts import BOTH, FOOT, SKULL, SWORDS, Bout, declare, facing_off, fighter

STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)


def veterans_choice(bout):
    return api.make_bot("sands", "veteran").choose(bout.view)


@pytest.mark.parametrize("level", ["novice", "veteran"])
@pytest.mark.parametrize("gladiator", ready_gladiators())
def test_a_choice_is_legal_and_depends_only_on_view_and_seed(level, gladiator, sample):
    for seed in range(sample(2, 20)):
        chance, bots = api.SeededChance(seed), [api.make_bot("sands", x) for x in (level, "random")]
        state = api.start("sands", chance=chance, first=gladiator, second="kalendio", map="pillars")
        while (seat := state.to_act) is not None:
            view = state.view(seat)
            action = bots[seat].choose(view)
            assert action in state.legal_actions()
            assert (action, view) == (bots[seat].choose(view), state.view(seat))
            state.apply(action, chance)


def test_the_veteran_beats_the_novice(sample):
    wins, games = 0, sample(40, 400)
    for seed, gladiator in enumerate(ready_gladiators()):
        opening = prepare("sands", 2, {"first": gladiator, "second": gladiator})
        tally = Tally(Batch("sands", opening, ("veteran", "novice"), games, seed))
        for outcome in tally.batch.outcomes(1):
            tally.add(outcome)
        wins += tally.wins[0]
    assert wins / games / len(ready_gladiators()) > sample(0.58, 0.62)


@pytest.mark.parametrize(
    ("armatura", "deed"), [("hoplomachus", Deed.LUNGE), ("retiarius", Deed.CAST_NET)]
)
def test_he_uses_his_classs_weapon(armatura, deed):
    assert veterans_choice(facing_off(fighter(armatura), rival={"at": (6, 4)})).deed is deed


@pytest.mark.parametrize(
    ("pair", "dice", "rival", "deed"),
    [
        (("verus", "priscus"), (BOTH, SWORDS, SWORDS, SWORDS), {}, Deed.SHIELD_CHARGE),
        (("flamma", "verus"), (BOTH, BOTH), {}, Deed.OFFHAND_STRIKE),
        (("priscus", "verus"), (BOTH,), {}, Deed.FEINT),
        (("priscus", "verus"), (BOTH,), {"facing": 0}, Deed.AIMED_STRIKE),
    ],
    ids=["blows to follow", "a better blow to follow", "a closed guard", "an open flank"],
)
def test_each_advanced_attack_has_its_moment(pair, dice, rival, deed):
    assert veterans_choice(facing_off(*pair, own={"dice": dice}, rival=rival)).deed is deed


def test_he_stands_up_before_a_rival_with_blows_left():
    own, rival = {"dice": (FOOT, SWORDS), "prone": True}, {"dice": (SWORDS, SWORDS)}
    bout = facing_off("priscus", "verus", own=own, rival=rival)
    assert veterans_choice(bout).deed is Deed.STAND_UP


def test_with_no_shield_on_either_side_he_counters_rather_than_save_the_die():
    def defence(attacker):
        bout = facing_off(attacker, "kalendio", rival={"dice": (BOTH,)})
        return veterans_choice(bout.play(STRIKE)).deed

    assert (defence("kalendio"), defence("titus")) == (Deed.COUNTER, Deed.STANDARD_DEFENCE)


def test_he_presses_a_spent_rival_but_keeps_his_foot_against_a_dangerous_one():
    def after_a_blow(rivals_dice):
        own = {"dice": (FOOT, SWORDS, SWORDS), "wounds": {"torso": 3}, "fatigue": 6}
        bout = facing_off(fighter("secutor"), "titus", own=own, rival={"dice": rivals_dice})
        return veterans_choice(bout.strike("111 11111").play(Follow()))

    assert after_a_blow(()) == declare(Deed.BASIC_ATTACK, FOOT, SWORDS)
    assert after_a_blow((SWORDS, SWORDS)) == Relent()


def test_he_aims_where_one_wound_ends_it():
    bout = facing_off(own={"dice": (BOTH,)}, rival={"wounds": {"head": 3}})
    assert veterans_choice(bout.do(Deed.AIMED_STRIKE, BOTH)) == Aim(Area.HEAD)


def test_he_keeps_unlucky_for_a_roll_that_he_is_losing():
    assert veterans_choice(facing_off().play(STRIKE, "444 44111")) == Reroll(0)
    assert veterans_choice(facing_off().play(STRIKE, "411 44111")) == KeepRoll()


def on_terms(own, rival, turn=1, first="marcus", **terms):
    position = {"gladiators": [own, rival], "advantage": 0, "turn": turn}
    return Bout(first, position=position | {"terms": {"turns": 4} | terms})


@pytest.mark.parametrize("level", ["veteran", "champion"])
class TestBothUnderstandTheGoal:
    def choices(self, bout, level):
        bot = api.make_bot("sands", level)
        first = bot.choose(bout.view)
        return first, bot.choose(bout.play(first).view) if first.deed is Deed.STEP else None

    def test_he_walks_onto_an_empty_mark(self, level):
        own, rival = {"at": (4, 4), "dice": (SKULL,)}, {"at": (8, 4)}
        bout = on_terms(own, rival, goal="mark", mark=(3, 2), target=2)
        assert self.choices(bout, level)[1] == MoveTo(bout.hex(3, 2))

    def test_he_bows_for_the_favour_that_wins_rather_than_lunge(self, level):
        own, rival = {"at": (4, 4), "dice": (BOTH,), "favour": 5}, {"at": (6, 4), "favour": 5}
        bout = on_terms(own, rival, first="astyanax", target=6)
        assert api.make_bot("sands", level).choose(bout.view).deed is Deed.PLAY_TO_CROWD

    def test_he_stays_out_of_reach_when_he_has_only_to_last(self, level):
        own, rival = {"at": (2, 4), "dice": (FOOT, SWORDS)}, {"at": (5, 4), "dice": (SWORDS,) * 2}
        bout = on_terms(own, rival, turn=4, goal="survival")
        first, move = self.choices(bout, level)
        assert first.deed is not Deed.STEP_ATTACK
        assert move is None or distance(move.place, bout.second.at) > 1
