"""The base of the screens between the matches of a series."""

from typing import Generic, TypeVar

from game.match.campaign import Campaign
from game.rules.series import Series
from game.ui.drawing.canvas import Canvas
from game.ui.forms.menu import Menu
from game.ui.kit import teams
from game.ui.shell.app import App
from game.ui.shell.mods import turn_to_mods

S = TypeVar("S", bound=Series)


class CampScene(Menu, Generic[S]):
    """A subclass shows how the series stands, its ending included, and offers `fight`.

    It is only ever shown while no match is under way. Back leads to the title.
    """

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign, self.mods = campaign, campaign.mods
        turn_to_mods(campaign.mods)
        self.teams = teams.teams_of(campaign.players)
        if self.series.outcome:
            campaign.note_ending_shown()

    @property
    def series(self) -> S:
        series: S = self.campaign.series
        return series

    def show(self, canvas: Canvas) -> None:
        super().show(canvas)
        if failure := self.campaign.save_failure:
            self.app.complain(f"This series cannot be saved: {failure}. You can play on.")

    def change(self, series: S) -> None:
        """Keep a choice made between matches."""
        self.campaign.change(series)
        if self.app.scene is self:
            self.app.refresh()

    def fight(self) -> None:
        """Begin the match that is due."""
        self.app.go.start_leg(self.campaign)
