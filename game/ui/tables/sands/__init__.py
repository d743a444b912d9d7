"""The table of The Sands."""
