"""What every part of an event needs: asking a seat, moving favour and drawing cards."""

from game.rules.resolver import BaseResolver
from game.rules.roses import events
from game.rules.roses.events import Source
from game.rules.roses.situation import Phase, Situation


class Resolver(BaseResolver[Situation]):
    __slots__ = ()

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase
        self.emit(events.Asked(seat, phase))

    def done(self) -> None:
        """The first in the queue has finished this step."""
        self.state.queue = self.state.queue[1:]

    def issue_favour(self, seat: int, amount: int) -> None:
        """From the supply, as part of some larger happening that has its own event."""
        self.state.players[seat].favour += amount
        self.state.issued += amount

    def move_favour(
        self, giver: int | Source, taker: int | Source, most: int, *, for_wounds: bool = False
    ) -> int:
        """As much of `most` as the giver has. Returns how much that was."""
        state = self.state
        if giver is Source.SUPPLY:
            amount = most
        else:
            amount = min(most, state.pool if giver is Source.POOL else state.players[giver].favour)
        for end, change in ((giver, -amount), (taker, amount)):
            if end is Source.SUPPLY:
                state.issued -= change
            elif end is Source.POOL:
                state.pool += change
            else:
                state.players[end].favour += change
        if amount:
            self.emit(events.FavourMoved(giver, taker, amount, for_wounds))
        return amount

    def draw(self, seat: int, backs: tuple[str, ...]) -> None:
        """A card from each of these decks, for as long as there are any."""
        state, cards = self.state, list[str]()
        for deck in backs:
            if not state.decks[deck]:
                self._remake(deck)
            cards += state.decks[deck][:1]
            state.decks[deck] = state.decks[deck][1:]
        player = state.players[seat]
        player.hidden = tuple(sorted([*player.hidden, *cards]))
        drawn = tuple([state.kit.backs[card] for card in cards])
        player.drawn += drawn
        if cards:
            self.emit(events.Drew(seat, drawn, tuple(cards)))

    def _remake(self, deck: str) -> None:
        backs, cards = self.state.kit.backs, list[str]()
        for player in self.state.players:
            cards += [card for card in player.discards if backs[card] == deck]
            player.discards = tuple(card for card in player.discards if backs[card] != deck)
        self.chance.shuffle(cards)
        self.state.decks[deck] = tuple(cards)
        if cards:
            self.emit(events.DeckRemade(deck))
