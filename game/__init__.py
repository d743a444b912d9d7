"""Munera: gladiator board games. `game.api` is the one public module."""

__version__ = "0.1.0"
