"""Each hint of The Sands is held against what then happens in the bout."""

import random
import re

from game import api
from game.ai.sands import advise
from game.rules.dice import percent
from game.rules.log_text import phrases
from game.rules.sands import previews
from game.rules.sands.actions import Aim, Boost, Follow, KeepRoll, MoveTo, Reroll, Stay
from game.rules.sands.body import Area
from game.rules.sands.builds import ready_gladiators
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.situation import Phase
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS, declare, facing_off

STRIKE = declare(Deed.BASIC_ATTACK, SWORDS)


def said(state, action):
    line = advise(state.view(state.to_act), action)
    return "".join(phrase.text for phrase in phrases(line, ["Ann", "Bob"]))


def check_claims(state, action, line):
    seat, after = state.to_act, state.copy()
    after.apply(action, api.SeededChance(0))
    own, same_turn = after.gladiators[seat], after.turn == state.turn and not after.outcome
    going_on = after.attack and after.attack.seat == state.advantage and after.turn == state.turn
    if going_on and (found := re.search(r"with (\d+) di\w+ against (\d+)", line)):
        pools = previews.matchup(after)
        assert (pools.attack.size, pools.defence.size) == (int(found[1]), int(found[2]))
    if going_on and (found := re.search(r"goes from \S+ to (\S+)\.", line)):
        assert percent(previews.matchup(after).hit) == found[1]
    if isinstance(action, MoveTo | Follow | Stay):
        check_footing(after, seat, line, same_turn)
    if isinstance(action, Follow):
        assert ("dice to press" in line) == (after.phase is Phase.PRESSING)
    if (found := re.search(r"fatigue falls to (\d+)", line)) and same_turn:
        assert own.fatigue == int(found[1])
    if found := re.search(r"favour rises to (-?\d+)", line):
        assert own.favour == int(found[1])


def check_footing(after, seat, line, same_turn):
    if found := re.search(r"is (\d+) hexes from", line):
        assert after.gap == int(found[1])
    if re.search(r"(are|stay|are not) engaged", line):
        assert after.engaged == ("not engaged" not in line)
    if not same_turn or after.phase is not Phase.ACTING:
        return
    deeds = {each.deed for each in after.legal_actions()}
    blows = {after.numbers.deeds[deed].name for deed in deeds if deed in ATTACKS}
    if after.advantage == seat:
        assert "Catch Breath" not in line or "cannot" in line or Deed.CATCH_BREATH in deeds
        assert "you can Lunge" not in line or Deed.LUNGE in deeds
        assert "shield is no help" not in line or after.attack_with(Deed.BASIC_ATTACK).flanking
    elif found := re.search(r"only way to strike at once is (.+)\.", line):
        assert blows == set(found[1].split(" or "))
    else:
        assert not (blows and re.search("cannot strike you|has no blow left", line))
        assert "shield is no help" not in line


def test_every_legal_action_gets_one_sentence_whose_claims_hold(sample):
    kinds, fighters = set(), list(ready_gladiators())
    for seed in range(sample(10, 200)):
        rng, chance = random.Random(seed), api.SeededChance(seed)
        pair = {"first": fighters[seed % 8], "second": rng.choice(fighters)}
        state = api.start("sands", chance=chance, map=rng.choice(["arena", "pillars"]), **pair)
        bots = [api.make_bot("sands", level, seed) for level in ("veteran", "novice", "random")]
        while state.outcome is None:
            legal = state.legal_actions()
            for action in rng.sample(legal, min(4, len(legal))):
                line = said(state, action)
                assert re.fullmatch(r"[A-Z][^.{}*]{15,140}\.", line)
                check_claims(state, action, line)
                kinds.add(type(action))
            state.apply(rng.choice(bots).choose(state.view(state.to_act)), chance)
    assert kinds >= {Aim, Boost, Follow, KeepRoll, MoveTo, Reroll, Stay}


def test_an_attack_and_its_answers_give_the_exact_chances():
    bout = facing_off(own={"dice": (SKULL, SWORDS)}, rival={"dice": (FOOT, LAUREL, BOTH)})
    assert said(bout.state, STRIKE) == (
        "Basic Attack for Swords: with 3 dice against 5, the chance to hit is 14%."
    )
    bout.play(STRIKE)
    assert said(bout.state, declare(Deed.EVADE, FOOT)) == (
        "Evade for Foot: the chance to hit you goes from 14% to 9%."
    )
    bout.play(declare(Deed.STANDARD_DEFENCE))
    assert said(bout.state, Boost(laurel=True, skull=True)) == (
        "Spend your Laurel and the Skull: Ann's chance to hit goes from 14% to 4%."
    )


def test_a_plain_defence_is_set_against_the_evade():
    bout = facing_off(own={"dice": (SWORDS,)}, rival={"dice": (FOOT,)}).play(STRIKE)
    assert said(bout.state, declare(Deed.STANDARD_DEFENCE)) == (
        "Defend: the chance to hit you is 14%, against 9% if you Evade, and you keep a Foot."
    )


def test_a_step_is_told_by_where_it_leads():
    bout = facing_off(own={"dice": (FOOT, SWORDS, SWORDS)}, rival={"at": (7, 4), "dice": ()})
    line = said(bout.state, declare(Deed.STEP, FOOT))
    assert line.startswith("Step for Foot: on the best hex, you are") and "2 blows in hand" in line


def test_a_reroll_gives_the_chance_of_the_new_throw():
    bout = facing_off().play(STRIKE, "444 44111")
    assert said(bout.state, Reroll(0)) == (
        "Force a reroll: Ann's attack hits as it stands, "
        "and would then have a chance of 12% to hit."
    )


def test_aiming_counts_the_wounds_that_are_still_needed():
    bout = facing_off(own={"dice": (BOTH,)}, rival={"wounds": {"head": 3}})
    assert said(bout.do(Deed.AIMED_STRIKE, BOTH).state, Aim(Area.HEAD)) == (
        "Aim at the head: it is wounded on 5+, and 1 more wound would end the bout."
    )


def test_the_remedies_say_what_they_cure():
    own = {"dice": (FOOT,), "prone": True, "disarmed": True, "entangled": True}
    state = facing_off("marcus", "kalendio", own=own).state
    assert said(state, declare(Deed.STAND_UP, FOOT)).endswith("each of your attacks 2 dice.")
    assert said(state, declare(Deed.PICK_UP, FOOT)).endswith("your attacks loses 2 dice.")
    assert said(state, declare(Deed.BREAK_FREE, FOOT)).endswith("off the net is 69%.")
