"""How far each gladiator has to go for a suit, a weapon and the prize, by what a view shows."""

import functools
from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

from game.rules.pits.cards import RANKS, SHIELD, WEAPON, Card, Suit
from game.rules.pits.situation import NEVER, Pile, Situation
from game.rules.pits.terms import Terms, can_win

LOOK: Final = 2.2
"""The action points that it takes to search one more space."""
_NEXT_PILE: Final = 3.5
"""And to walk on to another known card."""
_PASSED_OVER: Final = 0.35
"""What a space counts for if a rival who collects the same suit has left its card."""
_CONTESTED: Final = 5
"""What a card that a rival wears counts for in choosing between suits, in points."""

_Slots = tuple[Card | None, ...]
_SUITS: Final = {suit: frozenset(Card(rank, suit) for rank in RANKS) for suit in Suit}
_ACES: Final = frozenset(Card(WEAPON, suit) for suit in Suit)
_KINGS: Final = frozenset(Card(SHIELD, suit) for suit in Suit)


class Trip(NamedTuple):
    """Getting some cards."""

    points: float
    """From the first of its spaces."""
    spaces: Collection[int]
    """Where it could begin."""
    looks: float = 0
    """How much of it is searching."""

    def cost(self, steps: Sequence[int], searched: float) -> float:
        """With `steps` to each space, once that many more have been `searched`."""
        walk = min(map(steps.__getitem__, self.spaces), default=0)
        if searched and self.looks:
            return self.points - LOOK * min(searched, self.looks) + max(1, walk)
        return self.points + walk


class SuitRace(NamedTuple):
    suit: Suit
    worn: int
    known: int
    contested: int
    """Of the cards that it takes: those that he wears, has seen lying, and must fight for."""
    trip: Trip
    unseen: Mapping[int, float]
    """What each space that he has not seen counts for."""


class Race(NamedTuple):
    best: SuitRace | None
    """For the best suit in the deck, and for the nearest of the others, if they can be won with."""
    other: SuitRace | None
    weapon: Trip | None
    shield: Trip | None
    prize: Trip | None
    """Each is None if he has one, or none is to be had without a fight."""
    loot: Mapping[int, int]
    arms: Mapping[int, int]
    """By space, the known cards of the best suit that he lacks, and better Aces and Kings."""
    unseen: Mapping[int, float]


def races(situation: Situation) -> tuple[Race, ...]:
    return _races(
        situation.terms,
        tuple([each.slots for each in situation.gladiators]),
        tuple(situation.piles),
        tuple(situation.looked_at),
        frozenset(situation.dropped_at),
    )


@functools.lru_cache(maxsize=256)
def _races(
    terms: Terms,
    slots: tuple[_Slots, ...],
    piles: tuple[Pile, ...],
    looked_at: tuple[tuple[int, ...], ...],
    dropped: frozenset[Card],
) -> tuple[Race, ...]:
    worn = [frozenset(filter(None, each)) for each in slots]
    lying = {card: space for space, pile in enumerate(piles) for card in pile if card}
    face_down = [space for space, pile in enumerate(piles) if pile and pile[0] not in dropped]
    unworn, leanings = frozenset(terms.deck).difference(*worn), list(map(_leaning, worn))
    found = []
    for seat, looks in enumerate(looked_at):
        known = {c: space for c, space in lying.items() if c in dropped or looks[space] != NEVER}
        unseen = dict.fromkeys([space for space in face_down if looks[space] == NEVER], 1.0)
        by_suit = dict.fromkeys(Suit, unseen)
        for other, suit in enumerate(leanings):
            if other != seat and suit is not None:
                passed = [space for space in unseen if looked_at[other][space] > 0]
                by_suit[suit] = by_suit[suit] | dict.fromkeys(passed, _PASSED_OVER)
        searcher = _Searcher(terms, slots[seat], worn[seat], known, unworn.difference(known))
        found.append(searcher.race(unseen, by_suit))
    return tuple(found)


def _leaning(worn: frozenset[Card]) -> Suit | None:
    cards, suit = max([(len(worn & cards), suit) for suit, cards in _SUITS.items()])
    return suit if cards > 1 else None


class _Searcher(NamedTuple):
    terms: Terms
    slots: _Slots
    worn: frozenset[Card]
    known: Mapping[Card, int]
    hidden: frozenset[Card]

    def race(
        self, unseen: Mapping[int, float], by_suit: Mapping[Suit, Mapping[int, float]]
    ) -> Race:
        prize, winning = self.terms.prize, _winning_suits(self.terms)
        suits = {suit: self._suit(suit, by_suit[suit]) for suit in winning}
        best = suits.pop(Suit.DIAMONDS, None)
        other = min(suits.values(), key=_effort, default=None)
        loot: dict[int, int] = {}
        arms: dict[int, int] = {}
        for card, space in self.known.items():
            if best and card.suit is best.suit:
                loot[space] = loot.get(space, 0) + 1
            if card.rank in (WEAPON, SHIELD):
                own = self.slots[card.rank - 1]
                if not own or card.suit is Suit.DIAMONDS:
                    arms[space] = arms.get(space, 0) + 1
        leaning = best if best and (not other or best.worn + 2 >= other.worn) else other
        return Race(
            best,
            other,
            self._any_of(_ACES, unseen),
            self._any_of(_KINGS, unseen),
            self._any_of(frozenset([prize.card]), unseen) if prize and prize.card else None,
            loot,
            arms,
            leaning.unseen if leaning else unseen,
        )

    def _any_of(self, cards: frozenset[Card], unseen: Mapping[int, float]) -> Trip | None:
        if cards & self.worn:
            return None
        if spaces := [self.known[card] for card in cards if card in self.known]:
            return Trip(2, spaces)
        if not (hidden := len(cards & self.hidden)):
            return None
        looks = (len(unseen) + 1) / (hidden + 1)
        return Trip(LOOK * looks, unseen, looks)

    def _suit(self, suit: Suit, unseen: Mapping[int, float]) -> SuitRace:
        cards, goal, room = _SUITS[suit], self.terms.goal, sum(unseen.values())
        arms = cards & (_ACES | _KINGS)
        parts = [(cards, goal)] if goal == len(cards) else [(arms, 2), (cards - arms, goal - 2)]
        worn = known = contested = 0
        looks, spaces = [0.0], set[int]()
        for part, needed in parts:
            own = min(needed, len(part & self.worn))
            lying = [self.known[card] for card in part if card in self.known][: needed - own]
            hidden = len(part & self.hidden)
            sought = min(hidden, needed - own - len(lying))
            # With k of them among n spaces, each next one is (n + 1) / (k + 1) looks away.
            looks.append(sought * (room + 1) / (hidden + 1))
            spaces.update(lying)
            worn, known = worn + own, known + len(lying)
            contested += needed - own - len(lying) - sought
        searching = min(room, 0.7 * max(looks) + 0.3 * sum(looks))
        points = goal - worn + LOOK * searching + len(spaces) * (1 + _NEXT_PILE)
        if searching and not spaces:
            trip = Trip(points - 1, [s for s, worth in unseen.items() if worth == 1], searching)
        else:
            trip = Trip(points - _NEXT_PILE * bool(spaces), spaces, searching)
        return SuitRace(suit, worn, known, contested, trip, unseen)


def _effort(race: SuitRace) -> float:
    return race.trip.points + _CONTESTED * (race.contested - race.worn - race.suit)


@functools.lru_cache(maxsize=16)
def _winning_suits(terms: Terms) -> list[Suit]:
    return [suit for suit in Suit if can_win(terms.deck, suit, terms.goal)]
