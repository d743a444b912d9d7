"""The form that sets a match up: seats, options, arena and seed."""

import functools
import itertools
from collections.abc import Callable, Hashable

from pygame import FRect

from game.ai.registry import levels
from game.match.launch import fresh_seed, prepare
from game.match.seats import HUMAN, LONGEST_NAME, MatchPlan, default_seat
from game.rules.errors import MuneraError, SetupError
from game.rules.info import GameInfo
from game.storage.maps import arena_choices
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.intents import Command
from game.ui.scenes.menu import Menu
from game.ui.scenes.rulebook import RulebookScene
from game.ui.scenes.table import start_match
from game.ui.text import Run, Style

_SEATS = FRect(110, 200, 850, 690)
_OPTIONS = FRect(1000, 200, 810, 690)
_ROW_HEIGHT, _MARGIN = 54, 36
_LONGEST_SEED = 18


class SetupScene(Menu):
    def __init__(self, app: App, info: GameInfo) -> None:
        super().__init__(app)
        self.info = info
        self.players = info.players[0]
        self.levels = [HUMAN] + ["novice"] * (info.players[-1] - 1)
        self.seat_names = [default_seat(info.id, n, HUMAN).name for n in range(info.players[-1])]
        self.values = {option.key: option.default for option in info.options}
        self.arena = info.default_map
        self.play_open = False
        self.seed = ""

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, self.info.name, (STAGE.centerx, 110), 520, size=38)
        for panel, heading in ((_SEATS, "Gladiators"), (_OPTIONS, "The match")):
            ornaments.panel(canvas, panel)
            ornaments.heading(
                canvas, heading, (panel.left + _MARGIN, panel.top + 44), panel.width - 2 * _MARGIN
            )
        self._compose_seats(canvas)
        self._compose_options()
        self.button("Back", around((560, 970), 260, 64), self.back)
        self.button("Rules", around((1360, 970), 260, 64), self._open_rules, shortcut=Command.RULES)
        self.button("Begin", around((STAGE.centerx, 970), 380, 80), self._begin, primary=True)

    def likeliest(self) -> Hashable:
        return "Begin"

    def _compose_seats(self, canvas: Canvas) -> None:
        row = _first_row(_SEATS)
        if len(self.info.players) > 1:
            counts = {number: str(number) for number in self.info.players}
            self.row("Players", row, counts, self.players, self._set_players, width=300)
            row = row.move(0, 92)
        choices = {HUMAN: "Person", **{level: level.title() for level in levels(self.info.id)}}
        for seat in range(self.players):
            canvas.sprite(
                f"tokens/team_{palette.TEAMS[seat].name}", (row.left + 32, row.centery), 72
            )
            name = (row.left + 84, row.top, row.width - 404, row.height)
            store = functools.partial(self.seat_names.__setitem__, seat)
            self.field(("name", seat), name, self.seat_names[seat], store, LONGEST_NAME)
            level = (row.right - 300, row.top, 300, row.height)
            change = functools.partial(self.levels.__setitem__, seat)
            tip = "A person, or the computer at one of its levels."
            self.stepper(("level", seat), level, choices, self.levels[seat], change, tip)
            row = row.move(0, 84)
        credit = Run(
            f"{self.info.credit}, with which Munera is not affiliated.", Style(colour=palette.MUTED)
        )
        canvas.place(
            canvas.paragraph([credit], row.width), (row.left, _SEATS.bottom - 30), "bottomleft"
        )

    def _compose_options(self) -> None:
        rows = (_first_row(_OPTIONS).move(0, 72 * number) for number in itertools.count())
        arenas = arena_choices(self.info)
        self.row("Arena", next(rows), arenas, self.arena, self._setter("arena"), width=380)
        for option in self.info.options:
            change = functools.partial(self.values.__setitem__, option.key)
            value = self.values[option.key]
            self.row(
                option.label, next(rows), option.choices, value, change, option.explanation, 380
            )
        if self.info.has_secrets:
            tip = (
                "People who share the screen see each other's secrets, and it is never handed over."
            )
            switch = {False: "Off", True: "On"}
            self.row(
                "Play open", next(rows), switch, self.play_open, self._setter("play_open"), tip, 380
            )
        row = next(rows)
        self.label("Seed", (row.topleft, (row.width - 380, row.height)))
        tip = "The same seed gives the same deal and dice. Leave it empty for a new one."
        seed = (row.right - 380, row.top, 380, row.height)
        self.field("Seed", seed, self.seed, self._setter("seed"), _LONGEST_SEED, tip)

    def _setter(self, attribute: str) -> Callable[[object], None]:
        return functools.partial(setattr, self, attribute)

    def _set_players(self, players: int) -> None:
        self.players = players
        self.app.refresh()

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self.info))

    def _begin(self) -> None:
        try:
            plan = self._plan()
        except MuneraError as error:
            self.app.refuse(str(error))
        else:
            start_match(self.app, plan)

    def _plan(self) -> MatchPlan:
        game, seed = self.info.id, self.seed.strip()
        if seed and not seed.isdecimal():
            raise SetupError(f"The seed must be a whole number, and “{seed}” is not.")
        seats = tuple(
            default_seat(game, n, self.levels[n], self.seat_names[n]) for n in range(self.players)
        )
        opening = prepare(game, self.players, self.values, self.arena)
        return MatchPlan(game, opening, seats, int(seed) if seed else fresh_seed(), self.play_open)


def _first_row(panel: FRect) -> FRect:
    return FRect(panel.left + _MARGIN, panel.top + 88, panel.width - 2 * _MARGIN, _ROW_HEIGHT)
