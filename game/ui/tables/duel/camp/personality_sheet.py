"""The personality sheet, on which a gladiator is built or trained."""

import functools
from abc import abstractmethod
from collections.abc import Hashable

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.rules.duel import builds
from game.rules.duel.builds import LONGEST_NAME, LOOKS, Build, points_left, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.log_text import count
from game.rules.user_text import one_line
from game.ui import figures
from game.ui.drawing import ornaments, text
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, title
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.shell.app import App
from game.ui.tables.duel.camp import armoury, prospects, ranks
from game.ui.tables.duel.camp.prospects import Prospect
from game.ui.tables.duel.looks import look_of

BUTTON = around((STAGE.centerx, 1030), 220, 60)

_PERSON = FRect(18, 104, 434, 800)
_ROW = FRect(_PERSON.left + 20, _PERSON.top + 18, _PERSON.width - 40, 50)
_NICHE = FRect(_ROW.left, _ROW.bottom + 10, _ROW.width, 350)
_LEGEND = FRect(18, 916, 1884, 74)
_CHANCE = FRect(armoury.PANEL.left, 14, armoury.PANEL.width, 76)
_ADVICE = "Attack dice are the mean of Attack and the weapon's class, rounded up. Refunds are free."
_FIGURE_HEIGHT = 290
_POSES = {"idle": 0, "leap": 0.7, "whirl": 0.5, "lunge": 0.5}
_CAPTIONS = {
    "helmet": "{} helmet",
    "metal": "{} armour",
    "shield": "{} shield",
    "flourish": "Move: {}",
}


class SheetScene(Menu):
    """Nothing is spent until a subclass takes the draft: till then every rank can be refunded."""

    RING = 4

    def __init__(
        self, app: App, team: Team, build: Build, prospect: Prospect, confirmed: Build | None = None
    ) -> None:
        """The ranks and the name that are `confirmed` stay as they are."""
        super().__init__(app)
        self._team, self._prospect, self._confirmed = team, prospect, confirmed
        self._trying = ""
        """The part of his look that was just changed."""
        self.take_up(build)

    @abstractmethod
    def compose_buttons(self, canvas: Canvas) -> None:
        """Those beside Back and Undo."""

    def take_up(self, build: Build) -> None:
        self.build = self._accepted = build
        self._history: list[Build] = []

    def finished(self) -> Build:
        return replace(
            self.build, name=one_line(self.build.name), signature=one_line(self.build.signature)
        )

    def may_discard(self, what: str) -> bool:
        """Unsaved work is given up only at the second asking."""
        unsaved, self._accepted = self.build != self._accepted, self.build
        if unsaved:
            self.app.refuse(f"Nothing is saved yet. {what} again to give up your changes.")
        return not unsaved

    def compose(self, canvas: Canvas) -> None:
        self._compose_person(canvas)
        dare = self._prospect.dare
        ranks.paint(canvas, self.build, self._confirmed, dare)
        armoury.paint(canvas, self.build)
        ornaments.panel(canvas, _LEGEND, studs=False)
        for control in (
            *ranks.controls(self.build, dare, self._set_rank),
            *armoury.controls(dare, self._toggle),
        ):
            self.add(control)
        points = f"{count(points_left(self.build), 'point')} left of {self.build.points}"
        ornaments.banner(canvas, points, (STAGE.centerx, 54), 560, size=36)
        first = self._history[0] if self._history else self.build
        self.add(prospects.paint(canvas, _CHANCE, self._prospect, self.build, first))
        self.button("back", "Back", BUTTON.move(-520, 0), self.back)
        nothing = None if self._history else "There is nothing to undo."
        self.button(
            "undo", "Undo", BUTTON.move(-270, 0), self._undo, refusal=nothing, shortcut=Command.UNDO
        )
        self.compose_buttons(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        focused = self.app.focus.current(self.controls())
        about = focused.headline if focused and self.app.focus.hovered is not None else ""
        about = about or _ADVICE
        fault = why_refused(self.build)
        self._draw_legend(canvas, about, fault)

    def _draw_legend(self, canvas: Canvas, about: str, fault: str | None) -> None:
        room = _LEGEND.width - 40
        if not fault:
            block = canvas.paragraph(text.runs(about, (), Style()), room, centred=True)
            canvas.place(block, _LEGEND.center)
            return
        lines = (text.plain(about, ()), Style()), (fault, bold(colour="#f4907a"))
        for y, (words, style) in zip((-16, 16), lines, strict=True):
            at = (_LEGEND.centerx, _LEGEND.centery + y)
            canvas.text(text.shortened(words, 170), at, style, "centre", room)

    def default_focus(self) -> Hashable:
        return ("buy", "attack")

    def back(self) -> None:
        if self.may_discard("Go back"):
            self.app.pop()

    def change(self, build: Build) -> None:
        if build != self.build:
            self._history.append(self.build)
        self.build = build
        self.app.refresh()

    def _compose_person(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _PERSON)
        if self._confirmed:
            name = text.shortened(one_line(self.build.name))
            canvas.text(name, _ROW.center, title(36), "centre", _ROW.width)
        else:
            store = functools.partial(self._write, "name")
            self.field("name", _ROW, self.build.name, store, LONGEST_NAME)
        self._paint_figure(canvas)
        row = _ROW.move(0, _NICHE.bottom + 8 - _ROW.top)
        for field, values in LOOKS.items():
            choices = {each: _caption(field, each) for each in values}
            dress = functools.partial(self._dress, field)
            self.stepper(field, row, choices, getattr(self.build.look, field), dress)
            row = row.move(0, 53)
        ornaments.heading(canvas, "Signature move", (row.left, row.top + 16), row.width)
        store = functools.partial(self._write, "signature")
        self.field("signature", row.move(0, 36), self.build.signature, store, LONGEST_NAME)

    def _paint_figure(self, canvas: Canvas) -> None:
        feet = Vector2(_NICHE.centerx - 14, _NICHE.bottom - 22)
        with canvas.clipped(_NICHE):
            canvas.sprite("duel/arena", (_NICHE.centerx, _NICHE.top + 136), 460)
            clip = self.build.look.flourish if self._trying == "flourish" else "idle"
            held = self.build.weapons[-1] if self.build.weapons else None
            look = look_of(_showing(self._trying, self.build), self._team, held)
            figure = figures.standee(
                look, clip, _POSES[clip], canvas.px(_FIGURE_HEIGHT), edge=False
            )
            figure.draw(canvas, feet)
        ornaments.frame(canvas, _NICHE, studs=False)
        self._trying = ""

    def _write(self, field: str, words: str) -> None:
        """Undo leaves what was typed alone."""
        self.build = replace(self.build, **{field: words})

    def _undo(self) -> None:
        self.build = replace(
            self._history.pop(), name=self.build.name, signature=self.build.signature
        )
        self.app.refresh()

    def _dress(self, field: str, value: str) -> None:
        self._trying = field
        self.change(replace(self.build, look=replace(self.build.look, **{field: value})))

    def _set_rank(self, key: str, rank: int) -> None:
        """A load that is too heavy is shown, not refused: Strength may be the next purchase."""
        skill, changed = catalogue().skills[key], builds.with_rank(self.build, key, rank)
        if rank > skill.most:
            self.app.refuse(f"{skill.name} stops at {skill.most}.")
        elif rank < 0:
            self.app.refuse(f"There is no rank of {skill.name} to refund.")
        elif self._confirmed and skill.free <= rank < self._confirmed.rank(key):
            self.app.refuse(f"{skill.name} {self._confirmed.rank(key)} is trained, and stays.")
        elif rank < skill.free or points_left(changed) < min(0, points_left(self.build)):
            self.app.refuse(builds.why_not_rank(self.build, key, rank) or "")
        else:
            self.app.audio.play("click")
            self.change(changed)

    def _toggle(self, key: str) -> None:
        taking, most = key not in self.build.weapons, catalogue().numbers.most_weapons
        if taking and len(self.build.weapons) >= most:
            self.app.refuse(
                f"A gladiator carries at most {most} kinds of weapon: put one down first."
            )
        else:
            self.app.audio.play("equip")
            self.change(builds.with_weapon(self.build, key, taking))


def _showing(field: str, build: Build) -> Build:
    """He is lent what it takes to show that part of his look."""
    if field == "face":
        return replace(build, look=replace(build.look, helmet="none"))
    lent = {"metal": "armour", "shield": "shield"}.get(field)
    return builds.with_rank(build, lent, max(1, build.rank(lent))) if lent else build


def _caption(field: str, value: str) -> str:
    if field == "face":
        return f"Face {LOOKS[field].index(value) + 1} of {len(LOOKS[field])}"
    return _CAPTIONS[field].format("no" if value == "none" else value).capitalize()
