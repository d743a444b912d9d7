"""Tables for the rulebook, which each game makes from its rule data."""

from typing import NamedTuple


class Chart(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
