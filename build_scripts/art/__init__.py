"""The generators of everything in `sprites/`. docs/maintainers/art.md describes them."""
