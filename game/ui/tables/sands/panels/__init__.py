"""Draws the parts of the table."""
