"""The whole box: every card, star, school and price, from `data/`."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Final, Generic, TypeVar

from msgspec import Struct

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.roses.effects import CATEGORIES, Category
from game.rules.roses.pieces import KNACK, Aid, Card, Numbers, Piece, School, Spectacle, Star

P = TypeVar("P", bound=Piece)

SPONSOR_DECKS: Final = ("patricians", "merchants")
FACE_DOWN: Final = "?"
"""In a view, in place of a rival's tactic or bet, or of an event still to come."""
MOST_PLAYERS: Final = 5
MOST_EVENTS: Final = 5


def _by_id(pieces: Iterable[P]) -> dict[str, P]:
    return {piece.id: piece for piece in pieces}


class Kit(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    numbers: Numbers
    card_list: tuple[Card, ...]
    star_list: tuple[Star, ...]
    school_list: tuple[School, ...]
    tactic_list: tuple[Aid, ...]
    sponsor_list: tuple[Aid, ...]
    spectacle_list: tuple[Spectacle, ...]
    knack_list: tuple[Aid, ...] = ()
    """Those that a position has brought."""

    @cached_property
    def cards(self) -> dict[str, Card]:
        return _by_id(self.card_list)

    @cached_property
    def stars(self) -> dict[str, Star]:
        return _by_id(self.star_list)

    @cached_property
    def schools(self) -> dict[str, School]:
        return _by_id(self.school_list)

    @cached_property
    def aids(self) -> dict[str, Aid]:
        """Tactics, sponsors and knacks."""
        return _by_id(self.tactic_list + self.sponsor_list + self.knack_list)

    @cached_property
    def spectacles(self) -> dict[str, Spectacle]:
        return _by_id(self.spectacle_list)

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """The three common decks and the two of sponsors, whole and unshuffled."""
        decks: dict[str, tuple[str, ...]] = dict.fromkeys(map(str, CATEGORIES), ())
        for card in self.card_list:
            decks[card.category] += (card.id,) * card.copies
        for deck in SPONSOR_DECKS:
            decks[deck] = tuple(aid.id for aid in self.sponsor_list if aid.deck == deck)
        return decks

    @cached_property
    def backs(self) -> dict[str, str]:
        """What a card or a sponsor looks like from behind: the name of its deck."""
        cards = {card.id: str(card.category) for card in self.card_list}
        sponsors = {aid.id: aid.deck for aid in self.sponsor_list}
        return cards | sponsors | {deck: deck for deck in self.decks}

    @cached_property
    def attacks(self) -> frozenset[str]:
        return frozenset(card.id for card in self.card_list if card.category is Category.ATTACK)

    def kind_of(self, aid: Aid) -> str:
        if aid.deck == KNACK:
            return KNACK
        return "sponsor" if aid.deck in SPONSOR_DECKS else "tactic"

    def tactics_of(self, school: str) -> tuple[str, ...]:
        return tuple(aid.id for aid in self.tactic_list if aid.deck == school)

    def answered_by(self, card: str) -> tuple[str, ...]:
        """The cards that `card` counters."""
        return tuple(other.id for other in self.card_list if card in other.counters)

    def faults(self) -> Iterable[str]:
        """What would keep a season from being played with this kit."""
        pieces: list[Piece] = [*self.card_list, *self.star_list, *self.school_list]
        pieces += [*self.spectacle_list, *self.tactic_list, *self.sponsor_list, *self.knack_list]
        ids = Counter(piece.id for piece in pieces)
        ids.update(self.decks.keys())
        yield from (f"the id {key!r} is used twice" for key, uses in ids.items() if uses > 1)
        named = [(card.id, card.counters) for card in self.card_list]
        named += [(star.id, star.cards + star.ability) for star in self.star_list]
        for owner, cards in named:
            yield from (f"{owner} names no card: {c!r}" for c in cards if c not in self.cards)
        for aids, decks in ((self.tactic_list, self.schools), (self.sponsor_list, SPONSOR_DECKS)):
            yield from (f"{a.id} is in no deck: {a.deck!r}" for a in aids if a.deck not in decks)
        wanted = [
            ("stars", len(self.stars), MOST_PLAYERS + 1),
            ("schools", len(self.schools), MOST_PLAYERS),
            ("events", len(self.spectacles), MOST_EVENTS),
            *[(f"tactics of {s}", len(self.tactics_of(s)), MOST_EVENTS) for s in self.schools],
            *[(deck, len(self.decks[deck]), MOST_PLAYERS) for deck in SPONSOR_DECKS],
        ]
        for what, found, least in wanted:
            if found < least:
                yield f"there are {found} {what}, and a season needs {least}"


class _Listed(Struct, Generic[P], forbid_unknown_fields=True):
    each: tuple[P, ...]


@cached_data
def shipped_kit() -> Kit:
    kit = Kit(
        load_data(__package__, "numbers.toml", Numbers),
        load_data(__package__, "cards.toml", _Listed[Card]).each,
        load_data(__package__, "stars.toml", _Listed[Star]).each,
        load_data(__package__, "schools.toml", _Listed[School]).each,
        load_data(__package__, "tactics.toml", _Listed[Aid]).each,
        load_data(__package__, "sponsors.toml", _Listed[Aid]).each,
        load_data(__package__, "events.toml", _Listed[Spectacle]).each,
    )
    for fault in kit.faults():
        raise FileError(f"the data of The Roses: {fault}")
    return kit
