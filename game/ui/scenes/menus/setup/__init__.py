"""The screen that sets a match or a series up."""
