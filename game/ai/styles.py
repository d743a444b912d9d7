"""The ways in which a Veteran or a Champion may lean, at little cost to his chances."""

from enum import StrEnum


class Style(StrEnum):
    BOLD = "bold"
    """He presses, and takes the gamble."""
    WARY = "wary"
    """He guards, and keeps something back."""
    SHOWMAN = "showman"
    """He likes the rare move, and whatever pleases the crowd."""
