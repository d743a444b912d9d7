"""The table of The Roses."""
