"""What the scripts of any hex game are made of: poses, walks, camera moves and cheers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pygame import Vector2

from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Script, Tween, ease

_LEAPS_A_SECOND = 3.5
_MOST_STAINS = 12


class Act(NamedTuple):
    """A figure at some point of a clip, on a spot of the board."""

    clip: str
    progress: float
    spot: Vector2


@dataclass
class HexMotion:
    """What is in motion on the sand. Scripts write it, and the drawing code reads it."""

    acts: dict[int, Act] = field(default_factory=dict)
    camera: Camera | None = None
    roused: bool = False
    """The crowd is on its feet."""
    stains: tuple[Vector2, ...] = ()
    already_thrown: bool = False
    """The choice just made also lets go of the dice, so the next roll waits for no hand."""

    def stain(self, spot: Vector2, wounds: int) -> None:
        aside = Vector2(0.45, 0).rotate(137 * len(self.stains) + 40 * wounds)
        self.stains = (*self.stains, spot + aside)[-_MOST_STAINS:]

    def settle(self) -> None:
        """The end of a script."""
        self.acts, self.camera, self.roused = {}, None, False


V = TypeVar("V")
M = TypeVar("M", bound=HexMotion)


class HexStaging(ABC, Generic[V, M]):
    def __init__(self, motion: M, shown: Callable[[], V]) -> None:
        self.motion, self._shown = motion, shown

    @abstractmethod
    def shot(self, view: V) -> Camera:
        """Where the camera rests."""

    @abstractmethod
    def pose(self, figure: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        """With no `spot`, on its own hex."""

    @property
    def view(self) -> V:
        return self._shown()

    @property
    def camera(self) -> Camera:
        return self.motion.camera or self.shot(self.view)

    def hold_camera(self) -> None:
        """Keep it where it is, whatever view is revealed, until a script moves it."""
        self.motion.camera = self.camera

    def reframe(self, after: V) -> Script:
        return self.glide(self.shot(after))

    def glide(self, end: Camera) -> Script:
        start = self.camera

        def move(progress: float) -> None:
            self.motion.camera = start.towards(end, ease(progress))

        if start != end:
            yield Tween(0.55, move)

    def clip(
        self, figure: int, clip: str, seconds: float, *, start: float = 0, end: float = 1
    ) -> Tween:
        return Tween(seconds, lambda share: self.pose(figure, clip, start + (end - start) * share))

    def cheer(self, seconds: float) -> Tween:
        def leap(progress: float) -> None:
            self.motion.roused = progress < 1 and progress * seconds * _LEAPS_A_SECOND % 1 < 0.6

        return Tween(seconds, leap)


def along(spots: Sequence[Vector2], progress: float) -> tuple[Vector2, float]:
    """Where a walk through `spots` has got to, and how much of that step is done."""
    steps = len(spots) - 1
    step = min(steps - 1, int(progress * steps))
    share = progress * steps - step
    return spots[step].lerp(spots[step + 1], ease(share)), share
