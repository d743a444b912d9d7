"""The scene in which any game is played: its table, with the shell's log, dice and prompt bar."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from game.match.audience import Audience, HandOver
from game.match.launch import fresh_seed
from game.match.match import Match
from game.match.seats import MatchPlan
from game.rules.contract import Outcome
from game.rules.telling import who
from game.storage.settings import Speed
from game.ui import text
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.director import Director
from game.ui.focus import Handled
from game.ui.intents import VERBS, Command, Intent, Press
from game.ui.scene import Scene
from game.ui.scenes.chronicle import ChronicleScene
from game.ui.scenes.hand_over import HandOverScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.rulebook import RulebookScene
from game.ui.still import Still
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import pill
from game.ui.widgets.log import draw_log
from game.ui.widgets.prompt_bar import PromptBar, Verb

_IDLE_FRAME_SECONDS = 0.25
"""Figures breathe at this rate while a person thinks; drawing faster would heat a laptop."""


def start_match(app: App, plan: MatchPlan) -> None:
    app.unfinished = Audience(Match(plan))
    app.return_to_title(TableScene(app, app.unfinished))


class TableScene(Scene):
    def __init__(self, app: App, audience: Audience) -> None:
        super().__init__(app)
        self.director = Director(app, audience, self._interrupt)
        self.table = self.director.table
        self.match = audience.match
        self._still = self._paint(app.canvas)
        self._bar = PromptBar(app.canvas, app.devices.label)
        self._idle_frame = 0
        app.audio.load_all()
        app.audio.murmur(True)
        app.audio.play("horn")

    @property
    def names(self) -> Sequence[str]:
        return self.director.names

    @property
    def seat_asked(self) -> int | None:
        asking = self.director.tray.waiting or self.director.prompt
        return asking.seat if asking else None

    def show(self, canvas: Canvas) -> None:
        self._follow_canvas()
        self.director.reconsider()

    def hide(self) -> None:
        return

    def close(self) -> None:
        self.director.thinker.close()
        self.director.audience.look_away()
        self.app.audio.murmur(False)

    def update(self, seconds: float) -> bool:
        before, breathing = self._idle_frame, not self.app.settings.reduced_motion
        self._idle_frame = int(self.app.now / _IDLE_FRAME_SECONDS) if breathing else 0
        return self.director.update(seconds) or before != self._idle_frame

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas)
        if instruction := self._instruction():
            place = self.table.INSTRUCTION
            pill(
                canvas,
                text.runs(instruction, self.names, text.Style(26)),
                place.center,
                place.width,
            )
        self._bar.draw(canvas, self._verbs(), self._shell_verbs(), self.app.focus.attended)
        self.table.draw_on_top(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        """Everything but what asks for input, which is also the backdrop of the overlays."""
        self._follow_canvas()
        log = self.table.log
        self._still.patch(log, draw_log, log, tuple(self.director.lines), self.names)
        self.table.patch(self._still)
        canvas.copy_from(self._still.canvas)
        self.table.draw(canvas, self._idle_frame * _IDLE_FRAME_SECONDS)
        if self.table.shows_tray:
            self.director.tray.draw(canvas, self.app.now)
        self.director.effects.draw(canvas)

    def controls(self) -> list[Control]:
        dice = [self.director.tray.control()] if self.director.tray.waiting else []
        log = Control("chronicle", self.table.log, self._open_log, pointer_only=True)
        bar = self._bar.controls(self._verbs(), self._shell_verbs())
        return [log, *self.table.controls(), *dice, *bar]

    def likeliest(self) -> Hashable:
        return dice_tray.KEY if self.director.tray.waiting else self.table.likeliest()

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

    def _follow_canvas(self) -> None:
        if self._painted_for is not self.app.canvas:
            self._still = self._paint(self.app.canvas)
            self._bar = PromptBar(self.app.canvas, self.app.devices.label)

    def _paint(self, canvas: Canvas) -> Still:
        self._painted_for = canvas
        scenery = canvas.blank()
        self.table.paint(scenery)
        self.director.tray.paint(scenery)
        self.director.tray.load(scenery, self.table.DICE)
        PromptBar(scenery, self.app.devices.label).paint(scenery)
        return Still(scenery)

    def _instruction(self) -> str:
        focused = self.app.focus.current(self.table.controls())
        if focused and focused.headline and self.app.focus.attended is not None:
            return focused.headline
        if throw := self.director.tray.waiting:
            return f"{who(throw.seat)}: throw {throw.purpose}."
        if prompt := self.director.prompt:
            return f"{who(prompt.seat)}: {self.table.instruction()}"
        return ""

    def _verbs(self) -> list[Verb]:
        if self.director.tray.waiting:
            return [Verb("Throw", self.director.tray.throw, command=VERBS[0])]
        if not self.director.prompt:
            return [Verb("Skip", self.director.skip, command=Command.CONFIRM)]
        numbered = zip(self.table.verbs(), VERBS, strict=False)
        return [replace(verb, command=verb.command or command) for verb, command in numbered]

    def _shell_verbs(self) -> list[Verb]:
        speed = f"Speed: {self.app.settings.speed.value}"
        return [
            Verb(speed, self._change_speed, command=Command.SPEED),
            Verb("Chronicle", self._open_log, command=Command.LOG),
            Verb("Rules", self._open_rules, command=Command.RULES),
            Verb("Menu", self._pause, command=Command.MENU),
        ]

    def _change_speed(self) -> None:
        speeds = list(Speed)
        self.app.change_settings(
            speed=speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)]
        )

    def _open_log(self) -> None:
        self.app.push(
            ChronicleScene(self.app, self.draw_table, self.director.audience.lines(), self.names)
        )

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self.match.info))

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app, self.draw_table, self.director.audience))

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        if isinstance(cue, HandOver):
            self.app.push(HandOverScene(self.app, self.director, cue))
        else:
            self.app.unfinished = None
            self.director.thinker.close()
            self.app.push(ResultScene(self.app, self.draw_table, self.director, self._rematch))

    def _rematch(self) -> None:
        start_match(self.app, replace(self.match.plan, seed=fresh_seed()))
