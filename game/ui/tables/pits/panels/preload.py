"""Loads, as the table opens, the parts of figures that would stall a frame later."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.pits.cards import RANKS, Card, Suit
from game.rules.pits.gladiator import Gladiator
from game.ui import figures
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.tables.pits.layout import STANDEE_HEIGHT
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.panels.sheet import DOLL_HEIGHT


def preload_figures(
    canvas: Canvas, zoom: float, teams: Sequence[Team], gladiators: Sequence[Gladiator]
) -> None:
    """Each seat's doll as it is, and its standee in every suit."""
    for seat, (team, gladiator) in enumerate(zip(teams, gladiators, strict=True)):
        figures.doll(look_of(seat, team, gladiator), canvas.px(DOLL_HEIGHT))
        for suit in Suit:
            armed = replace(gladiator, slots=tuple(Card(rank, suit) for rank in RANKS))
            figures.warm(look_of(seat, team, armed), canvas.px(STANDEE_HEIGHT * zoom))
