"""The opponents of The Duel, and their advice."""

import pytest

from game import api
from game.ai.duel import LEVELS, advise
from game.match.launch import prepare
from game.match.simulate import Batch, Tally
from game.rules.duel.actions import Attack, Block, Focus, Heal, Retrieve, Signature, Strike, luck_in
from game.rules.duel.builds import ready_gladiators
from game.rules.duel.events import Purpose, Rolled
from game.rules.duel.situation import Missile
from game.rules.log_text import phrases
from tests.rules.duel.bouts import daring, fighter, hammerer, under_way

thinkers = pytest.mark.parametrize("level", ["veteran", "champion"])

SWORDSMAN = fighter("short_sword", attack=5, class_b=5, defence=2)
ALL_ROUNDER = fighter(
    "combat_boomerang",
    "harpoon",
    "sica",
    attack=4,
    class_b=4,
    class_e=4,
    defence=3,
    health=8,
    luck=6,
    focus=2,
    heal=14,
    strength=6,
    retrieve=7,
    signature=11,
)


def choice(level, bout):
    return api.make_bot("duel", level).choose(bout.view)


def decisions(level, build, bouts, emit=None):
    bot = api.make_bot("duel", level)
    for seed in range(bouts):
        state = api.start(
            "duel", chance=(dice := api.SeededChance(seed)), first=build, second=build
        )
        while state.outcome is None:
            view = state.view(state.to_act)
            yield view, (action := bot.choose(view))
            state.apply(action, dice, emit)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_uses_every_skill_that_its_build_has(level):
    unused, lucky = set(Purpose) - {Purpose.SNATCH}, False  # which only a rival's art calls for

    def hear(event):
        unused.discard(isinstance(event, Rolled) and event.purpose)

    for _, action in decisions(level, ALL_ROUNDER, 12, hear):
        if (lucky := lucky or luck_in(action)) and not unused:
            break
    assert lucky and not unused


@thinkers
def test_he_heals_only_when_it_gains_more_than_the_turn_costs(level):
    def with_heal(dice, health):
        healer = fighter("sica", attack=4, class_b=4, shield=3, heal=dice)
        return choice(level, under_way(healer, SWORDSMAN, {"health": health}))

    assert with_heal(15, 20) == Heal()
    assert with_heal(15, 50) == with_heal(15, 47) == with_heal(2, 20) == Attack("sica")


@thinkers
def test_he_tries_a_signature_move_only_with_the_dice_for_it(level):
    def with_signature(dice):
        return choice(level, under_way(hammerer(signature=dice), rival={"stun": "fading"}))

    assert (with_signature(10), with_signature(2)) == (Signature(), Attack("war_hammer"))


@thinkers
def test_he_hauls_his_harpoons_back_unless_a_punch_would_end_it(level):
    def against(health):
        whaler = fighter("harpoon", attack=5, class_e=5, retrieve=8)
        bout = under_way(whaler, SWORDSMAN, {"thrown": {"harpoon": 2}}, {"health": health})
        return choice(level, bout)

    assert (against(50), against(1)) == (Retrieve(Missile("harpoon", 0)), Attack("fists"))


@thinkers
def test_he_spends_luck_on_a_blow_that_would_fell_him_and_not_on_a_scratch(level):
    def facing(health, faces):
        lucky = fighter("sica", attack=5, class_b=5, defence=2, luck=3)
        bout = under_way(SWORDSMAN, lucky, rival={"health": health})
        return choice(level, bout.play(Attack("short_sword"), faces))

    assert facing(4, "61111").luck >= 2
    assert facing(50, "51111") == Block(0)


@thinkers
def test_he_spends_luck_on_focus_when_a_signature_move_is_coming(level):
    def luck_against(signature):
        lucky = fighter("sica", attack=4, focus=1, luck=3)
        bout = under_way(hammerer(signature=signature), lucky).play(Attack("war_hammer"), "66")
        return choice(level, bout).luck

    assert luck_against(14) > luck_against(0) == 0


@thinkers
def test_on_the_last_turn_he_plays_for_the_larger_share_of_health(level):
    thrower = fighter("harpoon", attack=3, class_e=5, retrieve=12)
    lying = {"thrown": {"harpoon": 2}}
    assert isinstance(choice(level, under_way(thrower, SWORDSMAN, lying)), Retrieve)
    assert choice(level, under_way(thrower, SWORDSMAN, lying, turn_limit=1)) == Attack("fists")


def test_far_behind_the_champion_gambles_where_the_veteran_goes_by_the_average():
    desperate = fighter("sica", attack=6, class_b=6, signature=4)
    bout = under_way(desperate, SWORDSMAN, {"health": 2}, {"health": 25, "stun": "fading"})
    assert (choice("veteran", bout), choice("champion", bout)) == (Attack("sica"), Signature())


def test_the_veteran_beats_the_novice_in_mirror_bouts(sample):
    wins, games = 0, sample(20, 600)
    for build in ready_gladiators():
        opening = prepare("duel", 2, {"first": build, "second": build})
        tally = Tally(Batch("duel", opening, ("veteran", "novice"), games, seed=3))
        for outcome in tally.batch.outcomes(1):
            tally.add(outcome)
        wins += tally.wins[0]
    assert wins / games / len(ready_gladiators()) >= 0.58


def test_advice_is_one_sentence_for_every_kind_of_choice():
    kinds = set()
    for view, action in decisions("random", ALL_ROUNDER, 3):
        words = "".join(phrase.text for phrase in phrases(advise(view, action), ["Ann", "Bob"]))
        assert (words[0].isupper(), words[-1], ". " in words) == (True, ".", False)
        kinds.add(type(action))
    assert len(kinds) == 11


def test_advice_gives_the_exact_odds():
    view = under_way(fighter(), rival={"health": 2}).view
    assert advise(view, Attack("fists")) == (
        "*Attack* with your fists: expect 0.5 damage, with a 17% chance to fell {1}."
    )
    view = under_way(hammerer(), fighter(focus=1, luck=1)).play(Attack("war_hammer"), "66").view
    assert advise(view, Focus(1)) == (
        "*Focus*, adding 1 luck die: your chance to keep your turn rises from 17% to 31%."
    )


def test_near_the_end_the_champion_takes_a_sure_stun_for_the_next_blow_over_a_gamble():
    thrower = fighter("javelin", attack=5, class_e=5)
    bout = daring(
        thrower, fighter("sica", attack=5, class_b=5), own={"health": 6}, rival={"health": 14}
    )
    assert isinstance(choice("champion", bout.play(Attack("javelin"), "65521")), Strike)
