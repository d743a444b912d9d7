"""The `munera` command."""

import argparse
import contextlib
import io
import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from game import __version__
from game.ai.registry import make_bot
from game.match.campaign import Campaign
from game.match.checking import check_file, recital
from game.match.launch import fresh_seed, prepare, start_series
from game.match.loading import DamagedMatchError, load_match
from game.match.seats import HUMAN, MatchPlan, default_seat, one_line
from game.match.simulate import Batch, Tally, interval
from game.rules.chance import SeededChance
from game.rules.errors import FileError, MuneraError, SetupError
from game.rules.floorplan import NO_PLAN
from game.rules.info import GameInfo, Opening
from game.rules.options import resolve
from game.rules.registry import GAMES, SERIES, games_of
from game.rules.series import SeriesInfo
from game.rules.telling import count
from game.storage.crashes import log_crash
from game.storage.gladiator_files import with_files_read
from game.storage.series_files import is_series
from game.storage.settings import Speed


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    asked = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets every name whole. A console may lack some letters.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        asked.run(asked)
    except SetupError as error:
        asked.parser.error(str(error))
    except DamagedMatchError as damage:
        return _fail(f"{damage}{_offer(damage)}")
    except MuneraError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would fail again at its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        return _fail(f"an unexpected error stopped it. {log_crash(error)}")
    return 0


def _fail(message: str) -> int:
    print(f"munera: {one_line(message)}", file=sys.stderr)
    return 1


def _offer(damage: DamagedMatchError) -> str:
    if not damage.valid_part:
        return ""
    moves = count(damage.valid_part.match.decision, "move")
    return f"; `munera open --recover FILE` opens a copy of the valid part ({moves})"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="munera", description="Gladiator board games. With no command, opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"munera {__version__}")
    parser.set_defaults(run=_open_title, parser=parser)
    commands = parser.add_subparsers(metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to the table")
    _add_match_arguments(play, GAMES, seats=f"{HUMAN},veteran")
    play.add_argument("--speed", choices=[speed.value for speed in Speed])
    play.set_defaults(run=_play, parser=play)

    open_ = commands.add_parser("open", help="continue a saved match or series, or watch a match")
    open_.add_argument("file", type=Path, metavar="FILE")
    open_.add_argument(
        "--recover", action="store_true", help="of a damaged file, open a copy of its valid part"
    )
    open_.set_defaults(run=_open, parser=open_)

    replay = commands.add_parser("replay", help="verify a match's record and print it as text")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.set_defaults(run=_replay, parser=replay)

    check = commands.add_parser("check", help="say whether a map, save or gladiator file is sound")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check, parser=check)

    simulate = commands.add_parser("simulate", help="play a batch between bots, with no window")
    _add_match_arguments(simulate, {**GAMES, **SERIES}, seats="veteran,veteran")
    simulate.add_argument("--games", type=_positive, default=100, metavar="N", help="default: 100")
    simulate.add_argument("--jobs", type=_positive, metavar="N", help="default: one for each core")
    simulate.add_argument("--json", action="store_true", help="print the result as JSON")
    simulate.set_defaults(run=_simulate, parser=simulate)

    selftest = commands.add_parser("selftest", help="check that this copy of Munera works")
    selftest.add_argument("--report", type=Path, metavar="FILE", help="write the report here too")
    selftest.set_defaults(run=_selftest, parser=selftest)
    return parser


def _add_match_arguments(
    command: argparse.ArgumentParser, games: Mapping[str, GameInfo | SeriesInfo], seats: str
) -> None:
    command.add_argument("game", choices=list(games), metavar="GAME", help=", ".join(games))
    command.add_argument("--seats", type=_words, help=f"who plays, in order; default: {seats}")
    command.set_defaults(usual_seats=_words(seats))
    command.add_argument("--seed", type=_natural, metavar="N", help="the same seed, the same dice")
    command.add_argument("--map", metavar="FILE", help="a Tiled map, or a shipped arena's name")
    keys = (
        f"{info.id}: {', '.join(o.key for o in info.options)}"
        for info in games.values()
        if info.options
    )
    command.add_argument(
        "--option",
        type=_assignment,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="; ".join(keys),
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip().lower() for word in text.split(","))


def _natural(text: str, least: int = 0) -> int:
    if not text.strip().isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
    return int(text)


def _positive(text: str) -> int:
    return _natural(text, 1)


def _assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key.strip().replace("-", "_"), value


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


def _open_title(asked: argparse.Namespace) -> None:
    # The window's libraries load only for the commands that open one.
    from game.ui.launch import open_window

    open_window()


def _play(asked: argparse.Namespace) -> None:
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


def _open(asked: argparse.Namespace) -> None:
    try:
        loaded = _series_in(asked.file) if is_series(asked.file) else load_match(asked.file)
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


def _replay(asked: argparse.Namespace) -> None:
    try:
        print(*recital(load_match(asked.file).match), sep="\n", flush=True)
    except DamagedMatchError as damage:
        if damage.valid_part:
            print(*recital(damage.valid_part.match), sep="\n", flush=True)
        raise


def _check(asked: argparse.Namespace) -> None:
    print(f"{asked.file}: {check_file(asked.file)}")


def _simulate(asked: argparse.Namespace) -> None:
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


def _selftest(asked: argparse.Namespace) -> None:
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
