"""What lessons and trials share: the rivals' moves are written down, and play stops for words."""

from game.match.hot_seat import HotSeat
from game.ui.kit.table import AnyTable
from game.ui.playback.director import Director
from game.ui.shell.app import App


class ScriptedDirector(Director):
    def __init__(self, app: App, hot_seat: HotSeat, kind: type[AnyTable]) -> None:
        super().__init__(app, hot_seat, kind, interrupt=lambda cue: None)
        self.reading = False
        """Whether words are up, and wait for the player to go on."""

    @property
    def awaits_person(self) -> bool:
        return self.reading or super().awaits_person

    def _start_worker(self) -> None:
        """No bot has to think."""

    def _advance(self, seconds: float) -> bool:
        return not self.reading and (super()._advance(seconds) or self.reading)

    def _stop_to_read(self) -> None:
        self.reading = True
        self._turn_to_person()
