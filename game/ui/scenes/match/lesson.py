"""The table during a lesson."""

import functools
from collections.abc import Hashable
from dataclasses import replace

from game.match.hot_seat import HotSeat
from game.match.match import Match
from game.rules.info import GameInfo
from game.storage.record import Livery
from game.storage.school import with_lesson_offered
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import dimmed
from game.ui.input.controls import Control
from game.ui.input.navigation import BAR_GROUPS
from game.ui.playback.lesson import lesson
from game.ui.playback.tutor import NOT_YET, Tutor
from game.ui.scenes.match.teaching import TeachingScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import draw_teaching

_HEADING = "*Chapter {number} of {of}: {title}*\n{words}"
_QUESTION = "*Your choice.* {question}"
_GOOD, _POOR = "*Well chosen.* {why}", "*There was better.* {why}"
_SLIP_HEIGHT = 70


class LessonScene(TeachingScene):
    director: Tutor

    def __init__(
        self,
        app: App,
        info: GameInfo,
        number: int = 0,
        *,
        again: bool = False,
        detour: bool = False,
    ) -> None:
        """Chapter `number`, from its beginning or `again` from its question.

        A `detour` leads back to the screen that it came from, and not on to a match.
        """
        school, chapter = app.sitting.school, lesson(info.id).chapters[number]
        if info.id not in school.lessons:
            app.sitting.change_school(functools.partial(with_lesson_offered, info.id))
        colours = Livery(school.colours, school.champion.face if school.champion else "")
        match = Match(chapter.plan(info.id, colours))
        if again:
            chapter.play_steps(match)
        hot_seat, kind = HotSeat(match, match.beats * again), screens_of(info.id).table
        super().__init__(app, Tutor(app, hot_seat, kind, chapter, len(chapter.steps) * again))
        self.number, self._lesson, self._detour = number, lesson(info.id), detour

    def controls(self) -> list[Control]:
        """A verb may be another way to the lit move, so it is left to the tutor to refuse."""
        if self.director.is_asking or self.director.answer or self.director.reading:
            return super().controls()
        free, refuse = (self.lit(), "log"), functools.partial(self.app.refuse, NOT_YET)
        # They are not disabled, or their tips would give way to the refusal.
        return [
            control
            if control.id in free or control.group in BAR_GROUPS or not control.enabled
            else replace(control, activate=refuse, drop=None, holdable=False)
            for control in super().controls()
        ]

    def lit(self) -> Hashable:
        if ways := self._ways_on():
            return ways[0].id
        return dice_tray.KEY if self.director.tray.waiting else super().lit()

    def _point_to_lit(self, canvas: Canvas) -> None:
        if not self.director.reading:  # the arrow would lie on the words
            super()._point_to_lit(canvas)

    def _ways_on(self) -> list[Choice]:
        tutor = self.director
        if not tutor.reading:
            return []
        if not tutor.answer:
            return [Choice("next", "Next", tutor.read_on)]
        onward = Choice("next", "Finish" if self._is_last else "Next chapter", self._go_on)
        again = functools.partial(self._turn_to, self.number, again=True)
        if tutor.answer.good:
            return [onward, Choice("retry", "Try another choice", again)]
        return [Choice("retry", "Try again", again), onward]

    def _slip_words(self) -> str:
        tutor, words = self.director, self.director.words
        if tutor.tray.waiting:
            words = self._instruction()
        elif tutor.answer and tutor.reading:
            words = (_GOOD if tutor.answer.good else _POOR).format(why=words)
        elif tutor.is_asking:
            words = _QUESTION.format(question=words)
        if tutor.done == 0:
            chapters, title = len(self._lesson.chapters), tutor.chapter.title
            words = _HEADING.format(number=self.number + 1, of=chapters, title=title, words=words)
        return words.strip()

    def _draw_headline(self, canvas: Canvas) -> None:
        tutor = self.director
        if words := self._slip_words():
            through = self.number + tutor.done / (len(tutor.chapter.steps) + 1)
            share = through / len(self._lesson.chapters)
            draw_teaching(canvas, words, self.contestants, self.table.INSTRUCTION, share)
        if tutor.is_asking:
            self._draw_aside(canvas, lower_by=_SLIP_HEIGHT)

    @property
    def _has_slip(self) -> bool:
        return bool(self.director.words)

    @property
    def _is_last(self) -> bool:
        return self.number + 1 == len(self._lesson.chapters)

    def _turn_to(self, number: int, *, again: bool = False) -> None:
        info = self.match.info
        self.app.replace(LessonScene(self.app, info, number, again=again, detour=self._detour))

    def _pause(self) -> None:
        choices = [
            Choice("back", "Go on", self.app.pop),
            Choice("leave", "Skip the lesson", self._leave),
        ]
        words = "You can take it again from the choice of games."
        self.app.push(DialogScene(self.app, dimmed(self.draw_table), "The lesson", words, choices))

    def _go_on(self) -> None:
        if not self._is_last:
            self._turn_to(self.number + 1)
            return
        self.app.audio.play("victory")
        words = text.plain(self._lesson.closing, self.contestants)
        choices = [
            Choice("play", "Play a match", self._leave),
            Choice("games", "Other games", lambda: self.app.pop(2)),
        ]
        if self._detour:
            choices = [Choice("onward", "Onward", self._leave)]
        table = dimmed(self.draw_table)
        self.app.push(DialogScene(self.app, table, "Well fought", words, choices, self._leave))

    def _leave(self) -> None:
        self.app.pop(2)
        if not self._detour:
            self.app.go.set_up(self.match.info)
