"""The log of an error that nobody foresaw."""

import os
import platform
import sys
import traceback
from datetime import datetime

from game import __version__
from game.storage.folders import user_folder
from game.storage.writing import write_atomically


def log_crash(error: BaseException) -> str:
    """Returns a sentence for the player that says where the log is."""
    setting = f"Munera {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{setting}\n\n{''.join(traceback.format_exception(error))}"
    path = user_folder() / "logs" / f"crash-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    try:
        write_atomically(path, report.encode(errors="backslashreplace"))
    except OSError as failure:
        print(report, file=sys.stderr)
        return f"No log could be written to {path.parent}: {failure.strerror}."
    return f"The details are in {path}"
