"""The view from above: where a hex is on the stage, and the shot that fits some hexes."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.rules.hexes import Hex, Layout
from game.rules.hunt.arena import Arena
from game.ui.drawing.canvas import around
from game.ui.tables.hunt.layout import BOARD

SQUASH: Final = 0.82
"""The ground is tilted a little, so that an arena fills a wide screen."""
CLOSEST: Final = 200

_PITCHES = (CLOSEST, 150, 115, 80)
_LEAST_ZOOM = 1.15
_ROOM_FOR_FIGURE = (1.1, 0.97)
_ABOVE_HEX = 0.115


class Shot(NamedTuple):
    """A spot on the ground is in the units of `Layout.centre`, so it can be between hexes."""

    layout: Layout
    pitch: float
    """From one hex to the next, across the stage."""
    origin: tuple[float, float]

    def spot(self, place: Hex) -> Vector2:
        return Vector2(self.layout.centre(place))

    def point(self, spot: Point, rise: float = 0) -> Vector2:
        """On the stage, `rise` hexes above the ground."""
        return Vector2(spot[0], spot[1] * SQUASH - rise) * self.pitch + self.origin

    def at(self, place: Hex, rise: float = 0) -> Vector2:
        return self.point(self.spot(place), rise)

    def rect(self, place: Hex) -> FRect:
        """What a click on `place` must hit. These rectangles tile the board like bricks."""
        across, down = (0.98, 0.85) if self.layout.in_rows else (0.85, 0.98)
        return around(self.at(place), across * self.pitch, down * self.pitch * SQUASH)

    def shows(self, places: Iterable[Hex]) -> bool:
        return BOARD.inflate(24, 24).contains(self.span(places))

    def span(self, places: Iterable[Hex]) -> FRect:
        size = Vector2(_ROOM_FOR_FIGURE) * self.pitch
        first, *others = (around(self.at(place, _ABOVE_HEX), *size) for place in places)
        return first.unionall(others) if others else first

    def towards(self, other: "Shot", share: float) -> "Shot":
        if share >= 1:
            return other
        x, y = Vector2(self.origin).lerp(other.origin, share)
        return Shot(self.layout, self.pitch + (other.pitch - self.pitch) * share, (x, y))


def floor_of(arena: Arena) -> frozenset[Hex]:
    return arena.sand | arena.pits | arena.pillars


def wide_shot(arena: Arena) -> Shot:
    xs, ys = zip(*(c for at in floor_of(arena) for c in arena.layout.corners(at)), strict=True)
    across, down = max(xs) - min(xs), (max(ys) - min(ys)) * SQUASH
    pitch = min(CLOSEST, BOARD.width / across, BOARD.height / down)
    middle = Vector2(min(xs) + max(xs), (min(ys) + max(ys)) * SQUASH) / 2
    x, y = BOARD.center - middle * pitch
    return Shot(arena.layout, pitch, (x, y))


def fitted(wide: Shot, places: frozenset[Hex]) -> Shot:
    """The closest that shows them all, and nothing that `wide` does not."""
    for pitch in (each for each in _PITCHES if places and each >= wide.pitch * _LEAST_ZOOM):
        zoom, span = pitch / wide.pitch, Shot(wide.layout, pitch, (0, 0)).span(places)
        if span.width <= BOARD.width and span.height <= BOARD.height:
            room = BOARD.inflate(0, 32).move(0, -16)  # for the heads in the top row
            whole = FRect((Vector2(room.topleft) - wide.origin) * zoom, Vector2(room.size) * zoom)
            seen = around(span.center, *BOARD.size).clamp(whole)
            return Shot(wide.layout, pitch, (BOARD.left - seen.left, BOARD.top - seen.top))
    return wide
