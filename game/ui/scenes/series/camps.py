"""Finds the screen that a series shows between its matches."""

from typing import Any

from game.rules.series import SeriesInfo
from game.ui.kit.camp import CampScene
from game.ui.scenes.series.festival import FestivalCamp
from game.ui.tables.registry import screens_of


def camp_of(info: SeriesInfo) -> type[CampScene[Any]]:
    return screens_of(info.game).camps[info.id] if info.game else FestivalCamp
