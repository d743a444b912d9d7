"""The canvas, its caches, text, sprites and the palette."""
