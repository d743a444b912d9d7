"""What a rival is likely to hold, from the cards that have been seen."""

from collections import Counter

from game.rules.roses.state import View


class Count:
    def __init__(self, view: View) -> None:
        self._view = view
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
        backs = player.hidden.count(self._view.kit.backs[card])
        return 1 - (1 - self.share(card)) ** backs if backs else 0.0
