"""The table of The Hunt."""
