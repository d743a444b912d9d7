"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

SHEETS: Final = (FRect(18, 20, 310, 750), FRect(1592, 20, 310, 750))
ARENA_PANEL: Final = FRect(346, 20, 1228, 750)
VIEWPORT: Final = FRect(350, 24, 1220, 742)
HEALTH: Final = (FRect(366, 40, 470, 62), FRect(1084, 40, 470, 62))
TURN: Final = FRect(840, 30, 240, 80)
INSTRUCTION: Final = FRect(550, 154, 820, 48)

HORIZON: Final = 540
"""Where the wall meets the sand, in the middle."""
FIGURE_HEIGHT: Final = 450
HOMES: Final = (Vector2(690, 690), Vector2(1230, 690))
"""Where each gladiator stands between blows."""
GAP: Final = HOMES[1].x - HOMES[0].x
CHEST: Final = 0.62
"""As a share of a figure's height."""

CONSOLE_PANEL: Final = FRect(18, 788, 1884, 226)
RACK: Final = FRect(30, 798, 236, 206)
TRAY: Final = FRect(278, 802, 490, 198)
CARDS: Final = FRect(780, 796, 1114, 136)
"""It holds the choices while a person is asked, and else the ledger."""
LOG: Final = FRect(792, 936, 1092, 74)


def forward(seat: int) -> int:
    return -1 if seat else 1


def point(seat: int, advance: float = 0, height: float = 0) -> Vector2:
    """So far from his place towards his rival's, where `height` is a share of a figure's."""
    return HOMES[seat] + (advance * forward(seat), -height * FIGURE_HEIGHT)


def advance_to(seat: int, spot: Vector2) -> float:
    return (spot.x - HOMES[seat].x) * forward(seat)
