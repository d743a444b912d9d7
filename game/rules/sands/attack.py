"""An attack that is under way, and the pools of dice that decide it."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.sands.body import Area, successes
from game.rules.sands.deeds import Deed


class Pool(Struct, frozen=True):
    parts: tuple[tuple[str, int], ...]
    """Each source of dice by name. Penalties are negative."""

    @property
    def size(self) -> int:
        """A pool never falls below one die."""
        return max(1, sum([dice for _, dice in self.parts]))

    def __str__(self) -> str:
        """
        >>> str(Pool((("Skill", 3), ("Impetus", 2), ("Prone", -2))))
        'Skill 3 + Impetus 2 − Prone 2'
        """
        terms = (f"{'+' if dice > 0 else '−'} {name} {abs(dice)}" for name, dice in self.parts)
        floored = sum(dice for _, dice in self.parts) < 1
        return " ".join(terms).removeprefix("+ ") + " (never under 1)" * floored


class Attack(Struct, frozen=True):
    seat: int
    deed: Deed
    impetus: int
    flanking: bool
    """It comes from outside the defender's front three hexes."""
    wins_ties: bool
    area: Area | None = None
    """Where it is aimed, or where it has landed."""
    defence: Deed = Deed.STANDARD_DEFENCE
    laurels: tuple[int, ...] = ()
    """The seats whose pools a Laurel has raised."""
    skulls: tuple[int, ...] = ()
    """The seats whose pools a Skull has lowered."""
    pools: tuple[Pool, Pool] | None = None
    """The attack's and the defence's, once they are rolled."""
    attack_faces: tuple[int, ...] = ()
    defence_faces: tuple[int, ...] = ()
    content: tuple[int, ...] = ()
    """The seats that have declined to reroll these faces."""

    @property
    def target(self) -> int:
        return 1 - self.seat

    def faces_of(self, seat: int) -> tuple[int, ...]:
        return self.attack_faces if seat == self.seat else self.defence_faces

    def picked_up(self, seat: int) -> "Attack":
        """With the dice of `seat` taken up to be thrown again."""
        if seat == self.seat:
            return replace(self, attack_faces=())
        return replace(self, defence_faces=())

    @property
    def net_successes(self) -> int:
        return successes(self.attack_faces) - successes(self.defence_faces)

    @property
    def hit(self) -> bool:
        return hits(successes(self.attack_faces), successes(self.defence_faces), self.wins_ties)


def hits(attack: int, defence: int, wins_ties: bool) -> bool:
    """An attack needs more successes than the defence; the sica also hits when cut to exactly 0."""
    return attack > defence or (wins_ties and attack == defence > 0)
