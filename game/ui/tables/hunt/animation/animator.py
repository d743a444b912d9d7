"""What moves on The Hunt's table: figures, the camera, and all that lies on the Track."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.rules.hexes import Hex, Path
from game.rules.hunt.state import View
from game.ui.kit.animator import Scripts, along, between
from game.ui.kit.hex_animator import HexAnimator
from game.ui.kit.host import Host
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import track
from game.ui.tables.hunt.panels.arena import Arena, Missile
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.panels.track import Landing, Track
from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Die, Reveal, Script, Sound, Tween, ease


class HuntAnimator(HexAnimator[View]):
    """Figures are numbered as in `looks.fighters`."""

    READING_SECONDS = 0.55

    def __init__(
        self,
        host: Host,
        shown: Callable[[], View],
        arena: Arena,
        scripts: Scripts,
    ) -> None:
        super().__init__(host, shown, scripts)
        self.arena = arena

    def settle(self) -> None:
        super().settle()
        self.facing: dict[int, Vector2] = {}
        """The spot that a figure looks at, if not at its nearest enemy."""
        self.missile: Missile | None = None
        self.proclamation = ""

    def reset(self) -> None:
        super().reset()
        self.drawn_back = False
        """The camera has left the latest blow."""
        self.stagger_due = False
        """The latest roll staggers somebody."""
        self.track: Track | None = None
        self.staked = 0
        """Stamina on the Track that the view does not yet show as spent."""
        self.landing: Landing | None = None
        self.report: Report | None = None

    def clear_track(self) -> None:
        self.track = self.landing = self.report = None
        self.host.tray.clear()

    def shot(self, view: View) -> Camera:
        return self.arena.board.wide_shot if self.drawn_back else self.arena.shot(view)

    def foe(self, beast: int) -> int:
        return self.view.beastmaster + beast

    def look(self, figure: int) -> looks.Figure:
        return looks.of_fighter(looks.fighters(self.view)[figure], self.host.teams)

    def spot(self, figure: int) -> Vector2:
        return self.arena.board.spot(looks.fighters(self.view)[figure].at)

    def up(self, figure: int, share: float) -> Vector2:
        """The point of the stage at `share` of its height."""
        share *= looks.stature(self.look(figure))
        return self.arena.over(self.camera, self.spot(figure), share)

    def walk(self, figure: int, origin: Hex, path: Path) -> Script:
        spots = [self.arena.board.spot(place) for place in (origin, *path)]

        def stride(progress: float) -> None:
            spot, share = along(spots, progress)
            self.pose(figure, "step", share, spot)
            self.facing[figure] = spot + spots[-1] - spots[0]

        stride(0)
        yield from (Reveal(), Sound("step"), Tween(0.15 + 0.17 * len(path), stride))

    def lay(self, laid: Track, shot: Camera | None = None) -> Script:
        """Lift the die and slide the markers, while the camera goes to `shot`."""
        before, camera = self.track or Track(), self.camera
        self.landing = None

        def slid(start: float | None, end: float | None, share: float) -> float | None:
            return end if end is None or share == 1 else between((start or 0, end), share)

        def slide(progress: float) -> None:
            self.held_camera = camera.towards(shot or camera, ease(progress))
            self.track = laid._replace(
                to_hit=slid(before.to_hit, laid.to_hit, ease(progress)),
                poise=slid(before.poise, laid.poise, ease(progress)),
            )

        slide(0)
        yield Tween(0.45, slide)

    def roll(self, seat: int, die: Die, space: int, steps: list[Track], purpose: str) -> Script:
        """Lay the tokens, one for each of `steps`; throw the die; and carry it to its space."""
        for step in () if self.has_let_go(seat) else steps[1:]:
            self.track, self.staked = step, len(step.tokens)
            yield from (Sound("token"), Tween(0.12))
        self.track, self.staked = steps[-1], len(steps[-1].tokens)
        yield from (self.throw(seat, [die], purpose), Tween(0.2))
        self.host.tray.clear()
        start, end = Vector2(layout.TRAY.center) - (0, 20), Vector2(track.socket(space).center)

        def carry(progress: float) -> None:
            at = start.lerp(end, ease(progress)) - (0, 70 * math.sin(progress * math.pi))
            self.landing = Landing(die, at)

        carry(0)
        yield from (Tween(0.4, carry), Sound("token"))
        self.staked = 0
