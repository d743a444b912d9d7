"""Reads what the Tiled map editor saves.

pytmx reads the map, but it trusts its input and misreads some ordinary forms. So a file is first
checked against the limits and brought to one plain form. Each `FileError` gives a cause, and the
caller names the file.
"""
