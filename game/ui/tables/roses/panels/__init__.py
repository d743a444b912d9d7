"""What is drawn on the table, and what can be looked at there."""
