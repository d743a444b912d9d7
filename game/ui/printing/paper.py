"""What is to be printed, and on what."""

from typing import Final, NamedTuple

from game.rules.floorplan import FloorPlan, MapArt

DPI: Final = 300
MARGIN: Final = 10
"""Few printers reach nearer to the edge."""
_FOOTER = 7


def px(millimetres: float) -> int:
    return round(millimetres * DPI / 25.4)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def part(self, left: float, top: float, width: float, height: float) -> "Box":
        """Measured from this one's top left corner."""
        return Box(self.left + left, self.top + top, width, height)


def around(centre: tuple[float, float], width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def body(self) -> Box:
        return Box(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN - _FOOTER)


PAPERS: Final = {"a4": Paper("A4", 210, 297), "letter": Paper("US Letter", 215.9, 279.4)}


class Order(NamedTuple):
    paper: Paper
    plan: FloorPlan
    art: MapArt | None = None
    gladiator: str | None = None
    """The one whose sheet is filled in, as a seat's option would hold him."""
