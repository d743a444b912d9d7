"""A running match: its seats, its history, who may see what, and batches of matches."""
