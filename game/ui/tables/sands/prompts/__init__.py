"""How a person answers."""
