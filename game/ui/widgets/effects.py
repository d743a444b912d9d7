"""Things that fly and fade over a table without holding up play."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point, RectLike

from game.storage.settings import Settings, Speed
from game.ui.drawing import palette, text
from game.ui.drawing.canvas import Canvas, around
from game.ui.widgets.script import ease_out


@dataclass
class _Effect:
    seconds: float
    draw: Callable[[Canvas, float], None]
    is_call: bool = False
    elapsed: float = 0


class Effects:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._running: list[_Effect] = []
        self._rng = random.Random(0)

    def update(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        moved = bool(self._running)
        for effect in self._running:
            effect.elapsed += seconds
        self._running = [effect for effect in self._running if effect.elapsed < effect.seconds]
        return moved

    def draw(self, canvas: Canvas) -> None:
        for effect in self._running:
            effect.draw(canvas, effect.elapsed / effect.seconds)

    def clear(self) -> None:
        self._running.clear()

    def timer(self, seconds: float) -> Callable[[], float]:
        """For a motion that a table draws itself. Its progress is 1 once it is over or skipped."""
        effect = _Effect(seconds, lambda canvas, progress: None)
        if self._settings().speed is not Speed.INSTANT:
            self._decorate(effect)
        return lambda: effect.elapsed / seconds if effect in self._running else 1

    def call_out(self, words: str, at: Point, colour: str = palette.IVORY) -> None:
        """A word or two that rises from `at`, so that nothing is told by sound alone."""
        style, rise = text.title(28, colour), 0 if self._settings().reduced_motion else 34

        def draw(canvas: Canvas, progress: float) -> None:
            centre = Vector2(at) - (0, rise * ease_out(progress))
            plate = around(centre, canvas.text_width(words, style) + 30, 42)
            canvas.box(plate, "#1b1311e6", colour, radius=21)
            canvas.text(words, centre, style, "centre")

        # One at a time, or at speed they would pile up on the same spot.
        self._running = [effect for effect in self._running if not effect.is_call]
        self._running.append(_Effect(1.4, draw, is_call=True))

    def burst(self, at: Point, colour: str) -> None:
        """Sparks, or drops of blood."""
        if colour == palette.WOUND and self._settings().no_blood:
            colour = palette.IVORY
        sprays = [
            Vector2(self._rng.uniform(20, 70), 0).rotate(self._rng.uniform(0, 360))
            for _ in range(14)
        ]

        def draw(canvas: Canvas, progress: float) -> None:
            for spray in sprays:
                point = Vector2(at) + spray * ease_out(progress) + (0, 36 * progress**2)
                canvas.box(around(point, round(8 - 6 * progress)), colour, radius=4)

        self._decorate(_Effect(0.5, draw))

    def petals(self, over: RectLike, number: int = 36) -> None:
        """The crowd's answer."""
        area, uniform = FRect(over), self._rng.uniform
        starts = [
            Vector2(uniform(area.left, area.right), uniform(area.top - 120, area.centery))
            for _ in range(number)
        ]

        def draw(canvas: Canvas, progress: float) -> None:
            opacity = min(1, progress * 8, (1 - progress) * 4)
            for index, start in enumerate(starts):
                sway = math.sin(progress * 7 + index)
                at = start + (sway * 22, progress * (220 + index * 4))
                canvas.sprite(f"arena/petal_{index % 4}", at, 22, angle=sway * 70, opacity=opacity)

        self._decorate(_Effect(2.2, draw))

    def _decorate(self, effect: _Effect) -> None:
        if not self._settings().reduced_motion:
            self._running.append(effect)
