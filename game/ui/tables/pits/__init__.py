"""The table of The Pits."""
