"""Measures the window and the bots. Give it a display and a quiet machine."""

import argparse
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import psutil
import pygame

from game import api
from game.match.launch import prepare
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.ui.app import FRAME_RATE, App
from game.ui.scenes.table import TableScene, start_match
from game.ui.scenes.title import TitleScene

_SHOW_TITLE = """
import game.cli, game.ui.launch
from game.ui.app import App
from game.ui.scenes.title import TitleScene
app = App((1920, 1080)); app.push(TitleScene(app)); app.frame(0); print(flush=True); app.close()
"""
_POINTING_FRAMES = 20
_IDLE_SECONDS = 10


def seconds_to_title() -> float:
    """From starting Python to the title's first frame."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _SHOW_TITLE], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        if not child.stdout.readline():
            sys.exit("The window did not open.")
        return time.perf_counter() - began


def sit_down(app: App, game: str, seed: int) -> TableScene:
    """A full table: one person, and Veterans."""
    levels = (HUMAN, *["veteran"] * (api.GAMES[game].players[-1] - 1))
    seats = tuple(default_seat(game, seat, level) for seat, level in enumerate(levels))
    start_match(app, MatchPlan(game, prepare(game, len(seats), {}), seats, seed))
    assert isinstance(app.scene, TableScene)
    return app.scene


def timed_frame(app: App, clock: pygame.Clock) -> float | None:
    """The work of one frame, at the game's own pace. None if it drew nothing."""
    clock.tick(FRAME_RATE)
    began = time.perf_counter()
    return time.perf_counter() - began if app.frame(1 / FRAME_RATE) else None


def played_frames(app: App, game: str) -> Iterator[float]:
    """The seconds that each drawn frame takes at normal speed, match after match.

    At each prompt the person sweeps the pointer about, then plays as the Veteran would.
    """
    rng, bot, clock = random.Random(0), api.make_bot(game, "veteran"), pygame.Clock()
    while True:
        table = sit_down(app, game, rng.randrange(1000))
        pointed = 0
        while True:
            if table.director.tray.waiting:
                table.director.tray.throw()
            elif (prompt := table.director.prompt) and pointed < _POINTING_FRAMES:
                spot = app.canvas.to_pixels(rng.choice(table.controls()).rect.center)
                pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=spot))
                pointed += 1
            elif prompt:
                table.director.play([bot.choose(prompt.view)])
                pointed = 0
            seconds = timed_frame(app, clock)
            if app.scene is not table:
                break
            if seconds:
                yield seconds


def bare_frames(app: App) -> Iterator[float]:
    """A full-window picture and nothing else, for what the machine's display alone costs."""
    picture = app.canvas.blank()
    while True:
        began = time.perf_counter()
        app.canvas.copy_from(picture)
        app.window.present()
        yield time.perf_counter() - began


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def share_of_a_core(app: App) -> float:
    """The main loop left to itself, with the worker and the sound."""

    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family())

    pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, loops=1)
    before, began = used(), time.perf_counter()
    app.running = True
    app.run()
    return (used() - before) / (time.perf_counter() - began)


def percentiles(frames: Iterator[float], number: int) -> str:
    seconds = list(itertools.islice(frames, number))
    cuts, late = statistics.quantiles(seconds, n=100), sum(s > 1 / FRAME_RATE for s in seconds)
    spread = f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
    return f"{spread}, {late} of {number} too late for {FRAME_RATE} a second"


def measure_table(app: App, game: str, frames: int) -> None:
    print(f"{game}: frame {percentiles(played_frames(app, game), frames)}")
    memory = [process.memory_info().rss / 2**20 for process in family()]
    print(f"{game}: memory {memory[0]:.0f} MB, and {sum(memory[1:]):.0f} MB in its other processes")
    table = sit_down(app, game, 1)
    while not table.director.prompt:
        if table.director.tray.waiting:
            table.director.tray.throw()
        app.frame(0.1)
    time.sleep(2)  # for the worker to finish starting
    print(f"{game}: waiting at a prompt {share_of_a_core(app):.1%} of a core")
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    print(f"{game}: minimised {share_of_a_core(app):.1%} of a core")
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))


def veterans_seconds(game: str) -> float:
    """For each decision, with the making of its view, over twenty games."""
    bot, spent = api.make_bot(game, "veteran"), []
    for seed in range(20):
        chance = api.SeededChance(seed)
        state = api.start(game, chance=chance)
        while state.to_act is not None:
            began = time.perf_counter()
            action = bot.choose(state.view(state.to_act))
            spent.append(time.perf_counter() - began)
            state.apply(action, chance)
    return statistics.fmean(spent)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--game", choices=list(api.GAMES), action="append")
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar=("W", "H"))
    parser.add_argument("--frames", type=int, default=4000, metavar="N")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["MUNERA_HOME"] = home
        first, later = seconds_to_title(), statistics.median(seconds_to_title() for _ in range(3))
        print(f"title after {first:.2f} s on the first run, and {later:.2f} s on later ones")
        app = App(tuple(asked.size))
        app.push(TitleScene(app))
        app.frame(0)
        print(f"window {app.canvas.size[0]}×{app.canvas.size[1]} on {pygame.display.get_driver()}")
        print(f"bare frame {percentiles(bare_frames(app), 500)}")
        for game in asked.game or api.GAMES:
            measure_table(app, game, asked.frames)
            print(f"{game}: the Veteran decides in {veterans_seconds(game) * 1000:.2f} ms")
        app.close()


if __name__ == "__main__":
    main()
