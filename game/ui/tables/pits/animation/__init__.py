"""How the events of The Pits are acted out."""
