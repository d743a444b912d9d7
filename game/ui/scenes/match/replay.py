"""A match watched again at its table."""

from collections.abc import Hashable
from dataclasses import replace

from game.match.match import Match
from game.match.review.marks import Mark
from game.match.review.review import Review
from game.rules.contract import OPEN, PUBLIC
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.forms.dialog import Choice
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Navigate
from game.ui.playback.replay_player import ReplayPlayer
from game.ui.playback.reviewer import Reviewer
from game.ui.scenes.match.arena import ArenaScene
from game.ui.scenes.match.result import ResultScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of
from game.ui.widgets.captions import draw_aside
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.timeline import Timeline

_TIMELINE = "timeline"
_NUDGES = 25
"""How many presses of left or right cross the whole timeline. They also stop at each mark."""


class ReplayScene(ArenaScene):
    def __init__(self, app: App, match: Match, reviewer: Reviewer | None = None) -> None:
        """A finished match is reviewed as it is watched, unless its `reviewer` is given."""
        self.player = ReplayPlayer(app, match, screens_of(match.info.id).table)
        super().__init__(app, self.player)
        self._timeline = Timeline(self.table.INSTRUCTION)
        self._reviewer = reviewer
        if match.outcome and not reviewer:
            self._reviewer = Reviewer(app, Review(match), self.contestants)
        self._caption = CachedDrawing()
        names = (each.name for each in self.contestants)
        self._viewers = {OPEN: "everything", **dict(enumerate(names)), PUBLIC: "the crowd"}

    def update(self, seconds: float) -> bool:
        scrubbing = self.app.focus.dragged == _TIMELINE
        if scrubbing:
            self._jump_to_pointer()
        grown = self._reviewer is not None and self._reviewer.update()
        return super().update(seconds) or scrubbing or grown

    def close(self) -> None:
        super().close()
        if self._reviewer:
            self._reviewer.worker.close()

    def default_focus(self) -> Hashable:
        return _TIMELINE

    def handle(self, intent: Intent) -> Handled:
        focus = self.app.focus
        if isinstance(intent, Navigate) and focus.id == _TIMELINE and not intent.direction.y:
            by, shown = 1 if intent.direction.x > 0 else -1, self.player.screen.shown
            nudge = max(1, self.match.beats // _NUDGES) * by
            if mark := self._mark_after(by):
                nudge = min(nudge, mark.beats - shown, key=abs)
            # Past either end, the focus moves on as it does anywhere else.
            if shown != (self.match.beats if nudge > 0 else 0):
                focus.by_pointer = False
                self.player.scrub_to(shown + nudge)
                return Handled.QUIETLY
        return super().handle(intent)

    def back(self) -> None:
        if not self.table.back():
            self.app.pop()

    def _draw_headline(self, canvas: Canvas) -> None:
        hovered, shown = self.app.focus.hovered == _TIMELINE, self.player.screen.shown
        chart = self._reviewer.chart if self._reviewer else None
        self._timeline.draw(canvas, chart, shown, self.match.beats, hovered)
        if chart and not self.player.playing and (words := chart.words_at(shown)):
            place = self._timeline.rect.move(0, self._timeline.rect.height + 6)
            self._caption.show(canvas, draw_aside, words, self.contestants, place)

    def _mark_after(self, by: int) -> Mark | None:
        shown = self.player.screen.shown
        return self._reviewer.chart.mark_after(shown, by) if self._reviewer else None

    def _to_next_mark(self) -> None:
        if mark := self._mark_after(1):
            self.player.scrub_to(mark.beats)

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
        player, shown = self.player, self.player.screen.shown
        playing = "Replay: playing" if player.playing else "Replay: paused"
        at_start = None if shown else "This is the start."
        at_end = "This is the end." if player.at_end else None
        verbs = [
            Verb("play", playing, player.toggle, tip="Play or pause."),
            Verb("step_back", "Step back", player.step_back, at_start, repeatable=True),
            Verb("step", "Step", player.step, at_end, repeatable=True),
        ]
        if self.match.outcome:
            no_mark = None if self._mark_after(1) else "There is no mark further on."
            verbs += [
                Verb("result", "Result", self._show_result),
                Verb("next_mark", "Next mark", self._to_next_mark, no_mark, repeatable=True),
            ]
        if self.match.info.has_secrets:
            seen = f"View: {self._viewers[player.screen.viewer]}"
            verbs.append(Verb("viewer", seen, self._next_viewer, tip="Whose secrets are shown."))
        return [replace(verb, command=command) for verb, command in zip(verbs, VERBS, strict=False)]

    def _shell_verbs(self) -> list[Verb]:
        return [*super()._shell_verbs(), Verb("leave", "Leave", self.app.pop, command=Command.MENU)]

    def _press_timeline(self) -> None:
        if self.app.focus.by_pointer:
            self._jump_to_pointer()
        else:
            self.player.toggle()

    def _jump_to_pointer(self) -> None:
        share = self._timeline.share_at(self.app.focus.pointer)
        self.player.scrub_to(round(share * self.match.beats))

    def _next_viewer(self) -> None:
        viewers = list(self._viewers)
        following = viewers.index(self.player.screen.viewer) + 1
        self.player.watch_as(viewers[following % len(viewers)])

    def _show_result(self) -> None:
        self.player.scrub_to(self.match.beats)
        choices = [Choice("back", "Back", self.app.pop)]
        self.app.push(ResultScene(self.app, self.draw_table, self.player, choices, self.app.pop))
