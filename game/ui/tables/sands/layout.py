"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

from game.ui.widgets.hex_board import PICTURE

SHEETS: Final = (FRect(18, 20, 400, 990), FRect(1502, 20, 400, 990))
MIDDLE_PANEL: Final = FRect(436, 20, 1048, 990)
VIEWPORT: Final = FRect((440, 24), PICTURE)
FIGHT: Final = Vector2(VIEWPORT.centerx, 540)
"""Where a close shot puts the ground between the pair."""
INSTRUCTION: Final = FRect(490, 62, 940, 48)
TAGS_TOP: Final = 150
POOLS: Final = Vector2(VIEWPORT.centerx, 730)
"""The bottom of what is written over the sand."""

CONSOLE: Final = FRect(446, 746, 1028, 180)
"""It holds the cards while a person is asked, and else the tray and the ledger."""
TRAY: Final = FRect(452, 751, 490, 170)
LEDGER: Final = FRect(956, 746, 518, 180)
LOG: Final = FRect(458, 932, 1004, 76)


def _bands(top: float, height: float) -> tuple[FRect, ...]:
    """A strip across each play sheet, by seat."""
    return tuple(FRect(sheet.left + 16, top, sheet.width - 32, height) for sheet in SHEETS)


HEADERS: Final = _bands(26, 100)
RACKS: Final = _bands(278, 80)
FATIGUE: Final = _bands(750, 80)
COUNTERS: Final = _bands(832, 86)
TRAITS: Final = _bands(922, 78)
