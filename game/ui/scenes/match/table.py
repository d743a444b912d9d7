"""The table of a match that is saved as it is played, and that counts."""

from game.match.hot_seat import HandOver
from game.match.launch import rematch_of
from game.match.saver import MatchSaver
from game.rules.contract import Outcome
from game.rules.errors import SetupError
from game.ui.forms.dialog import Choice
from game.ui.playback.director import Director
from game.ui.scenes.match.hand_over import HandOverScene
from game.ui.scenes.match.pause import PauseScene
from game.ui.scenes.match.play import PlayScene
from game.ui.scenes.match.result import ResultScene
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of


class TableScene(PlayScene):
    def __init__(self, app: App, saver: MatchSaver) -> None:
        kind = screens_of(saver.match.info.id).table
        super().__init__(app, Director(app, saver.hot_seat, kind, self._interrupt))
        self.saver = saver
        self._failure_told: str | None = None

    def close(self) -> None:
        super().close()
        self.saver.save_now()
        self.app.sitting.count_result(self.saver)
        self.saver.hot_seat.look_away()
        self._tell_of_failed_save()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._tell_of_failed_save()

    def end_frame(self) -> None:
        # Saving only now lets the writer's thread run while this one sleeps, and not mid-frame.
        self.saver.keep(resting=self.director.awaits_person)
        self.app.sitting.count_result(self.saver)

    def _tell_of_failed_save(self) -> bool:
        """Once for each cause, not at every move."""
        failure, told = self.saver.failure, self._failure_told
        self._failure_told = failure
        if failure and failure != told:
            self.app.complain(f"This match cannot be saved: {failure}. You can play on.")
        return failure != told

    def _pause(self) -> None:
        topic = self.table.topic()
        self.app.push(PauseScene(self.app, self.draw_table, self.saver, self.seat_asked, topic))

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        app = self.app
        if isinstance(cue, HandOver):
            app.push(HandOverScene(app, self.director, self.saver, cue))
            return
        self.director.worker.close()
        watch = Choice("watch", "Watch again", lambda: app.go.watch(self.match))
        if campaign := app.sitting.conclude(self.saver):
            first = Choice("onward", "Onward", lambda: app.go.make_camp(campaign))
            leave = first.activate
        else:
            first, leave = Choice("rematch", "Rematch", self._rematch), app.return_to_title
        app.push(ResultScene(app, self.draw_table, self.director, [first, watch], leave))

    def _rematch(self) -> None:
        try:
            self.app.go.start_match(rematch_of(self.match.plan))
        except SetupError as error:
            self.app.refuse(f"This match cannot be set up under today's rules: {error}")
