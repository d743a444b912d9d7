"""What is printed on each kind of card, in the rules' own words."""

import functools
from typing import NamedTuple

from game.rules.log_text import count
from game.rules.roses import narration
from game.rules.roses.effects import Text, words
from game.rules.roses.kit import SPONSOR_DECKS, Kit
from game.rules.roses.pieces import Aid, Card, Spectacle, Star
from game.ui.drawing import palette
from game.ui.kit.rulebook import rulebook
from game.ui.tables.roses.looks import CATEGORIES

_COUNTERS, _MOMENT = "#f0a04a", "#d9c08a"


class Face(NamedTuple):
    name: str
    colour: str
    icon: str
    picture: str
    kind: str
    rows: tuple[tuple[str, ...], ...]
    """For a card in the hand: each half of an either/or, a step to a row."""
    sentences: tuple[str, ...]
    """The same for an enlarged card."""
    foot: str
    foot_colour: str
    is_countered: bool = False
    """Whether the foot names the cards that counter it."""
    own_turn: bool = False


def face_of(kit: Kit, key: str) -> Face | str:
    """A card, a star, a tactic or a sponsor. Of one that is face down, its back's sprite."""
    if key in kit.cards:
        return _card(kit.cards[key], ", ".join(names(kit, kit.cards[key].counters)))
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
        "laurel",
        f"roses/events/{event.id}",
        progress,
        (),
        (f"First prize: {first}.\nSecond: {second}.",),
        f"{event.rate} favour for a bronze",
        _MOMENT,
    )


def back(deck: str) -> str:
    name = deck if deck in CATEGORIES else "sponsor" if deck in SPONSOR_DECKS else "tactic"
    return f"roses/backs/{name}"


def names(kit: Kit, cards: tuple[str, ...]) -> list[str]:
    return [kit.cards[card].name for card in cards]


def term(*terms: str) -> str:
    """A tip that explains these terms."""
    return "\n".join(f"*{name}*: {rulebook('roses').terms[name]}" for name in terms)


def either(options: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(options[:-1]), options[-1]]))


def _rows(text: Text) -> tuple[str, ...]:
    return tuple(map(str, text))


@functools.lru_cache(maxsize=64)
def _card(card: Card, counters: str) -> Face:
    livery = CATEGORIES[card.category]
    return Face(
        card.name,
        livery.band,
        livery.icon,
        f"roses/cards/{card.id}",
        card.category.capitalize() + ", on your turn too" * card.own_turn,
        tuple(map(_rows, card.texts)),
        card.lines,
        counters,
        _COUNTERS,
        is_countered=True,
        own_turn=card.own_turn,
    )


def _star(kit: Kit, star: Star) -> Face:
    first, second = names(kit, star.ability)
    return Face(
        star.name,
        "#6b4416",
        "star",
        f"roses/stars/{star.id}",
        f"{star.style.capitalize()}: {count(star.life, 'life', 'life')}, {star.favour} favour",
        (("answer as", first), (second,)),
        (f"Turn over to answer with {first} or {second}. The combat ends at once.",),
        "Ability",
        _MOMENT,
    )


def _aid(kit: Kit, aid: Aid) -> Face:
    is_sponsor = aid.deck in SPONSOR_DECKS
    return Face(
        aid.name,
        "#56306a" if is_sponsor else palette.GLAZE,
        "laurel" if is_sponsor else "eye",
        f"roses/{'sponsors' if is_sponsor else 'tactics'}/{aid.id}",
        f"Sponsor: {aid.deck}" if is_sponsor else f"Tactic of {kit.schools[aid.deck].name}",
        (_rows(aid.text),),
        (words(aid.text),),
        aid.moment.words,
        _MOMENT,
    )
