"""The decisions of The Sands."""

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.symbols import Dice


class Declare(Action, frozen=True):
    """An action, a defence or a press, with all the Arena Dice that pay for it."""

    deed: Deed
    payment: Dice = ()

    def __str__(self) -> str:
        paid = f" for {' + '.join(self.payment)}" if self.payment else ""
        return self.deed.replace("_", " ") + paid


class MoveTo(Action, frozen=True):
    """Where a Step, a Step Attack or an Evade ends."""

    place: Hex

    def __str__(self) -> str:
        return f"move to {self.place.q},{self.place.r}"


class Aim(Action, frozen=True):
    area: Area

    def __str__(self) -> str:
        return f"aim at the {self.area}"


class Boost(Action, frozen=True):
    """Before the roll: spend one's own Laurel, the rival's Skull, both or neither."""

    laurel: bool = False
    skull: bool = False

    def __str__(self) -> str:
        spent = ["laurel"] * self.laurel + ["skull"] * self.skull
        return f"spend {' and '.join(spent) or 'nothing'}"


class Reroll(Action, frozen=True):
    """Throw the dice of `seat` again: one's own by Lucky, the rival's by his Unlucky."""

    seat: int

    def __str__(self) -> str:
        return f"reroll the dice of seat {self.seat}"


class KeepRoll(Action, frozen=True):
    def __str__(self) -> str:
        return "let the dice stand"


class Follow(Action, frozen=True):
    def __str__(self) -> str:
        return "follow up"


class Stay(Action, frozen=True):
    def __str__(self) -> str:
        return "stay back"


class Relent(Action, frozen=True):
    """Do not press: the advantage passes."""

    def __str__(self) -> str:
        return "relent"
