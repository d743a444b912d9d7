"""What scripts are made of: poses, flights, wounds, calls and cheers."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.rules.duel.situation import Situation
from game.ui.drawing import palette
from game.ui.kit.table import Host
from game.ui.tables.duel import arena, looks
from game.ui.tables.duel.layout import FIGURE_HEIGHT, HOMES, VIEWPORT
from game.ui.tables.duel.motion import Act, Call, Flight, Impact, Motion
from game.ui.widgets.script import Reveal, Script, Tween, ease

GAP = HOMES[1].x - HOMES[0].x
CHEST = 0.62

Move = Callable[[float], object]

_READING_SECONDS = 0.7
_LEAPS_A_SECOND = 3.5
_MOST_STAINS = 10


def together(seconds: float, *moves: Move) -> Tween:
    def apply(share: float) -> None:
        for move in moves:
            move(share)

    return Tween(seconds, apply)


def between(span: tuple[float, float], share: float) -> float:
    return span[0] + (span[1] - span[0]) * share


class Staging:
    def __init__(self, host: Host, shown: Callable[[], Situation]) -> None:
        self.host, self._shown = host, shown
        self.motion = Motion()

    @property
    def view(self) -> Situation:
        return self._shown()

    def in_reach(self, seat: int) -> float:
        """How far he must advance for his weapon to land."""
        return GAP - looks.reach(self.motion.wielded[seat]) * FIGURE_HEIGHT

    def act(
        self,
        seat: int,
        clip: str,
        part: tuple[float, float] = (0, 1),
        advance: tuple[float, float] = (0, 0),
        hop: float = 0,
    ) -> Move:
        """That part of a clip, while he covers that ground and rises as high as `hop` midway."""

        def move(share: float) -> None:
            lift = hop * 4 * share * (1 - share)
            ground = between(advance, ease(share))
            self.motion.acts[seat] = Act(clip, between(part, share), ground, lift)

        return move

    def recoil(self, seat: int, clip: str, distance: float) -> Move:
        """A whole clip, which throws him back and returns him to his place."""

        def move(share: float) -> None:
            self.motion.acts[seat] = Act(clip, share, -distance * math.sin(share**0.6 * math.pi))

        return move

    def fly(self, piece: int, start: Vector2, end: Vector2, arc: float, *, rest: bool) -> Move:
        """A pole flies point first, and a boomerang spins. With `rest`, it tumbles and lies."""
        spins = self.view.weapon_of(piece).returns

        def move(share: float) -> None:
            at = start.lerp(end, share) - (0, arc * 4 * share * (1 - share))
            heading = Vector2(1, 0).angle_to(end - start - (0, arc * 4 * (1 - 2 * share)))
            if rest:
                heading = arena.lying(self.view, piece).turn + (1 - share) * (720 if spins else 400)
            self.motion.flight = Flight(piece, at, share * 1080 if spins and not rest else heading)

        return move

    def change_health(self, seat: int, after: Situation, size: float) -> Move:
        """Call it before the reveal. His bar follows the number that rises from him."""
        start, end = self.view.gladiators[seat].health, after.gladiators[seat].health
        harm = after.gladiators[1 - seat].dealt - self.view.gladiators[1 - seat].dealt
        impact = Impact(
            seat, *((str(harm), "burst") if harm else (f"+{end - start}", "balm")), size
        )

        def move(share: float) -> None:
            self.motion.health[seat] = between((start, end), ease(share))
            self.motion.impact = impact._replace(progress=share)

        return move

    def bleed(self, seat: int) -> None:
        self.host.effects.burst(arena.point(seat, 20, CHEST), palette.WOUND)
        health = self.view.gladiators[seat].health
        stain = arena.point(seat, health * 37 % 240 - 130) + (0, health * 11 % 50 - 20)
        self.motion.stains = (*self.motion.stains, stain)[-_MOST_STAINS:]

    def call_out(self, seat: int, words: str, colour: str = palette.IVORY) -> None:
        """It stays for the rest of the script."""
        self.motion.call = Call(seat, words, colour)

    def announce(self, seat: int, words: str, colour: str = palette.IVORY) -> Script:
        self.call_out(seat, words, colour)
        yield from (Reveal(), Tween(_READING_SECONDS))

    def cheer(self, seconds: float) -> Move:
        def leap(share: float) -> None:
            self.motion.roused = share < 1 and share * seconds * _LEAPS_A_SECOND % 1 < 0.6

        return leap

    def shower(self, petals: int) -> None:
        self.host.effects.petals(VIEWPORT.inflate(-60, -300), petals)
