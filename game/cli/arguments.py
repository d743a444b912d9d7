"""What can be typed after `munera`."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from game import __version__
from game.cli import batches, commands
from game.match.seats import HUMAN
from game.rules.info import GameInfo
from game.rules.registry import GAMES, SERIES
from game.rules.series import SeriesInfo
from game.storage.settings import Speed
from game.ui.printing.paper import PAPERS


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="munera", description="Gladiator board games. With no command, opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"munera {__version__}")
    parser.set_defaults(run=commands.open_title, parser=parser)
    choice = parser.add_subparsers(metavar="COMMAND")

    play = choice.add_parser("play", help="go straight to the table")
    _add_match_arguments(play, GAMES, seats=f"{HUMAN},veteran")
    play.add_argument("--speed", choices=[speed.value for speed in Speed])
    play.set_defaults(run=commands.play, parser=play)

    open_ = choice.add_parser("open", help="continue a saved match or series, or watch a match")
    open_.add_argument("file", type=Path, metavar="FILE")
    open_.add_argument(
        "--recover", action="store_true", help="of a damaged file, open a copy of its valid part"
    )
    open_.set_defaults(run=commands.open_file, parser=open_)

    replay = choice.add_parser("replay", help="verify a match's record and print it as text")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.set_defaults(run=commands.replay, parser=replay)

    review = choice.add_parser("review", help="tell a finished match's choices from its luck")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print the review as JSON")
    review.set_defaults(run=commands.review, parser=review)

    check = choice.add_parser("check", help="say whether a map, save, gladiator or mod is sound")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=commands.check, parser=check)

    simulate = choice.add_parser("simulate", help="play a batch between bots, with no window")
    _add_match_arguments(simulate, {**GAMES, **SERIES}, seats="veteran,veteran")
    simulate.add_argument("--games", type=_positive, default=100, metavar="N", help="default: 100")
    simulate.add_argument("--jobs", type=_positive, metavar="N", help="default: one for each core")
    simulate.add_argument("--json", action="store_true", help="print the result as JSON")
    simulate.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each game")
    simulate.add_argument("--plot", type=Path, metavar="FILE.png", help="draw the shares of wins")
    simulate.add_argument("--keep", type=Path, metavar="FOLDER", help="save each match there")
    simulate.set_defaults(run=batches.simulate, parser=simulate)

    data = choice.add_parser("data", help="write out the data files that a mod can change")
    data.add_argument("folder", type=Path, metavar="FOLDER")
    data.set_defaults(run=commands.data, parser=data)

    print_ = choice.add_parser("print", help="make a PDF of a game, to print and play")
    printed = ", ".join(info.id for info in GAMES.values() if not info.why_not_printed)
    print_.add_argument("game", choices=list(GAMES), metavar="GAME", help=printed)
    print_.add_argument("--out", type=Path, required=True, metavar="FILE.pdf")
    print_.add_argument(
        "--paper", type=str.lower, choices=list(PAPERS), default="a4", help="default: a4"
    )
    print_.add_argument(
        "--gladiator", metavar="WHO", help="a ready id, a name in your roster, or a file"
    )
    _add_map_and_mods(print_)
    print_.set_defaults(run=commands.print_game, parser=print_)

    selftest = choice.add_parser("selftest", help="check that this copy of Munera works")
    selftest.add_argument("--report", type=Path, metavar="FILE", help="write the report here too")
    selftest.set_defaults(run=commands.selftest, parser=selftest)
    return parser


def _add_match_arguments(
    command: argparse.ArgumentParser, games: Mapping[str, GameInfo | SeriesInfo], seats: str
) -> None:
    command.add_argument("game", choices=list(games), metavar="GAME", help=", ".join(games))
    who = f"who plays, in order: levels or bots' .py files; default: {seats}"
    command.add_argument("--seats", type=_words, help=who)
    command.set_defaults(usual_seats=_words(seats))
    command.add_argument("--seed", type=_natural, metavar="N", help="the same seed, the same dice")
    _add_map_and_mods(command)
    command.add_argument(
        "--set",
        type=_assignment,
        action="append",
        default=[],
        metavar="FILE.KEY=VALUE",
        help="change a number, as in weapons.scutum.shield_bonus=1; simulate sweeps =0,1,2",
    )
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


def _add_map_and_mods(command: argparse.ArgumentParser) -> None:
    command.add_argument("--map", metavar="FILE", help="a Tiled map, or a shipped arena's name")
    command.add_argument(
        "--mod", action="append", default=[], metavar="FOLDER", help="use this mod"
    )


def _words(text: str) -> tuple[str, ...]:
    words = (word.strip() for word in text.split(","))
    return tuple(word if word.lower().endswith(".py") else word.lower() for word in words)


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
