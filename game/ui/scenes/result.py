"""The end of a match: who won and why, the standings, and a rematch."""

from collections.abc import Callable

from pygame import FRect

from game.rules.contract import Outcome
from game.rules.telling import count, listed
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.director import Director
from game.ui.scenes.chronicle import ChronicleScene
from game.ui.scenes.menu import Menu, Painter, dimmed
from game.ui.text import Run, Style, bold, title
from game.ui.widgets.effects import Effects

_MOSAIC = FRect(200, 230, 620, 620)
_STANDINGS = FRect(860, 230, 860, 620)
_COLUMN = 130


class ResultScene(Menu):
    def __init__(
        self, app: App, table: Painter, director: Director, rematch: Callable[[], None]
    ) -> None:
        super().__init__(app, dimmed(table))
        assert director.match.outcome is not None
        self.outcome: Outcome = director.match.outcome
        self._table, self._director, self._rematch = table, director, rematch
        self._petals = Effects(lambda: app.settings)
        self._petals.petals(STAGE, 70)
        director.effects.clear()
        app.guard.deafen(app.now + 0.5)
        app.audio.play("victory")
        app.audio.play("cheer")

    def compose(self, canvas: Canvas) -> None:
        outcome, names = self.outcome, self._director.names
        winners = [seat for seat, score in enumerate(outcome.scores) if score]
        team = palette.TEAMS[winners[0]]
        verdict = f"{names[winners[0]]} wins" if len(winners) == 1 else "A shared victory"
        ornaments.banner(canvas, verdict, (STAGE.centerx, 130), 860, team.colour, 50)
        ornaments.panel(canvas, _MOSAIC)
        canvas.sprite(f"scenes/victory_{team.name}", _MOSAIC.center, _MOSAIC.height)
        ornaments.frame(canvas, _MOSAIC)
        ornaments.panel(canvas, _STANDINGS, "papyrus")
        victors = listed([names[seat] for seat in winners])
        story = f"{victors}, in {count(outcome.rounds, 'round')}: {outcome.reason}."
        block = canvas.paragraph(
            [Run(story, bold(32, palette.INK))], _STANDINGS.width - 100, centred=True
        )
        canvas.place(block, (_STANDINGS.centerx, _STANDINGS.top + 76))
        self._paint_standings(canvas)

        middle = around((STAGE.centerx, 950), 300, 64)
        self.button("Rematch", middle.inflate(80, 16), self._rematch, primary=True)
        self.button("Chronicle", middle.move(-400, 0), self._open_log)
        self.button("Title", middle.move(400, 0), self.back)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._petals.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._petals.draw(canvas)

    def back(self) -> None:
        self.app.return_to_title()

    def _open_log(self) -> None:
        director = self._director
        self.app.push(
            ChronicleScene(self.app, self._table, director.audience.lines(), director.names)
        )

    def _paint_standings(self, canvas: Canvas) -> None:
        outcome, left = self.outcome, _STANDINGS.left + 50
        labels = list(outcome.carried[0]) if outcome.carried else []
        columns = [_STANDINGS.right - 100 - _COLUMN * n for n in reversed(range(len(labels)))]
        top = _STANDINGS.top + 170
        for x, label in zip(columns, labels, strict=True):
            heading = Run(label.capitalize(), bold(colour=palette.SEPIA))
            canvas.place(
                canvas.paragraph([heading], _COLUMN, centred=True), (x, top + 14), "midbottom"
            )
        pitch = min(104, 400 / len(outcome.ranks))
        for place, seat in enumerate(
            sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)
        ):
            y = top + 22 + pitch * (place + 0.5)
            canvas.box(
                (left, y - pitch / 2, _STANDINGS.width - 100, 1.5), palette.SEPIA + "60", radius=0
            )
            canvas.text(
                str(outcome.ranks[seat]), (left + 14, y), bold(36, palette.OXBLOOD), "centre"
            )
            canvas.place(self._director.table.portrait(seat, canvas.px(74)), (left + 86, y))
            room = min(columns, default=_STANDINGS.right) - _COLUMN / 2 - left - 140
            canvas.text(
                self._director.names[seat], (left + 140, y), title(30, palette.INK), widest=room
            )
            for x, label in zip(columns, labels, strict=True):
                canvas.text(
                    str(outcome.carried[seat][label]), (x, y), Style(32, palette.INK), "centre"
                )
