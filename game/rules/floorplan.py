"""A map as plain data. Each game makes its own arena of one."""

from msgspec import Struct

Cell = tuple[int, int]
"""Column and row, from the top left."""


class Tile(Struct, frozen=True):
    cell: Cell
    kind: str
    number: int = 0
    """Tells numbered tiles of one kind apart, such as the gates."""


class FloorPlan(Struct, frozen=True, cache_hash=True):
    name: str
    orientation: str
    """As Tiled names it: `orthogonal` or `hexagonal`."""
    tiles: tuple[Tile, ...]
    """In reading order."""
    stagger_axis: str = "y"
    """On a hexagonal map, `y` shifts every other row and `x` every other column."""
    stagger_index: str = "odd"
    """Whether the `odd` or the `even` ones are shifted."""

    def cells(self, kind: str, number: int | None = None) -> tuple[Cell, ...]:
        return tuple(
            tile.cell for tile in self.tiles if tile.kind == kind and number in (None, tile.number)
        )


class MapArt(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """A map's own pictures, as one of its whole floor. No rule reads it, and no state holds it."""

    bounds: tuple[float, float, float, float]
    """Left, top, width and height, in steps of one from a cell to the next."""
    webp: bytes


NO_PLAN = FloorPlan("", "none", ())
"""For a game without a board."""
