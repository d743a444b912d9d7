"""How events are acted out."""
