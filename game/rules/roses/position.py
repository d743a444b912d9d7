"""A given position, as `docs/designers/roses.md` describes it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.roses.effects import Category
from game.rules.roses.pieces import Aid, Bout, Few, Many, Star
from game.rules.roses.wheel import Wheel


class Given(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class GivenPlayer(Given):
    school: str | None = None
    wheel: Wheel | None = None
    loan: Many = 0


class GivenFighter(Given):
    star: str | Star
    """The id of one in the box, or a star of one's own."""
    hand: Annotated[tuple[str, ...], Meta(min_length=1)] | None = None
    """The star's own cards that are not in it have been discarded."""
    draws: Annotated[tuple[Category, ...], Meta(max_length=16)] = ()
    """A card is added from each of these decks."""
    face_up: bool = False
    """Everyone has seen the hand that he starts with."""
    life: Annotated[int, Meta(ge=1, le=9)] | None = None
    favour: Many | None = None
    resting: bool = False
    tactic: str | None = None
    sponsors: tuple[str, ...] = ()
    """The name of a deck stands for its top card."""
    knacks: Annotated[tuple[Aid, ...], Meta(max_length=5)] = ()
    bet: str | None = None

    @property
    def star_id(self) -> str:
        return self.star if isinstance(self.star, str) else self.star.id


class GivenPosition(Given):
    """Whatever it leaves out is as in a fresh deal. With `fighters` it starts at the fight."""

    players: tuple[GivenPlayer, ...] = ()
    programme: tuple[str, ...] = ()
    market: tuple[str, ...] = ()
    decks: dict[str, tuple[str, ...]] = {}
    """The cards on top of each."""
    fighters: tuple[GivenFighter, ...] = ()
    order: tuple[Few, ...] = ()
    pool: Many | None = None
    bout: Bout | None = None
