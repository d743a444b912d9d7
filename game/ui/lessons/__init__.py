"""Each game's guided first match."""
