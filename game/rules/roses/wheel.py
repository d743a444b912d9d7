"""Money, and the glory wheel that holds it."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

SPACES: Final = 12
METALS: Final = ("bronze", "silver", "gold")

Space = Annotated[int, Meta(ge=0, lt=SPACES)]


class Wedge(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    WIDE_BRONZE = "wide bronze"
    WIDE_SILVER = "wide silver"
    WIDE_GOLD = "wide gold"

    def __init__(self, name: str) -> None:
        self.metal = name.removeprefix("wide ")
        self.width = 1 if self.metal == name else 2
        self.worth = self.width * (METALS.index(self.metal) + 1)


THIN: Final = (Wedge.BRONZE, Wedge.SILVER, Wedge.GOLD)


class Laid(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A wedge on a wheel. A wide one also covers the next space, clockwise."""

    space: Space
    wedge: Wedge

    @property
    def spaces(self) -> tuple[int, ...]:
        return (self.space,) if self.wedge.width == 1 else (self.space, (self.space + 1) % SPACES)


Wheel = tuple[Laid, ...]
"""In the order of their spaces."""


def worth(wheel: Wheel) -> int:
    return sum([laid.wedge.worth for laid in wheel])


def filled(wheel: Wheel) -> int:
    return sum([laid.wedge.width for laid in wheel])


def overlap(wheel: Wheel) -> bool:
    return len({space for laid in wheel for space in laid.spaces}) < filled(wheel)


def in_thin_wedges(amount: int) -> tuple[Wedge, ...]:
    """
    >>> [str(wedge) for wedge in in_thin_wedges(5)]
    ['gold', 'silver']
    """
    golds, rest = divmod(amount, Wedge.GOLD.worth)
    return (Wedge.GOLD,) * golds + ((THIN[rest - 1],) if rest else ())


def in_the_way(wheel: Wheel, new: Laid) -> Wheel:
    wanted = set(new.spaces)
    return tuple([laid for laid in wheel if not wanted.isdisjoint(laid.spaces)])


def may_lay(wheel: Wheel, wedge: Wedge) -> list[int]:
    """The spaces where it can go: it throws out only wedges that are thinner or worth less."""
    firm = {
        space
        for laid in wheel
        if laid.wedge.width >= wedge.width and laid.wedge.worth >= wedge.worth
        for space in laid.spaces
    }
    last = wedge.width - 1
    return [s for s in range(SPACES) if s not in firm and (s + last) % SPACES not in firm]


def with_wedge(wheel: Wheel, new: Laid) -> Wheel:
    """Whatever is in the way is thrown out."""
    thrown = in_the_way(wheel, new)
    return tuple(sorted([new, *[laid for laid in wheel if laid not in thrown]]))


def after_paying(wheel: Wheel, price: int) -> Wheel:
    """The wedges that come nearest to `price` go, and any change takes their place."""
    ways: dict[int, Wheel] = {0: ()}
    for laid in wheel:
        for total, way in [each for each in ways.items() if each[0] < price]:
            more, longer = total + laid.wedge.worth, (*way, laid)
            if more not in ways or filled(longer) < filled(ways[more]):
                ways[more] = longer
    handed = min(total for total in ways if total >= price)
    freed = [space for laid in ways[handed] for space in laid.spaces]
    change = map(Laid, freed, in_thin_wedges(handed - price))
    return tuple(sorted([*change, *[laid for laid in wheel if laid not in ways[handed]]]))
