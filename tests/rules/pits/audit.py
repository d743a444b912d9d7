"""The pieces and secrets of The Pits."""

from game.rules.pits import events as told
from game.rules.pits.cards import DECK


def account(state):
    lying = [card for pile in state.piles for card in pile]
    worn = [card for gladiator in state.gladiators for card in gladiator.equipment]
    assert sorted(lying + worn) == sorted(DECK)
    assert len(DECK) == 52


def scramble(state, seat, events, rng):
    shown = set()
    for event in events:
        if isinstance(event, told.Looked) and event.seat == seat:
            shown.update(event.cards)
        elif isinstance(event, told.Equipped):
            shown.add(event.card)
    secret = [card for card in DECK if card not in shown]
    swap = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    other = state.copy()
    other.piles = [tuple(swap.get(card, card) for card in pile) for pile in state.piles]
    return other
