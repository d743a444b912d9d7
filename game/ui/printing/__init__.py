"""What a game's `printout.py` is built from. Every length is in millimetres."""
