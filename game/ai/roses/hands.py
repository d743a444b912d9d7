"""What a hand is good for, from the cards of it that a view shows and the backs of the rest."""

import functools
from typing import Final, NamedTuple

from game.ai.network import Features
from game.ai.roses.counting import TELL
from game.ai.roses.weights import worth_in_cards
from game.rules.roses.effects import CATEGORIES, Category
from game.rules.roses.pieces import Card
from game.rules.roses.player import Player

_DEEP_IN_A_CHAIN: Final = 0.05
"""How often a card is played beyond being the answer to an attack, as a share of the attacks."""


class Hand(NamedTuple):
    features: Features
    attacks: tuple[float, ...]
    """For each kind of attack, the chance that it holds one."""
    open_to: tuple[float, ...]
    """For each kind of attack, the chance that it holds no counter."""
    answers: tuple[float, ...]
    """For each other kind, the chance that it holds one, by how often such a card is called for."""
    open_to_answers: tuple[float, ...]


class Appraiser:
    """It knows a set of cards by their figures alone, so that retuned cards need no new judge."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self._cards = {card.id: card for card in cards}
        sizes = {deck: sum(c.copies for c in cards if c.category is deck) for deck in CATEGORIES}
        self._share = {card.id: card.copies / (sizes[card.category] or 1) for card in cards}
        self._attacks = [card for card in cards if card.category is Category.ATTACK]
        self._others = [card for card in cards if card.category is not Category.ATTACK]
        faced = {card.id: self._share[card.id] for card in self._attacks}
        for card in self._others:
            answers = sum(
                faced[a.id] / len(a.counters) for a in self._attacks if card.id in a.counters
            )
            faced[card.id] = answers + _DEEP_IN_A_CHAIN
        self._faced = faced
        self._use = {c.id: sum(faced[o.id] for o in cards if c.id in o.counters) for c in cards}
        self._punch = {card.id: max(map(worth_in_cards, card.texts)) / 2 for card in cards}
        self._gain = {key: self._use[key] * self._punch[key] for key in self._cards}
        self._gain |= {
            deck: sum(self._share[c.id] * self._gain[c.id] for c in cards if c.category is deck)
            for deck in CATEGORIES
        }
        self._deck = {card.id: card.category for card in cards} | {d: d for d in CATEGORIES}
        self._appraise = functools.lru_cache(maxsize=1 << 12)(self._appraise_afresh)
        self.of_ability = functools.cache(self._of_ability)

    def of_hand(self, player: Player, is_seen: bool) -> Hand:
        """What he has let stand tells only of a hand that is not seen."""
        if is_seen or not player.unanswered:
            return self._appraise(tuple(sorted(player.hand)), (), ())
        return self._appraise(player.hand, player.unanswered, player.drawn)

    def _of_ability(self, ability: tuple[str, ...]) -> tuple[Features, tuple[bool, ...]]:
        """How much it answers, and which of the attacks."""
        stops = [not set(ability).isdisjoint(c.counters) for c in self._attacks + self._others]
        met = [
            self._faced[c.id] * s for c, s in zip(self._attacks + self._others, stops, strict=True)
        ]
        attacks = len(self._attacks)
        return (2 * sum(met[:attacks]), sum(met[attacks:])), tuple(stops[:attacks])

    def _appraise_afresh(
        self, hand: tuple[str, ...], stood: tuple[tuple[str, int], ...], drawn: tuple[str, ...]
    ) -> Hand:
        lacks = self._lacks(hand, stood, drawn)
        faced, use, gain = self._faced, self._use, self._gain
        open_to = {}
        for card in self._cards.values():
            chance = 1.0
            for counter in card.counters:
                chance *= lacks[counter]
            open_to[card.id] = chance
        decks = [*map(self._deck.__getitem__, hand)]
        attacks, defences, effects = map(decks.count, CATEGORIES)
        held = [1 - lacks[card.id] for card in self._attacks]
        features = (
            attacks / 5,
            float(attacks == 0),
            1 / (1 + attacks),
            defences / 5,
            effects / 5,
            3 * sum([faced[card.id] * open_to[card.id] for card in self._attacks]),
            2 * sum([faced[card.id] * open_to[card.id] for card in self._others]),
            sum([use[card] * (1 - lack) for card, lack in lacks.items()]) / 2,
            sum([gain[card] * (1 - lack) for card, lack in lacks.items()]) / 2,
            sum(map(gain.__getitem__, hand)) / 3,
            sum(held) / 3,
        )
        return Hand(
            features,
            tuple(held),
            tuple([open_to[card.id] for card in self._attacks]),
            tuple([use[card.id] * (1 - lacks[card.id]) for card in self._others]),
            tuple([open_to[card.id] for card in self._others]),
        )

    def _lacks(
        self, hand: tuple[str, ...], stood: tuple[tuple[str, int], ...], drawn: tuple[str, ...]
    ) -> dict[str, float]:
        """For each kind, the chance that the hand has none."""
        backs, decks = {deck: hand.count(deck) for deck in CATEGORIES}, self._deck
        lacks = {
            card: 0.0 if card in hand else (1 - share) ** backs[decks[card]]
            for card, share in self._share.items()
        }
        told = {c: since for card, since in stood for c in self._cards[card].counters if lacks[c]}
        for card, since in told.items():
            fresh = min(backs[decks[card]], drawn[since:].count(decks[card]))
            lacks[card] += TELL * ((1 - self._share[card]) ** fresh - lacks[card])
        return lacks


@functools.lru_cache(maxsize=4)
def appraiser_of(cards: tuple[Card, ...]) -> Appraiser:
    return Appraiser(cards)
