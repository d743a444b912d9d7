"""Judges a few known blends in the real window, whose pixel format differs between systems."""

import pygame

from game.rules.errors import MuneraError
from game.ui.drawing.canvas import Canvas

_GROUND, _INK = pygame.Color(200, 160, 80), pygame.Color(20, 40, 240)
_OPACITIES = (0, 64, 128, 255)
_TOLERANCE = 3


def judge_picture(window: Canvas) -> str:
    """Paints as a table does: scenery on a blank, a sprite on that, and the whole to the window."""
    ground = pygame.Surface((len(_OPACITIES), 1), depth=32)
    ground.fill(_GROUND)
    sprite = pygame.Surface(ground.size, pygame.SRCALPHA)
    for x, opacity in enumerate(_OPACITIES):
        sprite.set_at((x, 0), (*_INK.rgb, opacity))
    scenery = window.blank()
    scenery.surface.blit(ground)
    scenery.surface.blit(sprite)
    window.surface.blit(scenery.surface)
    window.surface.blit(sprite)
    for x, opacity in enumerate(_OPACITIES):
        expected = _GROUND.lerp(_INK, 1 - (1 - opacity / 255) ** 2).rgb
        seen = window.surface.get_at((x, 0)).rgb
        if max(abs(a - b) for a, b in zip(seen, expected, strict=True)) > _TOLERANCE:
            raise MuneraError(f"a blend came out as {seen}, and not as {expected}")
    channels = "with" if window.surface.get_masks()[3] else "without"
    return f"{len(_OPACITIES)} blends are right in a window {channels} an alpha channel"
