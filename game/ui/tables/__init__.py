"""One package a game: what its board looks like and how it is handled."""
