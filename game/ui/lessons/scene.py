"""The table during a lesson."""

import functools
from collections.abc import Hashable
from dataclasses import replace

from msgspec import structs

from game.match.audience import Audience, HandOver
from game.match.match import Match
from game.rules.contract import Outcome
from game.rules.info import GameInfo
from game.storage.record import Livery
from game.storage.school import School
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.intents import VERBS
from game.ui.lessons.lesson import lesson
from game.ui.lessons.tutor import NOT_YET, Tutor
from game.ui.scenes.dialog import DialogScene
from game.ui.scenes.menu import dimmed
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.table import TableScene
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import draw_teaching
from game.ui.widgets.prompt_bar import Verb

_NEXT = "Next"


def start_lesson(app: App, info: GameInfo) -> None:
    note_offered(app, info)
    champion = app.school.champion
    colours = Livery(app.school.colours, champion.face if champion else "")
    app.push(LessonScene(app, Audience(Match(lesson(info.id).plan(info.id, colours)))))


def note_offered(app: App, info: GameInfo) -> None:
    def noted(school: School) -> School:
        return structs.replace(school, lessons=tuple(sorted({*school.lessons, info.id})))

    if info.id not in app.school.lessons:
        app.change_school(noted)


class LessonScene(TableScene):
    director: Tutor

    def _direct(self, app: App, audience: Audience) -> Tutor:
        return Tutor(app, audience, self._interrupt, lesson(audience.match.info.id))

    def controls(self) -> list[Control]:
        lit, refuse = self.lit(), functools.partial(self.app.refuse, NOT_YET)
        # They are not disabled, or their tips would give way to the refusal.
        return [
            control
            if control.key in (lit, "Skip", "chronicle")
            or control.group == "shell"
            or not control.enabled
            else replace(control, activate=refuse, drop=None, holdable=False)
            for control in super().controls()
        ]

    def lit(self) -> Hashable:
        if self.director.reading:
            return _NEXT
        return dice_tray.KEY if self.director.tray.waiting else super().lit()

    def _verbs(self) -> list[Verb]:
        if self.director.reading:
            return [Verb(_NEXT, self.director.read_on, command=VERBS[0])]
        return super()._verbs()

    def _draw_headline(self, canvas: Canvas) -> None:
        tutor = self.director
        throwing = tutor.tray.waiting and self._instruction()
        if throwing and not tutor.words:
            throwing = f"Welcome to {self.match.info.name}. Just follow the arrow.\n{throwing}"
        if words := throwing or tutor.words:
            share = tutor.done / len(tutor.lesson.steps)
            draw_teaching(canvas, words, self.names, self.table.INSTRUCTION, share)

    def _pause(self) -> None:
        choices = {"Go on": self.app.pop, "Skip the lesson": self._set_up}
        words = "You can take it again from the choice of games."
        self.app.push(DialogScene(self.app, dimmed(self.draw_table), "The lesson", words, choices))

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        self.app.audio.play("victory")
        words = text.plain(self.director.lesson.closing, self.names)
        choices = {"Play a match": self._set_up, "Other games": lambda: self.app.pop(2)}
        table = dimmed(self.draw_table)
        self.app.push(DialogScene(self.app, table, "Well fought", words, choices, self._set_up))

    def _set_up(self) -> None:
        self.app.pop(2)
        self.app.push(SetupScene(self.app, self.match.info))
