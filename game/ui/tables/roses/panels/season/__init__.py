"""The boards before and after a fight."""
