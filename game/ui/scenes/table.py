"""The scene in which any game is played."""

from collections.abc import Hashable
from dataclasses import replace

from game.match.audience import Audience, HandOver
from game.match.launch import rematch_of
from game.match.match import Match
from game.match.seats import MatchPlan
from game.rules.contract import Outcome
from game.rules.errors import SetupError
from game.rules.telling import who
from game.storage.autosave import Autosave
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.director import Director
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Press
from game.ui.scenes.arena import ArenaScene
from game.ui.scenes.hand_over import HandOverScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ResultScene
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import pill
from game.ui.widgets.prompt_bar import Verb


def start_match(app: App, plan: MatchPlan) -> None:
    sit_down(app, Audience(Match(plan), Autosave()))


def sit_down(app: App, audience: Audience) -> None:
    app.unfinished = audience
    app.return_to_title(TableScene(app, audience))


class TableScene(ArenaScene):
    def __init__(self, app: App, audience: Audience) -> None:
        self.director = Director(app, audience, self._interrupt)
        super().__init__(app, self.director)
        self._failure_told: str | None = None
        app.audio.play("horn")

    @property
    def seat_asked(self) -> int | None:
        asking = self.director.tray.waiting or self.director.prompt
        return asking.seat if asking else None

    def show(self, canvas: Canvas) -> None:
        super().show(canvas)
        self.director.reconsider()

    def close(self) -> None:
        super().close()
        self.director.thinker.close()
        self.director.audience.save_now()
        self.director.audience.look_away()
        self._tell_of_failed_save()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._tell_of_failed_save()

    def end_frame(self) -> None:
        # Saving only now lets the writer's thread run while this one sleeps, and not mid-frame.
        self.director.audience.keep(resting=self.director.awaits_person)

    def likeliest(self) -> Hashable:
        if self.director.tray.waiting:
            return dice_tray.KEY
        return self.table.likeliest() if self.director.prompt else "Skip"

    def handle(self, intent: Intent) -> Handled:
        was_held = self.director.tray.held
        handled = super().handle(intent)
        if self.director.tray.held and not was_held:
            self.app.audio.play("shake")
        pressed = isinstance(intent, Press) or intent is Command.CONFIRM
        if handled is Handled.NO and pressed and not self.director.awaits_person:
            self.director.skip()
            return Handled.DECISIVELY
        return handled

    def back(self) -> None:
        if not (self.director.prompt and self.table.back()):
            self._pause()

    def _draw_headline(self, canvas: Canvas) -> None:
        if instruction := self._instruction():
            place, words = self.table.INSTRUCTION, text.Style(26)
            pill(canvas, text.runs(instruction, self.names, words), place.center, place.width)

    def _instruction(self) -> str:
        focused = self.app.focus.current(self.table.controls())
        if focused and focused.headline and self.app.focus.attended is not None:
            return focused.headline
        if throw := self.director.tray.waiting:
            return f"{who(throw.seat)}: throw {throw.purpose}."
        if prompt := self.director.prompt:
            return f"{who(prompt.seat)}: {self.table.instruction()}"
        return ""

    def _own_controls(self) -> list[Control]:
        return [self.director.tray.control()] if self.director.tray.waiting else []

    def _verbs(self) -> list[Verb]:
        if self.director.tray.waiting:
            return [Verb("Throw", self.director.tray.throw, command=VERBS[0])]
        if not self.director.prompt:
            return [Verb("Skip", self.director.skip, command=Command.CONFIRM)]
        numbered = zip(self.table.verbs(), VERBS, strict=False)
        return [replace(verb, command=verb.command or command) for verb, command in numbered]

    def _shell_verbs(self) -> list[Verb]:
        director, tip = self.director, "Take back your last move."
        return [
            Verb("Undo", director.undo, director.why_no_undo(), tip, Command.UNDO),
            *super()._shell_verbs(),
            Verb("Menu", self._pause, command=Command.MENU),
        ]

    def _tell_of_failed_save(self) -> bool:
        """Once for each cause, not at every move."""
        failure, told = self.director.audience.save_failure, self._failure_told
        self._failure_told = failure
        if failure and failure != told:
            self.app.notice.show(f"This match cannot be saved: {failure}. You can play on.", 8)
        return failure != told

    def _pause(self) -> None:
        self.app.push(
            PauseScene(self.app, self.draw_table, self.director.audience, self.seat_asked)
        )

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        if isinstance(cue, HandOver):
            self.app.push(HandOverScene(self.app, self.director, cue))
            return
        self.app.unfinished = None
        self.director.thinker.close()
        choices = {"Rematch": self._rematch, "Watch again": self._watch_again}
        self.app.push(ResultScene(self.app, self.draw_table, self.director, choices))

    def _watch_again(self) -> None:
        self.app.push(ReplayScene(self.app, self.match))

    def _rematch(self) -> None:
        try:
            start_match(self.app, rematch_of(self.match.plan))
        except SetupError as error:
            self.app.refuse(f"This match cannot be set up under today's rules: {error}")
