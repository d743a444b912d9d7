"""Where things are on the stage."""

from typing import Final

from pygame import FRect, Vector2

SHEETS: Final = (FRect(18, 20, 310, 668), FRect(1592, 20, 310, 668))
ARENA_PANEL: Final = FRect(346, 20, 1228, 668)
VIEWPORT: Final = FRect(350, 24, 1220, 660)
SCENERY: Final = FRect(350, -58, 1220, 742)
"""The picture of the arena, whose upper tiers the viewport crops."""
HEALTH: Final = (FRect(366, 36, 470, 62), FRect(1084, 36, 470, 62))
TURN: Final = FRect(840, 27, 240, 80)
INSTRUCTION: Final = FRect(560, 108, 800, 48)
GOALS: Final = (FRect(362, 196, 212, 40), FRect(1346, 196, 212, 40))
"""How near each is to his goal, if he has one."""
RECAPS: Final = (FRect(362, 244, 212, 210), FRect(1346, 244, 212, 210))
"""What each did on his last turn."""
ARTS: Final = (FRect(362, 464, 212, 72), FRect(1346, 464, 212, 72))
"""The art that each suffers."""

FIGURE_HEIGHT: Final = 400
HOMES: Final = (Vector2(725, 600), Vector2(1195, 600))
"""Where each gladiator stands between blows."""
GAP: Final = HOMES[1].x - HOMES[0].x
CHEST: Final = 0.62
"""As a share of a figure's height."""

CONSOLE_PANEL: Final = FRect(18, 704, 1884, 312)
RACK: Final = FRect(28, 712, 200, 182)
TRAY: Final = FRect(236, 718, 570, 172)
LOG: Final = FRect(36, 899, 770, 112)
CARDS: Final = FRect(816, 710, 1080, 300)
"""It holds the choices while a person is asked, and else the ledger."""


def forward(seat: int) -> int:
    return -1 if seat else 1


def point(seat: int, advance: float = 0, height: float = 0) -> Vector2:
    """So far from his place towards his rival's, where `height` is a share of a figure's."""
    return HOMES[seat] + (advance * forward(seat), -height * FIGURE_HEIGHT)


def advance_to(seat: int, spot: Vector2) -> float:
    return (spot.x - HOMES[seat].x) * forward(seat)
