"""What moves on The Hunt's table: figures, the camera, and all that lies on the Track."""

import math
from collections.abc import Callable, Sequence

from pygame import Vector2

from game.rules.hexes import Hex
from game.rules.hunt.state import View
from game.ui.kit.animator import Act, Animator, Scripts, along, between
from game.ui.kit.host import Host
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation.framing import Framing
from game.ui.tables.hunt.panels import track
from game.ui.tables.hunt.panels.board import pieces
from game.ui.tables.hunt.panels.board.camera import wide_shot
from game.ui.tables.hunt.panels.board.pieces import Missile
from game.ui.tables.hunt.panels.reports import Report, Verdict
from game.ui.tables.hunt.panels.track import Landing, Track
from game.ui.widgets.script import Die, Reveal, Script, Sound, Tween, ease


class HuntAnimator(Animator[View]):
    """Figures are numbered as in `looks.fighters`."""

    READING_SECONDS = 0.55

    def __init__(self, host: Host, shown: Callable[[], View], scripts: Scripts) -> None:
        super().__init__(host, shown, scripts)
        self.framing = Framing(wide_shot(self.view.arena), host.effects)

    def settle(self) -> None:
        super().settle()
        self.facing: dict[int, Vector2] = {}
        """The spot that a figure looks at, if not at its enemy."""
        self.missile: Missile | None = None
        self.proclamation = ""

    def reset(self) -> None:
        super().reset()
        self.track: Track | None = None
        self.landing: Landing | None = None
        self.report: Report | None = None
        self.verdict: Verdict | None = None
        self.die_is_due = False
        self.sunk: set[int] = set()
        """The figures that have been lost in a pit."""

    def put_dice_away(self) -> None:
        """The Track and the verdict stay, so that the last roll can still be read."""
        self.report = None
        self.host.tray.clear()

    def conclude(self, report: Report, figure: int) -> None:
        """A blow at `figure` has come out so."""
        names = [*self.host.names[:-1], *(beast.name for beast in self.view.beasts)]
        self.report = report
        self.verdict = Verdict(names[figure], figure, report.headline, report.colour)

    def foe(self, beast: int) -> int:
        return self.view.beastmaster + beast

    def look(self, figure: int) -> looks.Figure:
        return looks.of_fighter(looks.fighters(self.view)[figure], self.host.teams)

    def spot(self, figure: int) -> Vector2:
        return self.spot_of(looks.fighters(self.view)[figure].at)

    def spot_of(self, place: Hex) -> Vector2:
        return self.framing.target.spot(place)

    def up(self, figure: int, share: float) -> Vector2:
        """The point of the stage at `share` of its height."""
        rise = pieces.FEET + share * pieces.stature(self.look(figure))
        return self.framing.shot.point(self.spot(figure), rise)

    def bleed(self, figure: int, damage: int) -> None:
        self.stain(self.spot(figure) + Vector2(0.3, 0).rotate(137 * len(self.stains) + 40 * damage))

    def walk(self, figure: int, way: Sequence[Hex]) -> Script:
        spots = [self.spot_of(place) for place in way]

        def stride(progress: float) -> None:
            spot, share = along(spots, progress)
            self.pose(figure, "step", share, spot)
            self.facing[figure] = spot + spots[-1] - spots[0]

        stride(0)
        yield from (Reveal(), Sound("step"), Tween(0.17 * len(way), stride))

    def leap(self, figure: int, clip: str, origin: Hex, landing: Hex) -> Script:
        start, end = self.spot_of(origin), self.spot_of(landing)

        def fly(progress: float) -> None:
            spot, lift = start.lerp(end, progress), 0.7 * math.sin(progress * math.pi)
            self.acts[figure] = Act(clip, progress, spot, lift=round(lift, 3))
            self.facing[figure] = spot + end - start

        fly(0)
        yield from (Reveal(), Sound("whoosh"), Tween(0.7, fly), Sound("step"))

    def lay(self, laid: Track) -> Script:
        """Lift the die and slide the markers."""
        before, self.landing = self.track or Track(), None

        def slid(start: float | None, end: float | None, share: float) -> float | None:
            return end if end is None or share == 1 else between((start or 0, end), share)

        def slide(progress: float) -> None:
            self.track = laid._replace(
                to_hit=slid(before.to_hit, laid.to_hit, ease(progress)),
                poise=slid(before.poise, laid.poise, ease(progress)),
            )

        slide(0)
        yield Tween(0.35, slide)

    def roll(self, seat: int, die: Die, space: int, steps: list[Track], purpose: str) -> Script:
        """Lay the tokens, one for each of `steps`; throw the die; and carry it to its space."""
        for step in () if self.has_let_go(seat) else steps[1:]:
            self.track = step
            yield from (Sound("token"), Tween(0.08))
        self.track = steps[-1]
        yield from (self.throw(seat, [die], purpose), Tween(0.2))
        self.host.tray.clear()
        start, end = Vector2(layout.TRAY.center) - (0, 20), Vector2(track.socket(space).center)

        def carry(progress: float) -> None:
            at = start.lerp(end, ease(progress)) - (0, 70 * math.sin(progress * math.pi))
            self.landing = Landing(die, at)

        carry(0)
        yield from (Tween(0.4, carry), Sound("token"))
