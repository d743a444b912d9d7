"""`munera selftest`: proves that this copy of the game is whole and works on this machine."""

from game.ui.selftest.run import run_selftest

__all__ = ["run_selftest"]
