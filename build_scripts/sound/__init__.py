"""The synthesisers of everything in `sounds/`. docs/maintainers/art.md describes them."""
