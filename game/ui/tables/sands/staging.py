"""What scripts are made of: poses, camera moves, calls and cheers."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.rules.hexes import Hex
from game.rules.sands.situation import Situation
from game.ui import palette
from game.ui.script import Reveal, Script, Sound, Tween, ease
from game.ui.tables.base import Host
from game.ui.tables.sands.arena import Arena
from game.ui.tables.sands.motion import Act, Call, Motion
from game.ui.widgets.camera import Camera

_LEAPS_A_SECOND = 3.5
_READING_SECONDS = 0.65


class Staging:
    def __init__(self, host: Host, arena: Arena, shown: Callable[[], Situation]) -> None:
        self.host, self.arena, self._shown = host, arena, shown
        self.motion = Motion()

    @property
    def view(self) -> Situation:
        return self._shown()

    @property
    def camera(self) -> Camera:
        return self.motion.camera or self.arena.shot(self.view)

    def spot(self, place: Hex) -> Vector2:
        return self.arena.board.spot(place)

    def chest(self, seat: int) -> Vector2:
        return self.arena.above(self.camera, self.view.gladiators[seat].at, 0.62)

    def hold_camera(self) -> None:
        """Keep it where it is, whatever view is revealed, until a script moves it."""
        self.motion.camera = self.camera

    def reframe(self, after: Situation) -> Script:
        start, end = self.camera, self.arena.shot(after)

        def glide(progress: float) -> None:
            self.motion.camera = start.towards(end, ease(progress))

        if start != end:
            yield Tween(0.55, glide)

    def pose(self, seat: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        """One who lies on the sand fights from there."""
        gladiator = self.view.gladiators[seat]
        if gladiator.prone:
            clip, progress = "prone", 1
        self.motion.acts[seat] = Act(clip, progress, spot or self.spot(gladiator.at))

    def clip(
        self, seat: int, clip: str, seconds: float, *, start: float = 0, end: float = 1
    ) -> Tween:
        return Tween(seconds, lambda share: self.pose(seat, clip, start + (end - start) * share))

    def bring_down(self, seat: int, clip: str) -> Script:
        yield from (self.clip(seat, clip, 0.8), Sound("fall"))
        self.motion.beaten[seat] = clip
        yield Tween(0.4)

    def call_out(self, seat: int, words: str, colour: str = palette.IVORY) -> None:
        """It stays for the rest of the script."""
        self.motion.call = Call(seat, words, colour)

    def announce(self, seat: int, words: str, colour: str = palette.IVORY) -> Script:
        self.call_out(seat, words, colour)
        yield from (Reveal(), Tween(_READING_SECONDS))

    def note(self, seat: int, words: str, changed: FRect) -> Script:
        """A change on a play sheet."""
        self.motion.changed = changed
        yield from self.announce(seat, words)

    def cheer(self, seconds: float) -> Tween:
        def leap(progress: float) -> None:
            self.motion.roused = progress < 1 and progress * seconds * _LEAPS_A_SECOND % 1 < 0.6

        return Tween(seconds, leap)
