"""How a person answers each of The Hunt's prompts."""
