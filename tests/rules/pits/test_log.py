import re

import pytest

from game import api
from game.rules.pits import events
from game.rules.pits.cards import DECK
from tests.rules.pits.table import Table, duel, gladiator, line_for, lively_game, suit

A_CARD = re.compile(r"\w+ of (?:clubs|spades|hearts|diamonds)")
TITLES = {card.title for card in DECK}


@pytest.mark.parametrize(
    ("target", "white", "strength", "reason"),
    [
        ({}, [1], 6, "Aim 1 is under 2: a miss."),
        ({}, [6, 6, 2], 6, "Aim 14 is over 12: a miss."),
        ({"target": "KC", "cover": ["chest"]}, [3, 4], 6, "the chest. The shield stops"),
        ({"target": "7H"}, [3, 4], 4, "Strength 4 does not beat armour 4."),
        ({"target": "7H"}, [3, 4], 5, "Strength 5 beats armour 4. A killing blow!"),
        ({}, [4], 1, "Strength 1 on bare skin. A wound: one action fewer"),
        ({"wounds": ["left foot"]}, [4], 1, "already wounded"),
        ({"target": "AS"}, [6], 1, "one blue die fewer"),
        ({"target": "AC"}, [6], 1, "no more attacks"),
        ({"wounds": ["right shoulder"]}, [6], 1, "no more attacks"),
        ({"target": "KS"}, [4, 4], 1, "one area fewer"),
        ({"wounds": ["left shoulder"]}, [4, 4], 1, "the shield is useless"),
        ({"wounds": ["left leg", "right leg", "left arm"]}, [2], 1, "4 wounds kill!"),
    ],
)
def test_a_blow_is_told_with_its_reason(target, white, strength, reason):
    table = duel("AH", **target)
    table.attack(white, [1, strength, 1])
    assert table.log()[0].startswith("Ann attacks Bob.")
    assert reason in table.log()[0]


def test_lost_points_are_explained():
    table = duel(wounds=["left leg", "left foot"])
    table.end_turn(5)
    assert table.log() == ["Bob rolls 5, less 2 for wounds: 3 actions."]


def test_a_find_a_swap_and_the_win_are_told():
    table = Table(gladiator("d4", suit("H", but="5") + " 5C"), cards={"d4": "5H"})
    table.look()
    table.equip("5H")
    public = ["Ann swaps the 5 of clubs for the 5 of hearts.", "Ann wins: a full suit of hearts."]
    assert table.log(0) == ["Ann finds the 5 of hearts.", *public]
    assert table.log(1) == ["Ann looks at a card.", *public]


@pytest.mark.parametrize("memory_aid", [True, False])
def test_the_log_names_only_worn_cards_and_with_the_memory_aid_ones_own_finds(memory_aid, sample):
    finds_told = 0
    for seed in range(sample(3, 40)):
        worn = set()

        def check(event, state, worn=worn):
            nonlocal finds_told
            worn.update(card.title for each in state.gladiators for card in each.equipment)
            for seat in (api.PUBLIC, *range(len(state.gladiators))):
                named = TITLES.intersection(A_CARD.findall(line_for(event, state.view(seat)) or ""))
                if not isinstance(event, events.Looked):
                    assert named <= worn
                elif named:
                    assert seat == event.seat
                    assert named == {card.title for card in event.cards}
                    finds_told += 1

        for _ in lively_game(seed, check, memory_aid=memory_aid):
            pass
    assert bool(finds_told) == memory_aid
