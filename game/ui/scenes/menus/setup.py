"""The form that sets a match or a series up: seats, options, arena and seed."""

import contextlib
import functools
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import TypeVar

from pygame import FRect

from game.ai.registry import LEVEL_NAMES, levels
from game.match.seats import HUMAN, LONGEST_NAME
from game.rules.errors import FileError, MuneraError
from game.rules.info import GameInfo
from game.rules.options import Option, Value
from game.rules.registry import GAMES, games_of
from game.rules.series import SeriesInfo
from game.storage.maps import arena_choices, load_plan
from game.storage.record import Sharing
from game.ui.drawing import ornaments, palette, picture_files
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, bold, shortened
from game.ui.forms.menu import Menu, wall
from game.ui.input.intents import Command
from game.ui.kit import teams
from game.ui.kit.lineup import Lineup
from game.ui.scenes.menus.form import Form
from game.ui.scenes.menus.pads import PadsScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets.plan_preview import draw_plan

_SEATS = FRect(80, 190, 940, 710)
_OPTIONS = FRect(1056, 190, 784, 710)
_ROW_HEIGHT, _ROW_PITCH, _MARGIN = 54, 66, 36
_CHOICE_WIDTH, _LEVEL_WIDTH, _BUILD_WIDTH = 400, 290, 150
_ARROWS = 130
_LARGEST_PORTRAIT = 200
_ROOMY_BLOCK = 220
"""A seat's block this tall has room for a line about its gladiator."""
_LONGEST_SEED = 18
_ROWS_TO_A_PAGE, _ROWS_OVER_AN_ARENA = 8, 5
_SHARING = {Sharing.HAND_OVER: "Hand over", Sharing.HOLD: "Hold to see", Sharing.OPEN: "Play open"}
_SHARING_TIP = (
    "For people at one screen. *Hand over* covers the table between them. With *Hold to see* it"
    " stays in view, and a button uncovers your secrets. *Play open* hides nothing."
)

T = TypeVar("T")


class SetupScene(Menu):
    def __init__(self, app: App, info: GameInfo | SeriesInfo, last: Form | None) -> None:
        """It opens as the `last` form for that game was left, unless the school has changed."""
        super().__init__(app)
        self.info = info
        game = info.id if isinstance(info, GameInfo) else info.game
        self._games = [GAMES[each] for each in games_of(info.id)]
        self._lineup = (screens_of(game).lineup if game else Lineup)(app)
        school = app.sitting.school
        self.form = last if last and last.suits(school) else Form(info, school, self._lineup)
        self._lineup.values = self.form.values
        self._page_number = 0
        self._has_read_ahead = False

    def end_frame(self) -> None:
        """Only once this screen has its own pictures, or it would take those of the table."""
        self.app.audio.load_next()
        if isinstance(self.info, GameInfo) and not self._has_read_ahead:
            self._has_read_ahead = True
            if not SurfaceCache.is_ready_for(self.info.id, self.app.canvas.scale):
                picture_files.read_ahead(screens_of(self.info.id).all_pictures())

    def close(self) -> None:
        picture_files.read_ahead(())

    def compose(self, canvas: Canvas) -> None:
        self._teams = teams.teams_of(self.form.seats())
        ornaments.banner(canvas, self.info.name, (STAGE.centerx, 110), 520, size=38)
        ornaments.panel(canvas, _SEATS)
        seats, pads = _split(_heading_row(_SEATS), 200)
        who = "Who plays" if self.form.game else "Schools"
        ornaments.heading(canvas, who, seats.midleft, seats.width)
        self.small_button("pads", "Gamepads", pads, self._open_pads)
        self._compose_seats(canvas)
        self._compose_options(canvas)
        side = around((STAGE.centerx, 970), 260, 64)
        self.button("back", "Back", side.move(-400, 0), self.back)
        self.button("rules", "Rules", side.move(400, 0), self._open_rules, shortcut=Command.RULES)
        self.button("begin", "Begin", side.inflate(120, 16), self._begin, primary=True)

    def default_focus(self) -> Hashable:
        return "begin"

    def _compose_seats(self, canvas: Canvas) -> None:
        row, players = _first_row(_SEATS), self.form.players
        if len(self.info.players) > 1:
            counts = {number: str(number) for number in self.info.players}
            change = self._redrawing(self._setter("players"))
            self.row("players", "Players", row, counts, players, change, width=_LEVEL_WIDTH)
            row = row.move(0, _ROW_PITCH)
        height = min(310, (_SEATS.bottom - 12 - row.top) / players)
        for seat in range(players):
            block = FRect(row.left, row.top + seat * height, row.width, height - 10)
            self._compose_seat(canvas, seat, block)

    def _compose_seat(self, canvas: Canvas, seat: int, block: FRect) -> None:
        form, team, options = self.form, self._teams[seat], self.form.options_of(seat)
        ornaments.material(canvas, block, "plaster", palette.shade(team.colour, 0.66))
        ornaments.frame(canvas, block, studs=False)
        size = min(_LARGEST_PORTRAIT, block.height - 20)
        face = around((block.left + 18 + size / 2, block.centery), size)
        if form.is_last_seat(seat):
            canvas.place(
                self._lineup.last_portrait(team, form.values, canvas.px(size)), face.center
            )
        else:
            canvas.place(
                self._lineup.portrait(seat, team, form.values, canvas.px(size)), face.center
            )
        emblem = face.inflate(-0.28 * size, -0.28 * size).bottomright
        canvas.sprite(f"tokens/team_{team.name}", emblem, 24 + size / 5)

        roomy = bool(options) and block.height >= _ROOMY_BLOCK
        pitch = min(_ROW_PITCH, (block.height - 8) / (1 + len(options)))
        row = FRect(face.right + 18, 0, block.right - face.right - 36, min(_ROW_HEIGHT, pitch - 3))
        row.centery = block.top + 46 if roomy else block.centery - pitch * len(options) / 2
        name, level = _split(row, _LEVEL_WIDTH)
        store = functools.partial(form.set_name, seat)
        self.field(("name", seat), name, form.name(seat), store, LONGEST_NAME)
        offered = [each for each in LEVEL_NAMES if all(each in levels(g.id) for g in self._games)]
        choices = {HUMAN: "Person", **{each: each.title() for each in offered}}
        change = self._redrawing(functools.partial(form.set_level, seat))
        tip = "A person, or the computer at one of its levels."
        self.stepper(("level", seat), level, choices, form.level(seat), change, tip)
        for option in options:
            row = row.move(0, pitch)
            self._compose_seat_option(canvas, seat, option, row)
        if roomy:
            summary = " ".join(self._lineup.summary(o, form.values[o.key]) for o in options)
            lines = canvas.paragraph([Run(summary, Style(colour=palette.PAPYRUS))], row.width)
            canvas.place(lines, (row.left + 4, (row.bottom + block.bottom) / 2), "midleft")

    def _compose_seat_option(self, canvas: Canvas, seat: int, option: Option, row: FRect) -> None:
        choose = functools.partial(self.form.values.__setitem__, option.key)
        value: Value = self.form.values[option.key]
        if self._lineup.HAS_BUILDER:
            row, button = _split(row, _BUILD_WIDTH)
            build = functools.partial(self._lineup.build, self._teams[seat], value, choose)
            self.small_button(("build", seat), "Build", button, build)
        choices = self._lineup.choices(option, value).items()
        captions = {each: _fitted(canvas, words, row.width - _ARROWS) for each, words in choices}
        self.stepper(("option", option.key), row, captions, value, self._redrawing(choose))

    def _compose_options(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _OPTIONS)
        rows = list(self._option_rows())
        first = _ROWS_OVER_AN_ARENA if self.form.arena else _ROWS_TO_A_PAGE
        later = range(first, len(rows), _ROWS_TO_A_PAGE)
        pages = [rows[:first], *(rows[n : n + _ROWS_TO_A_PAGE] for n in later)]
        heading = _heading_row(_OPTIONS)
        if len(pages) > 1:
            heading, turner = _split(heading, _CHOICE_WIDTH)
            numbers = {n: f"Page {n + 1} of {len(pages)}" for n in range(len(pages))}
            turn = self._redrawing(functools.partial(setattr, self, "_page_number"))
            self.stepper("page", turner, numbers, self._page_number, turn)
        what = "The match" if isinstance(self.info, GameInfo) else "The series"
        ornaments.heading(canvas, what, heading.midleft, heading.width)
        for number, compose_row in enumerate(pages[self._page_number]):
            compose_row(row := _first_row(_OPTIONS).move(0, _ROW_PITCH * number))
        self._paint_credit(canvas, row.bottom)

    def _option_rows(self) -> Iterator[Callable[[FRect], None]]:
        form = self.form

        def row(
            row_id: Hashable,
            label: str,
            choices: Mapping[T, str],
            value: T,
            change: Callable[[T], object],
            tip: str,
        ) -> Callable[[FRect], None]:
            return lambda rect: self.row(
                row_id, label, rect, choices, value, change, tip, _CHOICE_WIDTH
            )

        if isinstance(self.info, GameInfo) and self.info.default_map:
            arenas = arena_choices(self.info)
            form.arena = form.arena if form.arena in arenas else self.info.default_map
            yield row(
                "arena", "Arena", arenas, form.arena, self._redrawing(self._setter("arena")), ""
            )
        if form.players > 1 and any(g.has_secrets for g in self._games):
            yield row(
                "sharing", "Sharing", _SHARING, form.sharing, self._setter("sharing"), _SHARING_TIP
            )
        for option in form.options_of(None):
            change = functools.partial(form.values.__setitem__, option.key)
            value = form.values[option.key]
            yield row(
                ("option", option.key),
                option.label,
                option.choices,
                value,
                change,
                option.explanation,
            )
        yield self._compose_seed

    def _compose_seed(self, row: FRect) -> None:
        label, seed = _split(row, _CHOICE_WIDTH)
        self.label("Seed", label)
        tip = "The same seed gives the same deal and dice. Leave it empty for a new one."
        self.field("seed", seed, self.form.seed, self._setter("seed"), _LONGEST_SEED, tip, "Random")

    def _paint_credit(self, canvas: Canvas, below: float) -> None:
        """With the arena or the game's emblem, in the room that the options leave."""
        if isinstance(self.info, GameInfo):
            words = f"{self.info.credit}, with which Munera is not affiliated."
        else:
            words = self.info.hook
        credit = canvas.paragraph(
            [Run(words, Style(colour=palette.MUTED))], _OPTIONS.width - 2 * _MARGIN, centred=True
        )
        canvas.place(credit, (_OPTIONS.centerx, _OPTIONS.bottom - 50))
        top, bottom = below + 16, _OPTIONS.bottom - 96
        room = FRect(_OPTIONS.left, top, _OPTIONS.width, bottom - top)
        if isinstance(self.info, GameInfo) and self.form.arena and self._page_number == 0:
            with contextlib.suppress(FileError):  # Begin says what is wrong with it
                draw_plan(
                    canvas, room, load_plan(self.info, self.form.arena), self._lineup.TILE_ICONS
                )
        elif room.height > 224:
            mosaic = around(room.center, room.height - 24)
            emblem = self.form.game or self.info.id
            canvas.sprite(f"scenes/game_{emblem}", mosaic.center, mosaic.height)
            ornaments.frame(canvas, mosaic, studs=False)

    def _setter(self, attribute: str) -> Callable[[object], None]:
        return functools.partial(setattr, self.form, attribute)

    def _redrawing(self, change: Callable[[T], object]) -> Callable[[T], None]:
        def change_and_redraw(value: T) -> None:
            change(value)
            self.app.refresh()

        return change_and_redraw

    def _open_rules(self) -> None:
        self.app.go.read_rules(self._games[0])

    def _open_pads(self) -> None:
        people = {
            n: Contestant(shortened(s.name), self._teams[n])
            for n, s in enumerate(self.form.seats())
            if s.is_human
        }
        self.app.push(PadsScene(self.app, wall, people))

    def _begin(self) -> None:
        try:
            if isinstance(self.info, GameInfo):
                self.app.go.start_match(self.form.plan())
            else:
                self.app.go.make_camp(self.form.campaign())
        except MuneraError as error:
            self.app.refuse(str(error))


def _first_row(panel: FRect) -> FRect:
    return FRect(panel.left + _MARGIN, panel.top + 82, panel.width - 2 * _MARGIN, _ROW_HEIGHT)


def _heading_row(panel: FRect) -> FRect:
    return _first_row(panel).move(0, -_ROW_PITCH).inflate(0, -6)


def _fitted(canvas: Canvas, words: str, width: float) -> str:
    """A widget does not narrow its caption, and a player's name can be of any width."""
    while canvas.text_width(words, bold(28)) > width:
        words = shortened(words, len(words) - 1)
    return words


def _split(row: FRect, right: float) -> tuple[FRect, FRect]:
    """The row in two, of which the second is `right` wide."""
    first = FRect(row.topleft, (row.width - right - 14, row.height))
    return first, FRect(row.right - right, row.top, right, row.height)
