"""The tray from which dice are picked up and thrown, and where they lie afterwards."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect, Surface, Vector2, transform

from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, bold
from game.ui.input.controls import Control, Drop
from game.ui.input.focus import Focus
from game.ui.widgets.dice_layout import LARGEST_DIE, bounced, lay_out
from game.ui.widgets.script import Die, Throw, ease, ease_out

KEY: Final = "dice"

FACES: Final = {
    **dict.fromkeys(("white", "blue", "red", "green", "arena"), range(1, 7)),
    **{f"d{sides}": range(1, sides + 1) for sides in (4, 6, 8, 10, 12, 20)},
    "tens": range(0, 100, 10),
    "units": range(10),
}
"""The faces of each kind of die. `sprites/dice/<kind>/<face>` shows one."""

_TUMBLE_FRAMES = 24
_ON_EDGE = (3.5, 11.5, 15.5, 19.5)
"""The frames of the tumble that show no face flat. Neighbouring dice take different ones."""
_UNTHROWN_ALPHA = 130
"""Beside dice that are kept, the pips of the unthrown would be read as a roll."""
_TIPS_OVER = 0.72
DIE_TO_SPRITE: Final = 160 / 112
_GOLDEN_ANGLE = 137.5
_IN_TRAY_SECONDS = 0.65
_ON_SAND_SECONDS, _PAUSE_SECONDS, _GATHER_SECONDS = 0.9, 0.3, 0.25


def percentile(roll: int) -> list[Die]:
    """The pair that shows a roll from 1 to 100, where 100 is 00 and 0."""
    return [Die("tens", roll % 100 // 10 * 10), Die("units", roll % 10)]


@dataclass
class _Flight:
    start: Vector2
    travel: Vector2
    """Where the die would end, from `start`, if nothing turned it back."""
    spin: float
    frames: float


class DiceTray:
    """Throwing is presentation: the dice land on the faces that the rules rolled."""

    def __init__(
        self, rect: FRect, ground: FRect, focus: Focus, sound: Callable[[str], None]
    ) -> None:
        self.rect = rect
        self.waiting: Throw | None = None
        """The throw that is ready to be made."""
        self.caption: Sequence[Run] = ()
        """Under dice that wait, it takes the place of how to throw them."""
        self.marked: Sequence[int] = ()
        """Which of the dice to light up."""
        self.kept: Sequence[Die] = ()
        """Those that lie aside, and are not thrown."""
        self._ground = ground
        self._focus = focus
        self._sound = sound
        self._rng = random.Random(0)
        self._dice: Sequence[Die] = ()
        self._rests: list[tuple[Vector2, float]] = []
        self._kept_rests: list[tuple[Vector2, float]] = []
        self._shelf: FRect | None = None
        self._size: float = LARGEST_DIE
        self._flights: list[_Flight] = []
        self._by_hand = False
        self._tumbling = True
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._flights)

    @property
    def held(self) -> bool:
        return self.waiting is not None and self._focus.dragged == KEY

    @property
    def faces(self) -> list[int]:
        """What the dice show, once they have landed."""
        return [] if self.busy else [die.face for die in self._dice]

    def offer(self, throw: Throw, *, tumbling: bool) -> None:
        self._tumbling = tumbling
        self.waiting, self._dice, self.caption, self.marked = throw, throw.dice, (), ()
        self.kept = throw.kept
        self._size, places, kept_places, self._shelf = lay_out(self.rect, throw.dice, throw.kept)
        # Small dice lie straighter, or their corners would touch.
        slack, uniform = (self._size / LARGEST_DIE) ** 2, self._rng.uniform
        self._rests = [
            (place + (0, uniform(-3, 3) * slack), uniform(-12, 12) * slack) for place in places
        ]
        self._kept_rests = [(place, 0) for place in kept_places]

    def set_aside(self, numbers: Sequence[int]) -> Callable[[float], None]:
        """Keep those of the dice that have landed. Returns a tween's move, which slides them."""
        others = [number for number in range(len(self._dice)) if number not in numbers]
        starts = [*self._kept_rests, *(self._rests[number] for number in (*numbers, *others))]
        self.kept = (*self.kept, *(self._dice[number] for number in numbers))
        self._dice, self.marked = [self._dice[number] for number in others], ()
        self._size, places, kept_places, self._shelf = lay_out(self.rect, self._dice, self.kept)

        def slide(share: float) -> None:
            rests = [
                (start.lerp(end, ease(share)), angle * (1 - share))
                for (start, angle), end in zip(starts, (*kept_places, *places), strict=True)
            ]
            self._kept_rests, self._rests = rests[: len(kept_places)], rests[len(kept_places) :]

        slide(0)
        return slide

    def clear(self) -> None:
        self.waiting, self._dice, self._flights, self.caption, self.marked = None, (), [], (), ()
        self.kept, self._kept_rests, self._shelf = (), [], None

    def throw(self, drop: Drop | None = None) -> None:
        """Let go of the dice: across the sand if they were carried, else within the tray."""
        self.waiting, self._by_hand, self._elapsed = None, drop is not None, 0
        self._flights = [self._flight(number, drop) for number in range(len(self._dice))]
        self._sound("dice")

    def advance(self, seconds: float) -> float:
        """Let the dice roll. Returns the time left over once they lie still."""
        if not self._flights:
            return 0 if self.waiting else seconds
        self._elapsed += seconds
        by_hand = _ON_SAND_SECONDS + _PAUSE_SECONDS + _GATHER_SECONDS
        left_over = self._elapsed - (by_hand if self._by_hand else _IN_TRAY_SECONDS)
        if left_over >= 0:
            self._flights = []
        return max(0, left_over)

    def control(self) -> Control:
        return Control(KEY, self.rect, self.throw, drop=self.throw, holdable=True, group="dice")

    def paint(self, canvas: Canvas) -> None:
        ornaments.material(canvas, self.rect, "felt")
        for inset, shadow in enumerate((0x70, 0x48, 0x28, 0x12)):
            edge = self.rect.inflate(-7 * inset, -7 * inset)
            canvas.box(edge, outline=f"#000000{shadow:02x}", line=4, radius=3)
        canvas.box(self.rect.inflate(4, 4), outline="#7c5428", line=3, radius=3)

    def load(self, canvas: Canvas, kinds: Sequence[str]) -> None:
        """Read and scale the dice now, rather than in the middle of a throw."""
        for kind in kinds:
            for name in (*FACES[kind], *(f"tumble_{n:02}" for n in range(_TUMBLE_FRAMES))):
                _full_size(canvas, f"dice/{kind}/{name}")

    def draw(self, canvas: Canvas, now: float) -> None:
        line = (self.rect.centerx, self.rect.bottom - 26)
        if self.waiting:
            canvas.box(self.rect.inflate(4, 4), outline=palette.LEGAL, line=6)
            canvas.box(self.rect, outline=palette.tint(palette.LEGAL, 0.6), radius=5)
            how = (
                "Click, or pick up and throw"
                if self._focus.by_pointer
                else "Hold to shake, let go to throw"
            )
            if not self.caption:
                canvas.text(how, line, bold(), "centre", self.rect.width - 24)
        if self.caption:
            canvas.place(canvas.paragraph(self.caption, self.rect.width - 8, centred=True), line)
        if self._shelf:
            canvas.box(self._shelf, "#1b131190", palette.GOLD, radius=10)
        for die, (at, angle) in zip(self.kept, self._kept_rests, strict=True):
            self._draw_die(canvas, die, at, angle)
        for number, die in enumerate(self._dice):
            if self._flights and self._tumbling:
                self._draw_rolling(canvas, number)
            elif self.held:
                shake = Vector2(math.sin(now * 31 + number), math.cos(now * 23 + number * 2)) * 3
                hand = (
                    self._focus.pointer
                    if self._focus.by_pointer
                    else Vector2(self.rect.center) - (0, 14)
                )
                at = hand + self._in_hand(number) + shake
                self._draw_die(canvas, die, at, now * 40, lift=14, frame=now * 14 + number * 5)
            else:
                at, angle = self._rests[number]
                if number in self.marked:
                    canvas.glow(around(at, self._size + 8), palette.GOLD, 12)
                # Unthrown dice stand on an edge, so as not to show a face that means nothing.
                self._draw_die(
                    canvas, die, at, angle, frame=_edge(number) if self.waiting else None
                )

    def _in_hand(self, number: int) -> Vector2:
        """Packed like the seeds of a sunflower, so that any number makes one handful."""
        spread = 0 if len(self._dice) == 1 else self._size * 0.56 * math.sqrt(number + 0.5)
        return Vector2(spread, 0).rotate(_GOLDEN_ANGLE * number)

    def _flight(self, number: int, drop: Drop | None) -> _Flight:
        spin, frames = self._rng.uniform(-200, 200), self._rng.uniform(30, 46)
        if drop is None:
            start = self._rests[number][0] + (self._rng.uniform(50, 110), self._rng.uniform(10, 40))
            return _Flight(start, self._rests[number][0] - start, spin, frames)
        speed = min(900, drop.velocity.length() * 0.3)
        push = drop.velocity.normalize() * speed if speed else Vector2()
        return _Flight(
            drop.at + self._in_hand(number), push + self._in_hand(number) * 1.2, spin, frames
        )

    def _draw_rolling(self, canvas: Canvas, number: int) -> None:
        flight, (rest, angle) = self._flights[number], self._rests[number]
        progress = min(1, self._elapsed / (_ON_SAND_SECONDS if self._by_hand else _IN_TRAY_SECONDS))
        walls = (self._ground if self._by_hand else self.rect).inflate(-self._size, -self._size)
        at = bounced(flight.start + flight.travel * ease_out(progress), walls)
        gathered = (self._elapsed - _ON_SAND_SECONDS - _PAUSE_SECONDS) / _GATHER_SECONDS
        if self._by_hand and gathered > 0:
            at = at.lerp(rest, ease(min(1, gathered)))
        lift = abs(math.cos(progress * math.pi * 3.1)) * 34 * max(0, 0.8 - progress)
        # The tumble slows onto an edge, never onto a flat face that could be taken for the roll.
        to_go = ease_out(_TIPS_OVER) - ease_out(progress)
        frame = _edge(number) - flight.frames * to_go if to_go > 0 else None
        turned = angle + flight.spin * (1 - ease_out(progress))
        self._draw_die(canvas, self._dice[number], at, turned, lift, frame)

    def _draw_die(
        self,
        canvas: Canvas,
        die: Die,
        at: Vector2,
        angle: float,
        lift: float = 0,
        frame: float | None = None,
    ) -> None:
        canvas.glow(around(at + (4, 6), self._size * 0.85), "#1408049a", 9)
        if frame is None:
            height = self._size * DIE_TO_SPRITE
            canvas.sprite(f"dice/{die.kind}/{die.face}", at - (0, lift), height, angle=angle)
        else:
            # Shrunk from the size that was loaded, so that a large pool reads nothing in flight.
            name = f"dice/{die.kind}/tumble_{math.floor(frame) % _TUMBLE_FRAMES:02}"
            picture = transform.rotozoom(_full_size(canvas, name), angle, self._size / LARGEST_DIE)
            if self.waiting and self.kept and not self.held:
                picture.set_alpha(_UNTHROWN_ALPHA)
            canvas.place(picture, at - (0, lift))


def _edge(number: int) -> float:
    return _ON_EDGE[number % len(_ON_EDGE)]


def _full_size(canvas: Canvas, name: str) -> Surface:
    return sprites.sprite(name, canvas.px(LARGEST_DIE * DIE_TO_SPRITE))
