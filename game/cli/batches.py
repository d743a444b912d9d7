"""The `simulate` command: a batch, or a batch for each value of a sweep."""

import argparse
import contextlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from tqdm import tqdm

from game.cli.openings import entries_of, opening_of
from game.cli.spreadsheet import Spreadsheet
from game.cli.sweeps import Variant, as_typed, variants_of
from game.match.simulate import Batch, Tally, interval
from game.rules.errors import FileError, SetupError
from game.rules.user_text import without_controls
from game.storage.kept_file import fresh_stem

_Run = tuple[Variant, Tally]


def simulate(asked: argparse.Namespace) -> None:
    entries, variants = entries_of(asked, people=False), variants_of(asked)
    if asked.plot and asked.plot.suffix.lower() != ".png":
        raise SetupError("--plot writes a PNG picture, so its file ends in .png")
    runs, stem = list[_Run](), fresh_stem(asked.game)
    for number, variant in enumerate(variants, 1):
        name = f"{stem}-set{number}" if len(variants) > 1 else stem
        opening, keep = (
            opening_of(asked, len(entries), variant.mods),
            asked.keep and asked.keep / name,
        )
        runs.append(
            (
                variant,
                Tally(Batch(asked.game, opening, entries, asked.games, asked.seed or 0, keep)),
            )
        )
    # Both are opened first, so that a long batch is not played for a file that cannot be written.
    with _replacing(asked.csv, "w") as table, _replacing(asked.plot, "wb") as picture:
        try:
            _play(runs, asked.jobs, Spreadsheet(table) if table else None)
        except KeyboardInterrupt:
            played, due = sum(tally.games for _, tally in runs), len(runs) * asked.games
            print(f"munera: stopped after {played} of {due} games", file=sys.stderr)
            _report([run for run in runs if run[1].games], len(runs) > 1, asked.json, picture)
            raise
        _report(runs, len(runs) > 1, asked.json, picture)


def _play(runs: Sequence[_Run], jobs: int | None, spreadsheet: Spreadsheet | None) -> None:
    for variant, tally in runs:
        batch = tally.batch
        with contextlib.closing(
            batch.outcomes(min(jobs or os.cpu_count() or 1, batch.games))
        ) as outcomes:
            # `disable=None` shows the bar on a terminal only.
            for outcome in tqdm(outcomes, total=batch.games, disable=None, leave=False):
                if spreadsheet:
                    spreadsheet.add(variant, batch, tally.games, outcome)
                tally.add(outcome)


@contextlib.contextmanager
def _replacing(path: Path | None, mode: str) -> Iterator[IO[Any] | None]:
    """It takes the place of any file of that name only once there is something in it."""
    if path is None:
        yield None
        return
    draft, is_text = path.with_name(f".{path.name}.{os.getpid()}.part"), "b" not in mode
    try:
        if path.is_dir():
            raise FileError(f"{path}: it is a folder")
        path.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open(mode, encoding="utf-8-sig", newline="") if is_text else draft.open(mode)
    except OSError as error:
        raise FileError(f"{path}: it cannot be written ({error.strerror})") from error
    try:
        with file:
            yield file
    finally:
        try:
            draft.replace(path) if draft.stat().st_size else draft.unlink()
        except OSError as error:
            raise FileError(f"{path} cannot be replaced ({error.strerror}); see {draft}") from error


def _report(runs: Sequence[_Run], is_sweep: bool, as_json: bool, picture: IO[Any] | None) -> None:
    if not runs:
        return
    if as_json:
        each = [tally.as_json() | ({"set": v.settings} if v.settings else {}) for v, tally in runs]
        print(json.dumps({"sweep": each} if is_sweep else each[0]))
    else:
        lines = _sweep_table(runs) if is_sweep else _table(runs[0][1])
        print(*map(without_controls, lines), sep="\n")
    if picture:
        from game.cli.plot import draw_sweep  # only this needs Pillow

        shares = [_shares(tally) for _, tally in runs]
        lines_of = {
            name: [(each[name], run[1].games) for each, run in zip(shares, runs, strict=True)]
            for name in shares[0]
        }
        axis = ", ".join(runs[0][0].settings)
        draw_sweep(picture, _title(runs[0][1]), axis, [_values(v) for v, _ in runs], lines_of)


def _shares(tally: Tally) -> dict[str, float]:
    """The wins worth comparing: those of the entries if they differ, and else of the seats."""
    entries = tally.batch.levels
    if len(set(entries)) == 1 and len(entries) > 1:
        return {f"seat {seat}": wins for seat, wins in enumerate(tally.wins_by_seat)}
    return {f"{n}. {Path(entry).name}": tally.wins[n - 1] for n, entry in enumerate(entries, 1)}


def _title(tally: Tally) -> str:
    return f"{tally.batch.info.name}: {tally.games} games from seed {tally.batch.seed}"


def _values(variant: Variant) -> str:
    return ", ".join(map(as_typed, variant.settings.values()))


def _sweep_table(runs: Sequence[_Run]) -> Iterator[str]:
    def cell(wins: float, games: int) -> str:
        low, high = interval(wins, games)
        return f"{wins / games:>6.1%} ({low:.1%} to {high:.1%})"

    names = ", ".join(runs[0][0].settings)
    width = 2 + max(len(words) for words in (names, *(_values(variant) for variant, _ in runs)))
    yield f"{_title(runs[0][1])}, for each value, with 95% intervals"
    yield (
        names.ljust(width)
        + "".join(f"{name:<27}" for name in _shares(runs[0][1]))
        + "median rounds"
    )
    for variant, tally in runs:
        cells = "".join(f"{cell(wins, tally.games):<27}" for wins in _shares(tally).values())
        yield f"{_values(variant):<{width}}{cells}{tally.rounds_median:g}"


def _table(tally: Tally) -> list[str]:
    def row(label: str, number: float) -> str:
        low, high = interval(number, tally.games)
        return f"  {label:<16}{number:>8.1f}{number / tally.games:>8.1%}   {low:.1%} to {high:.1%}"

    batch = tally.batch
    mods = ", ".join(mod.name for mod in batch.opening.mods)
    return [
        _title(tally) + f", with {mods}" * bool(mods),
        f"{'Wins':<18}{'count':>8}{'share':>8}   95% interval",
        *map(row, batch.levels, tally.wins),
        "Wins by seat",
        *(row(f"seat {seat}", wins) for seat, wins in enumerate(tally.wins_by_seat)),
        "Length",
        row("limit reached", tally.limit_reached),
        f"  {'median rounds':<16}{tally.rounds_median:>8g}",
    ]
