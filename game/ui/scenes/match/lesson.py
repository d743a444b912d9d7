"""The table during a lesson."""

import functools
from collections.abc import Hashable
from dataclasses import replace

from msgspec import structs

from game.match.hot_seat import HandOver, HotSeat
from game.match.match import Match
from game.rules.contract import Outcome
from game.rules.info import GameInfo
from game.storage.record import Livery
from game.storage.school import School
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import dimmed
from game.ui.input.controls import Control
from game.ui.input.intents import VERBS
from game.ui.playback.lesson import lesson
from game.ui.playback.tutor import NOT_YET, Tutor
from game.ui.scenes.match.play import PlayScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import draw_teaching
from game.ui.widgets.prompt_bar import Verb


class LessonScene(PlayScene):
    director: Tutor

    def __init__(self, app: App, info: GameInfo) -> None:
        school, taught = app.sitting.school, lesson(info.id)
        if info.id not in school.lessons:
            app.sitting.change_school(functools.partial(_with_lesson_offered, info.id))
        colours = Livery(school.colours, school.champion.face if school.champion else "")
        hot_seat, kind = HotSeat(Match(taught.plan(info.id, colours))), screens_of(info.id).table
        super().__init__(app, Tutor(app, hot_seat, kind, self._interrupt, taught))

    def controls(self) -> list[Control]:
        lit, refuse = self.lit(), functools.partial(self.app.refuse, NOT_YET)
        # They are not disabled, or their tips would give way to the refusal.
        return [
            control
            if control.id in (lit, "skip", "log") or control.group == "shell" or not control.enabled
            else replace(control, activate=refuse, drop=None, holdable=False)
            for control in super().controls()
        ]

    def lit(self) -> Hashable:
        if self.director.reading:
            return "next"
        return dice_tray.KEY if self.director.tray.waiting else super().lit()

    def _verbs(self) -> list[Verb]:
        if self.director.reading:
            return [Verb("next", "Next", self.director.read_on, command=VERBS[0])]
        return super()._verbs()

    def _draw_headline(self, canvas: Canvas) -> None:
        tutor = self.director
        throwing = tutor.tray.waiting and self._instruction()
        if throwing and not tutor.words:
            throwing = f"Welcome to {self.match.info.name}. Just follow the arrow.\n{throwing}"
        if words := throwing or tutor.words:
            share = tutor.done / len(tutor.lesson.steps)
            draw_teaching(canvas, words, self.contestants, self.table.INSTRUCTION, share)

    def _pause(self) -> None:
        choices = [
            Choice("back", "Go on", self.app.pop),
            Choice("leave", "Skip the lesson", self._set_up),
        ]
        words = "You can take it again from the choice of games."
        self.app.push(DialogScene(self.app, dimmed(self.draw_table), "The lesson", words, choices))

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        self.app.audio.play("victory")
        words = text.plain(self.director.lesson.closing, self.contestants)
        choices = [
            Choice("play", "Play a match", self._set_up),
            Choice("games", "Other games", lambda: self.app.pop(2)),
        ]
        table = dimmed(self.draw_table)
        self.app.push(DialogScene(self.app, table, "Well fought", words, choices, self._set_up))

    def _set_up(self) -> None:
        self.app.pop(2)
        self.app.go.set_up(self.match.info)


def _with_lesson_offered(game: str, school: School) -> School:
    return structs.replace(school, lessons=tuple(sorted({*school.lessons, game})))
