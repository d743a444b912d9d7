"""The colours of categories and metals, shared with the art generators."""

from typing import Final, NamedTuple


class Livery(NamedTuple):
    band: str
    """Behind ivory lettering."""
    ground: str
    """Behind the figures."""
    icon: str


CATEGORIES: Final = {
    "attack": Livery("#8c2119", "#c2502e", "swords"),
    "defence": Livery("#1f4f78", "#3f7cab", "shield"),
    "effect": Livery("#3c5f2c", "#7a9a4e", "bolt"),
}
METALS: Final = {"bronze": "#b8703a", "silver": "#c2ccd4", "gold": "#f4c542"}
