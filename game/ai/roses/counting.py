"""What a rival is likely to hold, from the cards that have been seen."""

import math
from collections import Counter

from game.rules.roses.effects import CATEGORIES
from game.rules.roses.state import View


class Count:
    def __init__(self, view: View, tell: float = 0.0) -> None:
        self._view, self._tell = view, tell
        kit, seen = view.kit, [link.card for link in view.chain]
        own = list[str]()
        for player in view.players:
            seen += player.known + player.hidden + player.discards
            own += kit.stars[player.star].cards if player.star else ()
        self._seen, self._own = Counter(seen), Counter(own)
        self._chances: dict[tuple[int, str], float] = {}
        self._unseen = {deck: len(cards) + self._seen[deck] for deck, cards in view.decks.items()}

    def holds_any(self, seat: int, cards: tuple[str, ...]) -> float:
        """The chance that he has one of them, if every deal of the unseen cards is as likely."""
        player, backs = self._view.players[seat], self._view.kit.backs
        if not set(cards).isdisjoint(player.known):
            return 1.0
        lacks = 1.0
        for deck in CATEGORIES:
            copies = sum([self._left(card) for card in cards if backs[card] == deck])
            lacks *= self._misses(deck, copies, player.hidden.count(deck))
        return 1 - lacks

    def _left(self, card: str) -> int:
        return self._view.kit.cards[card].copies + self._own[card] - self._seen[card]

    def _misses(self, deck: str, copies: int, draws: int) -> float:
        unseen = self._unseen[deck]
        return math.comb(unseen - copies, draws) / math.comb(unseen, draws)

    def holds(self, seat: int, card: str) -> float:
        """The chance that he has one, allowing for what he has left unanswered."""
        if (seat, card) not in self._chances:
            self._chances[seat, card] = self._reckon(seat, card)
        return self._chances[seat, card]

    def _reckon(self, seat: int, card: str) -> float:
        player = self._view.players[seat]
        if card in player.known:
            return 1.0
        cards = self._view.kit.cards
        deck, copies = cards[card].category, self._left(card)
        backs = player.hidden.count(deck)
        chance = 1 - self._misses(deck, copies, backs)
        for stood, drawn in reversed(player.unanswered if self._tell else ()):
            if card in cards[stood].counters:
                since = min(backs, player.drawn[drawn:].count(deck))
                drawn_since = 1 - self._misses(deck, copies, since)
                return self._tell * drawn_since + (1 - self._tell) * chance
        return chance
