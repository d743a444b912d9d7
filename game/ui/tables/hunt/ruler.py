"""The measures of the Combat Track, which its baked picture shares with the table."""

from typing import Final

from pygame import FRect

SPACES: Final = 20
PITCH: Final = 60
"""From one space to the next. Space 0 is the ruler's head, where an unboosted roll starts."""
MARGIN: Final = 10
NUMERALS_HEIGHT: Final = 34
SOCKETS_HEIGHT: Final = 60
SIZE: Final = ((SPACES + 1) * PITCH + 2 * MARGIN, NUMERALS_HEIGHT + SOCKETS_HEIGHT + 8)


def socket(space: float) -> FRect:
    """From the ruler's top left corner."""
    return FRect(MARGIN + space * PITCH, NUMERALS_HEIGHT + 2, PITCH, SOCKETS_HEIGHT)
