"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.track import SPACES
from game.ui.widgets.hex_board import PICTURE

MIDDLE_PANEL: Final = FRect(436, 20, 1048, 786)
VIEWPORT: Final = FRect(440, 24, PICTURE[0], 620)
FIGHT: Final = Vector2(VIEWPORT.centerx, 460)
"""Where a close shot puts the ground under its subject."""
ROUND: Final = Vector2(VIEWPORT.centerx, VIEWPORT.top + 1)
INSTRUCTION: Final = FRect(470, 76, 980, 48)
CONSOLE: Final = FRect(446, 653, 1028, 146)
"""It holds the cards of a prompt, and tells of the blow that is on the Track."""

TRACK_PANEL: Final = FRect(18, 822, 1884, 192)
POOL: Final = FRect(30, 828, 236, 180)
SPACE_PITCH: Final = 60
"""From one space to the next. Space 0 is the ruler's head, where an unboosted roll starts."""
SOCKET_HEIGHT: Final = 60
RULER_MARGIN: Final = 10
RULER_SIZE: Final = ((SPACES + 1) * SPACE_PITCH + 2 * RULER_MARGIN, SOCKET_HEIGHT + 42)
"""The ruler's picture is baked to these measures."""
RULER: Final = FRect((274, 867), RULER_SIZE)
TRACK: Final = FRect(RULER.left - 4, 826, RULER.width + 8, 184)
"""The ruler with the markers above and below it."""
TRAY: Final = FRect(1570, 836, 318, 164)

_LEFT, _RIGHT = FRect(18, 20, 400, 786), FRect(1502, 20, 400, 786)
_GAP = 14
_LEAST_CHRONICLE, _TALLEST_FOE, _LONE_FOE = 138, 224, 500


def socket_on_ruler(space: float) -> FRect:
    """From the ruler's top left corner, below the space's numeral."""
    return FRect(RULER_MARGIN + space * SPACE_PITCH, 36, SPACE_PITCH, SOCKET_HEIGHT)


def sheet(seat: int, party: int) -> FRect:
    pitch = (_LEFT.height + _GAP) / party
    return FRect(_LEFT.left, _LEFT.top + seat * pitch, _LEFT.width, pitch - _GAP)


def foe_card(number: int, foes: int) -> FRect:
    pitch = min(_TALLEST_FOE if foes > 1 else _LONE_FOE, (_RIGHT.height - _LEAST_CHRONICLE) / foes)
    return FRect(_RIGHT.left, _RIGHT.top + number * pitch, _RIGHT.width, pitch - _GAP)


def chronicle(foes: int) -> FRect:
    """It has whatever room the foes leave."""
    top = foe_card(foes, foes).top
    return FRect(_RIGHT.left, top, _RIGHT.width, _RIGHT.bottom - top)
