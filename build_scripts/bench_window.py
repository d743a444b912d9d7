"""Measures one table in a real window: its frames, its idle CPU and its memory."""

import itertools
import random
import statistics
import sys
import time
from collections.abc import Iterator

import psutil
import pygame

from game import api
from game.match.launch import prepare
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.storage.settings import Speed
from game.ui.launch import open_app
from game.ui.scenes.match.table import TableScene
from game.ui.shell.app import FRAME_RATE, App

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_POINTING_FRAMES = 20
_IDLE_SECONDS, _THINKING_SECONDS = 8, 20
_SET_UP_SECONDS = 1
_MATCHES_IN_A_ROW = 10


def sit_down(
    app: App, game: str, seed: int, rivals: str = "veteran", *, short: bool = False
) -> TableScene:
    """One person and the computer: at a full table, or two at the game's short form."""
    info = api.GAMES[game]
    levels = (HUMAN, *[rivals] * (info.players[0 if short else -1] - 1))
    seats = tuple(default_seat(game, seat, level) for seat, level in enumerate(levels))
    opening = prepare(game, len(seats), info.short_form if short else {})
    app.go.start_match(MatchPlan(game, opening, seats, seed))
    assert isinstance(app.scene, TableScene)
    return app.scene


def timed_frame(app: App, clock: pygame.Clock) -> float | None:
    """The work of one frame, at the game's own pace. None if it drew nothing."""
    clock.tick(FRAME_RATE)
    began = time.perf_counter()
    return time.perf_counter() - began if app.frame(1 / FRAME_RATE) else None


def seconds_to_open(app: App, game: str) -> float:
    """The first table of a run, after a brief look at its set-up screen."""
    app.go.set_up(api.GAMES[game])
    clock = pygame.Clock()
    for _ in range(_SET_UP_SECONDS * FRAME_RATE):
        timed_frame(app, clock)
    began = time.perf_counter()
    sit_down(app, game, 1)
    app.frame(0)
    return time.perf_counter() - began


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


def gaps_while_thinking(app: App, game: str) -> Iterator[float]:
    """From the start of one frame to the next, for each frame that leaves a Champion thinking.

    The person plays at once, and the speed is fast.
    """
    bot, clock = api.make_bot(game, "veteran"), pygame.Clock()
    app.change_settings(speed=Speed.FAST, automatic_throws=True)
    seed, end = 0, time.perf_counter() + _THINKING_SECONDS
    while time.perf_counter() < end:
        seed += 1
        table = sit_down(app, game, seed, "champion")
        app.frame(0)
        began = time.perf_counter()
        while app.scene is table and began < end:
            if prompt := table.director.prompt:
                table.director.play([bot.choose(prompt.view)])
            app.frame(1 / FRAME_RATE)
            clock.tick(FRAME_RATE)
            last, began = began, time.perf_counter()
            if table.director.worker.busy:
                yield began - last


def bare_frames(app: App) -> Iterator[float]:
    """A full-window picture and nothing else, for what the machine's display alone costs."""
    picture = app.canvas.blank()
    while True:
        began = time.perf_counter()
        app.canvas.copy_from(picture)
        app.window.present(app.canvas.finish())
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


def megabytes() -> float:
    return sum(process.memory_info().rss for process in family()) / 2**20


def noting_memory(frames: Iterator[float], sizes: list[float]) -> Iterator[float]:
    for number, seconds in enumerate(frames):
        if number % 50 == 0:
            sizes.append(megabytes())
        yield seconds


def memory_over_matches(app: App, game: str) -> Iterator[float]:
    """The window's own process at the result of each match, played at instant speed."""
    bot = api.make_bot(game, "veteran")
    app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    for seed in range(_MATCHES_IN_A_ROW):
        table = sit_down(app, game, seed, short=True)
        while app.scene is table:
            if prompt := table.director.prompt:
                table.director.play([bot.choose(prompt.view)])
            if not app.frame(0.1):
                time.sleep(0.001)
        yield psutil.Process().memory_info().rss / 2**20
    app.change_settings(speed=Speed.NORMAL, automatic_throws=False)


def idle_shares(app: App, game: str) -> str:
    table = sit_down(app, game, 1)
    while not table.director.prompt:
        if table.director.tray.waiting:
            table.director.tray.throw()
        app.frame(0.1)
    clock = pygame.Clock()
    for _ in range(3 * FRAME_RATE):  # for the worker to start, and the effects to end
        timed_frame(app, clock)
    waiting = share_of_a_core(app)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    minimised = share_of_a_core(app)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    return f"{waiting:.1%} of a core at a prompt, {minimised:.1%} minimised"


def main(game: str, frames: int) -> None:
    app, sizes = open_app(_FULL_HD), list[float]()
    app.frame(0)
    print(f"{api.GAMES[game].name}, on {pygame.display.get_driver()}")
    print(
        f"  opening      {seconds_to_open(app, game):.2f} s from Begin to the table's first frame"
    )
    print(f"  1080p bare   {percentiles(bare_frames(app), 300)}")
    print(f"  1080p table  {percentiles(noting_memory(played_frames(app, game), sizes), frames)}")
    print(f"  idle         {idle_shares(app, game)}")
    gaps = list(noting_memory(gaps_while_thinking(app, game), sizes))
    print(f"  thinking     {max(gaps) * 1000:.0f} ms at most from frame to frame, in {len(gaps)}")
    print(f"  peak memory  {max(sizes):.0f} MB with the worker")
    after = " ".join(f"{size:.0f}" for size in memory_over_matches(app, game))
    print(f"  after each of {_MATCHES_IN_A_ROW} matches, without the worker: {after} MB")
    app.return_to_title()
    app.window.resize(_4K)
    time.sleep(0.5)
    app.frame(0)
    if app.canvas.size != _4K:
        sys.exit(f"The display gave {app.canvas.size} for a 4K window.")
    print(f"  4K bare      {percentiles(bare_frames(app), 100)}")
    print(f"  4K table     {percentiles(played_frames(app, game), frames // 5)}")
    app.close()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
