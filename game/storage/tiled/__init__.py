"""Reads what the Tiled map editor saves. Each `FileError` gives a cause; callers name the file."""
