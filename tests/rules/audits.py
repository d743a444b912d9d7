"""What the contract test needs to know about each game, worked out without the game's views."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.arriving import arrived
from game.rules.pits import events as pits_events
from game.rules.pits.cards import DECK


class Audit(NamedTuple):
    account: Callable
    """Asserts that no piece of a state is lost or doubled."""
    scramble: Callable
    """A copy of a state in which whatever the events so far have not shown to a seat is changed."""
    has_secrets: bool


def account_for_pits(state):
    lying = [card for pile in state.piles for card in pile]
    worn = [card for gladiator in state.gladiators for card in gladiator.equipment]
    assert sorted(lying + worn) == sorted(DECK)
    assert len(DECK) == 52


def scramble_pits(state, seat, events, rng):
    shown = set()
    for event in events:
        if isinstance(event, pits_events.Looked) and event.seat == seat:
            shown.update(event.cards)
        elif isinstance(event, pits_events.Equipped):
            shown.add(event.card)
    secret = [card for card in DECK if card not in shown]
    swap = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    other = state.copy()
    other.piles = [tuple(swap.get(card, card) for card in pile) for pile in state.piles]
    return other


def account_for_sands(state):
    first, second = state.gladiators
    assert first.at != second.at
    for own, rival in ((first, second), (second, first)):
        assert own.at in state.arena.sand
        assert len(own.dice) <= 2 * own.profile.build.prowess
        nets = own.holds_net + (own.net_at is not None) + rival.entangled
        assert nets == own.profile.offhand.entangles
        assert min(own.fatigue, own.bleeding, own.lucky, own.unlucky) >= 0
    assert state.rival.impetus == 0


def scramble_nothing(state, seat, events, rng):
    return state.copy()


AUDITS = {
    "pits": Audit(account_for_pits, scramble_pits, has_secrets=True),
    "sands": Audit(account_for_sands, scramble_nothing, has_secrets=False),
}
for game, account in arrived("tests.rules.{}.audit", "account").items():
    scramble = arrived("tests.rules.{}.audit", "scramble").get(game)
    AUDITS[game] = Audit(account, scramble or scramble_nothing, has_secrets=bool(scramble))
