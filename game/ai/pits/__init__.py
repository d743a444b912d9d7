"""The opponents of The Pits."""

from game.ai.bot import Policy

LEVELS: dict[str, Policy] = {}
