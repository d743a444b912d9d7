"""The rules of every game. Pure: no screen, clock, global randomness or user files."""
