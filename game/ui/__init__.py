"""The window: main loop, scenes, widgets and a table for each game."""
