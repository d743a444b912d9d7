"""What a rival is likely to hold, allowing for the cards that he has let stand."""

from typing import Final

from game.rules.roses.counting import CardCount
from game.rules.roses.state import View

TELL: Final = 0.85
"""How far the judge believes a pass to show that the passer held no counter."""


class Count(CardCount):
    def __init__(self, view: View, tell: float = 0.0) -> None:
        super().__init__(view)
        self._tell = tell
        self._chances: dict[tuple[int, str], float] = {}

    def holds(self, seat: int, card: str) -> float:
        """The chance that he has one, allowing for what he has left unanswered."""
        return 1.0 if card in self._view.players[seat].known else self.hides(seat, card)

    def hides(self, seat: int, card: str) -> float:
        """The same, of his cards that show only their backs."""
        if (seat, card) not in self._chances:
            self._chances[seat, card] = self._reckon(seat, card)
        return self._chances[seat, card]

    def _reckon(self, seat: int, card: str) -> float:
        player, cards = self._view.players[seat], self._view.kit.cards
        deck, copies = cards[card].category, self._left(card)
        backs = player.hidden.count(deck)
        chance = 1 - self._misses(deck, copies, backs)
        for stood, drawn in reversed(player.unanswered if self._tell else ()):
            if card in cards[stood].counters:
                since = min(backs, player.drawn[drawn:].count(deck))
                drawn_since = 1 - self._misses(deck, copies, since)
                return self._tell * drawn_since + (1 - self._tell) * chance
        return chance
