"""The floor that ends a campaign: a mosaic of the gladiators who fought most."""

import itertools
import math
from collections.abc import Iterator
from typing import Final

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from game.rules.rome.ending import Ending, Epilogue
from game.rules.rome.state import End
from game.ui.drawing import ornaments, palette, shapes, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import title
from game.ui.figures import CLIPS, rig
from game.ui.figures.pictures import inked
from game.ui.figures.stance import POLE_ARMS
from game.ui.scenes.rome import looks, mosaic

FLOOR: Final = FRect(24, 110, 1872, 696)

_MOST = 6
_STONE, _BORDER = 4, 40
_TILE, _FEET = (520, 580), Vector2(260, 552)
_NAMES = FLOOR.bottom - 62
_STEPS_A_SECOND, _MOST_STEPS = 240, 5
_EARTH, _LEAF = "#a88a5a", "#4c6b34"
_MOMENTS = (("idle", 0.0), ("block", 0.3), ("step", 0.5))


class Memorial:
    """It is laid between frames, and each figure appears when he is ready."""

    def __init__(self, ending: Ending, colours: str) -> None:
        most = sorted(ending.epilogues, key=lambda each: -each.gladiator.fights)[:_MOST]
        self.honoured = most[1::2][::-1] + most[::2]
        """From left to right, with the first of them in the middle."""
        self._victor = next((each for each in most if ending.won and not each.fate), None)
        self._colours = colours
        self._figures: list[Surface] = []
        self._work = self._lay_all()

    @property
    def is_laid(self) -> bool:
        return len(self._figures) == len(self.honoured)

    def lay(self, seconds: float) -> bool:
        """Returns whether another figure is ready."""
        steps = min(_MOST_STEPS, math.ceil(seconds * _STEPS_A_SECOND))
        ready = list(filter(None, itertools.islice(self._work, steps)))
        self._figures += ready
        return bool(ready)

    def draw(self, canvas: Canvas) -> None:
        canvas.place(_ground(canvas.area(FLOOR).size, canvas.scale), FLOOR.topleft, "topleft")
        colour = palette.shade(looks.house(self._colours).colour)
        for top in (FLOOR.top, FLOOR.bottom - _BORDER):
            canvas.box((FLOOR.left, top, FLOOR.width, _BORDER), colour, radius=0)
            ornaments.meander(canvas, (FLOOR.left, top + 6, FLOOR.width, 28), mosaic.LIMESTONE)
        pitch = min(420, (FLOOR.width - 80) / max(1, len(self.honoured)))
        for number, (gladiator, fate, _) in enumerate(self.honoured):
            x = FLOOR.centerx + pitch * (number - (len(self.honoured) - 1) / 2)
            if number < len(self._figures):
                size = (canvas.px(_TILE[0]), canvas.px(_TILE[1]))
                canvas.place(_scaled(self._figures[number], size), (x, _NAMES - 14), "midbottom")
            name = title(36, palette.INK)
            end = canvas.text(gladiator.name, (x, _NAMES), name, "centre", pitch - 90)
            if fate is End.DEAD:
                canvas.sprite(looks.SKULL, (end + 22, _NAMES), 30, palette.OXBLOOD)
        ornaments.frame(canvas, FLOOR)

    def _lay_all(self) -> Iterator[Surface | None]:
        for number, epilogue in enumerate(self.honoured):
            faces_left = number >= len(self.honoured) / 2
            cartoon = pygame.transform.flip(self._cartoon(epilogue, number), faces_left, False)
            yield None
            yield from mosaic.lay(cartoon, _STONE)

    def _cartoon(self, epilogue: Epilogue, number: int) -> Surface:
        """The freed raise the wooden sword, the dead kneel, and any other winner has a wreath."""
        gladiator, fate, _ = epilogue
        look = looks.look_of(gladiator, self._colours)
        clip, progress = _MOMENTS[number % len(_MOMENTS)]
        if fate is End.FREED:
            look, clip, progress = replace(look, weapon=("rudis", "steel")), "triumph", 1
        elif fate is End.DEAD:
            clip, progress = "kneel", 1
        elif (
            look.weapon_kind in POLE_ARMS
        ):  # raised or thrust, it would leave his part of the floor
            clip, progress = "idle", 0
        elif epilogue is self._victor:
            clip, progress = "triumph", 1
        figure = inked(rig.in_profile(look, CLIPS[clip].pose_at(look, progress)), 0.96)
        cartoon = Surface(_TILE, pygame.SRCALPHA)
        pygame.draw.ellipse(cartoon, _EARTH, (_FEET - (116, 12), (240, 24)))
        if gladiator.won and clip != "triumph":
            cartoon.blit(sprites.sprite(looks.FAME, 116, _LEAF), (_FEET.x - 50, 36))
        cartoon.blit(figure.surface, _FEET - figure.feet)
        return cartoon


@cached(megabytes=6)
def _ground(size: tuple[int, int], scale: float) -> Surface:
    """Straight courses, of stones as large as the figures'."""
    tile = sprites.sprite("materials/tesserae", round(48 * _STONE * scale), "#fbe8bc")
    ground = Surface(size, depth=32)
    for left in range(0, size[0], tile.width):
        for top in range(0, size[1], tile.height):
            ground.blit(tile, (left, top))
    ground.blit(shapes.box(size, mosaic.LIMESTONE + "90", None, 1, 1))
    return ground


@cached(megabytes=9)
def _scaled(figure: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(figure, size)
