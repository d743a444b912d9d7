"""The end of a match: who won and how, and each player's figures."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from game.match.review.story import story_of
from game.rules.contract import Outcome
from game.rules.log_text import count
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.dialog import Choice
from game.ui.forms.menu import Menu, Painter, dimmed
from game.ui.forms.pictures import keep_picture
from game.ui.playback.presenter import Presenter
from game.ui.scenes.match.chronicle import ChronicleScene
from game.ui.scenes.match.tableau import paint_tableau, verdict_of
from game.ui.shell.app import App

_TABLEAU = FRect(90, 200, 680, 680)
_STANDINGS = FRect(810, 200, 1020, 680)
_ROWS = FRect(_STANDINGS.left + 50, _STANDINGS.top + 230, _STANDINGS.width - 100, 434)
_COLUMN, _ALL_COLUMNS, _TALLEST_ROW = 136, 560, 190
_BUTTON_PITCH, _LINE = 294, 34
_ENDING = Style(26, palette.SEPIA)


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
        """`choices` come before those that every result has, and the first has the focus."""
        super().__init__(app, dimmed(dimmed(table)))  # or its words show between the buttons
        assert presenter.match.outcome is not None
        self.outcome: Outcome = presenter.match.outcome
        self._table, self._presenter, self._choices = table, presenter, choices
        presenter.effects.clear()
        self._leave = leave
        self._story = text.plain(story_of(presenter.match), presenter.contestants)
        app.audio.play("victory")
        self.celebrate(_TABLEAU.inflate(-16, -16))

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        entries = [
            *self._choices,
            Choice("review", "Review", lambda: self.app.go.review(self._presenter.match)),
            Choice("chronicle", "Chronicle", self._open_log),
            Choice("picture", "Save picture", self._keep_picture),
            Choice("title", "Title", self.app.return_to_title),
        ]
        for number, (entry, caption, activate) in enumerate(entries):
            x = STAGE.centerx + (number - (len(entries) - 1) / 2) * _BUTTON_PITCH
            self.button(entry, caption, around((x, 960), 272, 68), activate, primary=number == 0)

    def _paint(self, canvas: Canvas) -> None:
        presenter = self._presenter
        verdict = verdict_of(presenter.match, presenter.contestants)
        ornaments.banner(canvas, verdict.words, (STAGE.centerx, 110), 860, verdict.colour, 50)
        paint_tableau(canvas, _TABLEAU, presenter.table, verdict)
        ornaments.panel(canvas, _STANDINGS, "papyrus")
        self._paint_story(canvas)
        self._paint_standings(canvas, verdict.winners + verdict.beaten)

    def _paint_story(self, canvas: Canvas) -> None:
        presenter, outcome = self._presenter, self.outcome
        length = count(outcome.rounds, presenter.match.info.round_name)
        summary = f"Decided in {length}: {outcome.reason}."
        ending = text.plain(presenter.table.epilogue(), presenter.contestants) or summary
        top = _STANDINGS.top + 30
        for run in (Run(self._story, bold(32, palette.INK)), Run(ending, _ENDING)):
            block = canvas.paragraph([run], _ROWS.width, centred=True)
            canvas.place(block, (_STANDINGS.centerx, top), "midtop")
            top += canvas.size_of(block).y + 4

    def back(self) -> None:
        self._leave()

    def _keep_picture(self) -> None:
        keep_picture(self.app, self._presenter.match.info.id, self.backdrop, self._paint)

    def _open_log(self) -> None:
        lines, contestants = self._presenter.screen.lines(), self._presenter.contestants
        self.app.push(ChronicleScene(self.app, self._table, lines, contestants))

    def _paint_standings(self, canvas: Canvas, ranked: Sequence[int]) -> None:
        match = self._presenter.match
        given = (
            {key for figures in match.outcome.carried for key in figures} if match.outcome else ()
        )
        labels = {key: label for key, label in match.info.figure_labels.items() if key in given}
        width = min(_COLUMN, _ALL_COLUMNS / max(1, len(labels)))
        columns = {
            key: _ROWS.right - width * (len(labels) - number - 0.5)
            for number, key in enumerate(labels)
        }
        for key, x in columns.items():
            heading = bold(colour=palette.SEPIA)
            canvas.text(labels[key], (x, _ROWS.top - 22), heading, "centre", width - 4)
        pitch = min(_TALLEST_ROW, _ROWS.height / len(ranked))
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
        left = row.left + 180
        notes = self._notes_on(seat)[: int(row.height // _LINE) - 1]
        top = row.centery - _LINE * len(notes) / 2
        room = min(columns.values(), default=row.right) - _COLUMN / 2 - left
        name = presenter.contestants[seat].name
        canvas.text(name, (left, top), title(30, palette.INK), widest=room)
        for key, x in columns.items():
            figure = str(outcome.carried[seat].get(key, "–"))
            canvas.text(figure, (x, top), bold(32, palette.INK), "centre")
        for number, (words, style) in enumerate(notes, 1):
            canvas.text(words, (left, top + _LINE * number), style, widest=row.right - left)

    def _notes_on(self, seat: int) -> list[Run]:
        """The lines under a name. Where there is little room, the last are left out."""
        presenter = self._presenter
        account = text.plain(presenter.table.account(seat), presenter.contestants)
        return [Run(line, Style(26, palette.INK)) for line in account.splitlines()]
