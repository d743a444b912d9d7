"""A camera that pans and zooms over a picture as wide as its viewport."""

from dataclasses import dataclass
from typing import Self

from pygame import FRect, Vector2
from pygame.typing import Point


@dataclass(frozen=True)
class Camera:
    """Points of the picture are in stage units, as the widest shot shows them."""

    viewport: FRect
    zoom: float = 1
    corner: tuple[float, float] = (0, 0)
    """The point of the picture at the viewport's top left."""

    @classmethod
    def aimed(cls, viewport: FRect, picture: Point, subject: Point, at: Point, zoom: float) -> Self:
        """With `subject` as near to `at` on the stage as the edges of `picture`, a size, allow."""
        seen = FRect(
            Vector2(subject) - (Vector2(at) - viewport.topleft) / zoom,
            Vector2(viewport.size) / zoom,
        )
        return cls(viewport, zoom, seen.clamp(((0, 0), picture)).topleft)

    @property
    def seen(self) -> FRect:
        return FRect(self.corner, Vector2(self.viewport.size) / self.zoom)

    def to_stage(self, point: Point) -> Vector2:
        return (Vector2(point) - self.corner) * self.zoom + self.viewport.topleft

    def towards(self, other: "Camera", share: float) -> "Camera":
        """Its edges move evenly, so that it never leaves the picture on the way."""
        if share >= 1:
            return other
        zoom = self.zoom
        if other.zoom != zoom:
            zoom = 1 / ((1 - share) / zoom + share / other.zoom)
        left, top = Vector2(self.corner).lerp(other.corner, share)
        return Camera(self.viewport, zoom, (left, top))
