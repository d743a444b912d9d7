"""Gladiators, composed from baked parts. docs/maintainers/art.md explains how."""

from game.ui.figures.clips import CLIPS
from game.ui.figures.look import Look
from game.ui.figures.picture import Picture
from game.ui.figures.pictures import DOLL_POINTS, doll, dropped, portrait, standee, warm

__all__ = [
    "CLIPS",
    "DOLL_POINTS",
    "Look",
    "Picture",
    "doll",
    "dropped",
    "portrait",
    "standee",
    "warm",
]
