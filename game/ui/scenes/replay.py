"""A match watched again at its table."""

from collections.abc import Hashable
from dataclasses import replace

from game.match.match import Match
from game.rules.contract import OPEN, PUBLIC
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Navigate
from game.ui.projector import Projector
from game.ui.scenes.arena import ArenaScene
from game.ui.scenes.result import ResultScene
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.timeline import Timeline

_TIMELINE = "timeline"
_NUDGES = 25
"""How many presses of left or right cross the whole timeline."""
_STEPS = ("Step back", "Step")


class ReplayScene(ArenaScene):
    def __init__(self, app: App, match: Match) -> None:
        self.projector = Projector(app, match)
        super().__init__(app, self.projector)
        self._timeline = Timeline(self.table.INSTRUCTION)
        self._viewers = {OPEN: "everything", **dict(enumerate(self.names)), PUBLIC: "the crowd"}

    def update(self, seconds: float) -> bool:
        scrubbing = self.app.focus.dragged == _TIMELINE
        if scrubbing:
            self._jump_to_pointer()
        return super().update(seconds) or scrubbing

    def controls(self) -> list[Control]:
        return [replace(c, repeatable=True) if c.key in _STEPS else c for c in super().controls()]

    def likeliest(self) -> Hashable:
        return _TIMELINE

    def handle(self, intent: Intent) -> Handled:
        focus = self.app.focus
        if isinstance(intent, Navigate) and focus.key == _TIMELINE and not intent.direction.y:
            nudge = max(1, self.match.beats // _NUDGES) * (1 if intent.direction.x > 0 else -1)
            shown = self.projector.screen.shown
            # Past either end, the focus moves on as it does anywhere else.
            if shown != (self.match.beats if nudge > 0 else 0):
                focus.by_pointer = False
                self.projector.scrub_to(shown + nudge)
                return Handled.QUIETLY
        return super().handle(intent)

    def back(self) -> None:
        if not self.table.back():
            self.app.pop()

    def _draw_headline(self, canvas: Canvas) -> None:
        attended = self.app.focus.attended == _TIMELINE
        self._timeline.draw(canvas, self.projector.screen.shown, self.match.beats, attended)

    def _own_controls(self) -> list[Control]:
        return [
            Control(
                _TIMELINE,
                self._timeline.rect,
                self._press_timeline,
                drop=lambda drop: self._jump_to_pointer(),
                group=_TIMELINE,
            )
        ]

    def _verbs(self) -> list[Verb]:
        projector, shown = self.projector, self.projector.screen.shown
        playing = "Replay: playing" if projector.playing else "Replay: paused"
        verbs = [
            Verb(playing, projector.toggle, tip="Play or pause."),
            Verb(_STEPS[0], projector.step_back, None if shown else "This is the start."),
            Verb(_STEPS[1], projector.step, "This is the end." if projector.at_end else None),
        ]
        if self.match.outcome:
            verbs.append(Verb("Result", self._show_result))
        if self.match.info.has_secrets:
            seen = f"View: {self._viewers[projector.screen.viewer]}"
            verbs.append(Verb(seen, self._next_viewer, tip="Whose secrets are shown."))
        return [replace(verb, command=command) for verb, command in zip(verbs, VERBS, strict=False)]

    def _shell_verbs(self) -> list[Verb]:
        return [*super()._shell_verbs(), Verb("Leave", self.app.pop, command=Command.MENU)]

    def _press_timeline(self) -> None:
        if self.app.focus.by_pointer:
            self._jump_to_pointer()
        else:
            self.projector.toggle()

    def _jump_to_pointer(self) -> None:
        share = self._timeline.share_at(self.app.focus.pointer)
        self.projector.scrub_to(round(share * self.match.beats))

    def _next_viewer(self) -> None:
        viewers = list(self._viewers)
        following = viewers.index(self.projector.screen.viewer) + 1
        self.projector.watch_as(viewers[following % len(viewers)])

    def _show_result(self) -> None:
        self.projector.scrub_to(self.match.beats)
        choices = {"Back": self.app.pop}
        self.app.push(ResultScene(self.app, self.draw_table, self.projector, choices))
