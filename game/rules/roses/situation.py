"""What a state and a view have in common: the table, and what can be read off it."""

from enum import Enum
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.rules.contract import Outcome
from game.rules.roses.kit import Kit
from game.rules.roses.pieces import Boon, Bout, Card, Perk, School, Spectacle, Star
from game.rules.roses.player import Player
from game.rules.roses.wheel import Wedge
from game.rules.shells import SituationShell


class Phase(Enum):
    """What `to_act` is asked, in the order of an event."""

    DRAFTING = "drafting"
    BUYING = "buying"
    BIDDING = "bidding"
    PAYING = "paying"
    DRAWING = "drawing"
    TOUGHENING = "toughening"
    LAYING = "laying"
    BETTING = "betting"
    TURN = "turn"
    ANSWERING = "answering"
    CHOOSING = "choosing"
    """Between the halves of the top card's either/or."""
    SHOWING = "showing"
    """His card has wounded, and he holds something face down."""
    PRESSING = "pressing"
    """He may attack the same rival at once."""
    PLACING = "placing"


FIGHT: Final = (Phase.TURN, Phase.ANSWERING, Phase.CHOOSING, Phase.SHOWING, Phase.PRESSING)


class Terms(Struct, frozen=True):
    """The options of a season."""

    round_limit: int
    foresight: bool
    plunder: bool
    sponsors: bool
    betting: bool
    wheel_perks: bool
    buy_sponsors: bool
    lasting_tactics: bool


class Row(Struct, frozen=True):
    """A row of the market, with the token on it if there is one."""

    star: str
    bidder: int | None = None
    column: int = -1


class Link(Struct, frozen=True):
    """A card of the chain."""

    seat: int
    card: str
    answer: bool = False
    """Whether it counters the card before it. An attack that is played at once does not."""


class Situation(SituationShell, Struct):
    kit: Kit
    terms: Terms
    players: list[Player]
    decks: dict[str, tuple[str, ...]]
    """The common decks and those of sponsors, top first. A view has only their backs."""
    programme: tuple[str, ...]
    """The season's events."""
    event: int = 0
    """An index into the programme."""
    phase: Phase = Phase.DRAFTING
    to_act: int | None = None
    """Also None in the view that goes with any event but `Asked`."""
    decision: int = 0
    queue: tuple[int, ...] = ()
    """Outside the fight: who has yet to finish this step, the one who is at it first."""
    bidders: tuple[int, ...] = ()
    """The order of bidding."""
    offer: tuple[str, ...] = ()
    """The sponsors that `to_act` is choosing from."""
    bought: bool = False
    """Whether that offer was paid for."""
    market: tuple[Row, ...] = ()
    """From the bottom up."""
    outbid_on: str | None = None
    """The star that the bidder has just lost, and may not bid for."""
    pool: int = 0
    issued: int = 0
    """The favour that is out of the supply."""
    order: tuple[int, ...] = ()
    """The turn order."""
    fallen: tuple[int, ...] = ()
    """Who is out of the event, the first out first."""
    round: int = 0
    turn: int | None = None
    target: int | None = None
    """Whom the seat whose turn it is has attacked."""
    chain: tuple[Link, ...] = ()
    """The cards played this turn. They reach the discards when it ends."""
    may_press: bool = False
    shown: tuple[str, ...] = ()
    """The tactics and sponsors that have been turned up in this event."""
    results: tuple[tuple[int, ...], ...] = ()
    """For each finished event its seats, the winner first."""
    rounds_fought: int = 0
    limits_reached: int = 0
    outcome: Outcome | None = None
    bout: Bout | None = None
    """With one, the match is this fight alone."""

    @property
    def seat_count(self) -> int:
        return len(self.players)

    def copied_fields(self) -> tuple[Any, ...]:
        """Whatever is not copied here is immutable."""
        kit, terms, players, decks, *rest = astuple(self)
        return (kit, terms, [*map(replace, players)], decks.copy(), *rest)

    @property
    def spectacle(self) -> Spectacle:
        return self.kit.spectacles[self.programme[self.event]]

    @property
    def seats(self) -> list[int]:
        """Those who have not conceded."""
        return [seat for seat, player in enumerate(self.players) if not player.conceded]

    @property
    def standing(self) -> list[int]:
        """Who is still in the event, in turn order."""
        return [seat for seat in self.order if seat not in self.fallen]

    @property
    def darlings(self) -> list[int]:
        """Those still in who have the favour that wins this bout."""
        if not (self.bout and self.bout.favour):
            return []
        return [seat for seat in self.standing if self.players[seat].favour >= self.bout.favour]

    @property
    def goal_is_settled(self) -> bool:
        return bool(self.bout and (self.bout.survivor in self.fallen or self.darlings))

    @property
    def columns(self) -> int:
        return len(self.players) - 1

    @property
    def has_betting(self) -> bool:
        return self.terms.betting and len(self.players) > 2 and not self.bout

    @property
    def top(self) -> Card:
        """The chain's last card."""
        return self.kit.cards[self.chain[-1].card]

    def school_of(self, seat: int) -> School:
        return self.kit.schools[self.players[seat].school]

    def star_of(self, seat: int) -> Star:
        return self.kit.stars[self.players[seat].star or ""]

    def foe_of(self, seat: int) -> int | None:
        """The other side of the combat, if there is one."""
        return self.target if seat == self.turn else self.turn

    def ability_of(self, seat: int) -> tuple[str, ...]:
        """The cards that his star has at hand: none while it is turned over."""
        return () if self.players[seat].resting else self.star_of(seat).ability

    def can_press(self, rival: int | None) -> bool:
        """Whether a text has allowed an attack at once, and that rival is still there for it."""
        return self.may_press and rival not in self.fallen

    def row_of(self, star: str) -> int:
        return [row.star for row in self.market].index(star)

    def price(self, seat: int, row: int, column: int) -> int:
        printed = self.kit.numbers.market[row][column]
        return max(0, printed - self.school_of(seat).gives(Perk.DISCOUNT))

    def credit(self, seat: int) -> int:
        return self.kit.numbers.loan_limit - self.players[seat].loan

    def means(self, seat: int) -> int:
        return self.players[seat].money + self.credit(seat)

    def bill(self, seat: int) -> int:
        """What his standing bid costs him. Whoever could afford nothing pays all that he has."""
        row = [row.bidder for row in self.market].index(seat)
        return min(self.price(seat, row, self.market[row].column), self.means(seat))

    def draws(self, seat: int) -> int:
        """How many common cards he takes into the event."""
        numbers = self.kit.numbers
        usual = numbers.draws_for_two if len(self.players) == 2 else numbers.draws
        return usual + self.school_of(seat).gives(Perk.CARD) + self.players[seat].boon(Perk.CARD)

    def odds(self, seat: int) -> Wedge:
        """What a bet on that seat's star pays."""
        return self.kit.numbers.odds[self.order.index(seat)]

    def recoverable(self, seat: int, category: str | None, most: int) -> tuple[str, ...]:
        backs = self.kit.backs
        return tuple([c for c in self.players[seat].discards if backs[c] == category][-most:])

    def open_boons(self, seat: int) -> list[Boon]:
        """The perks of his wheel that he can still take."""
        printed = self.kit.numbers.boons if self.terms.wheel_perks else ()
        return [boon for boon in printed if boon.space not in self.players[seat].claimed]

    def wheel_bonus(self, seat: int) -> int:
        """What he would score by filling his wheel now."""
        left = self.kit.numbers.wheel_bonuses[sum([p.bonus > 0 for p in self.players]) :]
        return left[0] if left and not self.players[seat].bonus else 0
