"""What scripts are made of: poses, walks, calls, and all that moves on the Track."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.rules.hexes import Hex, Path
from game.rules.hunt.situation import Situation
from game.ui.drawing import palette, text
from game.ui.kit.hex_staging import Act, HexStaging, along
from game.ui.kit.table import Host
from game.ui.tables.hunt import layout, looks, track
from game.ui.tables.hunt.arena import Arena
from game.ui.tables.hunt.motion import Call, Motion
from game.ui.tables.hunt.track import Landing, Track
from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Die, Reveal, Script, Sound, Throw, Tween, ease


class Staging(HexStaging[Situation, Motion]):
    """Figures are numbered as in `looks.fighters`."""

    def __init__(self, host: Host, arena: Arena, shown: Callable[[], Situation]) -> None:
        super().__init__(Motion(), shown)
        self.host, self.arena = host, arena

    def shot(self, view: Situation) -> Camera:
        return self.arena.board.wide_shot if self.motion.drawn_back else self.arena.shot(view)

    def foe(self, beast: int) -> int:
        return self.view.beastmaster + beast

    def look(self, figure: int) -> looks.Figure:
        return looks.look_of(self.view, looks.fighters(self.view)[figure])

    def spot(self, figure: int) -> Vector2:
        return self.arena.board.spot(looks.fighters(self.view)[figure].at)

    def up(self, figure: int, share: float) -> Vector2:
        """The point of the stage at `share` of its height."""
        share *= looks.stature(self.look(figure))
        return self.arena.over(self.camera, self.spot(figure), share)

    def pose(self, figure: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        self.motion.acts[figure] = Act(clip, progress, spot or self.spot(figure))

    def call_out(self, figure: int, words: str, colour: str = palette.IVORY) -> None:
        """It stays for the rest of the script."""
        self.motion.call = Call(figure, words, colour)

    def walk(self, figure: int, origin: Hex, path: Path) -> Script:
        spots = [self.arena.board.spot(place) for place in (origin, *path)]

        def stride(progress: float) -> None:
            spot, share = along(spots, progress)
            self.pose(figure, "step", share, spot)
            self.motion.facing[figure] = spot + spots[-1] - spots[0]

        stride(0)
        yield from (Reveal(), Sound("step"), Tween(0.15 + 0.17 * len(path), stride))

    def lay(self, laid: Track, shot: Camera | None = None) -> Script:
        """Lift the die and slide the markers, while the camera goes to `shot`."""
        before, camera = self.motion.track or Track(), self.camera
        self.motion.landing = None

        def slid(start: float | None, end: float | None, share: float) -> float | None:
            return end if end is None or share == 1 else (start or 0) * (1 - share) + end * share

        def slide(progress: float) -> None:
            self.motion.camera = camera.towards(shot or camera, ease(progress))
            self.motion.track = laid._replace(
                to_hit=slid(before.to_hit, laid.to_hit, ease(progress)),
                poise=slid(before.poise, laid.poise, ease(progress)),
            )

        slide(0)
        yield Tween(0.45, slide)

    def roll(self, seat: int, die: Die, space: int, steps: list[Track], purpose: str) -> Script:
        """Lay the tokens, one for each of `steps`; throw the die; and carry it to its space."""
        motion, tray = self.motion, self.host.tray
        chosen_by_hand, motion.already_thrown = motion.already_thrown, False
        for step in () if chosen_by_hand else steps[1:]:
            motion.track, motion.staked = step, len(step.tokens)
            yield from (Sound("token"), Tween(0.12))
        motion.track, motion.staked = steps[-1], len(steps[-1].tokens)
        released, motion.released = motion.released, None
        yield Throw(seat, [die], purpose, by_hand=not chosen_by_hand, released=released)
        yield Tween(0.2)
        tray.clear()
        start, end = Vector2(layout.TRAY.center) - (0, 20), Vector2(track.socket(space).center)

        def carry(progress: float) -> None:
            at = start.lerp(end, ease(progress)) - (0, 70 * math.sin(progress * math.pi))
            motion.landing = Landing(die, at)

        carry(0)
        yield from (Tween(0.4, carry), Sound("token"))
        motion.staked = 0

    def caption(self, line: str) -> None:
        self.host.tray.caption = text.runs(line, (), text.Style())
