"""The chapters of the rulebook."""

from game.rules.registry import GAMES
from game.ui.kit.rulebook import Chapter, rulebook


def chapters() -> list[Chapter]:
    return [Chapter(each.id, each.name, rulebook(each.id), each.charts) for each in GAMES.values()]
