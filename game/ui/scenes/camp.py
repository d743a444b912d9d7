"""The base of the screens between the matches of a series."""

from typing import Generic, TypeVar

from game.match.campaign import Campaign
from game.rules.series import Series
from game.ui import livery
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.menu import Menu

S = TypeVar("S", bound=Series)


class CampScene(Menu, Generic[S]):
    """A subclass shows how the series stands, its ending included, and offers `fight`.

    It is only ever shown while no match is under way. Back leads to the title.
    """

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign = campaign

    @property
    def series(self) -> S:
        series: S = self.campaign.series
        return series

    def show(self, canvas: Canvas) -> None:
        livery.dress(self.campaign.players)
        super().show(canvas)
        if failure := self.campaign.save_failure:
            self.app.notice.show(f"This series cannot be saved: {failure}. You can play on.", 8)

    def change(self, series: S) -> None:
        """Keep a choice made between matches."""
        self.campaign.change(series)
        if self.app.scene is self:
            self.app.refresh()

    def fight(self) -> None:
        """Begin the match that is due."""
        # Imported here because the tables' registry, which that scene needs, has the camps too.
        from game.ui.scenes.table import start_leg

        start_leg(self.app, self.campaign)
