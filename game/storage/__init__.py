"""Files: where the assets and the user's data are, settings and Tiled maps."""
