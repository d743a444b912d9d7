"""What is printed on each kind of card, in the rules' own words."""

import functools
from collections.abc import Collection
from typing import NamedTuple

from game.rules.log_text import count
from game.rules.roses import narration
from game.rules.roses.effects import words
from game.rules.roses.kit import SPONSOR_DECKS, Kit
from game.rules.roses.pieces import KNACK, Aid, Card, Moment, Spectacle, Star
from game.ui.drawing import palette
from game.ui.drawing.text import Run
from game.ui.figures import Look
from game.ui.kit.rulebook import rulebook
from game.ui.tables.roses.looks import CATEGORIES, knack_picture
from game.ui.tables.roses.panels import symbols
from game.ui.tables.roses.panels.symbols import Chip, Row, ink, plain

_PLAIN_FOOT = "#d9c08a"
_ONE_ROW = 16
"""The most letters of two names that go side by side."""
_MOMENTS = {
    Moment.TURN: ("show it", "on your turn"),
    Moment.ANSWERING: ("when", "you must answer"),
    Moment.WOUNDING: ("when your", "card has wounded"),
}


class Face(NamedTuple):
    name: str
    colour: str
    picture: str
    kind: str
    sentences: tuple[str, ...]
    """Each half of an either/or, for a large card."""
    foot: str
    rows: tuple[Row, ...] = ()
    """The same in short, for a card in the hand."""
    foot_rows: tuple[Row, ...] = ()
    stand_in: Look | None = None
    """Who is drawn if there is no such picture."""
    counters: tuple[str, ...] = ()
    """By name. They take the place of `foot_rows`."""

    @property
    def foot_colour(self) -> str:
        return symbols.COUNTERS if self.counters else _PLAIN_FOOT


def face_of(kit: Kit, key: str) -> Face | str:
    """A card, a star, a tactic or a sponsor. Of one that is face down, its back's sprite."""
    if key in kit.cards:
        return _card(kit.cards[key], tuple(names(kit, kit.cards[key].counters)))
    if key in kit.stars:
        return _star(kit, kit.stars[key])
    if key in kit.aids:
        return _aid(kit, kit.aids[key])
    return back(key)


def event_face(event: Spectacle, progress: str) -> Face:
    first, second = narration.wedges(event.first), narration.wedges(event.second)
    return Face(
        event.name,
        palette.OXBLOOD,
        f"roses/events/{event.id}",
        progress,
        (f"First prize: {first}.\nSecond: {second}.",),
        f"{event.rate} favour make 1 glory",
    )


def back(deck: str) -> str:
    name = deck if deck in CATEGORIES else "sponsor" if deck in SPONSOR_DECKS else "tactic"
    return f"roses/backs/{name}"


def names(kit: Kit, cards: Collection[str]) -> list[str]:
    return [kit.cards[card].name for card in cards]


def term(*terms: str) -> str:
    """A tip that explains these terms."""
    return "\n".join(f"*{name}*: {rulebook('roses').terms[name]}" for name in terms)


def read_out(kit: Kit, key: str) -> str:
    """The whole of a card in words, for a headline."""
    face = face_of(kit, key)
    if isinstance(face, str):
        return ""
    return f"*{face.name}*: {' *Or:* '.join(face.sentences)} {face.foot}."


def counter_rows(face: Face, held: Collection[str], colour: str) -> tuple[Row, ...]:
    """Two rows. The counters that a rival is known to have are on his colour."""
    if not face.counters:
        return face.foot_rows
    marked = [Chip(name, colour) if name in held else ink(name) for name in face.counters]
    *shorter, longest = sorted(marked, key=lambda symbol: len(symbol[0]))
    if len(shorter) < 2 and len("".join(face.counters)) <= _ONE_ROW:
        return (plain("countered by"),), _dotted([*shorter, longest])
    return _dotted(shorter), (longest,)


def _dotted(named: list[Run | Chip]) -> Row:
    return tuple(symbol for name in named for symbol in (ink(" · "), name))[1:]


@functools.lru_cache(maxsize=64)
def _card(card: Card, counters: tuple[str, ...]) -> Face:
    first, *others = map(symbols.of_text, card.texts)
    return Face(
        card.name,
        CATEGORIES[card.category].band,
        f"roses/cards/{card.id}",
        card.category.capitalize() + ", on your turn too" * card.own_turn,
        card.lines,
        f"Countered by {narration.either(counters)}",
        (first, *[(plain("or "), *row) for row in others]),
        counters=counters,
    )


def _star(kit: Kit, star: Star) -> Face:
    first, second = names(kit, star.ability)
    return Face(
        star.name,
        "#6b4416",
        f"roses/stars/{star.id}",
        f"{star.style.capitalize()}: {count(star.life, 'life', 'life')}, {star.favour} favour",
        (f"Turn over to answer with {first} or {second}.",),
        "The combat ends at once",
        ((plain("as "), ink(first)), (plain("or "), ink(second))),
        ((ink("Ability: "), plain("answers,")), (plain("ends the combat"),)),
    )


def _aid(kit: Kit, aid: Aid) -> Face:
    kind = kit.kind_of(aid)
    if kind == KNACK:
        picture, origin = knack_picture(aid.id), "Knack: it lies face up"
    elif aid.deck in SPONSOR_DECKS:
        picture, origin = f"roses/sponsors/{aid.id}", f"Sponsor: {aid.deck}"
    else:
        picture, origin = f"roses/tactics/{aid.id}", f"Tactic of {kit.schools[aid.deck].name}"
    spelt = [(plain(str(step).capitalize()),) for step in symbols.in_words(aid.text)]
    opening, rest = _MOMENTS[aid.moment]
    return Face(
        aid.name,
        "#56306a" if aid.deck in SPONSOR_DECKS else "#3a2620",
        picture,
        origin,
        (words(aid.text),),
        aid.moment.words,
        tuple(filter(None, (symbols.of_text(aid.text), *spelt))),
        ((ink(f"{kind.capitalize()}: "), plain(opening)), (plain(rest),)),
    )
