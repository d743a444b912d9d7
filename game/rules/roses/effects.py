"""The vocabulary of card texts, and the words that are generated from it."""

import itertools
from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

from game.rules.log_text import count


class Category(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    EFFECT = "effect"


CATEGORIES: Final = tuple(Category)


class Verb(StrEnum):
    WOUND = "wound"
    FAVOUR = "favour"
    """From the event's pool, while it lasts."""
    ROB = "rob"
    """Favour, from the rival."""
    DRAW = "draw"
    DISCARD = "discard"
    """The rival does, at random."""
    STEAL = "steal"
    HEAL = "heal"
    RECOVER = "recover"
    """One's own latest discards of a category."""
    READY = "ready"
    """Turn one's star face up again."""
    AGAIN = "again"
    """Play an attack on the same rival at once."""
    STOP = "stop"
    """End the combat, so that no text applies."""


_AT_A_RIVAL: Final = frozenset({Verb.WOUND, Verb.ROB, Verb.DISCARD, Verb.STEAL})


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    verb: Verb
    amount: Annotated[int, Meta(ge=1, le=9)] = 1
    of: Category | None = None

    def __post_init__(self) -> None:
        if (self.verb in (Verb.DRAW, Verb.RECOVER)) != (self.of is not None):
            raise ValueError("`of` names the category for draw and recover, and for no other verb")

    def __str__(self) -> str:
        amount = self.amount
        match self.verb:
            case Verb.WOUND:
                return f"wound {amount}"
            case Verb.FAVOUR:
                return f"gain {amount} favour"
            case Verb.ROB:
                return f"steal {amount} favour"
            case Verb.DRAW | Verb.RECOVER:
                return f"{self.verb} {count(amount, str(self.of))}"
            case Verb.DISCARD:
                return f"rival discards {amount}"
            case Verb.STEAL:
                return f"steal {count(amount, 'card')}"
            case Verb.HEAL:
                return f"heal {amount}"
            case Verb.READY:
                return "ready your ability"
            case Verb.AGAIN:
                return "attack at once"
            case Verb.STOP:
                return "end the combat"


Text = Annotated[tuple[Step, ...], Meta(min_length=1, max_length=3)]
"""Steps that are carried out in order."""


def words(text: Text) -> str:
    """
    >>> draws = Step(Verb.DRAW, 2, Category.ATTACK), Step(Verb.DRAW, 1, Category.DEFENCE)
    >>> words((*draws, Step(Verb.AGAIN)))
    'Draw 2 attacks, 1 defence. Attack at once.'
    """
    sentences = []
    for _, alike in itertools.groupby(text, lambda step: step.verb):
        first, *more = map(str, alike)
        sentences.append(", ".join([first.capitalize(), *[m.partition(" ")[2] for m in more]]))
    return ". ".join(sentences) + "."


def has(text: Text, verb: Verb) -> bool:
    return any(step.verb is verb for step in text)


def needs_rival(text: Text) -> bool:
    return any(step.verb in _AT_A_RIVAL for step in text)
