"""Where things are in the yard. Its pictures are baked to these measures."""

from typing import Final, NamedTuple

from pygame import FRect

PICTURE: Final = FRect(-330, 80, 1820, 1010)
"""It runs on to the left, for a wide window."""
HORIZON: Final = FRect(-330, 80, 1820, 350)
GATE: Final = FRect(660, 340, 225, 190)
PROP: Final = FRect(-150, -300, 300, 340)
"""The room around a prop's foot, in units of which a standee is `PROP_UNITS` high."""
PROP_UNITS: Final = 305


class Site(NamedTuple):
    picture: FRect
    body: FRect
    """What can be clicked, besides the sign."""
    sign: FRect


SITES: Final = {
    "infirmary": Site(
        FRect(180, 290, 520, 380), FRect(230, 320, 320, 140), FRect(225, 216, 330, 98)
    ),
    "forge": Site(FRect(960, 84, 530, 590), FRect(1020, 330, 340, 130), FRect(1025, 312, 330, 98)),
    "posts": Site(FRect(360, 660, 820, 340), FRect(705, 720, 130, 200), FRect(625, 920, 290, 98)),
    "kitchen": Site(FRect(20, 680, 400, 250), FRect(60, 720, 270, 200), FRect(30, 920, 330, 98)),
    "shrine": Site(
        FRect(1160, 680, 330, 250), FRect(1210, 710, 220, 210), FRect(1170, 920, 290, 98)
    ),
}
"""From back to front."""
