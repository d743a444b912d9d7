"""What the shorter commands do."""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

from game.cli.openings import entries_of, opening_of
from game.cli.sweeps import variants_of
from game.match.campaign import Campaign
from game.match.checking import check_file
from game.match.file_kinds import file_to_open
from game.match.launch import fresh_seed
from game.match.loading import DamagedMatchError, load_match
from game.match.modding import load_mods
from game.match.review import report
from game.match.review.review import Review
from game.match.seats import MatchPlan, seat_entered
from game.match.transcript import transcript
from game.rules.errors import FileError, MuneraError, SetupError
from game.rules.log_text import count
from game.rules.mods.mod import modded
from game.rules.registry import GAMES
from game.rules.user_text import without_controls
from game.storage.mod_files import write_out_data
from game.storage.series_files import is_series
from game.storage.settings import Speed


def open_title(asked: argparse.Namespace) -> None:
    # The window's libraries load only for the commands that open one.
    from game.ui.launch import open_window

    open_window()


def play(asked: argparse.Namespace) -> None:
    entries, (variant, *others) = entries_of(asked, people=True), variants_of(asked)
    if others:
        raise SetupError("a match takes one value for each --set; `simulate` takes several")
    opening = opening_of(asked, len(entries), variant.mods)
    naming = GAMES[asked.game].options
    with modded(opening.mods):
        names = {o.seat: o.name_of(opening.options[o.key]) for o in naming if o.name_of}
    if last_seat := GAMES[asked.game].last_seat:
        names[opening.players - 1] = last_seat
    seats = tuple(
        seat_entered(asked.game, seat, entry, names.get(seat, ""))
        for seat, entry in enumerate(entries)
    )
    plan = MatchPlan(asked.game, opening, seats, fresh_seed() if asked.seed is None else asked.seed)
    from game.ui.launch import open_window

    open_window(plan, asked.speed and Speed(asked.speed))


def open_file(asked: argparse.Namespace) -> None:
    path = file_to_open(asked.file)
    try:
        loaded = _series_in(path) if is_series(path) else load_match(path)
    except DamagedMatchError as damage:
        if not (asked.recover and damage.valid_part):
            raise
        loaded = damage.valid_part
    from game.ui.launch import open_window

    open_window(loaded)


def _series_in(path: Path) -> Campaign:
    try:
        return Campaign.load(path)
    except FileError as error:
        raise FileError(f"{path}: {error}") from error


def replay(asked: argparse.Namespace) -> None:
    try:
        _print_as_text(transcript(load_match(asked.file).match))
    except DamagedMatchError as damage:
        if damage.valid_part:
            _print_as_text(transcript(damage.valid_part.match))
        raise


def review(asked: argparse.Namespace) -> None:
    reviewed = Review(load_match(asked.file).match).completed()
    _print_as_text(
        [json.dumps(report.as_json(reviewed))] if asked.json else report.as_text(reviewed)
    )


def check(asked: argparse.Namespace) -> None:
    _print_as_text([f"{asked.file}: {check_file(asked.file)}"])


def data(asked: argparse.Namespace) -> None:
    _print_as_text([f"{asked.folder}: {write_out_data(asked.folder)} files written"])


def print_game(asked: argparse.Namespace) -> None:
    from game.ui.tables.print_job import PrintJob

    if asked.out.suffix.lower() != ".pdf":
        raise SetupError("--out names a PDF, so its file ends in .pdf")
    with modded(load_mods(asked.mod)):
        pages = PrintJob(asked.game, asked.paper, asked.out, asked.map, asked.gladiator).write()
    _print_as_text([f"{asked.out}: {count(pages, 'page')}, to print at actual size"])


def _print_as_text(lines: Iterable[str]) -> None:
    """They hold what people have typed, which must not steer the terminal."""
    print(*map(without_controls, lines), sep="\n", flush=True)


def selftest(asked: argparse.Namespace) -> None:
    from game.ui.selftest import run_selftest

    if not run_selftest(asked.report):
        raise MuneraError("the self-test failed")
