"""One seat: its school for the season, and its star for the event."""

from msgspec import Struct

from game.rules.roses import wheel
from game.rules.roses.pieces import Boon, Perk
from game.rules.roses.wheel import Wedge, Wheel


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """`items` less the first such item."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


class Player(Struct):
    """Every field is immutable, so a shallow copy is a whole one."""

    school: str
    wheel: Wheel
    tactics: tuple[str, ...]
    """Those still in the game, the one laid face down among them."""
    perk_uses: int
    loan: int = 0
    bonus: int = 0
    """For a full wheel."""
    claimed: tuple[int, ...] = ()
    """The spaces whose perks have been taken."""
    boons: tuple[Boon, ...] = ()
    """The wheel's perks that have yet to serve."""
    due: tuple[Wedge, ...] = ()
    """Winnings that have yet to be placed, the next one first."""
    winnings: Wedge | None = None
    """From a bet. It is due only once every prize has been placed."""
    earned: int = 0
    """All the money that he has had, what he started with included."""
    spent: int = 0
    thrown_out: int = 0
    victories: int = 0
    conceded: bool = False

    star: str | None = None
    life: int = 0
    full_life: int = 0
    favour: int = 0
    resting: int = 0
    """How many ends of his own turns until the star is face up again."""
    known: tuple[str, ...] = ()
    """The cards in hand that anyone could name: the star's own, and those taken in plain sight."""
    hidden: tuple[str, ...] = ()
    """The rest of the hand. A rival sees their backs: "attack", "defence" or "effect"."""
    discards: tuple[str, ...] = ()
    """Face up, the latest last."""
    drawn: tuple[str, ...] = ()
    """The deck of each card that he has drawn in this event."""
    unanswered: tuple[tuple[str, int], ...] = ()
    """Each card that he has let stand, with how many he had drawn by then."""
    tactic: str | None = None
    sponsors: tuple[str, ...] = ()
    """A rival sees the names of their decks."""
    bet: str | None = None
    knacks: tuple[str, ...] = ()
    """Aids that lie face up."""

    @property
    def hand(self) -> tuple[str, ...]:
        return self.known + self.hidden

    @property
    def cards(self) -> int:
        return len(self.known) + len(self.hidden)

    @property
    def face_down(self) -> tuple[str, ...]:
        """His tactic and sponsors."""
        return (self.tactic, *self.sponsors) if self.tactic else self.sponsors

    @property
    def aids(self) -> tuple[str, ...]:
        others = self.sponsors + self.knacks
        return (self.tactic, *others) if self.tactic else others

    @property
    def money(self) -> int:
        return wheel.worth(self.wheel)

    @property
    def glory(self) -> int:
        return self.money + self.bonus - self.loan

    def boon(self, perk: Perk) -> int:
        return sum([boon.amount for boon in self.boons if boon.perk is perk])

    def give_up(self, card: str) -> None:
        """A known copy goes first, or the rivals would learn that he has another."""
        if card in self.known:
            self.known = without(self.known, card)
        else:
            self.hidden = without(self.hidden, card)

    def take_openly(self, cards: tuple[str, ...]) -> None:
        self.known = tuple(sorted(self.known + cards))

    def pay(self, price: int) -> None:
        self.wheel = wheel.after_paying(self.wheel, price)
        self.spent += price

    def leave_the_arena(self) -> None:
        self.star = self.tactic = self.bet = None
        self.life = self.full_life = self.resting = 0
        self.known = self.hidden = self.discards = self.sponsors = ()
        self.drawn = self.unanswered = self.knacks = ()
