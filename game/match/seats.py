"""Who sits at a match, and the plan that a match is started from."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, Self

from game.ai.registry import make_bot
from game.rules.info import Opening
from game.rules.registry import GAMES
from game.rules.user_text import one_line
from game.storage.record import Leg, Livery, Player, Sharing

HUMAN: Final = "human"
LONGEST_NAME: Final = 200

_NAMES = ("Marcus", "Titus", "Nubius", "Felix", "Varro")


@dataclass(frozen=True)
class Seat:
    name: str
    level: str = HUMAN
    """`HUMAN`, or the computer's level."""
    orders: frozenset[str] = frozenset()
    """The keys of the standing orders in force."""
    livery: Livery | None = None
    """Without one, it looks as its seat usually does."""
    script: Path | None = None
    """A bot's file, which plays in place of the level. It is never stored."""

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN

    @property
    def is_own_school(self) -> bool:
        """Whether its results go on the player's record."""
        return bool(self.livery and self.livery.school)

    def stored(self, first_level: str | None = None, stood_in_for: bool = False) -> Player:
        first = first_level or self.level
        return Player(self.name, self.level, first, self.orders, self.livery, stood_in_for)


@dataclass(frozen=True)
class MatchPlan:
    game: str
    opening: Opening
    seats: tuple[Seat, ...]
    seed: int
    play_open: bool = False
    """People who share the screen hide nothing from each other."""
    script: tuple[int, ...] = ()
    """The faces that the first dice show, in a worked example."""
    hold_to_see: bool = False
    """In place of handing the screen over, each person uncovers his secrets with a button."""
    leg: Leg | None = None
    """Its place in a series."""

    def seed_for(self, seat: int) -> int:
        """Of that seat's bot, so that a simulated match goes as it would on screen."""
        return self.seed * len(self.seats) + seat

    def shared(self, sharing: Sharing, leg: Leg | None = None) -> Self:
        play_open, hold_to_see = sharing is Sharing.OPEN, sharing is Sharing.HOLD
        return replace(self, play_open=play_open, hold_to_see=hold_to_see, leg=leg)


def default_seat(game: str | None, number: int, level: str, name: str = "") -> Seat:
    """A seat with the game's usual standing orders, and a stock name if `name` is blank."""
    orders = frozenset(order.key for order in GAMES[game].orders if order.default) if game else ()
    return Seat(one_line(name)[:LONGEST_NAME] or _NAMES[number], level, frozenset(orders))


def seat_entered(game: str | None, number: int, entry: str, name: str = "") -> Seat:
    """From the command line, where an entry is `HUMAN`, a level or a bot's file."""
    if not entry.lower().endswith(".py"):
        return default_seat(game, number, entry, name)
    path = Path(entry).absolute()
    return replace(default_seat(game, number, "veteran", path.stem), script=path)


def seat_of(game: str | None, player: Player, level: str | None = None, number: int = 0) -> Seat:
    """A stored player, checked. `level` stands in for the one that he has now."""
    level = level or player.level
    if level != HUMAN:
        for each in [game] if game else GAMES:
            make_bot(each, level)
    seat = default_seat(game, number, level, player.name)
    return replace(seat, orders=player.orders, livery=player.livery)
