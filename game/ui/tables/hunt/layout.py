"""Where things are on the stage."""

from typing import Final

from pygame import FRect

from game.rules.hunt.track import SPACES

BOARD: Final = FRect(322, 106, 1276, 762)
"""What the camera fits the fight into. The ground runs on behind the panels."""
SAND_RADII: Final = (676, 420)
STANDS_SIZE: Final = (2400, 1200)
"""The picture of the stands is baked to these two measures."""
FLOOR_VARIANTS: Final = 3
INSTRUCTION: Final = FRect(380, 2, 1160, 48)

CONSOLE: Final = FRect(0, 870, 1920, 156)
HAND: Final = FRect(12, 879, 948, 142)
"""It holds the cards of a prompt, or else the report of a blow and the tray."""
TRAY: Final = FRect(HAND.right - 298, HAND.top + 3, 296, HAND.height - 6)
REPORT: Final = FRect(HAND.topleft, (TRAY.left - HAND.left - 14, HAND.height))
STAY: Final = FRect(HAND.topleft, (150, HAND.height))
"""Clear of End turn, which may be the next thing on offer."""

SPACE_PITCH: Final = 36
"""From one space to the next. Space 0 is the ruler's head, where an unboosted roll starts."""
SOCKET_HEIGHT: Final = 38
RULER_MARGIN: Final = 6
RULER_SIZE: Final = ((SPACES + 1) * SPACE_PITCH + 2 * RULER_MARGIN, SOCKET_HEIGHT + 36)
"""The ruler's picture is baked to these measures."""
RULER: Final = FRect((972, 913), RULER_SIZE)
TRACK: Final = FRect(RULER.left - 4, 874, RULER.width + 8, 151)
"""The ruler with the markers above and below it."""
BUTTONS: Final = FRect(1750, HAND.top, 160, HAND.height)
"""Nothing but a throw is ever offered here, so that no other click can land on one."""

_LEFT, _RIGHT = FRect(12, 70, 300, 790), FRect(1608, 70, 300, 790)
ROUND: Final = (_LEFT.centerx, 33)
FOES: Final = (_RIGHT.centerx, 33)
_SHEET, _FOE, _GAP = 172, 142, 12
_LOG = 226


def socket_on_ruler(space: float) -> FRect:
    """From the ruler's top left corner, below the space's numeral."""
    return FRect(RULER_MARGIN + space * SPACE_PITCH, 32, SPACE_PITCH, SOCKET_HEIGHT)


def sheet(seat: int) -> FRect:
    return FRect(_LEFT.left, _LEFT.top + seat * (_SHEET + _GAP), _LEFT.width, _SHEET)


def goal(party: int) -> FRect:
    """Under the last sheet, or along the foot of the arena if the sheets fill their column."""
    place = sheet(party)
    return place if _LEFT.contains(place) else FRect(place.left, _LEFT.bottom - 58, 1100, 58)


def foe_card(number: int, foes: int) -> FRect:
    pitch = min(_FOE, (_RIGHT.height + 8) / foes)
    return FRect(_RIGHT.left, _RIGHT.top + number * pitch, _RIGHT.width, pitch - 8)


def chronicle(sheets: int, foes: int) -> FRect:
    """At the foot of a column that has room for it. In the largest fights neither has."""
    for column, last in ((_RIGHT, foe_card(foes - 1, foes)), (_LEFT, sheet(sheets - 1))):
        if last.bottom + 4 <= column.bottom - _LOG:
            return FRect(column.left, column.bottom - _LOG, column.width, _LOG)
    return FRect()
