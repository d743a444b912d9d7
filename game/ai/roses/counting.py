"""What a rival is likely to hold, from the cards that have been seen."""

from collections import Counter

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

    def share(self, card: str) -> float:
        """The chance that an unseen card of its deck is this one."""
        printed = self._view.kit.cards[card]
        left = printed.copies + self._own[card] - self._seen[card]
        return left / self._unseen[printed.category] if left else 0.0

    def holds(self, seat: int, card: str) -> float:
        """The chance that he has at least one."""
        if (seat, card) not in self._chances:
            self._chances[seat, card] = self._reckon(seat, card)
        return self._chances[seat, card]

    def _reckon(self, seat: int, card: str) -> float:
        player = self._view.players[seat]
        if card in player.known:
            return 1.0
        cards = self._view.kit.cards
        deck, missing = cards[card].category, 1 - self.share(card)
        backs = player.hidden.count(deck)
        chance = 1 - missing**backs
        for stood, drawn in reversed(player.unanswered if self._tell else ()):
            if card in cards[stood].counters:
                since = min(backs, player.drawn[drawn:].count(deck))
                return self._tell * (1 - missing**since) + (1 - self._tell) * chance
        return chance
