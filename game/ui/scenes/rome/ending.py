"""The end of the road: a mosaic of the school's gladiators, and what became of each."""

import math

from pygame import FRect

from game.match.campaign import Campaign
from game.rules.rome import previews
from game.rules.rome.content import content
from game.rules.rome.ending import Epilogue, ending
from game.rules.rome.road import Road
from game.rules.rome.state import End
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.intents import Command
from game.ui.scenes.rome import looks, sheet
from game.ui.scenes.rome.frame import RoadScene
from game.ui.scenes.rome.memorial import FLOOR, Memorial
from game.ui.shell.app import App
from game.ui.widgets.prompt_bar import Verb

_WORDS = FRect(24, 828, 1430, 182)
_BUTTON = FRect(1484, 842, 412, 66)
_ON_A_PAGE = 8
_ENTRY = FRect(24, 104, 926, 170)
_FATES = {
    None: "Lived",
    End.FREED: "Freed",
    End.DEAD: "Died",
    End.SOLD: "Sold",
    End.FLED: "Fled",
}


class EndingScene(RoadScene):
    """Its first page is the mosaic, whose figures appear as they are laid."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.ending = ending(self.road)
        self.page = 0
        self.memorial = Memorial(self.ending, self.road.colours)
        self._pages = 1 + math.ceil(len(self.ending.epilogues) / _ON_A_PAGE)
        if self.ending.won:
            self.celebrate(FLOOR.inflate(0, -220))

    def compose_page(self, canvas: Canvas) -> None:
        if self.page:
            first = (self.page - 1) * _ON_A_PAGE
            for number, each in enumerate(self.ending.epilogues[first : first + _ON_A_PAGE]):
                entry = _ENTRY.move(946 * (number % 2), 179 * (number // 2))
                _draw_epilogue(canvas, entry, each, self.road.colours)
        else:
            self.memorial.draw(canvas)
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
        if self.memorial.lay(seconds) and not self.page:
            self.app.refresh()
        return super().update(seconds)

    def _next_page(self) -> str:
        if self.page == self._pages - 1:
            return "The mosaic"
        return "The others" if self.page else "What became of them"

    def _turn(self) -> None:
        self.page = (self.page + 1) % self._pages
        self.app.refresh()


def _draw_verdict(canvas: Canvas, road: Road) -> None:
    verdict, left = ending(road), _WORDS.left + 30
    ornaments.panel(canvas, _WORDS)
    ornaments.heading(canvas, verdict.title, (left, _WORDS.top + 32), _WORDS.width - 60)
    runs = [
        Run(verdict.text + "\n", Style(30)),
        Run(_next_rank(road, verdict.won), bold(30, palette.GOLD)),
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
        canvas.paragraph([Run(line, Style(30, palette.INK))], right - left),
        (left, y + 20),
        "topleft",
    )
