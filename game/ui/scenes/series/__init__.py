"""The screens of a series."""
