"""The decisions of The Duel. Each that begins a roll says how many luck dice join it."""

from game.rules.contract import Action
from game.rules.duel.situation import Missile


def _with(luck: int) -> str:
    return f" with {luck} luck" if luck else ""


class Wager(Action, frozen=True):
    """Roll Initiative. The luck is chosen in secret."""

    luck: int = 0

    def __str__(self) -> str:
        return f"roll initiative{_with(self.luck)}"


class Attack(Action, frozen=True):
    weapon: str
    luck: int = 0

    def __str__(self) -> str:
        return f"attack by {self.weapon.replace('_', ' ')}{_with(self.luck)}"


class Strike(Action, frozen=True):
    """Land the dice that have scored, less one for the weapon's art if he names it."""

    art: str | None = None

    def __str__(self) -> str:
        return f"strike and {self.art.replace('_', ' ')}" if self.art else "strike"


class Dare(Action, frozen=True):
    """Keep the dice that have scored, and throw the rest again."""

    def __str__(self) -> str:
        return "dare"


class Heal(Action, frozen=True):
    luck: int = 0

    def __str__(self) -> str:
        return f"heal{_with(self.luck)}"


class Retrieve(Action, frozen=True):
    pile: Missile | None = None
    """None, which is offered when there are several piles, goes for them all."""
    luck: int = 0

    def __str__(self) -> str:
        pile = self.pile
        wanted = f"{pile.weapon.replace('_', ' ')} of seat {pile.owner}" if pile else "any weapon"
        return f"retrieve {wanted}{_with(self.luck)}"


class Signature(Action, frozen=True):
    def __str__(self) -> str:
        return "signature move"


class Block(Action, frozen=True):
    luck: int = 0

    def __str__(self) -> str:
        return f"block{_with(self.luck)}"


class Focus(Action, frozen=True):
    luck: int = 0

    def __str__(self) -> str:
        return f"focus{_with(self.luck)}"


class Catch(Action, frozen=True):
    luck: int = 0

    def __str__(self) -> str:
        return f"catch{_with(self.luck)}"


class Snatch(Action, frozen=True):
    """Try to take up the weapon that he was disarmed of, in time to use it."""

    luck: int = 0

    def __str__(self) -> str:
        return f"snatch{_with(self.luck)}"


def luck_in(action: Action) -> int:
    return int(getattr(action, "luck", 0))
