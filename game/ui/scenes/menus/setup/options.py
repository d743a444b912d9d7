"""The set-up screen's panel of what holds for the whole match: arena, options and seed."""

import contextlib
import functools
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import TypeVar

from pygame import FRect

from game.rules.errors import FileError
from game.rules.info import GameInfo
from game.storage.maps import arena_choices, load_plan
from game.storage.record import Sharing
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style
from game.ui.forms.menu import Menu
from game.ui.kit.lineup import Lineup
from game.ui.scenes.menus.setup.form import Form
from game.ui.scenes.menus.setup.layout import (
    MARGIN,
    OPTIONS,
    ROW_PITCH,
    first_row,
    heading_row,
    split,
)
from game.ui.widgets.plan_preview import draw_plan

_CHOICE_WIDTH = 400
_LONGEST_SEED = 18
_ROWS_TO_A_PAGE, _ROWS_OVER_AN_ARENA = 8, 5
_SHARING = {Sharing.HAND_OVER: "Hand over", Sharing.HOLD: "Hold to see", Sharing.OPEN: "Play open"}
_SHARING_TIP = (
    "For people at one screen. *Hand over* covers the table between them. With *Hold to see* it"
    " stays in view, and a button uncovers your secrets. *Play open* hides nothing."
)

T = TypeVar("T")


class OptionsPanel:
    def __init__(self, menu: Menu, form: Form, lineup: Lineup) -> None:
        self._menu, self._form, self._info, self._lineup = menu, form, form.info, lineup
        self._page_number = 0

    def compose(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, OPTIONS)
        rows = list(self._option_rows())
        first = _ROWS_OVER_AN_ARENA if self._form.arena else _ROWS_TO_A_PAGE
        later = range(first, len(rows), _ROWS_TO_A_PAGE)
        pages = [rows[:first], *(rows[n : n + _ROWS_TO_A_PAGE] for n in later)]
        self._page_number = min(self._page_number, len(pages) - 1)
        heading = heading_row(OPTIONS)
        if len(pages) > 1:
            heading, turner = split(heading, _CHOICE_WIDTH)
            numbers = {n: f"Page {n + 1} of {len(pages)}" for n in range(len(pages))}
            turn = self._menu.redrawing(functools.partial(setattr, self, "_page_number"))
            self._menu.stepper("page", turner, numbers, self._page_number, turn)
        what = "The match" if isinstance(self._info, GameInfo) else "The series"
        ornaments.heading(canvas, what, heading.midleft, heading.width)
        for number, compose_row in enumerate(pages[self._page_number]):
            compose_row(row := first_row(OPTIONS).move(0, ROW_PITCH * number))
        self._paint_credit(canvas, row.bottom)

    def _option_rows(self) -> Iterator[Callable[[FRect], None]]:
        form = self._form

        def row(
            row_id: Hashable,
            label: str,
            choices: Mapping[T, str],
            value: T,
            change: Callable[[T], object],
            tip: str,
        ) -> Callable[[FRect], None]:
            return lambda rect: self._menu.row(
                row_id, label, rect, choices, value, change, tip, _CHOICE_WIDTH
            )

        if isinstance(self._info, GameInfo) and self._info.default_map:
            arenas = arena_choices(self._info)
            form.arena = form.arena if form.arena in arenas else self._info.default_map
            yield row(
                "arena",
                "Arena",
                arenas,
                form.arena,
                self._menu.redrawing(self._form.setter("arena")),
                "",
            )
        people = sum(seat.is_human for seat in form.seats())
        if people > 1 and any(game.has_secrets for game in form.games):
            yield row(
                "sharing",
                "Sharing",
                _SHARING,
                form.sharing,
                self._form.setter("sharing"),
                _SHARING_TIP,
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
        label, seed = split(row, _CHOICE_WIDTH)
        self._menu.label("Seed", label)
        tip = "The same seed gives the same deal and dice. Leave it empty for a new one."
        self._menu.field(
            "seed", seed, self._form.seed, self._form.setter("seed"), _LONGEST_SEED, tip, "Random"
        )

    def _paint_credit(self, canvas: Canvas, below: float) -> None:
        """With the arena or the game's emblem, in the room that the options leave."""
        if isinstance(self._info, GameInfo):
            words = f"{self._info.credit}, with which Munera is not affiliated."
        else:
            words = self._info.hook
        credit = canvas.paragraph(
            [Run(words, Style(colour=palette.MUTED))], OPTIONS.width - 2 * MARGIN, centred=True
        )
        canvas.place(credit, (OPTIONS.centerx, OPTIONS.bottom - 50))
        top, bottom = below + 16, OPTIONS.bottom - 96
        room = FRect(OPTIONS.left, top, OPTIONS.width, bottom - top)
        if isinstance(self._info, GameInfo) and self._form.arena and self._page_number == 0:
            with contextlib.suppress(FileError):  # Begin says what is wrong with it
                plan, art = load_plan(self._info, self._form.arena), self._form.art()
                draw_plan(canvas, room, plan, self._lineup.TILE_ICONS, art)
        elif room.height > 224:
            mosaic = around(room.center, room.height - 24)
            emblem = self._form.game or self._info.id
            canvas.sprite(f"scenes/game_{emblem}", mosaic.center, mosaic.height)
            ornaments.frame(canvas, mosaic, studs=False)
