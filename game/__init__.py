"""Munera: gladiator board games. `game.api` is the one public module."""

import os

__version__ = "0.1.0"

# pygame greets on standard output when imported, which would spoil `--json` and `--version`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
