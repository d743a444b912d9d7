"""The saved series of one kind."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.match.campaign import Campaign
from game.rules.errors import FileError
from game.rules.log_text import count, listed
from game.rules.mods.mod import modded
from game.rules.registry import SERIES
from game.rules.series import SeriesInfo
from game.storage import kept_file
from game.storage.series_files import series_folder
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import shortened
from game.ui.figures import Look
from game.ui.forms.dialog import Choice
from game.ui.forms.listing import SPARE_BUTTON, ListScene, Row, dated
from game.ui.shell.app import App


class Summary(NamedTuple):
    emblem: str | Look
    title: str
    facts: str


class CampaignsScene(ListScene[Path]):
    BUTTONS = 1
    NOUN: ClassVar[str] = "series"

    def __init__(self, app: App, info: SeriesInfo) -> None:
        super().__init__(app, info.name, info.hook)
        self._info = info

    def items(self) -> Sequence[Path]:
        paths = kept_file.newest_first(series_folder())
        return [path for path in paths if _kind_of(path) in (self._info.id, None)]

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.button("new", "Begin anew", SPARE_BUTTON, self._set_up, primary=True)

    def summary_of(self, campaign: Campaign) -> Summary:
        over = campaign.series.outcome
        state = f"Over: {over.reason}" if over else "Unfinished"
        return Summary(
            campaign.info.game or campaign.info.id,
            listed([shortened(player.name) for player in campaign.players]),
            f"{count(campaign.played, 'match', 'matches')} · {dated(campaign.saved)} · {state}",
        )

    def row_for(self, item: Path) -> Row:
        emblem: str | Look | None
        try:
            campaign = Campaign.load(item)
        except FileError as error:
            emblem, title, facts, verb = None, item.name, f"Cannot be opened: {error}", "Details"
        else:
            with modded(campaign.mods):
                emblem, title, facts = self.summary_of(campaign)
                verb = "Look back" if campaign.series.outcome else "Continue"

        def ask() -> None:
            self.ask_to_delete(self.NOUN, title, lambda: self._delete(item))

        delete = Choice(("delete", item.name), "Delete", ask)
        row_id = ("open", item.name)
        return Row(
            row_id, emblem, title, facts, verb, lambda: self.app.go.open_file(item), [delete]
        )

    def _set_up(self) -> None:
        self.app.go.set_up(self._info)

    def _delete(self, path: Path) -> None:
        try:
            kept_file.delete(path)
        except FileError as error:
            self.app.complain(str(error))
        else:
            self.app.sitting.forget(path)
        self.app.pop()


def _kind_of(path: Path) -> str | None:
    """Of a file that cannot be read, only the name can tell."""
    try:
        return Campaign.load(path).info.id
    except FileError:
        return next((kind for kind in SERIES if path.name.startswith(kind)), None)
