"""The form that sets a match up: seats, options, arena and seed."""

import functools
import itertools
from collections.abc import Callable, Hashable
from weakref import WeakKeyDictionary

from pygame import FRect

from game.ai.registry import levels
from game.match.launch import fresh_seed, prepare
from game.match.seats import HUMAN, LONGEST_NAME, MatchPlan, default_seat
from game.rules.errors import MuneraError, SetupError
from game.rules.info import GameInfo
from game.rules.options import Option, Value
from game.storage.maps import arena_choices
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.intents import Command
from game.ui.scenes.menu import SWITCH, Menu, wall
from game.ui.scenes.pads import PadsScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.table import start_match
from game.ui.tables.lineup import Lineup
from game.ui.tables.registry import LINEUPS
from game.ui.text import Run, Style, bold, shortened

_SEATS = FRect(80, 190, 980, 710)
_OPTIONS = FRect(1096, 190, 744, 710)
_ROW_HEIGHT, _ROW_PITCH, _MARGIN = 54, 66, 36
_CHOICE_WIDTH, _LEVEL_WIDTH, _BUILD_WIDTH = 400, 290, 150
_ARROWS = 130
_LARGEST_PORTRAIT = 200
_LONGEST_SEED = 18


class Form:
    """What has been chosen for one game."""

    def __init__(self, info: GameInfo) -> None:
        self.info = info
        self.players = info.players[0]
        self.levels = [HUMAN] + ["novice"] * (info.players[-1] - 1)
        self.values = {option.key: option.default for option in info.options}
        self.names = [self._stock_name(seat) for seat in range(info.players[-1])]
        self.arena = info.default_map
        self.play_open = False
        self.seed = ""

    def options_of(self, seat: int | None) -> list[Option]:
        return [option for option in self.info.options if option.seat == seat]

    def choose_for(self, seat: int, option: Option, value: Value) -> None:
        """The seat's name follows its gladiator, unless the player has typed another."""
        follows = self.names[seat].strip() in ("", self._stock_name(seat))
        self.values[option.key] = value
        if follows:
            self.names[seat] = self._stock_name(seat)

    def name(self, seat: int) -> str:
        return self.names[seat].strip() or self._stock_name(seat)

    def plan(self) -> MatchPlan:
        game, seed = self.info.id, self.seed.strip()
        if seed and not seed.isdecimal():
            raise SetupError(f"The seed must be a whole number, and “{seed}” is not.")
        seats = tuple(
            default_seat(game, seat, self.levels[seat], self.name(seat))
            for seat in range(self.players)
        )
        opening = prepare(game, self.players, self.values, self.arena)
        return MatchPlan(game, opening, seats, int(seed) if seed else fresh_seed(), self.play_open)

    def _stock_name(self, seat: int) -> str:
        names = (o.name_of(self.values[o.key]) for o in self.options_of(seat) if o.name_of)
        return default_seat(self.info.id, seat, HUMAN, next(names, "")).name


_last_forms: WeakKeyDictionary[App, dict[str, Form]] = WeakKeyDictionary()


class SetupScene(Menu):
    def __init__(self, app: App, info: GameInfo) -> None:
        super().__init__(app)
        self.info = info
        self.form = _last_forms.setdefault(app, {}).setdefault(info.id, Form(info))
        self._lineup = LINEUPS.get(info.id, Lineup)(app)

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, self.info.name, (STAGE.centerx, 110), 520, size=38)
        seats, pads = _split(_first_row(_SEATS).move(0, -_ROW_PITCH).inflate(0, -6), 200)
        options = _first_row(_OPTIONS).move(0, -_ROW_PITCH)
        for panel, heading, row in (
            (_SEATS, "Gladiators", seats),
            (_OPTIONS, "The match", options),
        ):
            ornaments.panel(canvas, panel)
            ornaments.heading(canvas, heading, row.midleft, row.width)
        self.key("Gamepads", "Gamepads", pads, self._open_pads)
        self._compose_seats(canvas)
        self._compose_options(canvas)
        side = around((STAGE.centerx, 970), 260, 64)
        self.button("Back", side.move(-400, 0), self.back)
        self.button("Rules", side.move(400, 0), self._open_rules, shortcut=Command.RULES)
        self.button("Begin", side.inflate(120, 16), self._begin, primary=True)

    def likeliest(self) -> Hashable:
        return "Begin"

    def _compose_seats(self, canvas: Canvas) -> None:
        row, players = _first_row(_SEATS), self.form.players
        if len(self.info.players) > 1:
            counts = {number: str(number) for number in self.info.players}
            self.row("Players", row, counts, players, self._set_players, width=_LEVEL_WIDTH)
            row = row.move(0, _ROW_PITCH + 8)
        height = (_SEATS.bottom - 16 - row.top) / players
        for seat in range(players):
            self._compose_seat(
                canvas, seat, FRect(row.left, row.top + seat * height, row.width, height - 12)
            )

    def _compose_seat(self, canvas: Canvas, seat: int, block: FRect) -> None:
        form, team, options = self.form, palette.TEAMS[seat], self.form.options_of(seat)
        ornaments.material(canvas, block, "plaster", palette.shade(team.colour, 0.66))
        ornaments.frame(canvas, block, studs=False)
        size = min(_LARGEST_PORTRAIT, block.height - 20)
        face = around((block.left + 18 + size / 2, block.centery), size)
        canvas.place(self._lineup.portrait(seat, form.values, canvas.px(size)), face.center)
        emblem = face.inflate(-0.28 * size, -0.28 * size).bottomright
        canvas.sprite(f"tokens/team_{team.name}", emblem, 24 + size / 5)

        row = FRect(face.right + 18, 0, block.right - face.right - 36, _ROW_HEIGHT)
        row.centery = block.top + 46 if options else block.centery
        name, level = _split(row, _LEVEL_WIDTH)
        store = functools.partial(form.names.__setitem__, seat)
        self.field(("name", seat), name, form.names[seat], store, LONGEST_NAME)
        choices = {HUMAN: "Person", **{level: level.title() for level in levels(self.info.id)}}
        change = functools.partial(form.levels.__setitem__, seat)
        tip = "A person, or the computer at one of its levels."
        self.stepper(("level", seat), level, choices, form.levels[seat], change, tip)
        for option in options:
            row = row.move(0, _ROW_PITCH)
            self._compose_seat_option(canvas, seat, option, row)
        if options:
            summary = " ".join(self._lineup.summary(o, form.values[o.key]) for o in options)
            lines = canvas.paragraph([Run(summary, Style(colour=palette.PAPYRUS))], row.width)
            canvas.place(lines, (row.left + 4, (row.bottom + block.bottom) / 2), "midleft")

    def _compose_seat_option(self, canvas: Canvas, seat: int, option: Option, row: FRect) -> None:
        def choose(value: Value) -> None:
            self.form.choose_for(seat, option, value)

        def step_to(value: Value) -> None:
            choose(value)
            self.app.refresh()

        value = self.form.values[option.key]
        if self._lineup.HAS_BUILDER:
            row, button = _split(row, _BUILD_WIDTH)
            build = functools.partial(self._lineup.build, seat, value, choose)
            self.key(("build", seat), "Build", button, build)
        choices = self._lineup.choices(option, value).items()
        captions = {each: _fitted(canvas, words, row.width - _ARROWS) for each, words in choices}
        self.stepper(option.label, row, captions, value, step_to)

    def _compose_options(self, canvas: Canvas) -> None:
        form, width = self.form, _CHOICE_WIDTH
        rows = (_first_row(_OPTIONS).move(0, _ROW_PITCH * number) for number in itertools.count())
        if self.info.default_map:
            arenas = arena_choices(self.info)
            arena = form.arena = form.arena if form.arena in arenas else self.info.default_map
            self.row("Arena", next(rows), arenas, arena, self._setter("arena"), width=width)
        for option in form.options_of(None):
            change = functools.partial(form.values.__setitem__, option.key)
            value = form.values[option.key]
            self.row(
                option.label, next(rows), option.choices, value, change, option.explanation, width
            )
        if self.info.has_secrets:
            tip = (
                "People who share the screen see each other's secrets, and it is never handed over."
            )
            open_up = self._setter("play_open")
            self.row("Play open", next(rows), SWITCH, form.play_open, open_up, tip, width)
        label, seed = _split(next(rows), width)
        self.label("Seed", label)
        tip = "The same seed gives the same deal and dice. Leave it empty for a new one."
        self.field("Seed", seed, form.seed, self._setter("seed"), _LONGEST_SEED, tip)
        self._paint_credit(canvas, seed.bottom)

    def _paint_credit(self, canvas: Canvas, below: float) -> None:
        """With the game's emblem, where the options leave room for it."""
        words = f"{self.info.credit}, with which Munera is not affiliated."
        credit = canvas.paragraph(
            [Run(words, Style(colour=palette.MUTED))], _OPTIONS.width - 2 * _MARGIN, centred=True
        )
        canvas.place(credit, (_OPTIONS.centerx, _OPTIONS.bottom - 50))
        top, bottom = below + 30, _OPTIONS.bottom - 106
        if bottom - top > 200:
            mosaic = around((_OPTIONS.centerx, (top + bottom) / 2), bottom - top)
            canvas.sprite(f"scenes/game_{self.info.id}", mosaic.center, mosaic.height)
            ornaments.frame(canvas, mosaic, studs=False)

    def _setter(self, attribute: str) -> Callable[[object], None]:
        return functools.partial(setattr, self.form, attribute)

    def _set_players(self, players: int) -> None:
        self.form.players = players
        self.app.refresh()

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self.info))

    def _open_pads(self) -> None:
        people = (seat for seat in range(self.form.players) if self.form.levels[seat] == HUMAN)
        self.app.push(PadsScene(self.app, wall, {s: shortened(self.form.name(s)) for s in people}))

    def _begin(self) -> None:
        try:
            plan = self.form.plan()
        except MuneraError as error:
            self.app.refuse(str(error))
        else:
            start_match(self.app, plan)


def _first_row(panel: FRect) -> FRect:
    return FRect(panel.left + _MARGIN, panel.top + 82, panel.width - 2 * _MARGIN, _ROW_HEIGHT)


def _fitted(canvas: Canvas, words: str, width: float) -> str:
    """A widget does not narrow its caption, and a player's name can be of any width."""
    while canvas.text_width(words, bold(28)) > width:
        words = shortened(words, len(words) - 1)
    return words


def _split(row: FRect, right: float) -> tuple[FRect, FRect]:
    """The row in two, of which the second is `right` wide."""
    first = FRect(row.topleft, (row.width - right - 14, row.height))
    return first, FRect(row.right - right, row.top, right, row.height)
