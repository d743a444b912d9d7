"""Where things are in the yard. Its pictures are baked to these measures."""

from collections.abc import Hashable, Mapping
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
    """What can be clicked, together with the sign."""
    sign: FRect


SITES: Final = {
    "infirmary": Site(
        FRect(180, 290, 520, 380), FRect(230, 320, 320, 140), FRect(235, 400, 310, 68)
    ),
    "forge": Site(FRect(960, 84, 530, 590), FRect(1020, 330, 340, 130), FRect(1025, 346, 330, 68)),
    "posts": Site(FRect(360, 660, 820, 340), FRect(705, 720, 130, 200), FRect(620, 950, 296, 68)),
    "kitchen": Site(FRect(20, 680, 400, 250), FRect(60, 720, 270, 200), FRect(50, 926, 290, 68)),
    "shrine": Site(
        FRect(1160, 680, 330, 250), FRect(1210, 712, 220, 210), FRect(1174, 926, 286, 68)
    ),
}
"""From back to front."""


class Spot(NamedTuple):
    """Where a gladiator spends the week."""

    x: float
    y: float
    height: int
    faces_left: bool

    @property
    def label(self) -> FRect:
        return FRect(self.x - 118, self.y + 6, 236, 68)

    @property
    def body(self) -> FRect:
        return FRect(
            self.x - 0.4 * self.height,
            self.y - 0.82 * self.height,
            0.8 * self.height,
            0.82 * self.height,
        )


SPOTS: Final = {
    "infirmary": Spot(364, 632, 186, faces_left=False),
    "gate_west": Spot(642, 632, 186, faces_left=False),
    "gate_east": Spot(912, 632, 186, faces_left=True),
    "forge": Spot(1250, 632, 186, faces_left=True),
    "ring_west": Spot(492, 944, 262, faces_left=False),
    "ring_east": Spot(1043, 944, 262, faces_left=True),
}
"""From back to front. There is one for each gladiator that a school can hold."""
TRAINERS: Final = tuple(Spot(x, 632, 176, faces_left=False) for x in (150, 92, 208, 34))
TRAINERS_AREA: Final = FRect(8, 470, 230, 236)
TRAINERS_LABEL: Final = FRect(8, 638, 230, 68)
MARKET_SIGN: Final = FRect(655, 268, 230, 68)

MARKET: Final = MARKET_SIGN.union((660, 340, 225, 120))

PANEL: Final = FRect(1484, 104, 420, 812)
ONWARD: Final = FRect(1484, 938, 420, 72)


def subjects(spots: Mapping[int, Spot], *, trainers: bool) -> dict[Hashable, FRect]:
    """Whatever the panel can tell of, by the id of its control. `spots` is by gladiator."""
    rects: dict[Hashable, FRect] = {
        ("gladiator", number): spot.body.union(spot.label) for number, spot in sorted(spots.items())
    }
    rects |= {("building", name): site.body.union(site.sign) for name, site in SITES.items()}
    return rects | {"trainers": TRAINERS_AREA} if trainers else rects
