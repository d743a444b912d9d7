"""The set-up screen's panel of seats: who plays each, and with which gladiator."""

import functools

import pygame
from pygame import FRect

from game.ai.registry import LEVEL_NAMES, levels
from game.match.seats import HUMAN, LONGEST_NAME
from game.rules.options import Option, Value
from game.rules.rome.content import content
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Run, Style, shortened
from game.ui.forms.menu import Menu, wall
from game.ui.kit import teams
from game.ui.kit.lanistae import lanista_portrait
from game.ui.kit.lineup import Lineup
from game.ui.scenes.menus.pads import PadsScene
from game.ui.scenes.menus.setup.form import Form
from game.ui.scenes.menus.setup.layout import (
    ROW_HEIGHT,
    ROW_PITCH,
    SEATS,
    first_row,
    heading_row,
    split,
)

_LEVEL_WIDTH, _BUILD_WIDTH = 290, 150
_ABOUT_PLAYERS = "A person, the computer at one of its levels, or a lanista with a style of play."
_ABOUT_LANISTA = "{about} A Veteran, who sends in *{star}*."
_RANDOM = "random"
_ARROWS = 130
_LARGEST_PORTRAIT = 200
_ROOMY_BLOCK = 220
"""A seat's block this tall has room for a line about its gladiator."""


class SeatsPanel:
    def __init__(self, menu: Menu, form: Form, lineup: Lineup) -> None:
        self._menu, self._form, self._info, self._lineup = menu, form, form.info, lineup

    def compose(self, canvas: Canvas) -> None:
        self._teams = teams.teams_of(self._form.seats())
        ornaments.panel(canvas, SEATS)
        seats, pads = split(heading_row(SEATS), 200)
        who = "Who plays" if self._form.game else "Schools"
        ornaments.heading(canvas, who, seats.midleft, seats.width)
        self._menu.small_button("pads", "Gamepads", pads, self._open_pads)
        row, players = first_row(SEATS), self._form.players
        if len(self._info.players) > 1:
            counts = {number: str(number) for number in self._info.players}
            change = self._menu.redrawing(self._form.setter("players"))
            self._menu.row("players", "Players", row, counts, players, change, width=_LEVEL_WIDTH)
            row = row.move(0, ROW_PITCH)
        height = min(310, (SEATS.bottom - 12 - row.top) / players)
        for seat in range(players):
            block = FRect(row.left, row.top + seat * height, row.width, height - 10)
            self._compose_seat(canvas, seat, block)

    def _compose_seat(self, canvas: Canvas, seat: int, block: FRect) -> None:
        form, team, options = self._form, self._teams[seat], self._form.options_of(seat)
        ornaments.material(canvas, block, "plaster", palette.shade(team.colour, 0.66))
        ornaments.frame(canvas, block, studs=False)
        size = min(_LARGEST_PORTRAIT, block.height - 20)
        face = around((block.left + 18 + size / 2, block.centery), size)
        canvas.place(self._portrait(seat, canvas.px(size)), face.center)
        emblem = face.inflate(-0.28 * size, -0.28 * size).bottomright
        canvas.sprite(f"tokens/team_{team.name}", emblem, 24 + size / 5)

        roomy = bool(options) and block.height >= _ROOMY_BLOCK
        pitch = min(ROW_PITCH, (block.height - 8) / (1 + len(options)))
        row = FRect(face.right + 18, 0, block.right - face.right - 36, min(ROW_HEIGHT, pitch - 3))
        row.centery = block.top + 46 if roomy else block.centery - pitch * len(options) / 2
        name, level = split(row, _LEVEL_WIDTH)
        store = functools.partial(form.set_name, seat)
        self._menu.field(("name", seat), name, form.name(seat), store, LONGEST_NAME)
        offered = [
            each for each in LEVEL_NAMES if all(each in levels(g.id) for g in self._form.games)
        ]
        choices = {HUMAN: "Person", **{each: each.title() for each in offered if each != _RANDOM}}
        choices |= {key: lanista.name for key, lanista in content().lanistae.items()}
        choices[_RANDOM] = _RANDOM.title()  # last, so that a friend is one step from the Novice
        change = self._menu.redrawing(functools.partial(form.set_player, seat))
        tip = _ABOUT_PLAYERS
        if lanista := form.lanista(seat):
            tip = _ABOUT_LANISTA.format(about=lanista.about, star=lanista.star)
        self._menu.stepper(("level", seat), level, choices, form.player(seat), change, tip)
        for option in options:
            row = row.move(0, pitch)
            self._compose_seat_option(canvas, seat, option, row)
        if roomy:
            summary = " ".join(self._lineup.summary(o, form.values[o.key]) for o in options)
            lines = canvas.paragraph([Run(summary, Style(colour=palette.PAPYRUS))], row.width)
            canvas.place(lines, (row.left + 4, (row.bottom + block.bottom) / 2), "midleft")

    def _portrait(self, seat: int, diameter: int) -> pygame.Surface:
        form, team = self._form, self._teams[seat]
        if form.lanista(seat):
            return lanista_portrait(form.player(seat), team.name, diameter)
        if form.is_last_seat(seat):
            return self._lineup.last_portrait(team, form.values, diameter)
        return self._lineup.portrait(seat, team, form.values, diameter)

    def _compose_seat_option(self, canvas: Canvas, seat: int, option: Option, row: FRect) -> None:
        choose = functools.partial(self._form.values.__setitem__, option.key)
        value: Value = self._form.values[option.key]
        if self._lineup.HAS_BUILDER:
            row, button = split(row, _BUILD_WIDTH)
            build = functools.partial(self._lineup.build, self._teams[seat], value, choose)
            self._menu.small_button(("build", seat), "Build", button, build)
        choices = self._lineup.choices(option, value).items()
        captions = {each: self._menu.fitted(words, row.width - _ARROWS) for each, words in choices}
        self._menu.stepper(
            ("option", option.key), row, captions, value, self._menu.redrawing(choose)
        )

    def _open_pads(self) -> None:
        people = {
            n: Contestant(shortened(s.name), self._teams[n])
            for n, s in enumerate(self._form.seats())
            if s.is_human
        }
        self._menu.app.push(PadsScene(self._menu.app, wall, people))
