"""Tries what a designer would: a printed page, a map's pictures, a mod, a bot and a plot."""

import os
import subprocess
import sys
from pathlib import Path

from PIL import Image

import game
from game.rules.floorplan import FloorPlan, Tile
from game.storage.folders import MODS
from game.storage.map_art import FloorPicture, decoded
from game.ui.selftest.robot import SelftestError
from game.ui.tables.print_job import PrintJob

_BOT = "from game import api\n\ndef choose(view):\n    return view.legal_actions()[0]\n"
_PATIENCE_SECONDS = 120


def try_workshop(folder: Path) -> str:
    PrintJob("duel", "a4", folder / "page.pdf").write(slice(-1, None))
    _store_a_floor()
    _sweep(folder)
    return "a printed page, a map's picture, and the plot of a written bot under a mod"


def _store_a_floor() -> None:
    floor = FloorPicture(FloorPlan("", "orthogonal", (Tile((0, 0), "space"),)))
    floor.lay(Image.new("RGBA", (8, 8), "red"), (0.5, 0.5))
    if not ((art := floor.art()) and decoded(art)):
        raise SelftestError("a map's picture cannot be stored")


def _sweep(folder: Path) -> None:
    """By the command itself, since only the command line can name a bot."""
    bot, plot = folder / "bot.py", folder / "sweep.png"
    bot.write_text(_BOT, encoding="utf-8")
    command: list[str | Path] = [
        *([sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]),
        *("simulate", "sands", "--games", "1", "--jobs", "1", "--seats", f"{bot.name},novice"),
        *("--mod", MODS / "eques", "--option", "first=habilis", "--plot", plot),
    ]
    # Wherever this copy of the package is, the command is to use it.
    home = {"PYTHONPATH": str(Path(game.__file__).parent.parent)}
    run = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | home,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_PATIENCE_SECONDS,
    )
    if run.returncode:
        raise SelftestError(f"simulate failed: {run.stderr.decode(errors='replace').strip()}")
    with Image.open(plot) as picture:
        picture.load()
