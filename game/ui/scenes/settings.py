"""The settings, which take effect and are stored as they change."""

import functools
from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.storage.settings import Speed
from game.ui import ornaments
from game.ui.canvas import STAGE, Canvas, around
from game.ui.scenes.menu import Menu

_PANEL = around((STAGE.centerx, 520), 860, 500)
_VOLUMES = {volume: f"{volume}%" if volume else "Off" for volume in range(0, 101, 10)}
_ROWS: tuple[tuple[str, str, Mapping[Any, str], str], ...] = (
    (
        "speed",
        "Speed",
        {speed: speed.value.title() for speed in Speed},
        "How fast the table moves.",
    ),
    ("automatic_throws", "Throw my dice for me", {False: "Off", True: "On"}, ""),
    ("music_volume", "Music", _VOLUMES, ""),
    ("effects_volume", "Effects", _VOLUMES, ""),
    ("crowd_volume", "Crowd", _VOLUMES, ""),
)


class SettingsScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PANEL)
        ornaments.banner(canvas, "Settings", _PANEL.midtop, 400, size=34)
        first = FRect(_PANEL.left + 48, _PANEL.top + 72, _PANEL.width - 96, 54)
        for number, (setting, label, choices, tip) in enumerate(_ROWS):
            value = getattr(self.app.settings, setting)
            if value not in choices:  # a volume typed into the file
                choices = dict(sorted({**choices, value: f"{value}%"}.items()))
            change = functools.partial(self._change, setting)
            self.row(label, first.move(0, 80 * number), choices, value, change, tip)
        self.button("Back", around((STAGE.centerx, _PANEL.bottom + 80), 260, 64), self.back)

    def _change(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})
