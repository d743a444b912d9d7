"""Tables for the rulebook, which each game makes from its rule data."""

from typing import Final, NamedTuple

_MARK: Final = " †"


def ours(words: str) -> str:
    """Marks a house rule: in one cell, in a row by its name, or in a column by its heading."""
    return words + _MARK


class Chart(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    all_ours: bool = False

    @property
    def note(self) -> str:
        """Says how much of it is house rules. Empty if none is."""
        if self.all_ours:
            return "This whole table is a house rule."
        marked = any(cell.endswith(_MARK) for row in (self.columns, *self.rows) for cell in row)
        return "† marks a house rule." if marked else ""
