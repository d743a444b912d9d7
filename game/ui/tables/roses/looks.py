"""What each star wears, and how a star acts each card."""

import functools
from typing import Final

from msgspec.structs import replace

from game.ui.figures import Look
from game.ui.figures.classes import MANICA, armour, class_look

_SWORD = ("gladius", "steel")
STARS: Final = {
    "astyanax": replace(class_look("secutor", 3), face="brutus"),
    "kalendio": replace(class_look("retiarius", 2), face="afer"),
    "achillia": Look(
        1,
        armour(bronze=("chest", "left_leg"), linen=MANICA),
        _SWORD,
        ("scutum", "bronze"),
        "provocator",
        face="achillia",
    ),
    "britannicus": Look(
        2, armour(gold=("neck",)), ("spatha", "steel"), ("oval", "iron"), face="gallus"
    ),
    "flamma": replace(class_look("murmillo", 0), face="punic"),
    "spiculus": replace(class_look("hoplomachus", 4), face="marcus"),
    "amazon": Look(
        3,
        armour(leather=("left_arm", "right_arm"), copper=("left_leg", "right_leg")),
        _SWORD,
        ("sica", "steel"),
        face="amazon",
    ),
    "priscus": replace(class_look("thraex", 1), face="scarred"),
}
"""In the colours of their cards. On the sand they wear their school's."""

_MOVES = {
    "cleave": ("strike", "swish"),
    "slash": ("strike", "swish"),
    "bash": ("cast", "block"),
    "net": ("cast", "swish"),
    "parry": ("block", "steel"),
    "block": ("block", "block"),
    "dodge": ("stagger", "swish"),
    "leap": ("leap", "swish"),
    "riposte": ("lunge", "steel"),
    "disarm": ("strike", "steel"),
    "shove": ("cast", "block"),
    "sand": ("pick_up", "step"),
    "taunt": ("triumph", "gasp"),
    "bind": ("heal", "equip"),
    "rally": ("heal", "equip"),
    "salute": ("triumph", "cheer"),
}


@functools.cache
def look_of(star: str, seat: int) -> Look:
    return replace(STARS[star], team=seat)


def move_of(card: str) -> tuple[str, str]:
    """A clip and a sound."""
    return _MOVES.get(card, ("lunge", "swish"))
