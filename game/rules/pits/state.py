"""The true state of a match, and the view that each seat has of it."""

import random

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.pits.cards import Card
from game.rules.pits.resolver import Resolver
from game.rules.pits.situation import NEVER, Situation
from game.rules.shells import StateShell, ViewShell


class State(StateShell["View"], Situation):
    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        Resolver(self, chance, emit).open_match()

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        Resolver(self, chance, emit).perform(action)

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        Resolver(self, chance, emit).concede(seat)

    def _has_conceded(self, seat: int) -> bool:
        return self.gladiators[seat].conceded

    def _masked_for(self, seat: int) -> "View":
        view = View(*self.copied_fields())
        if seat != OPEN:
            looked_at = (NEVER,) * len(self.piles) if seat == PUBLIC else self.looked_at[seat]
            # Only the bottom card of a pile can be one that was dealt there and never worn.
            view.piles = [
                pile
                if when != NEVER or not pile or pile[0] in self.dropped_at
                else (None, *pile[1:])
                for pile, when in zip(self.piles, looked_at, strict=True)
            ]
        return view


class View(ViewShell[State], Situation):
    seat: int = PUBLIC

    def needs_privacy(self) -> bool:
        """A declared attack is answered and aimed in everyone's sight."""
        face_down = any(pile and pile[0] not in self.dropped_at for pile in self.piles)
        return face_down and self.threatened is None

    def seen_at(self, space: int, card: Card) -> int:
        """The decision at which this seat last saw `card`, which lies on `space`."""
        looked = self.looked_at[self.seat][space] if self.seat >= 0 else NEVER
        return max(looked, self.dropped_at.get(card, NEVER))

    def unseen_cards(self) -> list[Card]:
        seen = {card for pile in self.piles for card in pile}
        seen.update(card for gladiator in self.gladiators for card in gladiator.slots)
        return [card for card in self.terms.deck if card not in seen]

    def guess(self, rng: random.Random) -> State:
        unseen = self.unseen_cards()
        rng.shuffle(unseen)
        state = self.as_state()
        state.piles = [tuple(card or unseen.pop() for card in pile) for pile in self.piles]
        return state

    def _state_type(self) -> type[State]:
        return State
