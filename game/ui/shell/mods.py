"""The window shows one set of mods at a time: that of the match, series or set-up in hand."""

from game.rules.mods.mod import Mods, in_force, put_in_force
from game.ui.drawing.cache import SurfaceCache


def turn_to_mods(mods: Mods) -> None:
    if mods != in_force():
        put_in_force(mods)
        SurfaceCache.empty_all()
