"""What playing and watching have in common: a game's table, with the log, the dice and the bar."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.storage.settings import Speed
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.playback.presenter import Presenter
from game.ui.scenes.match.chronicle import ChronicleScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.log import draw_log
from game.ui.widgets.prompt_bar import PromptBar, Verb

_SLIP_OVERHANG = 40
_IDLE_FRAME_SECONDS = 0.25
"""Figures breathe at this rate while a person thinks; drawing faster would heat a laptop."""


class ArenaScene(Scene):
    app: App

    NOTICE_HEIGHT = 300
    """Clear of every table's instruction, and of a hint or a lesson's words."""

    def __init__(self, app: App, presenter: Presenter) -> None:
        super().__init__(app)
        self._presenter = presenter
        self.table = presenter.table
        self.match = presenter.match
        self.mods = self.match.plan.opening.mods
        if not SurfaceCache.is_ready_for(self.match.plan.game, app.canvas.scale):
            app.show_wait("Raking the sand…")
        self._backdrop = self._paint(app.canvas)
        self._bar = PromptBar(app.canvas, app.devices.label)
        self._idle_frame, self._moving = 0, True
        app.audio.load_all()

    @property
    def contestants(self) -> Sequence[Contestant]:
        return self._presenter.contestants

    def show(self, canvas: Canvas) -> None:
        self._follow_canvas()
        self.app.audio.murmur(True)

    def hide(self) -> None:
        return

    def close(self) -> None:
        self.app.audio.murmur(False)
        del self._backdrop  # it is large, and a scene's cycles wait long for the collector

    def update(self, seconds: float) -> bool:
        before, breathing = self._idle_frame, not self.app.settings.reduced_motion
        self._idle_frame = int(self.app.now / _IDLE_FRAME_SECONDS) if breathing else 0
        self._moving = self._presenter.update(seconds)
        return self._moving or before != self._idle_frame

    def draw(self, canvas: Canvas) -> None:
        self._draw_pieces(canvas, prompting=True)
        self._draw_headline(canvas)
        self.table.draw_on_top(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        """Everything but what asks for input, which is also the backdrop of the overlays."""
        self._draw_pieces(canvas, prompting=False)

    def _draw_pieces(self, canvas: Canvas, *, prompting: bool) -> None:
        self._follow_canvas()
        backdrop, log = self._backdrop, self.table.log
        backdrop.begin(canvas)
        self.table.shows_log = not (
            prompting and self._has_slip and log.colliderect(self._slip_room)
        )
        self.table.draw_panels(backdrop)
        if log and self.table.shows_log:
            backdrop.show(log, draw_log, log, tuple(self._presenter.lines), self.contestants)
        if prompting:
            self._bar.show(backdrop, self._verbs(), self._shell_verbs(), self.app.focus.hovered)
        self.table.draw(canvas, self._idle_frame * _IDLE_FRAME_SECONDS)
        if self.table.shows_tray:
            self._presenter.tray.draw(canvas, self.app.now)
        self._presenter.effects.draw(canvas)

    @property
    def _has_slip(self) -> bool:
        """Whether a hint's or a lesson's words are up. A log that they lie on is left out."""
        return False

    @property
    def _slip_room(self) -> FRect:
        return self.table.INSTRUCTION.inflate(0, _SLIP_OVERHANG).move(0, _SLIP_OVERHANG / 2)

    def controls(self) -> list[Control]:
        log = Control("log", self.table.log, self._open_log, pointer_only=True)
        bar = self._bar.controls(self._verbs(), self._shell_verbs())
        return [log, *self.table.controls(), *self._own_controls(), *bar]

    @abstractmethod
    def _draw_headline(self, canvas: Canvas) -> None:
        """Fill the table's `INSTRUCTION`."""

    @abstractmethod
    def _own_controls(self) -> list[Control]: ...

    @abstractmethod
    def _verbs(self) -> list[Verb]: ...

    def _shell_verbs(self) -> list[Verb]:
        speed = f"Speed: {self.app.settings.speed.value}"
        return [
            Verb("speed", speed, self._change_speed, command=Command.SPEED),
            Verb("chronicle", "Chronicle", self._open_log, command=Command.LOG),
            Verb("rules", "Rules", self._open_rules, command=Command.RULES),
        ]

    def _follow_canvas(self) -> None:
        if self._painted_for is not self.app.canvas:
            self._backdrop = self._paint(self.app.canvas)
            self._bar = PromptBar(self.app.canvas, self.app.devices.label)

    def _paint(self, canvas: Canvas) -> Backdrop:
        self._painted_for = canvas
        SurfaceCache.turn_to(self.match.plan.game, canvas.scale)
        scenery = canvas.blank()
        self.table.paint(scenery)
        if self.table.DICE:
            self._presenter.tray.paint(scenery)
            self._presenter.tray.load(scenery, self.table.DICE)
        PromptBar(scenery, self.app.devices.label).paint(scenery)
        return Backdrop(scenery)

    def _change_speed(self) -> None:
        speeds = list(Speed)
        self.app.change_settings(
            speed=speeds[(speeds.index(self.app.settings.speed) + 1) % len(speeds)]
        )

    def _open_log(self) -> None:
        lines = self._presenter.screen.lines()
        self.app.push(ChronicleScene(self.app, self.draw_table, lines, self.contestants))

    def _open_rules(self) -> None:
        self.app.go.read_rules(self.match.info, self.table.topic())
