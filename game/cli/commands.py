"""What each command does."""

import argparse
import contextlib
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from game.ai.registry import make_bot
from game.match.campaign import Campaign
from game.match.checking import check_file
from game.match.file_kinds import file_to_open
from game.match.launch import fresh_seed, prepare, start_series
from game.match.loading import DamagedMatchError, load_match
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.match.simulate import Batch, Tally, interval
from game.match.transcript import transcript
from game.rules.chance import SeededChance
from game.rules.errors import FileError, MuneraError, SetupError
from game.rules.floorplan import NO_PLAN
from game.rules.info import Opening
from game.rules.options import resolve
from game.rules.registry import GAMES, SERIES, games_of
from game.rules.user_text import without_controls
from game.storage.gladiator_files import with_files_read
from game.storage.series_files import is_series
from game.storage.settings import Speed


def _opening(asked: argparse.Namespace, *, people: bool) -> Opening:
    series = SERIES.get(asked.game)
    asked.seats = asked.seats or asked.usual_seats[: series and series.players[-1]]
    for game in games_of(asked.game):
        for level in asked.seats:
            if not (people and level == HUMAN):
                make_bot(game, level)
    given = with_files_read((series or GAMES[asked.game]).options, dict(asked.option))
    if series:
        if asked.map:
            raise SetupError(f"{series.name} chooses its own arenas, so it takes no map")
        start_series(series.id, len(asked.seats), given, SeededChance(0))
        return Opening(len(asked.seats), resolve(series.options, given), NO_PLAN)
    return prepare(asked.game, len(asked.seats), given, asked.map)


def open_title(asked: argparse.Namespace) -> None:
    # The window's libraries load only for the commands that open one.
    from game.ui.launch import open_window

    open_window()


def play(asked: argparse.Namespace) -> None:
    opening = _opening(asked, people=True)
    naming = GAMES[asked.game].options
    names = {o.seat: o.name_of(opening.options[o.key]) for o in naming if o.name_of}
    if last_seat := GAMES[asked.game].last_seat:
        names[opening.players - 1] = last_seat
    seats = tuple(
        default_seat(asked.game, seat, level, names.get(seat, ""))
        for seat, level in enumerate(asked.seats)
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


def check(asked: argparse.Namespace) -> None:
    _print_as_text([f"{asked.file}: {check_file(asked.file)}"])


def _print_as_text(lines: Iterable[str]) -> None:
    """They hold what people have typed, which must not steer the terminal."""
    print(*map(without_controls, lines), sep="\n", flush=True)


def simulate(asked: argparse.Namespace) -> None:
    opening = _opening(asked, people=False)
    batch = Batch(asked.game, opening, asked.seats, asked.games, asked.seed or 0)
    jobs = min(asked.jobs or os.cpu_count() or 1, asked.games)
    tally = Tally(batch)
    # `disable=None` shows the bar on a terminal only.
    try:
        with contextlib.closing(batch.outcomes(jobs)) as outcomes:
            for outcome in tqdm(outcomes, total=batch.games, disable=None, leave=False):
                tally.add(outcome)
    except KeyboardInterrupt:
        print(f"munera: stopped after {tally.games} of {batch.games} games", file=sys.stderr)
        if tally.games:
            _report(tally, asked.json)
        raise
    _report(tally, asked.json)


def _report(tally: Tally, as_json: bool) -> None:
    print(json.dumps(tally.as_json()) if as_json else _table(tally))


def selftest(asked: argparse.Namespace) -> None:
    from game.ui.selftest import run_selftest

    if not run_selftest(asked.report):
        raise MuneraError("the self-test failed")


def _table(tally: Tally) -> str:
    def row(label: str, number: float) -> str:
        low, high = interval(number, tally.games)
        return f"  {label:<16}{number:>8.1f}{number / tally.games:>8.1%}   {low:.1%} to {high:.1%}"

    batch = tally.batch
    return "\n".join(
        [
            f"{batch.info.name}: {tally.games} games from seed {batch.seed}",
            f"{'Wins':<18}{'count':>8}{'share':>8}   95% interval",
            *map(row, batch.levels, tally.wins),
            "Wins by seat",
            *(row(f"seat {seat}", wins) for seat, wins in enumerate(tally.wins_by_seat)),
            "Length",
            row("limit reached", tally.limit_reached),
            f"  {'median rounds':<16}{tally.rounds_median:>8g}",
        ]
    )
