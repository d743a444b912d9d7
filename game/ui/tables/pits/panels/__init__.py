"""Draws the parts of the table from the values that it is handed."""
