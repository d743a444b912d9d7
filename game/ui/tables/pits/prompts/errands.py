"""An errand: a walk and what is done at its end, which one input plays."""

from typing import NamedTuple

from game.rules.contract import Action
from game.rules.log_text import count
from game.rules.pits import needs
from game.rules.pits.actions import Equip, Look, Move
from game.rules.pits.arena import GATES
from game.rules.pits.cards import Card
from game.rules.pits.state import View
from game.ui.tables.pits.panels import knowledge

_OFFERS = {
    (True, False, False): "*Walk here:*\n{cost}.",
    (True, True, False): "*Walk here and look:*\n{cost}.",
    (True, True, True): "*Walk, look and equip the {card}:*\n{cost}.",
    (False, True, False): "*Look* underfoot:\n{cost}.",
    (False, True, True): "*Look and equip the {card}:*\n{cost}.",
    (False, False, True): "*Equip the {card}:*\n{cost}.",
}
"""By whether it walks, looks and equips."""
_TAG_OUT = "*Tag out* to lose all wounds: {cost}, and your turn ends."
_TOO_LONG = "{offer} You have only {points}."


class Errand(NamedTuple):
    route: tuple[int, ...]
    looks: bool = False
    takes: Card | None = None

    @property
    def actions(self) -> list[Action]:
        deeds: list[Action] = [Look()] * self.looks
        return [*map(Move, self.route), *deeds, *([Equip(self.takes)] if self.takes else [])]

    @property
    def cost(self) -> int:
        return len(self.route) + self.looks + bool(self.takes)

    @property
    def icons(self) -> list[str]:
        return ["eye"] * self.looks + ["hand"] * bool(self.takes)

    def offer(self, points: int) -> str:
        """What it does and what that costs in all, written like a line of the log."""
        tags_out = self.route and self.route[-1] in GATES
        words = _TAG_OUT if tags_out else _OFFERS[bool(self.route), self.looks, bool(self.takes)]
        offer = words.format(cost=count(self.cost, "action"), card=self.takes and self.takes.title)
        return offer if self.cost <= points else _TOO_LONG.format(offer=offer, points=points)


def errand_to(view: View, place: int, route: tuple[int, ...]) -> Errand:
    """He takes a known card that is a gain, looks at an unknown one, and otherwise only walks."""
    pile = knowledge.marked(view, place)
    best = needs.best_of(view.terms, view.gladiators[view.turn], pile)
    if best and best.is_gain:
        return Errand(route, True, best.card)
    return Errand(route, None in pile)
