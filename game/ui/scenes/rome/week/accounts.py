"""The panels of the aftermath: the money, what each gladiator came home with, and the league."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.rules.rome import previews
from game.rules.rome.road import Road
from game.rules.rome.state import Entry, Report, Topic
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, shortened
from game.ui.scenes.rome import looks
from game.ui.widgets import prose

TAKINGS: Final = FRect(28, 866, 740, 142)
PEOPLE: Final = FRect(796, 112, 540, 896)
LEAGUE: Final = FRect(1364, 112, 528, 806)
_MARGIN, _HEADING, _FACE, _ROW = 24, 48, 56, 48
_GRAVE_KINDS = (Topic.WOUND, Topic.SCAR, Topic.DEATH)
_MORE = "The chronicle has the rest."


def paint_takings(canvas: Canvas, report: Report) -> None:
    ornaments.panel(canvas, TAKINGS)
    figures = [
        ("Fame", report.fame),
        ("Purse", report.purse),
        *([("Wages", report.wages)] if report.wages else []),
        ("Upkeep", -report.upkeep),
    ]
    pitch = (TAKINGS.width - _MARGIN) / len(figures)
    for place, (caption, amount) in enumerate(figures):
        x, y = TAKINGS.left + _MARGIN / 2 + (place + 0.5) * pitch, TAKINGS.top + 52
        number = f"{amount:+}".replace("-", "−") if amount else "0"
        style = bold(44, palette.GOLD if amount > 0 else palette.IVORY)
        left = x - (canvas.text_width(number, style) + 54) / 2
        symbol, dye = (looks.COIN, None) if place else (looks.FAME, palette.GOLD)
        canvas.sprite(symbol, (left + 22, y), 44, dye)
        canvas.text(number, (left + 54, y), style)
        canvas.text(caption, (x, y + 52), Style(26, palette.PAPYRUS), "centre")


def paint_people(canvas: Canvas, road: Road, report: Report) -> None:
    ornaments.panel(canvas, PEOPLE, "papyrus")
    column = _Column(canvas, road, PEOPLE, on_papyrus=True)
    column.section("On the sand", report.lines)
    column.section("In the yard", report.home)


def paint_league(canvas: Canvas, road: Road, report: Report) -> None:
    ornaments.panel(canvas, LEAGUE)
    column = _Column(canvas, road, LEAGUE, on_papyrus=False)
    column.heading("The league")
    for standing in previews.league(road):
        row, team = column.take(_ROW), looks.house(standing.colours)
        if standing.lanista is None:
            canvas.box(row.inflate(16, -2), palette.shade(team.colour, 0.5), palette.GOLD)
        canvas.text(str(standing.place), (row.left + 10, row.centery), bold(28), "centre")
        canvas.sprite(f"tokens/team_{team.name}", (row.left + 50, row.centery), 36)
        name = shortened(standing.name, 22)
        canvas.text(name, (row.left + 80, row.centery), bold(26), widest=row.width - 210)
        fame = (row.right - 4, row.centery)
        canvas.text(str(standing.fame), fame, bold(30, palette.GOLD), "right")
        if change := standing.fame - report.fame_before[standing.colours]:
            words = f"{change:+}".replace("-", "−")
            canvas.text(words, (row.right - 70, row.centery), Style(26), "right")
    column.section("Elsewhere", report.rivals)


class _Column:
    """Fills a panel from the top, for as long as there is room."""

    def __init__(self, canvas: Canvas, road: Road, panel: FRect, *, on_papyrus: bool) -> None:
        self._canvas, self._road, self._on_papyrus = canvas, road, on_papyrus
        self._room = panel.inflate(-2 * _MARGIN, -_MARGIN)
        self._is_full = False

    def take(self, height: float) -> FRect:
        taken = FRect(self._room.topleft, (self._room.width, height))
        self._room.top, self._room.height = taken.bottom, self._room.height - height
        return taken

    def heading(self, words: str) -> None:
        row, colour = self.take(_HEADING), palette.OXBLOOD if self._on_papyrus else palette.GOLD
        ornaments.heading(self._canvas, words, row.midleft, row.width, colour)

    def section(self, heading: str, entries: Sequence[Entry]) -> None:
        for number, entry in enumerate(entries):
            if not self._is_full:
                self._entry(entry, "" if number else heading)

    def _entry(self, entry: Entry, heading: str) -> None:
        canvas, indent = self._canvas, _FACE + 12 if self._on_papyrus else 0
        plain, grave = (
            (palette.INK, palette.OXBLOOD) if self._on_papyrus else (palette.IVORY, "#f4907a")
        )
        style = bold(26, grave) if entry.kind in _GRAVE_KINDS else Style(26, plain)
        block = prose.fitted(canvas, entry.text, style, FRect(0, 0, self._room.width - indent, 140))
        height = max(canvas.size_of(block).y, indent - 12) + 10
        if height + _HEADING * bool(heading) > self._room.height - 30:
            self._is_full = True
            canvas.text(_MORE, self.take(30).center, Style(24, plain), "centre")
            return
        if heading:
            self.heading(heading)
        row = self.take(height)
        canvas.place(block, (row.left + indent, row.centery), "midleft")
        if indent:
            self._paint_face(around((row.left + _FACE / 2, row.centery), _FACE), entry)

    def _paint_face(self, place: FRect, entry: Entry) -> None:
        canvas, road = self._canvas, self._road
        if entry.gladiator is None:
            canvas.sprite(f"tokens/team_{looks.house(road.colours).name}", place.center, 44)
            return
        assert road.report is not None
        is_foe = entry.gladiator == road.report.foe
        colours = road.rival(road.report.lanista).colours if is_foe else road.colours
        who = road.gladiator(entry.gladiator)
        canvas.place(looks.portrait(who, colours, canvas.px(_FACE), flip=is_foe), place.center)
