"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

from game.ui.tables.hunt import ruler
from game.ui.widgets.hex_board import PICTURE

PARTY: Final = FRect(18, 20, 400, 786)
FOES: Final = FRect(1502, 20, 400, 608)
CHRONICLE: Final = FRect(1502, 644, 400, 162)
LOG: Final = CHRONICLE.inflate(-28, -14)

MIDDLE_PANEL: Final = FRect(436, 20, 1048, 786)
VIEWPORT: Final = FRect(440, 24, PICTURE[0], 620)
FIGHT: Final = Vector2(VIEWPORT.centerx, 440)
"""Where a close shot puts the ground under its subject."""
ROUND: Final = Vector2(VIEWPORT.centerx, VIEWPORT.top + 1)
INSTRUCTION: Final = FRect(490, 62, 940, 48)
CONSOLE: Final = FRect(446, 653, 1028, 146)
"""It holds the cards of a prompt, or tells of the blow that is on the Track."""

TRACK_PANEL: Final = FRect(18, 822, 1884, 192)
POOL: Final = FRect(30, 828, 236, 180)
RULER: Final = FRect((274, 867), ruler.SIZE)
TRACK: Final = FRect(RULER.left - 4, 826, RULER.width + 8, 184)
"""The ruler with the markers above and below it."""
TRAY: Final = FRect(1570, 836, 318, 164)
