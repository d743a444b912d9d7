"""The decisions of The Hunt."""

from game.rules.contract import Action
from game.rules.hexes import Hex


class Commit(Action, frozen=True):
    """The intent of the beast that is up."""

    intent: str
    seat: int | None = None
    """Its quarry, or the champion through whose hex its line runs. None if it chooses later."""

    def __str__(self) -> str:
        return f"intend {self.intent}" + f" at seat {self.seat}" * (self.seat is not None)


class GiveWay(Action, frozen=True):
    """Let another champion take his turn first."""

    seat: int

    def __str__(self) -> str:
        return f"give way to seat {self.seat}"


class Maneuver(Action, frozen=True):
    """In a champion's turn, after an evasion, or before a beast's attacks."""

    place: Hex

    def __str__(self) -> str:
        return f"maneuver to {self.place.q},{self.place.r}"


class Hold(Action, frozen=True):
    """Stay put, after an evasion or before a beast's attacks."""

    def __str__(self) -> str:
        return "hold"


class Attack(Action, frozen=True):
    """Pay for a move, a verb or a combo."""

    technique: str
    beast: int

    def __str__(self) -> str:
        return f"{self.technique} at beast {self.beast}"


class Boost(Action, frozen=True):
    """Lay this much stamina on the track, and roll for the move that is due."""

    stamina: int

    def __str__(self) -> str:
        return f"boost {self.stamina}"


class EndTurn(Action, frozen=True):
    def __str__(self) -> str:
        return "end turn"


class Target(Action, frozen=True):
    """Whom the beast's next attack is for."""

    seat: int

    def __str__(self) -> str:
        return f"target seat {self.seat}"


class Evade(Action, frozen=True):
    """Make this many of the die's highest faces safe, and roll it."""

    stamina: int

    def __str__(self) -> str:
        return f"evade {self.stamina}"


class Block(Action, frozen=True):
    def __str__(self) -> str:
        return "block"
