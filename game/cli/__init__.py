"""The `munera` command."""

import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import make_parser
from game.match.loading import DamagedMatchError
from game.rules.errors import MuneraError, SetupError
from game.rules.log_text import count
from game.rules.user_text import one_line
from game.storage.crashes import log_crash


def main(arguments: Sequence[str] | None = None) -> int:
    parser = make_parser()
    asked = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets every name whole. A console may lack some letters.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        asked.run(asked)
    except SetupError as error:
        asked.parser.error(one_line(str(error)))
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
