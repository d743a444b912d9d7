"""Reads a campaign's gladiator as a star, by the numbers in `data/gladiators.toml`."""

import itertools
import re
from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta

from game.rules.booking import ByScore, Fighter, Score, Sheet
from game.rules.data import cached_data, load_data
from game.rules.roses.effects import Category
from game.rules.roses.kit import shipped_kit
from game.rules.roses.pieces import Aid, Printed, Star
from game.rules.roses.position import GivenFighter

_LONGEST_NAME: Final = 16
_MOST_LIFE: Final = 9
_LINEN: Final = "bind"
_MOST_KNACKS: Final = 5


class Change(Printed, frozen=True):
    """What a trait or a contract does to a fighter."""

    life: int = 0
    wounds: int = 0
    """He begins with these, and can heal them."""
    draws: int = 0
    favour: int = 0
    cards: tuple[str, ...] = ()
    """These join his hand."""
    without: Category | None = None
    """He draws none of these, and his own begin among his discards."""
    sponsors: tuple[str, ...] = ()
    knack: Aid | None = None
    resting: bool = False
    face_up: bool = False


class Trait(Printed, frozen=True):
    name: str
    line: Annotated[str, Meta(max_length=40)]
    own: Change = Change()
    rivals: Change = Change()


class Armatura(Printed, frozen=True):
    ability: tuple[str, str]
    cards: tuple[str, ...]
    """At Skill 1."""
    learns: tuple[tuple[str, str], ...]
    """For each further point of Skill: a card that goes, and the one that takes its place."""


class Reading(Printed, frozen=True):
    life: ByScore
    linen: ByScore
    attacks: ByScore
    fleet_from: Score
    fleet: Trait
    draws: int
    mix: tuple[Category, ...]
    blows: Annotated[tuple[Aid, ...], Meta(min_length=5, max_length=5)]
    fame: tuple[int, ...]
    armaturae: dict[str, Armatura]
    traits: dict[str, Trait]


@cached_data
def reading() -> Reading:
    return load_data(__package__, "gladiators.toml", Reading)


def traits_of(fighter: Fighter) -> dict[str, Trait]:
    """Those that tell here. Speed's comes last, so that it crowds out no other knack."""
    numbers = reading()
    own = {key: numbers.traits[key] for key in fighter.traits if key in numbers.traits}
    return own | ({"fleet": numbers.fleet} if fighter.speed >= numbers.fleet_from else {})


def star_for(fighter: Fighter, key: str, changes: Sequence[Change] = ()) -> GivenFighter:
    """`changes` come on top of those of his own traits."""
    numbers, backs = reading(), shipped_kit().backs
    armatura = numbers.armaturae[fighter.armatura]
    changes = [*(trait.own for trait in traits_of(fighter).values()), *changes]
    lacking = {change.without for change in changes}
    life = numbers.life[fighter.grit - 1] + sum(change.life for change in changes)
    life = min(max(1, life - fighter.hurt), _MOST_LIFE)
    favour = sum(fighter.fame >= step for step in numbers.fame)
    favour += sum(change.favour for change in changes)
    draws = max(0, numbers.draws + sum(change.draws for change in changes))
    decks = [Category.ATTACK] * numbers.attacks[fighter.speed - 1]
    decks += itertools.islice(itertools.cycle(numbers.mix), draws)
    own = _nine_cards(armatura, fighter.skill)
    hand = [card for card in own if backs[card] not in lacking]
    hand += [_LINEN] * numbers.linen[fighter.grit - 1]
    knacks = [numbers.blows[fighter.might - 1], *(each.knack for each in changes if each.knack)]
    return GivenFighter(
        Star(key, _printable(fighter.name), fighter.armatura, life, 0, armatura.ability, own),
        hand=(*hand, *(card for change in changes for card in change.cards)),
        draws=tuple(deck for deck in decks if deck not in lacking),
        face_up=any(change.face_up for change in changes),
        life=max(1, life - sum(change.wounds for change in changes)),
        favour=max(0, favour),
        resting=any(change.resting for change in changes),
        sponsors=tuple(sponsor for change in changes for sponsor in change.sponsors),
        knacks=tuple(knacks[:_MOST_KNACKS]),
    )


def sheet(fighter: Fighter, change: Change) -> Sheet:
    given, cards = star_for(fighter, "sheet", [change]), shipped_kit().cards
    assert isinstance(given.star, Star)
    figures = (
        ("Life", given.life or 0),
        ("Cards", len(given.hand or ()) + len(given.draws)),
        ("Kinds", len(set(given.star.cards))),
        ("Blow", sum(step.amount for step in given.knacks[0].text)),
        ("Favour", given.favour or 0),
    )
    first, second = (cards[card].name for card in given.star.ability)
    lines = [(fighter.armatura.capitalize(), f"can answer with {first} or {second}")]
    lines += [("Unfit", f"begins with {fighter.hurt} less life")] * bool(fighter.hurt)
    lines += [(trait.name, trait.line) for trait in traits_of(fighter).values()]
    return Sheet(figures, tuple(lines))


def _nine_cards(armatura: Armatura, skill: int) -> tuple[str, ...]:
    cards = list(armatura.cards)
    for old, new in armatura.learns[: skill - 1]:
        cards[cards.index(old)] = new
    return tuple(cards)


def _printable(name: str) -> str:
    """A star's name goes into the log as it is, and onto a card."""
    plain = " ".join(re.sub(r"[{}*]", " ", name).split()) or "Nemo"
    return plain if len(plain) <= _LONGEST_NAME else plain[: _LONGEST_NAME - 1] + "…"
