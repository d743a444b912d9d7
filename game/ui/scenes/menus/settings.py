"""The settings, which take effect and are stored as they change."""

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from pygame import FRect

from game.storage.settings import Speed
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.forms.menu import SWITCH, Menu
from game.ui.scenes.menus.rebinding import RebindingScene

_PANEL = around((STAGE.centerx, 490), 1560, 600)
_VOLUMES = {volume: f"{volume}%" if volume else "Off" for volume in range(0, 101, 10)}


class _Row(NamedTuple):
    setting: str
    label: str
    choices: Mapping[Any, str] = SWITCH
    tip: str = ""


_COLUMNS = {
    "The table": (
        _Row("speed", "Speed", {speed: speed.value.title() for speed in Speed}),
        _Row("automatic_throws", "Throw my dice for me"),
        _Row("large_text", "Large text"),
        _Row(
            "reduced_motion",
            "Reduced motion",
            tip="Pieces cut to their places, and dice do not tumble.",
        ),
        _Row("no_blood", "No blood", tip="Wounds are shown by tokens alone."),
    ),
    "Sound and screen": (
        _Row("music_volume", "Music", _VOLUMES),
        _Row("effects_volume", "Effects", _VOLUMES),
        _Row("crowd_volume", "Crowd", _VOLUMES),
        _Row("rumble", "Rumble", tip="Gamepads shake when a blow lands."),
        _Row("fullscreen", "Full screen"),
    ),
}


class SettingsScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Settings", _PANEL.midtop, 400, size=34)
        for column, (heading, rows) in enumerate(_COLUMNS.items()):
            first = FRect(_PANEL.left + 56 + column * 768, _PANEL.top + 130, 680, 56)
            ornaments.heading(canvas, heading, (first.left, first.top - 44), first.width)
            for number, row in enumerate(rows):
                self._add_row(row, first.move(0, 88 * number))
        below = around((STAGE.centerx, _PANEL.bottom + 80), 300, 64)
        self.button("controls", "Controls", below.move(-180, 0), self._open_controls)
        self.button("back", "Back", below.move(180, 0), self.back)

    def _add_row(self, row: _Row, rect: FRect) -> None:
        value, choices = getattr(self.app.settings, row.setting), row.choices
        if value not in choices:  # a volume typed into the file
            choices = dict(sorted({**choices, value: f"{value}%"}.items()))
        self.row(
            row.setting,
            row.label,
            rect,
            choices,
            value,
            functools.partial(self._change, row.setting),
            row.tip,
            320,
        )

    def _change(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def _open_controls(self) -> None:
        self.app.push(RebindingScene(self.app, self.backdrop))
