"""The decisions of The Pits."""

from game.rules.contract import Action
from game.rules.log_text import count
from game.rules.pits.arena import GATES
from game.rules.pits.cards import Card
from game.rules.pits.shield import Cover


class Move(Action, frozen=True):
    """One step. A step into one's own gate is tagging out."""

    place: int

    def __str__(self) -> str:
        return "tag out" if self.place in GATES else f"move to space {self.place}"


class Look(Action, frozen=True):
    def __str__(self) -> str:
        return "look"


class Equip(Action, frozen=True):
    """Take a card from underfoot, swapping it for the worn card of its rank if there is one."""

    card: Card

    def __str__(self) -> str:
        return f"equip {self.card}"


class Attack(Action, frozen=True):
    target: int
    white_dice: int

    def __str__(self) -> str:
        return f"attack seat {self.target} with {count(self.white_dice, 'die', 'dice')}"


class Threaten(Action, frozen=True):
    """Commit to an attack, under the option that lets the target place his shield first."""

    target: int

    def __str__(self) -> str:
        return f"threaten seat {self.target}"


class LiftShield(Action, frozen=True):
    """Begin the turn's free change of the shield's place."""

    def __str__(self) -> str:
        return "lift shield"


class PlaceShield(Action, frozen=True):
    cover: Cover

    def __str__(self) -> str:
        return "shield " + ", ".join(map(str, sorted(self.cover)))


class EndTurn(Action, frozen=True):
    def __str__(self) -> str:
        return "end turn"
