"""The table during a trial."""

import functools

from game.match.review.progress import with_solved
from game.rules.dice import percent
from game.rules.errors import MuneraError
from game.rules.log_text import who
from game.storage.school import Blunder
from game.ui.drawing.canvas import Canvas
from game.ui.forms.dialog import Choice
from game.ui.playback.examiner import Examiner
from game.ui.playback.trial import Attempt, attempt_at, next_unsolved
from game.ui.scenes.match.teaching import TeachingScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets.captions import draw_teaching

_ONE = "*{title}.* You are {who}: {instruction}"
_SEVERAL = "*{title}, {number} of {of}.* You are {who}: {instruction}"
_RIGHT = "*Solved:* {chance} to win, against {other} for the next best. {idea}"
_SHOWN = "*That is the answer:* {chance} to win, against {other} for the next best. {idea}"
_WRONG = "*There is better.* “{played}” leaves you {chance} to win, and the best choice {other}."


def open_trial(app: App, key: str | Blunder) -> None:
    try:
        attempt = attempt_at(key)
    except MuneraError as error:
        app.refuse(f"This trial cannot be set up: {error}.")
    else:
        app.push(TrialScene(app, key, attempt))


class TrialScene(TeachingScene):
    director: Examiner

    def __init__(
        self, app: App, key: str | Blunder, attempt: Attempt, *, shown: bool = False
    ) -> None:
        kind = screens_of(attempt.match.info.id).table
        super().__init__(app, Examiner(app, attempt, kind, shown=shown))
        self._key, self._counted = key, shown

    def end_frame(self) -> None:
        verdict = self.director.verdict
        if verdict and verdict.right and not self._counted:
            self._counted = True
            self.app.sitting.change_school(functools.partial(with_solved, self._key))

    @property
    def _has_slip(self) -> bool:
        return self.director.reading or super()._has_slip

    def _ways_on(self) -> list[Choice]:
        verdict = self.director.verdict
        if not (self.director.reading and verdict):
            return []
        leave = Choice("leave", "All trials", self.app.pop)
        if not verdict.right:
            return [
                Choice("retry", "Try again", lambda: self._again(shown=False)),
                Choice("show", "Show me", lambda: self._again(shown=True)),
                leave,
            ]
        if following := next_unsolved(self._key, self.app.sitting.school.trials):
            return [Choice("next", "Next trial", lambda: self._turn_to(following)), leave]
        return [leave]

    def _draw_headline(self, canvas: Canvas) -> None:
        if words := self._slip_words():
            draw_teaching(canvas, words, self.contestants, self.table.INSTRUCTION)
        else:
            super()._draw_headline(canvas)

    def _instruction(self) -> str:
        examiner = self.director
        if not (examiner.prompt and self.table.prompt):
            return super()._instruction()
        of = len(examiner.attempt.choices)
        return (_SEVERAL if of > 1 else _ONE).format(
            title=examiner.attempt.title,
            number=examiner.answered + 1,
            of=of,
            who=who(examiner.prompt.seat),
            instruction=self.table.prompt.instruction(),
        )

    def _slip_words(self) -> str:
        if not (self.director.reading and (verdict := self.director.verdict)):
            return ""
        sentence = (_SHOWN if self.director.shown else _RIGHT) if verdict.right else _WRONG
        return sentence.format(
            chance=percent(verdict.chance),
            other=percent(verdict.other),
            played=verdict.played,
            idea=self.director.attempt.idea,
        )

    def _again(self, *, shown: bool) -> None:
        self.app.replace(TrialScene(self.app, self._key, attempt_at(self._key), shown=shown))

    def _turn_to(self, key: str) -> None:
        self.app.pop()
        open_trial(self.app, key)

    def _pause(self) -> None:
        self.app.pop()
