"""Begins a campaign: the school's name and colours, and the rank with its hardships."""

import functools
from collections.abc import Hashable

from msgspec.structs import replace
from pygame import FRect

from game.match.launch import fresh_seed
from game.match.rome.founding import begin_road
from game.match.seats import LONGEST_NAME
from game.rules.rome.info import RANKS, ROME, UNNAMED
from game.rules.user_text import one_line
from game.storage.school import School, with_lesson_offered
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.menu import SWITCH, Menu
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.scenes.menus.hall_road import NUMERALS, hardship_of
from game.ui.scenes.menus.mods import offer_mods
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.tips import tips
from game.ui.shell.app import App

_SCHOOL = FRect(90, 190, 740, 710)
_RANKS = FRect(866, 190, 964, 710)
_CHOICE_WIDTH = 440
_ABOUT = "Twenty-one fights of a few minutes each. Every choice is saved."
_SHUT = "Win at the rank below to open this one."


class BeginningScene(Menu):
    RING = 10

    def __init__(self, app: App) -> None:
        super().__init__(app)
        school = app.sitting.school
        self._name, self._team = school.name, looks.house(school.colours)
        self._rank, self._wants_tips = school.open_rank, ROME.id not in school.lessons

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, ROME.name, (STAGE.centerx, 110), 620, self._team.colour, 38)
        self._compose_school(canvas)
        ornaments.panel(canvas, _RANKS, "papyrus")
        heading = (_RANKS.left + 36, _RANKS.top + 44)
        words = "Each rank keeps the hardships of those before it"
        ornaments.heading(canvas, words, heading, _RANKS.width - 72, palette.OXBLOOD)
        for number, rank in enumerate(RANKS):
            row = FRect(_RANKS.left + 30, _RANKS.top + 84 + 122 * number, _RANKS.width - 60, 108)
            self._compose_rank(canvas, row, rank)
        side = around((STAGE.centerx, 970), 260, 64)
        rules = functools.partial(self.app.go.read_rules, ROME)
        self.button("back", "Back", side.move(-400, 0), self.back)
        self.button("rules", "Rules", side.move(400, 0), rules, shortcut=Command.RULES)
        offer_mods(self, ROME.id, side.move(720, 0), functools.partial(setattr, self, "mods"))
        self.button("begin", "Begin", side.inflate(120, 16), self._begin, primary=True)

    def default_focus(self) -> Hashable:
        return "begin"

    def _compose_school(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _SCHOOL)
        mosaic = around((_SCHOOL.centerx, _SCHOOL.top + 186), 320)
        canvas.sprite(f"scenes/game_{ROME.id}", mosaic.center, mosaic.height)
        ornaments.frame(canvas, mosaic, studs=False)
        about = [Run(f"{ROME.hook} {_ABOUT}", Style(26, palette.PAPYRUS))]
        block = canvas.paragraph(about, _SCHOOL.width - 50, centred=True)
        canvas.place(block, (_SCHOOL.centerx, mosaic.bottom + 78))
        row = FRect(_SCHOOL.left + 36, _SCHOOL.bottom - 210, _SCHOOL.width - 72, 54)
        self.label("Your school", (row.topleft, (row.width - _CHOICE_WIDTH, row.height)))
        field = (row.right - _CHOICE_WIDTH, row.top, _CHOICE_WIDTH, row.height)
        rename = functools.partial(setattr, self, "_name")
        self.field("school_name", field, self._name, rename, LONGEST_NAME, if_empty=UNNAMED)
        houses = {house: house.name.capitalize() for house in palette.HOUSES}
        dye = self.redrawing(functools.partial(setattr, self, "_team"))
        self.row("colours", "Colours", row.move(0, 64), houses, self._team, dye, "", _CHOICE_WIDTH)
        teach = functools.partial(setattr, self, "_wants_tips")
        self.row(
            "tips",
            "First-week tips",
            row.move(0, 128),
            SWITCH,
            self._wants_tips,
            teach,
            "",
            _CHOICE_WIDTH,
        )

    def _compose_rank(self, canvas: Canvas, row: FRect, rank: int) -> None:
        school = self.app.sitting.school
        is_open, applies = rank <= school.open_rank, rank <= self._rank
        if rank == self._rank:
            canvas.box(row, palette.GOLD + "80", palette.OXBLOOD, line=3)
        else:
            canvas.box(row, palette.SEPIA + "10", palette.LEGAL if is_open else None)
        disc = around((row.left + 58, row.centery), 76)
        canvas.box(disc, palette.OXBLOOD if applies else palette.SEPIA, palette.GOLD, radius=38)
        canvas.text(NUMERALS[rank], disc.center, title(34), "centre")
        ink, left = palette.INK if is_open else palette.SEPIA, disc.right + 22
        canvas.text(f"{RANKS[rank]} rank", (left, row.top + 32), title(28, ink))
        hardship = hardship_of(rank)
        canvas.text(hardship, (left, row.top + 74), Style(26, ink), widest=row.right - left - 12)
        won = any(road.won and road.rank == rank for road in school.roads)
        if state := "Won" if won else "" if is_open else "Not yet open":
            canvas.text(state, (row.right - 20, row.top + 32), bold(26, ink), "right")
        choose = self.redrawing(functools.partial(setattr, self, "_rank"))
        refusal = None if is_open else _SHUT
        self.add(Control(("rank", rank), row, functools.partial(choose, rank), refusal=refusal))

    def _begin(self) -> None:
        name, colours = one_line(self._name), self._team.name
        to_show = tuple(tips()) if self._wants_tips else ()

        def founded(school: School) -> School:
            school = with_lesson_offered(ROME.id, school)
            return replace(school, name=name, colours=colours, tips=to_show)

        self.app.sitting.change_school(founded)
        self.app.go.make_camp(begin_road(self.app.sitting.school, self._rank, fresh_seed()))
