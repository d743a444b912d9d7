"""The user's school: its name and colours, and the gladiators who fight for it in every game."""

import functools
from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.match.seats import LONGEST_NAME, Seat
from game.rules.registry import GAMES
from game.rules.user_text import one_line
from game.storage.record import Livery
from game.storage.school import Persona, School, with_gladiators
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, shortened
from game.ui.figures import Look
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.kit import teams
from game.ui.scenes.menus import barracks, hall_road
from game.ui.scenes.menus.hall import HallScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets import prose

_SHEET = FRect(90, 190, 700, 710)
_BARRACKS = FRect(826, 190, 1004, 710)
_COLUMNS, _MOST = 4, 12
_RECRUITS = ("Celadus", "Crescens", "Hermes", "Pardus", "Attilius", "Verus", "Tetraites", "Mevia")
_NOBODY_CHOSEN = (
    "Recruit a gladiator, or choose one who has fought for you."
    " That name and face are then yours in every game."
)
_SWORD, _SHIELD = ("gladius", "steel"), ("parma", "bronze")


class SchoolScene(Menu):
    """What is changed here is stored on leaving each view of it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        built = [persona for game in GAMES for persona in screens_of(game).lineup(app).personas()]
        self._guests = list(dict.fromkeys(built))
        self._read()

    def compose(self, canvas: Canvas) -> None:
        team = self._team = teams.teams_of([Seat("", livery=Livery(self._colours))])[0]
        ornaments.banner(canvas, "Your school", (STAGE.centerx, 110), 520, team.colour, 38)
        ornaments.panel(canvas, _SHEET)
        row = FRect(_SHEET.left + 36, _SHEET.top + 32, _SHEET.width - 72, 54)
        self._named_field(
            "school_name", "School", row, self._name, functools.partial(setattr, self, "_name")
        )
        colours = {house.name: house.name.capitalize() for house in palette.HOUSES}
        self.row("colours", "Colours", row.move(0, 66), colours, team.name, self._dye, width=440)
        if self._gladiators:
            self._compose_champion(canvas, row.move(0, 150))
        else:
            block = canvas.paragraph([Run(_NOBODY_CHOSEN, Style(30))], row.width, centred=True)
            canvas.place(block, (_SHEET.centerx, _SHEET.bottom - 130))
            canvas.sprite(f"tokens/team_{team.name}", (_SHEET.centerx, _SHEET.top + 350), 250)
        self._compose_barracks(canvas)
        won = sorted({road.rank for road in self.app.sitting.school.roads if road.won})
        for number, rank in enumerate(won):
            hall_road.paint_wreath(canvas, around((1370 + 104 * number, 110), 100), rank, won=True)
        side = around((STAGE.centerx, 970), 300, 64)
        self.button("back", "Back", side.move(-400, 0), self.back)
        full = f"A school has room for {_MOST}." if len(self._gladiators) >= _MOST else None
        self.button("recruit", "Recruit", side, self._recruit, primary=True, refusal=full)
        self.button("hall", "Hall of fame", side.move(400, 0), self._open_hall)

    def default_focus(self) -> Hashable:
        return ("gladiator", self._chosen) if self._gladiators else "recruit"

    def hide(self) -> None:
        super().hide()
        before, now = self._stored, self._fields_now()
        if changes := {key: value for key, value in now.items() if value != before[key]}:
            changes.pop("gladiators", None)

            def change(school: School) -> School:
                school = with_gladiators(school, before["gladiators"], now["gladiators"])
                return replace(school, **changes)

            self.app.sitting.change_school(change)
            self._read()

    def _read(self) -> None:
        """The stored school may have recruits of another running copy's."""
        school = self.app.sitting.school
        self._name, self._colours = school.name, school.colours
        self._gladiators = list(school.gladiators)
        self._chosen = school.chosen % max(1, len(self._gladiators))
        self._stored = self._fields_now()

    def _fields_now(self) -> dict[str, Any]:
        return {
            "name": one_line(self._name),
            "colours": self._colours,
            "gladiators": tuple(replace(g, name=one_line(g.name)) for g in self._gladiators),
            "chosen": self._chosen,
        }

    def _named_field(
        self, field_id: str, label: str, row: FRect, words: str, store: Callable[[str], None]
    ) -> None:
        self.label(label, (row.topleft, (row.width - 440, row.height)))
        self.field(
            field_id,
            (row.right - 440, row.top, 440, row.height),
            words,
            store,
            LONGEST_NAME,
            if_empty="No name yet",
        )

    def _compose_champion(self, canvas: Canvas, row: FRect) -> None:
        champion = self._gladiators[self._chosen]
        self._named_field(
            "gladiator_name", "Gladiator", row, champion.name, lambda name: self._alter(name=name)
        )
        faces = {face: f"{n} of {len(palette.FACES)}" for n, face in enumerate(palette.FACES, 1)}
        self.row(
            "look",
            "Look",
            row.move(0, 66),
            faces,
            barracks.face_of(champion),
            self._reface,
            width=440,
        )
        look = Look(self._team, face=barracks.face_of(champion), weapon=_SWORD, shield=_SHIELD)
        picture = figures.standee(look, "idle", 0, canvas.px(350))
        picture.draw(canvas, (_SHEET.left + 170, _SHEET.bottom - 36))
        room = FRect(_SHEET.left + 340, row.bottom + 84, row.right - _SHEET.left - 340, 290)
        record = barracks.record_of(self.app.sitting.school, champion.name)
        prose.write(canvas, record, Style(26, palette.PAPYRUS), room)
        self.small_button(
            "dismiss", "Dismiss", (row.right - 200, _SHEET.bottom - 90, 200, 54), self._dismiss
        )

    def _compose_barracks(self, canvas: Canvas) -> None:
        ornaments.panel(canvas, _BARRACKS, "papyrus")
        heading = (_BARRACKS.left + 36, _BARRACKS.top + 44)
        ornaments.heading(
            canvas, "Whom do you send in?", heading, _BARRACKS.width - 72, palette.OXBLOOD
        )
        school = self.app.sitting.school
        everyone = barracks.residents(school, self._gladiators, self._guests)
        for number in range(_MOST):
            line, column = divmod(number, _COLUMNS)
            niche = around(
                (_BARRACKS.left + 148 + 236 * column, _BARRACKS.top + 174 + 192 * line), 220, 184
            )
            who = everyone[number] if number < len(everyone) else None
            chosen = bool(self._gladiators) and number == self._chosen
            barracks.paint_niche(canvas, niche, who, self._team, chosen=chosen)
            if who:
                send_in = functools.partial(self._send_in, number, who.persona)
                self.add(
                    Control(("gladiator", number), niche, self._open_hall if who.gone else send_in)
                )
        foot, style = (_BARRACKS.centerx, _BARRACKS.bottom - 36), bold(26, palette.OXBLOOD)
        canvas.text(barracks.honours_of(school), foot, style, "centre", _BARRACKS.width - 72)

    def _open_hall(self) -> None:
        self.app.push(HallScene(self.app))

    def _alter(self, **changes: str) -> None:
        self._gladiators[self._chosen] = replace(self._gladiators[self._chosen], **changes)

    def _reface(self, face: str) -> None:
        self._alter(face=face)
        self.app.refresh()

    def _dye(self, colours: str) -> None:
        self._colours = colours
        self.app.refresh()

    def _send_in(self, number: int, persona: Persona) -> None:
        if number >= len(self._gladiators):
            number = len(self._gladiators)
            self._gladiators.append(persona)
        self._chosen = number
        self.app.refresh()

    def _recruit(self) -> None:
        number = len(self._gladiators)
        name, face = _RECRUITS[number % len(_RECRUITS)], palette.FACES[number % len(palette.FACES)]
        self._send_in(number, Persona(name, face))

    def _dismiss(self) -> None:
        def dismiss() -> None:
            del self._gladiators[self._chosen]
            self._chosen = 0
            self.app.pop()

        words = f"{shortened(self._gladiators[self._chosen].name)} leaves. The record stays."
        choices = [Choice("keep", "Keep", self.app.pop), Choice("dismiss", "Dismiss", dismiss)]
        self.app.push(DialogScene(self.app, self.backdrop, "Dismiss?", words, choices))
