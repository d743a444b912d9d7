"""Finds each game's screens, in the package that has its id."""

import importlib

from game.ui.kit.screens import GameScreens


def screens_of(game: str) -> GameScreens:
    screens: GameScreens = importlib.import_module(f"game.ui.tables.{game}").SCREENS
    return screens
