"""The generators of everything in `sprites/`. docs/art.md describes them."""
