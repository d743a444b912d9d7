"""The chance that a card is countered, against hands that were really dealt."""

import itertools
import math

import pytest

from game import api
from game.rules.roses import actions as act
from game.rules.roses.previews import counter_odds
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, fight, fighter
from tests.rules.test_contract import random_game


def test_it_is_the_share_of_all_the_hands_that_fit_the_backs():
    rival = fighter("slash", "riposte", "riposte", "disarm")
    view = fight(
        fighter("thrust", "parry", "parry", *SPARE), rival, fighter("bind", "riposte")
    ).view
    assert view.players[1].hidden == ("defence", "defence", "effect")
    unseen = view.unseen()
    pairs = itertools.combinations(unseen["defence"], 2)
    hands = [{"slash", *pair, effect} for pair in pairs for effect in unseen["effect"]]
    for card in view.kit.card_list:
        share = sum(not hand.isdisjoint(card.counters) for hand in hands) / len(hands)
        assert counter_odds(view, card.id, 1).card == pytest.approx(share, abs=1e-12)


def test_it_agrees_with_the_hands_of_real_deals(sample):
    """One card and one rival to a deal, so that the trials are independent."""
    trials = []
    for seed in range(sample(250, 4000)):
        state = next(s for s in random_game("roses", 3, seed) if s.phase is Phase.TURN)
        view = state.view(0)
        doubtful = [c for c in state.kit.card_list if 0 < counter_odds(view, c.id, 1).card < 1]
        for card in doubtful[seed % 2 :][:1]:
            held = not set(card.counters).isdisjoint(state.players[1].hand)
            trials.append((counter_odds(view, card.id, 1).card, held))
    trials.sort()
    assert len(trials) > 150
    for half in (trials[: len(trials) // 2], trials[len(trials) // 2 :]):
        spread = math.sqrt(sum(chance * (1 - chance) for chance, _ in half))
        assert abs(sum(held - chance for chance, held in half)) < 3 * spread


def test_what_is_called_certain_is_what_the_rival_can_then_do(sample):
    certain = set()
    for seed in range(sample(3, 40)):
        for state in random_game("roses", 3, seed):
            for action in state.legal_actions() if state.decision % 3 == 0 else ():
                if isinstance(action, act.Attack | act.Counter):
                    after = state.copy()
                    after.apply(action, api.SeededChance(0))
                    odds = counter_odds(state.view(state.to_act), action.card, after.to_act)
                    answers = {type(answer) for answer in after.legal_actions()}
                    assert odds.ability == (act.Ability in answers)
                    if odds.card in (0, 1):
                        certain.add(odds.card)
                        assert odds.card == (act.Counter in answers)
    assert certain == {0, 1}
