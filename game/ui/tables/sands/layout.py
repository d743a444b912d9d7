"""Where things are on the stage."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from pygame import FRect, Vector2

from game.ui.widgets.hex_board import PICTURE

SHEETS: Final = (FRect(18, 20, 400, 990), FRect(1502, 20, 400, 990))
MIDDLE_PANEL: Final = FRect(436, 20, 1048, 990)
VIEWPORT: Final = FRect(440, 24, PICTURE[0], 590)
FIGHT: Final = Vector2(VIEWPORT.centerx, 428)
"""Where a close shot puts the ground between the pair."""
INSTRUCTION: Final = FRect(470, 54, 980, 48)
GOALS: Final = (FRect(470, 12, 310, 34), FRect(1140, 12, 310, 34))
"""On either side of the turn, by seat."""
SUMMARY: Final = Vector2(VIEWPORT.centerx, VIEWPORT.bottom - 2)
"""The bottom of what is written over the sand."""

CONSOLE: Final = FRect(442, 619, 1036, 312)
"""It holds the cards while a person is asked, and else the tray and the ledger."""
TRAY: Final = FRect(452, 629, 400, 292)
LEDGER: Final = FRect(864, 625, 608, 300)
LOG: Final = FRect(458, 933, 1004, 76)

_GAP = 7
UPPER: Final = FRect(447, 623, 1026, 226)
LOWER: Final = FRect(447, 856, 1026, 72)
"""The two rows of cards."""


def _columns(row: FRect, shares: Sequence[float]) -> tuple[FRect, ...]:
    unit = (row.width + _GAP) / sum(shares)
    return tuple(
        FRect(row.left + before * unit, row.top, share * unit - _GAP, row.height)
        for before, share in zip(accumulate(shares, initial=0.0), shares, strict=False)
    )


ATTACK_SLOTS: Final = _columns(UPPER, [1] * 6)
OTHER_SLOTS: Final = _columns(LOWER, [14, 17, 20, 24, 13, 16])
THIRDS: Final = _columns(UPPER, [1] * 3)
HALVES: Final = _columns(UPPER, [1] * 2)
TOGGLES: Final = _columns(LOWER, [1] * 2)
POOLS: Final = THIRDS[1].union(THIRDS[2])

_AREAS = FRect(UPPER.topleft, (ATTACK_SLOTS[-2].right - UPPER.left, 149))
AREA_SLOTS: Final = tuple(
    slot.move(0, row * (_AREAS.height + _GAP))
    for slot in _columns(_AREAS, [1] * 3)
    for row in (0, 1)
)
"""Beside the last attack's slot, so that none appears under the pointer that chose to aim."""


def _bands(top: float, height: float) -> tuple[FRect, ...]:
    """A strip across each play sheet, by seat."""
    return tuple(FRect(sheet.left + 16, top, sheet.width - 32, height) for sheet in SHEETS)


HEADERS: Final = _bands(26, 100)
RACK_HEADINGS: Final = _bands(240, 36)
RACKS: Final = _bands(280, 76)
WOUNDS: Final = _bands(396, 304)
FATIGUE: Final = _bands(700, 76)
COUNTERS: Final = _bands(776, 84)
CONDITIONS: Final = _bands(864, 140)
"""With his traits."""
