"""Before and between encounters: the line-up, and the gauntlet's camp."""
