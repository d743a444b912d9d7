"""Where the set-up screen's two panels and their rows go."""

from typing import Final

from pygame import FRect

SEATS: Final = FRect(80, 190, 940, 710)
OPTIONS: Final = FRect(1056, 190, 784, 710)
ROW_HEIGHT, ROW_PITCH, MARGIN = 54, 66, 36


def first_row(panel: FRect) -> FRect:
    return FRect(panel.left + MARGIN, panel.top + 82, panel.width - 2 * MARGIN, ROW_HEIGHT)


def heading_row(panel: FRect) -> FRect:
    return first_row(panel).move(0, -ROW_PITCH).inflate(0, -6)


def split(row: FRect, right: float) -> tuple[FRect, FRect]:
    """The row in two, of which the second is `right` wide."""
    first = FRect(row.topleft, (row.width - right - 14, row.height))
    return first, FRect(row.right - right, row.top, right, row.height)
