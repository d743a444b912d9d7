"""What is in motion on the table of The Sands."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.rules.contract import Event
from game.rules.hexes import Hex
from game.rules.sands.answers import Answer
from game.rules.sands.body import Area
from game.rules.sands.events import Rolled
from game.rules.sands.situation import Fate, Situation
from game.rules.sands.state import View
from game.ui.kit.animator import Act, Scripts
from game.ui.kit.hex_animator import HexAnimator
from game.ui.kit.host import Host
from game.ui.tables.sands.animation.outcomes import Outcomes
from game.ui.tables.sands.panels.arena import Arena, Cast
from game.ui.widgets.camera import Camera
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_BREATH_SECONDS = 2
_NOTE_SECONDS = 0.45


class SandsAnimator(HexAnimator[View]):
    def __init__(
        self,
        host: Host,
        shown: Callable[[], View],
        arena: Arena,
        scripts: Scripts,
    ) -> None:
        super().__init__(host, shown, scripts)
        self._arena = arena
        self.spot = arena.board.spot

    def script(self, event: Event, after: View) -> Script:
        self.hold_camera()
        yield from super().script(event, after)
        self.outcomes.hear(event)
        yield from self.reframe(after)

    def settle(self) -> None:
        super().settle()
        self.chant = ""
        """What the crowd is shouting."""
        self.changed: FRect | None = None
        """The part of a play sheet that the event is about."""

    def reset(self) -> None:
        super().reset()
        self.net: Cast | None = None
        self.struck: tuple[int, Area] | None = None
        self.beaten: dict[int, str] = {}
        """The clip that each loser has ended on, until the view itself says who lost."""
        self.rolls: tuple[Rolled, ...] = ()
        """Those of the latest attack, or of the turn's opening or close."""
        self.landing = 1.0
        """How far the last of them has come into the ledger."""
        self.outcomes = Outcomes()
        self.kept_answer: Answer | None = None
        """The defender's, to the attack under way."""

    def shot(self, view: View) -> Camera:
        return self._arena.shot(view)

    def hex_rect(self, view: View, place: Hex) -> FRect:
        return self._arena.board.rect(self.shot(view), place)

    def above(self, seat: int, share: float) -> Vector2:
        """The point on the stage at `share` of his height."""
        return self._arena.above(self.camera, self.view.gladiators[seat].at, share)

    def act_of(self, seat: int, now: float) -> Act:
        """What a script has him do, or else how he rests."""
        if seat in self.acts:
            return self.acts[seat]
        ending = self.beaten.get(seat) or _ending(self.view, seat)
        if self.view.gladiators[seat].prone and ending != "fall":
            return Act("prone", 1)
        return Act(ending, 1) if ending else Act("idle", (now / _BREATH_SECONDS + seat / 2) % 1)

    def pose(self, figure: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        """One who lies on the sand fights from there."""
        if self.view.gladiators[figure].prone:
            clip, progress = "prone", 1
        super().pose(figure, clip, progress, spot)

    def bring_down(self, seat: int, clip: str) -> Script:
        yield from (self.clip(seat, clip, 0.8), Sound("fall"))
        self.beaten[seat] = clip
        yield Tween(0.4)

    def note(self, seat: int, words: str, changed: FRect) -> Script:
        """A change on a play sheet."""
        self.changed = changed
        self.call_out(seat, words)
        yield from (Reveal(), Tween(_NOTE_SECONDS))


def _ending(view: Situation, seat: int) -> str | None:
    """The clip that he ends the bout on, once somebody has won it."""
    if view.outcome is None or view.outcome.ranks[0] == view.outcome.ranks[1]:
        return None
    if view.outcome.ranks[seat] == 1:
        return "triumph"
    return "fall" if view.fate in (Fate.SLAIN, Fate.CONDEMNED) else "kneel"
