"""The end of the road: a mosaic of the school's gladiators, and what became of each."""

import itertools
import math
from collections.abc import Iterator, Sequence

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.match.campaign import Campaign
from game.rules.rome import previews
from game.rules.rome.content import content
from game.rules.rome.ending import Epilogue, ending
from game.rules.rome.road import Road
from game.rules.rome.state import End
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.figures import CLIPS, rig
from game.ui.figures.pictures import inked
from game.ui.input.intents import Command
from game.ui.scenes.rome import looks, mosaic, sheet
from game.ui.scenes.rome.frame import RoadScene
from game.ui.shell.app import App
from game.ui.widgets.prompt_bar import Verb

_FLOOR = FRect(24, 116, 1872, 690)
_GROUND, _NAMES = _FLOOR.bottom - 98, _FLOOR.bottom - 64
_WORDS = FRect(24, 828, 1430, 182)
_BUTTON = FRect(1484, 842, 412, 66)
_MOST_IN_MOSAIC, _ON_A_PAGE = 6, 8
_STONE, _FIGURE_SCALE, _TILE = 4, 0.98, (560, 580)
_STEPS_A_SECOND, _MOST_STEPS = 240, 6
_ENTRY = FRect(24, 104, 926, 170)
_FATES = {
    None: "Still fighting",
    End.FREED: "Freed",
    End.DEAD: "Died",
    End.SOLD: "Sold",
    End.FLED: "Fled",
}
_POSES = {None: ("lunge", 0.3), End.FREED: ("triumph", 1), End.DEAD: ("kneel", 1)}


class EndingScene(RoadScene):
    """Its first page is the mosaic, whose figures appear as they are laid."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.ending = ending(self.road)
        self.page = 0
        self.laid: list[Surface] = []
        """The figures of the mosaic that are ready."""
        self._honoured = _honoured(self.ending.epilogues)
        self._work = _lay_all(self._honoured, self.road.colours, won=self.ending.won)
        self._pages = 1 + math.ceil(len(self.ending.epilogues) / _ON_A_PAGE)
        if self.ending.won:
            self.celebrate(_FLOOR.inflate(0, -220))

    @property
    def laying(self) -> bool:
        return len(self.laid) < len(self._honoured)

    def compose_page(self, canvas: Canvas) -> None:
        if self.page:
            first = (self.page - 1) * _ON_A_PAGE
            for number, each in enumerate(self.ending.epilogues[first : first + _ON_A_PAGE]):
                entry = _ENTRY.move(946 * (number % 2), 179 * (number // 2))
                _draw_epilogue(canvas, entry, each, self.road.colours)
        else:
            _draw_floor(canvas, self._honoured, self.laid, self.road.colours)
        _draw_verdict(canvas, self.road)
        self.button("turn", self._next_page(), _BUTTON, self._turn, primary=True)
        self.button("title", "Leave to title", _BUTTON.move(0, 90), self.back)

    def verbs(self) -> list[Verb]:
        return [
            Verb("next", self._next_page(), self._turn),
            Verb("leave", "Leave to title", self.back, command=Command.BACK),
        ]

    def back(self) -> None:
        self.app.return_to_title()

    def update(self, seconds: float) -> bool:
        steps = min(_MOST_STEPS, math.ceil(seconds * _STEPS_A_SECOND))
        for figure in filter(None, itertools.islice(self._work, steps)):
            self.laid.append(figure)
            if not self.page:
                self.app.refresh()
        return super().update(seconds)

    def _next_page(self) -> str:
        if self.page == self._pages - 1:
            return "The mosaic"
        return "The others" if self.page else "What became of them"

    def _turn(self) -> None:
        self.page = (self.page + 1) % self._pages
        self.app.refresh()


def _honoured(epilogues: Sequence[Epilogue]) -> list[Epilogue]:
    """Those who fought most, from left to right, with the first of them in the middle."""
    most = sorted(epilogues, key=lambda each: -each.gladiator.fights)[:_MOST_IN_MOSAIC]
    return most[1::2][::-1] + most[::2]


def _lay_all(honoured: Sequence[Epilogue], colours: str, *, won: bool) -> Iterator[Surface | None]:
    for number, (gladiator, fate, _) in enumerate(honoured):
        look = looks.look_of(gladiator, colours)
        if fate is End.FREED:
            look = replace(look, weapon=("rudis", "steel"), shield=None)
        clip, progress = ("triumph", 1) if won and not fate else _POSES.get(fate, ("idle", 0))
        figure = inked(rig.in_profile(look, CLIPS[clip].pose_at(look, progress)), _FIGURE_SCALE)
        tile = Surface(_TILE, pygame.SRCALPHA)
        tile.blit(figure.surface, pygame.Vector2(_TILE[0] / 2, _TILE[1] - 24) - figure.feet)
        faces_left = number >= len(honoured) / 2
        yield from mosaic.lay(pygame.transform.flip(tile, faces_left, False), _STONE)


def _draw_floor(
    canvas: Canvas, honoured: Sequence[Epilogue], laid: Sequence[Surface], colours: str
) -> None:
    ornaments.panel(canvas, _FLOOR)
    canvas.place(_ground(canvas.area(_FLOOR).size, canvas.scale), _FLOOR.topleft, "topleft")
    for top in (_FLOOR.top, _FLOOR.bottom - 42):
        canvas.box(
            (_FLOOR.left, top, _FLOOR.width, 42),
            palette.shade(looks.house(colours).colour),
            radius=0,
        )
        ornaments.meander(canvas, (_FLOOR.left, top + 7, _FLOOR.width, 28), mosaic.LIMESTONE)
    pitch = min(420, (_FLOOR.width - 100) / max(1, len(honoured)))
    for number, (gladiator, fate, _) in enumerate(honoured):
        x = _FLOOR.centerx + pitch * (number - (len(honoured) - 1) / 2)
        if number < len(laid):
            size = (canvas.px(_TILE[0]), canvas.px(_TILE[1]))
            canvas.place(_scaled(laid[number], size), (x, _GROUND + 24), "midbottom")
        name = title(36, palette.INK)
        end = canvas.text(gladiator.name, (x, _NAMES), name, "centre", pitch - 90)
        if fate in (End.DEAD, End.FREED):
            mark = looks.SKULL if fate is End.DEAD else looks.FAME
            canvas.sprite(mark, (end + 22, _NAMES), 32, palette.OXBLOOD)
    ornaments.frame(canvas, _FLOOR)


@cached(megabytes=6)
def _ground(size: tuple[int, int], scale: float) -> Surface:
    """Straight courses, of stones as large as the figures'."""
    tile = sprites.sprite("materials/tesserae", round(48 * _STONE * scale), "#fbe8bc")
    ground = Surface(size, depth=32)
    for left in range(0, size[0], tile.width):
        for top in range(0, size[1], tile.height):
            ground.blit(tile, (left, top))
    return ground


@cached(megabytes=9)
def _scaled(figure: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(figure, size)


def _draw_verdict(canvas: Canvas, road: Road) -> None:
    verdict, left = ending(road), _WORDS.left + 30
    ornaments.panel(canvas, _WORDS)
    ornaments.heading(canvas, verdict.title, (left, _WORDS.top + 32), _WORDS.width - 60)
    runs = [
        Run(verdict.text + "\n", Style(26)),
        Run(_next_rank(road, verdict.won), bold(26, palette.GOLD)),
    ]
    canvas.place(canvas.paragraph(runs, _WORDS.width - 60), (left, _WORDS.top + 54), "topleft")


def _next_rank(road: Road, won: bool) -> str:
    if road.rank > len(content().ranks):
        return "You have won at the highest rank." if won else "This was the highest rank."
    if won:
        return f"Rank {road.rank + 1} is open. {previews.hardships(road.rank + 1)[-1]}"
    return f"Finish first to open rank {road.rank + 1}."


def _draw_epilogue(canvas: Canvas, entry: FRect, epilogue: Epilogue, colours: str) -> None:
    gladiator, fate, line = epilogue
    ornaments.panel(canvas, entry.inflate(0, -10), "papyrus", studs=False)
    canvas.place(
        looks.portrait(gladiator, colours, canvas.px(136)), (entry.left + 82, entry.centery)
    )
    left, right, y = entry.left + 166, entry.right - 20, entry.top + 32
    end = canvas.text(gladiator.name, (left, y), title(30, palette.INK), widest=220)
    record = f"{previews.record_line(gladiator)} · fame {gladiator.fame}"
    canvas.text(record, (end + 14, y), sheet.BODY, widest=right - end - 170)
    canvas.text(_FATES[fate], (right, y), bold(colour=palette.OXBLOOD), "right", 140)
    canvas.place(
        canvas.paragraph([Run(line, Style(26, palette.INK))], right - left),
        (left, y + 20),
        "topleft",
    )
