"""What scripts are made of: poses and calls."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.rules.hexes import Hex
from game.rules.sands.situation import Situation
from game.ui.drawing import palette
from game.ui.kit.hex_staging import Act, HexStaging
from game.ui.kit.table import Host
from game.ui.tables.sands.arena import Arena
from game.ui.tables.sands.motion import Call, Motion
from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_READING_SECONDS = 0.65


class Staging(HexStaging[Situation, Motion]):
    def __init__(self, host: Host, arena: Arena, shown: Callable[[], Situation]) -> None:
        super().__init__(Motion(), shown)
        self.host, self.arena = host, arena

    def shot(self, view: Situation) -> Camera:
        return self.arena.shot(view)

    def spot(self, place: Hex) -> Vector2:
        return self.arena.board.spot(place)

    def chest(self, seat: int) -> Vector2:
        return self.arena.above(self.camera, self.view.gladiators[seat].at, 0.62)

    def pose(self, seat: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        """One who lies on the sand fights from there."""
        gladiator = self.view.gladiators[seat]
        if gladiator.prone:
            clip, progress = "prone", 1
        self.motion.acts[seat] = Act(clip, progress, spot or self.spot(gladiator.at))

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
