"""How a person answers each prompt."""
