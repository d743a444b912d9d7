"""Loads what would otherwise be read or scaled in the middle of an animation."""

from collections.abc import Sequence

from game.rules.hunt.situation import Situation
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import foe_cards, reports
from game.ui.tables.hunt.panels.board import pieces


def load_figures(canvas: Canvas, view: Situation, teams: Sequence[Team]) -> None:
    champions = {looks.of_fighter(champion, teams) for champion in view.champions}
    foes = {
        looks.of_foe(beast.foe.id, teams[-1], enraged)
        for beast in view.beasts
        for enraged in (False, beast.foe.is_boss)
    }
    for figure in champions | foes:
        looks.warm(figure, pieces.composed_height(canvas, figure))
        reports.portrait(canvas, figure)
        if figure in foes:
            foe_cards.portrait(canvas, figure)


def evasion_dice(view: Situation) -> list[str]:
    """The kinds of die that these foes can make a champion throw."""
    intents = [
        intent for beast in view.beasts for stance in beast.foe.stances for intent in stance.intents
    ]
    return sorted({f"d{sides}" for each in intents for blow in each.blows for sides in blow.dice})
