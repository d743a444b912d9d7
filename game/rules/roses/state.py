"""The true state of a season, and the view that each seat has of it."""

import random
from collections import Counter
from typing import Final

from game.rules.chance import Chance
from game.rules.contract import OPEN, PUBLIC, Action, Emit
from game.rules.roses import play
from game.rules.roses.choices import legal
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.player import Player
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import FIGHT, Phase, Situation
from game.rules.shells import StateShell, ViewShell

_IN_PLAIN_SIGHT: Final = (Phase.BIDDING, Phase.PAYING, Phase.CHOOSING, Phase.PLACING)


class State(StateShell["View"], Situation):
    def choices(self) -> list[Action]:
        return legal(self)

    def begin(self, chance: Chance, emit: Emit | None = None) -> None:
        play.begin(Resolver(self, chance, emit))

    def apply(self, action: Action, chance: Chance, emit: Emit | None = None) -> None:
        play.perform(Resolver(self, chance, emit), action)

    def _withdraw(self, seat: int, chance: Chance, emit: Emit | None) -> None:
        play.concede(Resolver(self, chance, emit), seat)

    def _has_conceded(self, seat: int) -> bool:
        return self.players[seat].conceded

    def _masked_for(self, seat: int) -> "View":
        view = View(*self.copied_fields())
        if seat == OPEN:
            return view
        backs = self.kit.backs
        for other, player in enumerate(view.players):
            if other != seat:
                _turn_face_down(player, backs)
        view.decks = {deck: (deck,) * len(cards) for deck, cards in self.decks.items()}
        if self.offer and seat != self.queue[0]:
            view.offer = tuple([backs[sponsor] for sponsor in self.offer])
        if not self.terms.foresight:
            to_come = len(self.programme) - self.event - 1
            view.programme = self.programme[: self.event + 1] + (FACE_DOWN,) * to_come
        return view


def _turn_face_down(player: Player, backs: dict[str, str]) -> None:
    player.hidden = tuple(sorted([backs[card] for card in player.hidden]))
    player.sponsors = tuple([backs[sponsor] for sponsor in player.sponsors])
    player.tactic = player.tactic and FACE_DOWN
    player.bet = player.bet and FACE_DOWN


class View(ViewShell[State], Situation):
    seat: int = PUBLIC

    def choices(self) -> list[Action]:
        return legal(self)

    def _state_type(self) -> type[State]:
        return State

    def forced_action(self) -> Action | None:
        """A pass for lack of a counter is not forced, unless anyone could tell that it is."""
        if self.to_act is None:
            return None
        actor = self.players[self.to_act]
        if self.phase in FIGHT and (actor.hidden or actor.face_down):
            return None
        if self.phase is Phase.DRAFTING and self.seat not in (self.to_act, OPEN):
            return None
        actions = self.choices()
        return actions[0] if len(actions) == 1 else None

    def needs_privacy(self) -> bool:
        if self.to_act is None or self.phase in _IN_PLAIN_SIGHT:
            return False
        return self.phase is Phase.DRAFTING or self.forced_action() is None

    def unseen(self) -> dict[str, list[str]]:
        """For each deck, what this seat cannot place: it is in that deck, or held face down."""
        kit = self.kit
        left = Counter(card for whole in kit.decks.values() for card in whole)
        for player in self.players:
            left.update(kit.stars[player.star].cards if player.star else ())
            left.subtract(player.hand + player.discards + player.sponsors)
        left.subtract([*self.offer, *self.shown, *[link.card for link in self.chain]])
        unseen: dict[str, list[str]] = {deck: [] for deck in kit.decks}
        for card, copies in left.items():
            if copies > 0:
                unseen[kit.backs[card]] += [card] * copies
        return unseen

    def guess(self, rng: random.Random) -> State:
        state = self.as_state()
        if self.seat == OPEN:
            return state
        unseen = self.unseen()
        for cards in unseen.values():
            rng.shuffle(cards)

        def turned_up(cards: tuple[str, ...]) -> tuple[str, ...]:
            return tuple([unseen[card].pop() if card in unseen else card for card in cards])

        stars = [player.star for player in self.players if player.star]
        for player in state.players:
            player.hidden = tuple(sorted(turned_up(player.hidden)))
            player.sponsors = turned_up(player.sponsors)
            if player.tactic == FACE_DOWN:
                player.tactic = rng.choice(player.tactics)
            if player.bet == FACE_DOWN:
                player.bet = rng.choice(stars)
        state.offer = turned_up(self.offer)
        state.decks = {deck: tuple(cards) for deck, cards in unseen.items()}
        to_come = [key for key in self.kit.spectacles if key not in self.programme]
        rng.shuffle(to_come)
        state.programme = tuple(to_come.pop() if k == FACE_DOWN else k for k in self.programme)
        return state
