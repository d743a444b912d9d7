"""The end of a match: who won and why, and each player's figures and luck."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from game.rules import luck
from game.rules.contract import Outcome
from game.rules.log_text import count, listed
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.dialog import Choice
from game.ui.forms.menu import Menu, Painter, dimmed
from game.ui.forms.pictures import keep_picture
from game.ui.playback.presenter import Presenter
from game.ui.scenes.match.chronicle import ChronicleScene
from game.ui.shell.app import App

_MOSAIC = FRect(90, 200, 680, 680)
_STANDINGS = FRect(810, 200, 1020, 680)
_ROWS = FRect(_STANDINGS.left + 50, _STANDINGS.top + 176, _STANDINGS.width - 100, 484)
_COLUMN, _TALLEST_ROW = 136, 170
_BUTTON_PITCH = 355


class ResultScene(Menu):
    PAUSE_SECONDS = 0.5

    def __init__(
        self,
        app: App,
        table: Painter,
        presenter: Presenter,
        choices: Sequence[Choice],
        leave: Callable[[], object],
    ) -> None:
        """`choices` come before the Chronicle and the Title, and the first has the focus."""
        super().__init__(app, dimmed(table))
        assert presenter.match.outcome is not None
        self.outcome: Outcome = presenter.match.outcome
        self._table, self._presenter, self._choices = table, presenter, choices
        presenter.effects.clear()
        self._leave = leave
        app.audio.play("victory")
        self.celebrate()

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        entries = [
            *self._choices,
            Choice("chronicle", "Chronicle", self._open_log),
            Choice("picture", "Save a picture", self._keep_picture),
            Choice("title", "Title", self.app.return_to_title),
        ]
        for number, (entry, caption, activate) in enumerate(entries):
            x = STAGE.centerx + (number - (len(entries) - 1) / 2) * _BUTTON_PITCH
            self.button(entry, caption, around((x, 960), 320, 68), activate, primary=number == 0)

    def _paint(self, canvas: Canvas) -> None:
        outcome, contestants = self.outcome, self._presenter.contestants
        names = [each.name for each in contestants]
        winners = [seat for seat, score in enumerate(outcome.scores) if score]
        team, info = contestants[winners[0]].team, self._presenter.match.info
        if info.last_seat and len(winners) > 1:
            verdict, colour, mosaic = "The champions win", team.colour, f"victory_{team.name}"
        elif len(winners) == 1:
            verdict, colour, mosaic = (
                f"{names[winners[0]]} wins",
                team.colour,
                f"victory_{team.name}",
            )
        else:
            verdict = "A draw" if len(winners) == len(names) else "A shared victory"
            colour, mosaic = palette.SEPIA, f"game_{self._presenter.match.info.id}"
        if info.last_seat and winners == [len(names) - 1]:
            mosaic = f"game_{info.id}"  # that seat has no gladiator to crown
        ornaments.banner(canvas, verdict, (STAGE.centerx, 110), 860, colour, 50)
        ornaments.panel(canvas, _MOSAIC)
        canvas.sprite(f"scenes/{mosaic}", _MOSAIC.center, _MOSAIC.height)
        ornaments.frame(canvas, _MOSAIC)
        ornaments.panel(canvas, _STANDINGS, "papyrus")
        victors = listed([names[seat] for seat in winners])
        length = count(outcome.rounds, self._presenter.match.info.round_name)
        story = f"{victors}, in {length}: {outcome.reason}."
        block = canvas.paragraph(
            [Run(story, bold(32, palette.INK))], _STANDINGS.width - 100, centred=True
        )
        canvas.place(block, (_STANDINGS.centerx, _STANDINGS.top + 76))
        self._paint_standings(canvas)

    def back(self) -> None:
        self._leave()

    def _keep_picture(self) -> None:
        keep_picture(self.app, self._presenter.match.info.id, self.backdrop, self._paint)

    def _open_log(self) -> None:
        lines, contestants = self._presenter.screen.lines(), self._presenter.contestants
        self.app.push(ChronicleScene(self.app, self._table, lines, contestants))

    def _paint_standings(self, canvas: Canvas) -> None:
        outcome = self.outcome
        labels = self._presenter.match.info.figure_labels
        columns = {
            key: _ROWS.right - _COLUMN * (len(labels) - number - 0.5)
            for number, key in enumerate(labels)
        }
        for key, x in columns.items():
            heading = bold(colour=palette.SEPIA)
            canvas.text(labels[key], (x, _ROWS.top - 22), heading, "centre", _COLUMN - 8)
        pitch = min(_TALLEST_ROW, _ROWS.height / len(outcome.ranks))
        ranked = sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)
        for place, seat in enumerate(ranked):
            row = FRect(_ROWS.left, _ROWS.top + pitch * place, _ROWS.width, pitch)
            self._paint_row(canvas, row, seat, columns)

    def _paint_row(
        self, canvas: Canvas, row: FRect, seat: int, columns: Mapping[str, float]
    ) -> None:
        presenter, outcome = self._presenter, self.outcome
        canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        rank = (row.left + 14, row.centery)
        canvas.text(str(outcome.ranks[seat]), rank, bold(36, palette.OXBLOOD), "centre")
        portrait = presenter.table.portrait(seat, canvas.px(row.height * 0.68))
        canvas.place(portrait, (row.left + 104, row.centery))
        left, spacing = row.left + 180, row.height * 0.28
        has_dice = bool(presenter.table.DICE)
        top = row.centery - spacing * has_dice
        room = min(columns.values(), default=row.right) - _COLUMN / 2 - left
        canvas.text(
            presenter.contestants[seat].name, (left, top), title(30, palette.INK), widest=room
        )
        for key, x in columns.items():
            canvas.text(
                str(outcome.carried[seat].get(key, "–")),
                (x, top),
                bold(32, palette.INK),
                "centre",
            )
        if not has_dice:
            return
        totals, room = presenter.match.luck_of(seat), row.right - left
        verdict, figures = bold(26, palette.OXBLOOD), Style(26, palette.SEPIA)
        canvas.text(luck.verdict(totals), (left, row.centery), verdict, widest=room)
        canvas.text(luck.figures(totals), (left, row.centery + spacing), figures, widest=room)
