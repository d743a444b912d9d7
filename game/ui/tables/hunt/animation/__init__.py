"""How The Hunt's events are acted out."""
