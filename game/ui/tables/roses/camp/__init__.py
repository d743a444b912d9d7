"""Before the season."""
