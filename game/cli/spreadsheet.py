"""A batch as CSV, with a row for each game."""

import csv
from typing import IO

from game.cli.sweeps import Variant, as_typed
from game.match.simulate import Batch
from game.rules.contract import Outcome
from game.rules.user_text import without_controls

_FORMULA = ("=", "+", "-", "@")


class Spreadsheet:
    def __init__(self, file: IO[str]) -> None:
        self._writer, self._has_headings = csv.writer(file), False

    def add(self, variant: Variant, batch: Batch, number: int, outcome: Outcome) -> None:
        row: dict[str, object] = {
            **variant.settings,
            "game": number + 1,
            # A spreadsheet would round a seed of more than 15 digits.
            "seed": seed if (seed := batch.seed_of(number)) < 10**15 else f"'{seed}",
            "rounds": outcome.rounds,
            "reason": outcome.reason,
            "limit_reached": int(outcome.limit_reached),
        }
        labels = getattr(batch.info, "figure_labels", {})
        for seat, entry in enumerate(batch.entries_in(number)):
            carried = outcome.carried[seat] if outcome.carried else {}
            row |= {f"seat_{seat}": entry, f"score_{seat}": outcome.scores[seat]}
            row |= {f"{key.replace(' ', '_')}_{seat}": carried.get(key, "") for key in labels}
        if not self._has_headings:
            self._writer.writerow(map(_cell, row))
            self._has_headings = True
        self._writer.writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    if isinstance(value, int | float):
        return value
    words = without_controls(as_typed(value))
    return f"'{words}" if words.lstrip().startswith(_FORMULA) else words
