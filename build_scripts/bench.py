"""Measures the engines and the window. Give it a display and a quiet machine."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from build_scripts import bench_engine
from game import api

_SHOW_TITLE = """
import game.cli, game.ui.launch
app = game.ui.launch.open_app((1920, 1080)); app.frame(0)
print(flush=True); app.close()
"""


def seconds_to_title() -> float:
    """From starting Python to the title's first frame."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _SHOW_TITLE], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        if not child.stdout.readline():
            sys.exit("The window did not open.")
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--only", choices=("engine", "window"))
    parser.add_argument("--game", choices=list(api.GAMES), action="append", help="for the window")
    parser.add_argument("--frames", type=int, default=2000, metavar="N")
    asked = parser.parse_args()
    if asked.only != "window":
        bench_engine.main()
    if asked.only == "engine":
        return
    compileall.compile_dir(Path(api.__file__).parent, quiet=1)  # as installing it does
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["MUNERA_HOME"] = home
        first, later = seconds_to_title(), statistics.median(seconds_to_title() for _ in range(3))
        print(f"title after {first:.2f} s on the first run, and {later:.2f} s on later ones")
        # A process for each table, so that none is charged with another's memory.
        for game in asked.game or api.GAMES:
            table = ["-m", "build_scripts.bench_window", game, str(asked.frames)]
            sys.stdout.flush()
            subprocess.run([sys.executable, *table], check=True)


if __name__ == "__main__":
    main()
