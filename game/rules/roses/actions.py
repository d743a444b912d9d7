"""The decisions of The Roses. Cards, stars, tactics and sponsors go by their ids."""

from game.rules.contract import Action


class KeepSponsor(Action, frozen=True):
    sponsor: str

    def __str__(self) -> str:
        return f"keep {self.sponsor}"


class BuySponsor(Action, frozen=True):
    """Pay a bronze for each card to choose from: one, two or three."""

    deck: str
    cards: int

    def __str__(self) -> str:
        return f"buy one of {self.cards} {self.deck}"


class Bid(Action, frozen=True):
    """Take the star's first column, or the one to the right of the token there."""

    star: str

    def __str__(self) -> str:
        return f"bid for {self.star}"


class Pay(Action, frozen=True):
    """Borrow this much of the price, and pay the rest from the wheel."""

    loan: int

    def __str__(self) -> str:
        return f"pay, borrowing {self.loan}"


class Toughen(Action, frozen=True):
    """Use the school's perk of extra life in this event."""

    def __str__(self) -> str:
        return "toughen"


class Draw(Action, frozen=True):
    attack: int
    defence: int
    effect: int

    def __str__(self) -> str:
        return f"draw {self.attack} attack, {self.defence} defence, {self.effect} effect"


class LayTactic(Action, frozen=True):
    tactic: str

    def __str__(self) -> str:
        return f"lay {self.tactic}"


class Bet(Action, frozen=True):
    star: str

    def __str__(self) -> str:
        return f"bet on {self.star}"


class Attack(Action, frozen=True):
    card: str
    target: int

    def __str__(self) -> str:
        return f"attack seat {self.target} with {self.card}"


class Use(Action, frozen=True):
    """Play an effect that is marked for one's own turn."""

    card: str

    def __str__(self) -> str:
        return f"use {self.card}"


class Discard(Action, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"discard {self.card}"


class Counter(Action, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"counter with {self.card}"


class Ability(Action, frozen=True):
    """Turn the star over, to answer as with this card and end the combat."""

    card: str

    def __str__(self) -> str:
        return f"ability {self.card}"


class Choose(Action, frozen=True):
    """One half of an either/or, by its index in the card's `texts`."""

    text: int

    def __str__(self) -> str:
        return f"choose text {self.text}"


class Show(Action, frozen=True):
    """Turn up a tactic or a sponsor. Outside a combat, one that acts on a rival names him."""

    aid: str
    target: int | None = None

    def __str__(self) -> str:
        return f"show {self.aid}" + ("" if self.target is None else f" at seat {self.target}")


class Place(Action, frozen=True):
    """Put the next wedge that is due on the wheel, throwing out whatever is in its way."""

    space: int

    def __str__(self) -> str:
        return f"place on space {self.space}"


class Pass(Action, frozen=True):
    """Decline whatever is offered: an answer, an attack, a perk, a purchase or a wedge."""

    def __str__(self) -> str:
        return "pass"
