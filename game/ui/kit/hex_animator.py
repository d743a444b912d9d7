"""The animator of a game on hexes, which also has a camera."""

from abc import ABC, abstractmethod
from typing import TypeVar

from pygame import Vector2

from game.ui.kit.animator import Animator
from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Script, Tween, ease

V = TypeVar("V")


class HexAnimator(Animator[V], ABC):
    @abstractmethod
    def shot(self, view: V) -> Camera:
        """Where the camera rests."""

    @property
    def camera(self) -> Camera:
        return self.held_camera or self.shot(self.view)

    def settle(self) -> None:
        super().settle()
        self.held_camera: Camera | None = None

    def hold_camera(self) -> None:
        """Keep it where it is, whatever view is revealed, until a script moves it."""
        self.held_camera = self.camera

    def reframe(self, after: V) -> Script:
        return self.glide(self.shot(after))

    def glide(self, end: Camera) -> Script:
        start = self.camera

        def move(progress: float) -> None:
            self.held_camera = start.towards(end, ease(progress))

        if start != end:
            yield Tween(0.55, move)

    def bleed(self, spot: Vector2, wounds: int) -> None:
        self.stain(spot + Vector2(0.45, 0).rotate(137 * len(self.stains) + 40 * wounds))
