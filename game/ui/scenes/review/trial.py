"""The table during a trial."""

import functools
from collections.abc import Hashable

from game.match.review.progress import with_solved
from game.rules.dice import percent
from game.rules.errors import MuneraError
from game.rules.log_text import who
from game.storage.school import Blunder
from game.ui.drawing.canvas import Canvas
from game.ui.input.intents import VERBS
from game.ui.playback.examiner import Examiner, Verdict
from game.ui.playback.trial import Attempt, attempt_at
from game.ui.scenes.match.play import PlayScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets.captions import draw_teaching
from game.ui.widgets.prompt_bar import Verb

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


class TrialScene(PlayScene):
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

    def default_focus(self) -> Hashable:
        return self._verbs()[0].id if self.director.reading else super().default_focus()

    @property
    def _has_slip(self) -> bool:
        return self.director.reading or super()._has_slip

    def _verbs(self) -> list[Verb]:
        verdict = self.director.verdict
        if not (self.director.reading and verdict):
            return super()._verbs()
        if verdict.right:
            return [Verb("leave", "Other trials", self.app.pop, command=VERBS[0])]
        return [
            Verb("retry", "Try again", lambda: self._again(shown=False), command=VERBS[0]),
            Verb("show", "Show me", lambda: self._again(shown=True), command=VERBS[1]),
            Verb("leave", "Other trials", self.app.pop, command=VERBS[2]),
        ]

    def _draw_headline(self, canvas: Canvas) -> None:
        if self.director.reading and (verdict := self.director.verdict):
            draw_teaching(
                canvas, self._words_for(verdict), self.contestants, self.table.INSTRUCTION
            )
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

    def _words_for(self, verdict: Verdict) -> str:
        sentence = (_SHOWN if self.director.shown else _RIGHT) if verdict.right else _WRONG
        return sentence.format(
            chance=percent(verdict.chance),
            other=percent(verdict.other),
            played=verdict.played,
            idea=self.director.attempt.idea,
        )

    def _again(self, *, shown: bool) -> None:
        self.app.replace(TrialScene(self.app, self._key, attempt_at(self._key), shown=shown))

    def _pause(self) -> None:
        self.app.pop()
