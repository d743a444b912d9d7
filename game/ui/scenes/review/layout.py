"""Where things go on the review."""

from typing import Final

from pygame import FRect

TABLEAU: Final = FRect(20, 20, 460, 580)
STORY: Final = FRect(20, 620, 460, 390)
CHART: Final = FRect(502, 20, 1398, 350)
PLOT: Final = FRect(CHART.left + 96, CHART.top + 88, CHART.width - 136, CHART.height - 144)
SPLIT: Final = FRect(502, 388, 1398, 112)
CARDS: Final = tuple(FRect(502 + 473 * number, 518, 452, 492) for number in range(3))

_SEATS: Final = FRect(STORY.left + 18, STORY.top + 184, STORY.width - 36, 194)


def seat_row(seat: int, seats: int) -> FRect:
    height = _SEATS.height / max(2, seats)
    return FRect(_SEATS.left, _SEATS.top + height * seat, _SEATS.width, height)


def button_of(card: FRect) -> FRect:
    return FRect(card.left + 14, card.bottom - 62, card.width - 28, 50)


def picture_of(card: FRect) -> FRect:
    """The least that a card shows of it, since a long reason leaves it less room."""
    return FRect(card.left + 6, card.top + 54, card.width - 12, 60)
