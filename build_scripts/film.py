"""Films real play with no window, for the README, and takes the manual's pictures of the tables.

A few matches are first played unseen, to find the best blow, so a change of rules or bots needs
no change here. The seeds and the clock are fixed.
"""

import argparse
import itertools
import random
import time
from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final, NamedTuple

import pygame
from PIL import Image

from build_scripts.unseen_window import unseen_window
from game import api
from game.match.hot_seat import HotSeat
from game.match.launch import prepare
from game.match.match import Match
from game.match.question import question_for
from game.match.rome.founding import begin_road
from game.match.rome.managing import hint, managed
from game.match.saver import MatchSaver
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.rules.contract import PUBLIC
from game.rules.rome.choices import Sign
from game.ui.playback.director import Director
from game.ui.scenes.match.table import TableScene
from game.ui.shell.app import App

FOLDER: Final = Path(__file__).resolve().parent.parent / "docs" / "images"
MOST_MEGABYTES: Final = 3

_WINDOW, _FILM, _STILL = (1600, 900), (800, 450), (1120, 630)
_FRAME_RATE = 20
_BEFORE_BLOW_SECONDS, _AFTER_BLOW_SECONDS, _YARD_SECONDS = 2.1, 1.0, 2.5
_CHOOSING_SECONDS = 0.5
_YARD_WEEK = 9
_LEVEL = "veteran"
_PERSON = 0
_SEEDS = range(1, 4)


class Clip(NamedTuple):
    game: str
    players: int
    options: Mapping[str, object]
    arena: str | None = None

    def plan(self, seed: int) -> MatchPlan:
        levels = [HUMAN] + [_LEVEL] * (self.players - 1)
        seats = tuple(default_seat(self.game, seat, level) for seat, level in enumerate(levels))
        opening = prepare(self.game, self.players, self.options, self.arena)
        return MatchPlan(self.game, opening, seats, seed)


CLIPS: Final = (
    Clip("duel", 2, {"first": "brute", "second": "thrower"}),
    Clip("sands", 2, {"first": "kalendio", "second": "flamma"}),
    Clip("hunt", 5, {}, "labyrinth"),
    Clip("roses", 3, {"events": 1}),
    Clip("pits", 3, {"short": True}),
)


class Highlight(NamedTuple):
    plan: MatchPlan
    gain: float
    """In the person's chance of winning, from one of his choices to the next."""
    choice: int
    """How many choices he has made before the one that leads to the blow."""
    blow: int
    """The number of its beat."""


def choices(match: Match) -> Iterator[int]:
    """Veterans play every seat. Stops before each of the person's choices, and counts them."""
    count = itertools.count()
    while (seat := match.to_act) is not None:
        if not match.play_automatic():
            if seat == _PERSON:
                yield next(count)
            match.play(question_for(match, seat, _LEVEL).run())


def highlights(plan: MatchPlan) -> list[Highlight]:
    """The person's blows, but for one that ends the match, which the result would cover."""
    match = Match(plan)
    stops = [(match.beats, api.win_chances(match.view(_PERSON))[_PERSON]) for _ in choices(match)]
    return [
        Highlight(plan, after - before, choice, beat)
        for choice, ((first, before), (last, after)) in enumerate(itertools.pairwise(stops))
        for beat in range(first, last)
        if (blow := match.info.commentary.blow(*match.beat(beat, PUBLIC))) and blow.by == _PERSON
    ]


def picture(app: App) -> Image.Image:
    surface = app.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def next_frame(app: App) -> Image.Image:
    app.frame(1 / _FRAME_RATE)
    return picture(app).reduce(_WINDOW[0] // _FILM[0])


def frames_in(seconds: float) -> int:
    return round(seconds * _FRAME_RATE)


def played_frames(app: App, director: Director) -> Iterator[Image.Image]:
    """The person takes a moment over each choice. The clock stands while the computer thinks."""
    while director.worker.answer(question_for(director.match, _PERSON, _LEVEL)) is None:
        time.sleep(0.01)  # until the worker has started, it would not count as busy
    while isinstance(app.scene, TableScene):
        if director.prompt:
            yield from (next_frame(app) for _ in range(frames_in(_CHOOSING_SECONDS)))
            director.play([question_for(director.match, _PERSON, _LEVEL).run()])
        yield next_frame(app)
        while director.worker.busy:
            time.sleep(0.01)
            app.frame(0)


def film_table(app: App, clip: Clip) -> tuple[Image.Image, list[Image.Image]]:
    """A still of a choice shortly before the best blow, and the frames around the blow."""
    found = (each for seed in _SEEDS for each in highlights(clip.plan(seed)))
    highlight = max(found, key=lambda each: each.gain)
    match = Match(highlight.plan)
    next(number for number in choices(match) if number >= highlight.choice - 1)
    app.go.sit_down(MatchSaver(HotSeat(match, match.beats)))
    assert isinstance(app.scene, TableScene)
    director = app.scene.director
    for _ in range(frames_in(1)):  # for the camera to come to rest
        app.frame(1 / _FRAME_RATE)
    still, frames = picture(app), played_frames(app, director)
    before = deque[Image.Image](maxlen=frames_in(_BEFORE_BLOW_SECONDS))
    while director.hot_seat.shown <= highlight.blow:
        before.append(next(frames))
    return still, [*before, *itertools.islice(frames, frames_in(_AFTER_BLOW_SECONDS))]


def film_yard(app: App) -> tuple[Image.Image, list[Image.Image]]:
    """The school of a Veteran, half way along the Road to Rome."""
    campaign, rng = begin_road(app.sitting.school, rank=1, seed=1), random.Random(1)
    for _ in range(_YARD_WEEK):
        campaign.change(managed(campaign.series, _LEVEL, rng))
        match = Match(campaign.plan())
        list(choices(match))  # plays it to the end
        campaign.take_in(match)
    # The manager buys and gives the week's orders, but signs nothing.
    while not isinstance(choice := hint(campaign.series).choice, Sign):
        campaign.change(campaign.series.choose(choice))
    app.go.make_camp(campaign)
    frames = [next_frame(app) for _ in range(frames_in(_YARD_SECONDS))]
    return picture(app), frames


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py film", description=__doc__)
    parser.add_argument("--into", type=Path, default=FOLDER, metavar="FOLDER")
    folder: Path = parser.parse_args().into
    with unseen_window(_WINDOW) as app:
        app.change_settings(automatic_throws=True)
        takes = {clip.game: film_table(app, clip) for clip in CLIPS} | {"yard": film_yard(app)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, (still, _) in takes.items():
        still.resize(_STILL, Image.Resampling.LANCZOS).save(folder / f"{name}.webp", quality=75)
    first, *rest = (frame for _, frames in takes.values() for frame in frames)
    film = folder / "play.webp"
    # With no key frames (`kmax`), a frame holds only what has changed.
    duration = 1000 / _FRAME_RATE
    first.save(film, save_all=True, append_images=rest, duration=duration, quality=75, kmax=0)
    megabytes = film.stat().st_size / 1e6
    print(f"{film}: {(1 + len(rest)) / _FRAME_RATE:.1f} s, {megabytes:.2f} MB")
    if megabytes >= MOST_MEGABYTES:
        raise SystemExit(f"It must stay under {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
