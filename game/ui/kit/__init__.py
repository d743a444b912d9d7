"""What a game's table and camp are built from."""
