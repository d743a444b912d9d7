"""The tips with which the first weeks teach themselves, one at a time."""

import functools
from collections.abc import Hashable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect

from game.rules.data import cached_data, load_data
from game.storage.school import School
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.drawing.text import Style, runs
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.shell.app import App
from game.ui.widgets.captions import draw_ring
from game.ui.widgets.prompt_bar import PromptBar

_SLIP_WIDTH, _MARGIN, _GAP = 760, 30, 44
_BUTTON = (220, 52)


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    words: str
    controls: tuple[str, ...]
    week: int = 0
    beside: str = ""
    try_it: bool = False

    def among(self, controls: Sequence[Control]) -> list[Control]:
        """Those that it lights."""
        if self.beside and all(control.id != self.beside for control in controls):
            return []
        return [
            c for c in controls if (c.id[0] if isinstance(c.id, tuple) else c.id) in self.controls
        ]


@cached_data
def tips() -> Mapping[str, Tip]:
    return load_data(__package__, "tips.toml", dict[str, Tip])


def show_any_tip(app: App, screen: Menu, week: int) -> None:
    """The first that the school has still to see, of those that suit the top screen."""
    for key, tip in tips().items():
        if key in app.sitting.school.tips and week >= tip.week and tip.among(screen.controls()):
            app.push(TipScene(app, screen, key))
            return


class TipScene(Menu):
    RING = 8
    PAUSE_SECONDS = 0.3

    def __init__(self, app: App, screen: Menu, key: str) -> None:
        super().__init__(app)
        self.key, self._tip, self._screen = key, tips()[key], screen
        self._was_focused = app.focus.id

    def show(self, canvas: Canvas) -> None:
        """The screen under it is drawn afresh, as the window may have changed size."""
        self._screen.show(canvas)
        self._screen.update(0)
        self._screen.draw(under := canvas.blank())
        PromptBar(under, self.app.devices.label).paint(under)  # its keys do nothing here
        self._lit = self._tip.among(self._screen.controls())
        self._screen.hide()
        self.backdrop = lambda picture: picture.copy_from(under)
        super().show(canvas)

    def compose(self, canvas: Canvas) -> None:
        spot = self._lit[0].rect.unionall([control.rect for control in self._lit])
        canvas.dim()
        with canvas.clipped(spot.inflate(16, 16)):
            canvas.surface.set_clip(canvas.clip)
            self.backdrop(canvas)
            canvas.surface.set_clip(None)
        draw_ring(canvas, spot)
        style = Style(30, palette.INK)
        block = canvas.paragraph(
            runs(self._tip.words, (), style, palette.OXBLOOD), _SLIP_WIDTH - 2 * _MARGIN
        )
        slip = _beside(spot, canvas.size_of(block).y + _BUTTON[1] + 2.4 * _MARGIN)
        ornaments.panel(canvas, slip, "papyrus")
        canvas.place(block, (slip.left + _MARGIN, slip.top + _MARGIN - 6), "topleft")
        for control in self._lit * self._tip.try_it:
            if control.enabled:
                work = functools.partial(self._try, control.id)
                self.add(Control(control.id, control.rect, work, pointer_only=control.pointer_only))
        button = FRect((slip.left + _MARGIN, slip.bottom - _MARGIN - _BUTTON[1]), _BUTTON)
        self.small_button("no_tips", "No more tips", button, lambda: self._dismiss(tuple(tips())))
        button.right = slip.right - _MARGIN
        self.small_button("next", "Got it", button, self.back, lit=True)

    def default_focus(self) -> Hashable:
        if not self._tip.try_it:
            return "next"
        is_lit = any(control.id == self._was_focused for control in self._lit)
        return self._was_focused if is_lit else super().default_focus()

    def back(self) -> None:
        self._dismiss((self.key,))

    def _try(self, control_id: Hashable) -> None:
        self.back()
        self.app.focus.id = control_id
        control = self.app.focus.current(self._screen.controls())
        if control and control.activate:
            control.activate()

    def _dismiss(self, keys: Sequence[str]) -> None:
        def without_them(school: School) -> School:
            return replace(school, tips=tuple(key for key in school.tips if key not in keys))

        self.app.sitting.change_school(without_them)
        self.app.pop()


def _beside(spot: FRect, height: float) -> FRect:
    """A place on the stage that hides as little of `spot` as can be."""
    slip, stage = FRect(0, 0, _SLIP_WIDTH, height), STAGE.inflate(-40, -40)
    around_it = spot.inflate(2 * _GAP, 2 * _GAP)
    places = [
        slip.move_to(midtop=around_it.midbottom).clamp(stage),
        slip.move_to(midbottom=around_it.midtop).clamp(stage),
        slip.move_to(midright=around_it.midleft).clamp(stage),
        slip.move_to(midleft=around_it.midright).clamp(stage),
    ]
    return min(places, key=lambda place: place.clip(spot).width * place.clip(spot).height)
