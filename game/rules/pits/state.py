"""The true state of a match, and the view that each seat has of it."""

import random
from typing import Any, Self

from msgspec.structs import astuple

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.pits.cards import DECK, Card
from game.rules.pits.play import Play
from game.rules.pits.situation import NEVER, Phase, Pile, Situation


def _copied_fields(source: Situation, piles: list[Pile]) -> tuple[Any, ...]:
    """The fields of `source` around `piles`. Whatever is not copied here is immutable."""
    terms, gladiators, _, looked_at, dropped_at, *rest = astuple(source)
    return (terms, gladiators.copy(), piles, looked_at.copy(), dropped_at.copy(), *rest)


class State(Situation):
    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        Play(self, chance, emit).open_match()

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        Play(self, chance, emit).perform(action)

    def concede(self, seat: int, chance: Chance, emit: Emit | None = None) -> None:
        Play(self, chance, emit).concede(seat)

    def copy(self) -> Self:
        return type(self)(*_copied_fields(self, self.piles.copy()))

    def view(self, seat: int) -> "View":
        if seat == OPEN:
            piles = self.piles.copy()
        else:
            looked_at = (NEVER,) * len(self.piles) if seat == PUBLIC else self.looked_at[seat]
            # Only the bottom card of a pile can be one that was dealt there and never worn.
            piles = [
                pile
                if when != NEVER or not pile or pile[0] in self.dropped_at
                else (None, *pile[1:])
                for pile, when in zip(self.piles, looked_at, strict=True)
            ]
        view = View(*_copied_fields(self, piles))
        view.seat = seat
        return view


class View(Situation):
    seat: int = PUBLIC

    def legal_actions(self) -> list[Action]:
        return super().legal_actions() if self.seat in (self.to_act, OPEN) else []

    def forced_action(self) -> Action | None:
        actions = self.legal_actions()
        return actions[0] if len(actions) == 1 else None

    def needs_privacy(self) -> bool:
        reacting = self.phase is Phase.PLACING and self.to_act != self.turn
        return not reacting and any(pile and pile[0] not in self.dropped_at for pile in self.piles)

    def seen_at(self, space: int, card: Card) -> int:
        """The decision at which this seat last saw `card`, which lies on `space`."""
        looked = self.looked_at[self.seat][space] if self.seat >= 0 else NEVER
        return max(looked, self.dropped_at.get(card, NEVER))

    def unseen_cards(self) -> list[Card]:
        seen = {card for pile in self.piles for card in pile}
        seen.update(card for gladiator in self.gladiators for card in gladiator.slots)
        return [card for card in DECK if card not in seen]

    def guess(self, rng: random.Random) -> State:
        unseen = self.unseen_cards()
        rng.shuffle(unseen)
        piles: list[Pile] = [tuple(card or unseen.pop() for card in pile) for pile in self.piles]
        *fields, _seat = _copied_fields(self, piles)
        return State(*fields)
