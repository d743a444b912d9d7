"""Where things are on the stage."""

from enum import Enum, auto
from typing import Final

from pygame import FRect, Vector2

from game.ui.drawing.canvas import around


class Board(Enum):
    """What lies in the middle of the table."""

    DRAFT = auto()
    MARKET = auto()
    MUSTER = auto()
    BETS = auto()
    FIGHT = auto()
    PAYOUT = auto()
    CHART = auto()
    STANDINGS = auto()

    @property
    def shows_hand(self) -> bool:
        return self in (Board.MUSTER, Board.BETS, Board.FIGHT)


EVENT: Final = FRect(20, 20, 310, 340)
POOL: Final = Vector2(EVENT.left + 44, EVENT.bottom - 34)
CHRONICLE: Final = FRect(20, 380, 310, 330)
LOG: Final = FRect(40, 396, 270, 286)
SCHOOL: Final = FRect(20, 730, 310, 276)
INSTRUCTION: Final = FRect(380, 12, 1440, 48)

BOARD: Final = FRect(360, 222, 1540, 784)
SHORT_BOARD: Final = FRect(BOARD.topleft, (BOARD.width, CHRONICLE.bottom - BOARD.top))
"""It leaves room for the hand."""
BOARD_REACH: Final = FRect(346, 208, 1574, 818)
FOOT: Final = FRect(0, 684, 1920, 342)
"""The school's card, or the fan."""

SHOWCASE: Final = Vector2(BOARD.centerx, 530)
"""Where a card is held up for all to read."""
GROUND: Final = 432
"""Where the stars' feet are."""
CHAIN: Final = FRect(370, 500, 870, 210)
VERDICT: Final = FRect(1260, 500, 640, 204)
HAND: Final = FRect(20, 734, 1880, 286)
HURRY: Final = around((BOARD.centerx, HAND.top + 20), 420, 60)


def spread(count: int, centre: float, room: float, pitch: float) -> list[float]:
    """The middles of `count` places, `pitch` apart or as near as fits in `room`."""
    pitch = min(pitch, room / max(1, count - 1))
    return [centre + pitch * (number - (count - 1) / 2) for number in range(count)]


def plate(seat: int, players: int) -> FRect:
    return around((spread(players, BOARD.centerx, BOARD.width - 296, 520)[seat], 138), 292, 120)


def home(seat: int, players: int) -> Vector2:
    """Where a seat's star stands, under its plate."""
    return Vector2(plate(seat, players).centerx, GROUND)
