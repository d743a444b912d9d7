"""The faces of the rival lanistae, who are met in the campaign and in single matches."""

import pygame

from game.storage.folders import SPRITES
from game.ui import figures
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.figures import Look, Picture
from game.ui.figures.picture import flipped
from game.ui.figures.pictures import in_roundel


@cached(megabytes=2)
def lanista_portrait(
    lanista: str, colours: str, diameter: int, *, flip: bool = False
) -> pygame.Surface:
    name = f"rome/lanistae/{lanista}_{colours}"
    if not (SPRITES / f"{name}.webp").exists():
        team = next(each for each in palette.HOUSES if each.name == colours)
        return figures.portrait(Look(team), diameter, flip=flip)
    bust = Picture(sprites.sprite(name, diameter), (diameter // 2, diameter // 2))
    return in_roundel(flipped(bust) if flip else bust, diameter).surface
