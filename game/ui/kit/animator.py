"""What is in motion at a table. Scripts change it, and the table draws from it."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pygame import Vector2

from game.rules.contract import Event
from game.ui.drawing import palette
from game.ui.input.controls import Drop
from game.ui.kit.host import Host
from game.ui.widgets.script import Die, Reveal, Script, Throw, Tween, ease

V = TypeVar("V")

Move = Callable[[float], object]
"""It is called with a progress from 0 to 1."""

Scripts = Callable[[Any, Event, Any], Script]
"""A game's script for an event, from its animator, the event and the view after it."""

_LEAPS_A_SECOND = 3.5


class Act(NamedTuple):
    """A figure at some point of a clip."""

    clip: str
    progress: float
    spot: Vector2 | None = None
    """Where its feet are, in its table's own measure. None if it is in its own place."""
    opacity: float = 1
    lift: float = 0
    turned_away: bool = False


class Call(NamedTuple):
    """A word or two over a figure's head, so that nothing is told by sound alone."""

    figure: int
    words: str
    colour: str


class Animator(Generic[V]):
    """A game adds what else moves on its table, and clears that in `settle` or `reset`.

    A fresh one with any view is a complete picture of that view.
    """

    READING_SECONDS: ClassVar[float] = 0.65
    MOST_STAINS: ClassVar[int] = 12

    def __init__(self, host: Host, shown: Callable[[], V], scripts: Scripts) -> None:
        self.host, self._shown, self._scripts = host, shown, scripts
        self.reset()

    @property
    def view(self) -> V:
        """The one on the screen: that before the event, until its script yields `Reveal`."""
        return self._shown()

    def script(self, event: Event, after: V) -> Script:
        return self._scripts(self, event, after)

    def perform(self, event: Event, after: V) -> Script:
        yield from self.script(event, after)
        self.settle()

    def settle(self) -> None:
        """A script has ended."""
        self.acts: dict[int, Act] = {}
        self.call: Call | None = None
        self.roused = False
        """The crowd is on its feet."""

    def reset(self) -> None:
        """The match has jumped in time: drop what outlasts a script too."""
        self.settle()
        self.stains: tuple[Vector2, ...] = ()
        self._let_go: dict[int, Drop | None] = {}

    def pose(self, figure: int, clip: str, progress: float, spot: Vector2 | None = None) -> None:
        self.acts[figure] = Act(clip, progress, spot)

    def clip(
        self, figure: int, clip: str, seconds: float, *, start: float = 0, end: float = 1
    ) -> Tween:
        return Tween(seconds, lambda share: self.pose(figure, clip, between((start, end), share)))

    def cheer(self, seconds: float) -> Tween:
        def leap(progress: float) -> None:
            self.roused = progress < 1 and progress * seconds * _LEAPS_A_SECOND % 1 < 0.6

        return Tween(seconds, leap)

    def call_out(self, figure: int, words: str, colour: str = palette.IVORY) -> None:
        """It stays for the rest of the script."""
        self.call = Call(figure, words, colour)

    def announce(self, figure: int, words: str, colour: str = palette.IVORY) -> Script:
        self.call_out(figure, words, colour)
        yield from (Reveal(), Tween(self.READING_SECONDS))

    def stain(self, spot: Vector2) -> None:
        self.stains = (*self.stains, spot)[-self.MOST_STAINS :]

    def let_go(self, seat: int, drop: Drop | None = None) -> None:
        """That seat's choice also threw the dice: at `drop`, if they were carried there."""
        self._let_go[seat] = drop

    def has_let_go(self, seat: int) -> bool:
        return seat in self._let_go

    def throw(self, seat: int, dice: Sequence[Die], purpose: str, *, by_hand: bool = True) -> Throw:
        """It waits for no hand that has let go already."""
        waits = by_hand and not self.has_let_go(seat)
        return Throw(seat, dice, purpose, waits, self._let_go.pop(seat, None))


def together(seconds: float, *moves: Move) -> Tween:
    def apply(share: float) -> None:
        for move in moves:
            move(share)

    return Tween(seconds, apply)


def between(span: tuple[float, float], share: float) -> float:
    return span[0] + (span[1] - span[0]) * share


def along(spots: Sequence[Vector2], progress: float) -> tuple[Vector2, float]:
    """Where a walk through `spots` has got to, and how much of that step is done."""
    steps = len(spots) - 1
    step = min(steps - 1, int(progress * steps))
    share = progress * steps - step
    return spots[step].lerp(spots[step + 1], ease(share)), share
