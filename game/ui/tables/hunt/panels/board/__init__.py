"""The arena from above, and all that is on it."""
