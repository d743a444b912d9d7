"""The screen on which a gladiator is built, on the point budget."""

import functools
from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.rules.log_text import count
from game.rules.sands.builds import LONGEST_NAME, Build, why_refused
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.user_text import one_line
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.menu import Menu
from game.ui.kit.roster import tell_of_missing
from game.ui.shell.app import App
from game.ui.tables.sands.camp import build_panels, roster

_CLASS = FRect(36, 136, 470, 790)
_SCORES = FRect(530, 136, 540, 790)
_TRAITS = FRect(1094, 136, 790, 790)
_MARGIN = 26
_RECRUIT = "Tiro"


class BuilderScene(Menu):
    def __init__(
        self, app: App, team: Team, model: Build, send_in: Callable[[Build], None]
    ) -> None:
        """A `model` from the roster is edited; any other is the pattern for a new entry."""
        super().__init__(app)
        self._team, self._send_in = team, send_in
        self._stored: Build | None = None
        """The entry of the roster that saving replaces."""
        if model in roster.ROSTER.kept(app):
            self._take_up(model)
        else:
            self.build = self._accepted = model

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Build a gladiator", (STAGE.centerx, 68), 600, size=38)
        self._compose_class(canvas)
        self._compose_scores(canvas)
        self._compose_traits(canvas)
        side = around((STAGE.centerx, 985), 270, 64)
        self.button("back", "Back", side.move(-640, 0), self.back)
        self.button("roster", "Roster", side.move(-340, 0), self._open_roster)
        fault = why_refused(replace(self.build, name=_RECRUIT))  # he may be typing the name
        save = functools.partial(self._save, self._stored)
        self.button("save", "Save", side.inflate(50, 12), save, primary=not fault, refusal=fault)
        if self._stored:
            beside = side.move(360, 0).inflate(40, 0)
            self.button(
                "save_as_new", "Save as new", beside, lambda: self._save(None), refusal=fault
            )

    def default_focus(self) -> Hashable:
        return "class"

    def back(self) -> None:
        if self._may_discard("Go back"):
            self.app.pop()

    def _compose_class(self, canvas: Canvas) -> None:
        classes, inner = catalogue().classes, _CLASS.inflate(-2 * _MARGIN, -2 * _MARGIN)
        ornaments.panel(canvas, _CLASS, "papyrus")
        names = {key: each.name for key, each in classes.items()}
        choose = functools.partial(self._change, "armatura")
        self.stepper("class", (*inner.topleft, inner.width, 54), names, self.build.armatura, choose)
        room = FRect(inner.left, inner.top + 58, inner.width, inner.height - 58)
        build_panels.draw_class(canvas, room, self.build, self._team)

    def _compose_scores(self, canvas: Canvas) -> None:
        budget, inner = catalogue().budget, _SCORES.inflate(-2 * _MARGIN, -2 * _MARGIN)
        ornaments.panel(canvas, _SCORES)
        canvas.text("Name", (inner.left, inner.top + 27), title(28, palette.GOLD))
        name = (inner.left + 104, inner.top, inner.width - 104, 54)
        self.field("name", name, self.build.name, self._rename, LONGEST_NAME)
        for number, (key, score) in enumerate(self.build.attributes.items()):
            rate, top = budget.attributes[key], inner.top + 82 + number * 108
            canvas.text(key.title(), (inner.left, top + 27), title(28), widest=150)
            price = f"{rate.price} each"
            canvas.text(price, (inner.left + 256, top + 27), Style(colour=palette.GOLD), "right")
            scores = {each: str(each) for each in range(rate.least, rate.most + 1)}
            choose = functools.partial(self._change, key)
            self.stepper(key, (inner.right - 210, top, 210, 54), scores, score, choose)
            muted = Style(colour=palette.MUTED)
            canvas.text(rate.text, (inner.left, top + 76), muted, widest=inner.width)

        room = FRect(inner.left, inner.bottom - 114, inner.width, 118)
        build_panels.draw_budget(canvas, room, self.build)

    def _compose_traits(self, canvas: Canvas) -> None:
        known, inner = catalogue(), _TRAITS.inflate(-2 * _MARGIN, -2 * _MARGIN)
        ornaments.panel(canvas, _TRAITS)
        heading = f"Traits: {len(self.build.traits)} of {known.budget.most_traits}"
        ornaments.heading(canvas, heading, (inner.left, inner.top + 10), inner.width)
        pitch = (inner.height - 20) / len(known.traits)
        for number, (key, trait) in enumerate(known.traits.items()):
            y, taken = inner.top + 34 + (number + 0.5) * pitch, key in self.build.traits
            box = around((inner.left + 16, y), 32)
            canvas.box(box, palette.OXBLOOD if taken else None, palette.BRONZE, radius=4)
            if taken:
                canvas.icon("check", box.center, 26, palette.IVORY)
            toggle = functools.partial(self._toggle, key)
            place = (inner.left + 42, y - 25, 204, 50)
            self.small_button(("trait", key), trait.name, place, toggle)
            price = str(trait.price).replace("-", "−")
            canvas.text(price, (inner.left + 286, y), bold(colour=palette.GOLD), "right")
            style = Style(colour=palette.IVORY if taken else palette.MUTED)
            block = canvas.paragraph([Run(trait.text, style)], inner.width - 296)
            canvas.place(block, (inner.left + 300, y), "midleft")

    def _change(self, field: str, value: Any) -> None:
        self.build = replace(self.build, **{field: value})
        self.app.refresh()

    def _rename(self, name: str) -> None:
        self.build = replace(self.build, name=name)

    def _toggle(self, key: str) -> None:
        traits, most = self.build.traits, catalogue().budget.most_traits
        if key in traits:
            self._change("traits", tuple(other for other in traits if other != key))
        elif len(traits) < most:
            self._change("traits", (*traits, key))
        else:
            self.app.refuse(f"A gladiator has at most {count(most, 'trait')}: give one up first.")

    def _take_up(self, stored: Build | None) -> None:
        """Work on a gladiator of the roster, or on a raw recruit."""
        self._stored = stored
        if stored and (missing := _missing(stored)):
            self._stored = None
            tell_of_missing(self.app, stored.name, missing)
        self.build = self._accepted = _editable(stored) if stored else _recruit()

    def _may_discard(self, what: str) -> bool:
        """Unsaved work is given up only at the second asking."""
        unsaved, self._accepted = self.build != self._accepted, self.build
        if unsaved:
            self.app.refuse(f"He is not saved. {what} again to give up your changes.")
        return not unsaved

    def _open_roster(self) -> None:
        if self._may_discard("Open the roster"):
            self.app.push(roster.RosterScene(self.app, self._team, self._take_up))

    def _save(self, instead_of: Build | None) -> None:
        build = replace(self.build, name=one_line(self.build.name))
        if fault := why_refused(build):
            self.app.refuse(fault)
            return
        # He can fight even if the roster cannot be written.
        self._send_in(build)
        if roster.ROSTER.put(self.app, build, instead_of):
            self.app.pop()


def _recruit() -> Build:
    known = catalogue()
    least: dict[str, Any] = {key: known.budget.attributes[key].least for key in ATTRIBUTES}
    return Build(_RECRUIT, next(iter(known.classes)), **least)


def _missing(build: Build) -> list[str]:
    known = catalogue()
    traits = [key for key in build.traits if key not in known.traits]
    return traits if build.armatura in known.classes else [build.armatura, *traits]


def _editable(build: Build) -> Build:
    """The nearest that the form can show to an entry that was written by hand."""
    known, rates = catalogue(), catalogue().budget.attributes
    scores = {k: min(max(n, rates[k].least), rates[k].most) for k, n in build.attributes.items()}
    return replace(
        build,
        name=one_line(build.name)[:LONGEST_NAME],
        armatura=build.armatura if build.armatura in known.classes else _recruit().armatura,
        traits=tuple(key for key in dict.fromkeys(build.traits) if key in known.traits),
        **scores,
    )
