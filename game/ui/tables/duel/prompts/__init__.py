"""How a person chooses a roll and throws it."""
