"""Four-legged figures, composed from baked parts. docs/maintainers/art.md explains how."""

from game.ui.beasts.builds import KINDS, Beast
from game.ui.beasts.clips import CLIPS
from game.ui.beasts.pictures import portrait, standee, stature, warm

__all__ = ["CLIPS", "KINDS", "Beast", "portrait", "standee", "stature", "warm"]
