"""The synthesisers of everything in `sounds/`. docs/art.md describes them."""
