"""How the events of a bout are acted out."""
