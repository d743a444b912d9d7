"""What a rival may hold, from the cards that a seat has seen."""

import math
from collections import Counter

from game.rules.roses.effects import CATEGORIES
from game.rules.roses.state import View


class CardCount:
    """Every deal of the unseen cards that fits their backs is taken to be as likely."""

    def __init__(self, view: View) -> None:
        self._view = view
        kit, seen = view.kit, [link.card for link in view.chain]
        own = list[str]()
        for player in view.players:
            seen += player.known + player.hidden + player.discards
            own += kit.stars[player.star].cards if player.star else ()
        self._seen, self._own = Counter(seen), Counter(own)
        self._unseen = {deck: len(cards) + self._seen[deck] for deck, cards in view.decks.items()}

    def holds_any(self, seat: int, cards: tuple[str, ...]) -> float:
        """The chance that he has at least one of them. It is 0 or 1 only when that is certain."""
        player, backs = self._view.players[seat], self._view.kit.backs
        if not set(cards).isdisjoint(player.hand):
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
