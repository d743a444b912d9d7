"""Mods: changes to the data files, which are laid over them as they are read."""
