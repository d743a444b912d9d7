"""Other ways to win or lose an encounter than by clearing the sand. A position may set them."""

from msgspec import Struct

from game.rules.hunt.kits import Count


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    outlast: bool = False
    """The champions win at the round limit, where they would otherwise lose."""
    prize: Count | None = None
    """The champions win as soon as this beast falls."""
    wards: tuple[Count, ...] = ()
    """The champions lose as soon as the champion of one of these seats falls."""
