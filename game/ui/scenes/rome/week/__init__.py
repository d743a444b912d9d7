"""A week from its contracts on: the choice, the fight and all that follows from it."""
