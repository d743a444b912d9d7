"""Where things are on the stage."""

from enum import Enum, auto
from typing import Final, NamedTuple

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
        return self in (Board.MUSTER, Board.FIGHT)


PRIZES: Final = FRect(10, 8, 342, 72)
POOL: Final = Vector2(PRIZES.right - 60, PRIZES.bottom - 20)
EVENT: Final = FRect(16, 476, 330, 238)
PURSE: Final = FRect(16, 734, 330, 246)
SCHOOL: Final = FRect(1452, 14, 452, 130)
INSTRUCTION: Final = FRect(384, 10, 1030, 46)
WIDE_LOG: Final = FRect(384, 68, 1030, 76)
LEGEND: Final = FRect(24, 988, 1872, 36)
"""A headline takes its place."""

BOARD: Final = FRect(372, 166, 1532, 814)
SHORT_BOARD: Final = FRect(BOARD.topleft, (BOARD.width, 288))
"""It leaves room for the hand."""
BOARD_REACH: Final = FRect(356, 150, 1564, 840)
SHOWCASE: Final = Vector2(INSTRUCTION.centerx, 420)
"""Where a card is held up for all to read."""
SAND: Final = FRect(368, 0, 1062, 724)
"""Between the plates and the tracker."""
HURRY: Final = around((960, 880), 420, 60)

CARD_HEIGHT: Final = 226
TAB_HEIGHT: Final = 31
_HAND = FRect(12, 0, 1896, 986)
_ROW_PITCH, _CARD_GAP = 260, 13


class Arena(NamedTuple):
    """The part of a fight's screen that is above the hand."""

    bottom: float
    figure: float
    """A star's height."""
    ground: float
    """Where the stars' feet are between combats."""
    combat_ground: float
    log: FRect

    @property
    def stake(self) -> FRect:
        return FRect(SAND.left, self.bottom - 80, SAND.width, 76)

    @property
    def chain(self) -> FRect:
        return FRect(SAND.centerx - 340, self.stake.top - 4 - CARD_HEIGHT, 680, CARD_HEIGHT)

    @property
    def tracker(self) -> FRect:
        return FRect(1446, 12, 462, self.bottom - 22)


LOW_ARENA: Final = Arena(466, 216, 374, 334, FRect(566, 68, 666, 76))
"""Above two rows of cards."""
TALL_ARENA: Final = Arena(726, 290, 610, 586, FRect(566, 68, 666, 196))


def spread(count: int, centre: float, room: float, pitch: float) -> list[float]:
    """The middles of `count` places, `pitch` apart or as near as fits in `room`."""
    pitch = min(pitch, room / max(1, count - 1))
    return [centre + pitch * (number - (count - 1) / 2) for number in range(count)]


def plate(seat: int, players: int) -> FRect:
    pitch = min(94, 378 / players)
    return FRect(PRIZES.left, PRIZES.bottom + 6 + pitch * seat, PRIZES.width, pitch - 6)


def hand_place(row: int, column: int, columns: int) -> FRect:
    """Row 0 is the lower."""
    pitch = _HAND.width / columns
    middle = _HAND.left + pitch * (column + 0.5), _HAND.bottom - CARD_HEIGHT / 2 - _ROW_PITCH * row
    return around(middle, round(pitch - _CARD_GAP), CARD_HEIGHT)
