"""How a person takes his turn, aims, and places his shield."""
