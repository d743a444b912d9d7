"""Each game as numbers, for learning agents.

A game's module has `every_action(view)`, which lists all that could ever be legal in a match so set
up, and `observe(view)`, whose length is the same throughout that match.
"""
