"""The base of the week's screens, whose figures move into their pose as they appear."""

from game.match.campaign import Campaign
from game.storage.settings import Speed
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.rome.frame import RoadScene
from game.ui.scenes.rome.week.actors import Cast
from game.ui.shell.app import App

_SECONDS = 0.7


class PicturedScene(RoadScene):
    PAUSE_SECONDS = 0.3

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.cast: Cast | None = None
        """`compose_page` sets it."""
        self.animate()

    @property
    def is_still(self) -> bool:
        return self._progress == 1

    def animate(self) -> None:
        settings = self.app.settings
        self._progress = float(settings.reduced_motion or settings.speed is Speed.INSTANT)

    def update(self, seconds: float) -> bool:
        moving, self._progress = not self.is_still, min(1, self._progress + seconds / _SECONDS)
        return super().update(seconds) or moving

    def end_frame(self) -> None:
        """A tip waits until the screen under it has come to rest."""
        if self.is_still:
            super().end_frame()

    def draw_page(self, canvas: Canvas) -> None:
        if self.cast:
            self.cast.draw(canvas, self._progress)
