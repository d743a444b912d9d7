"""Makes the standalone programs, and tries each finished archive as a player would."""
