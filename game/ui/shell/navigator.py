"""Where a screen can ask to go, without knowing the scene that it will find there."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.match.campaign import Campaign
from game.match.match import Match
from game.match.saver import MatchSaver
from game.match.seats import MatchPlan
from game.rules.info import GameInfo
from game.rules.series import SeriesInfo


class Navigator(Protocol):
    """Whatever would leave something unsaved behind asks the player first."""

    def set_up(self, info: GameInfo | SeriesInfo) -> None: ...

    def choose_series(self, info: SeriesInfo) -> None: ...

    def take_lesson(self, info: GameInfo, *, detour: bool = False) -> None:
        """A `detour` comes back to this screen afterwards."""

    def start_match(self, plan: MatchPlan) -> None: ...

    def start_leg(self, campaign: Campaign) -> None:
        """Begin the match that is due in a series."""

    def sit_down(self, saver: MatchSaver) -> None:
        """Go to the table of a match that has begun."""

    def make_camp(self, campaign: Campaign) -> None: ...

    def resume_series(self, campaign: Campaign) -> None:
        """At the table if one of its matches is under way, and otherwise at its camp."""

    def watch(self, match: Match) -> None: ...

    def review(self, match: Match) -> None:
        """Of a finished match."""

    def choose_trial(self) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def read_rules(self, info: GameInfo | SeriesInfo, topic: str = "") -> None: ...

    def type_on_screen(self, words: str, longest: int, store: Callable[[str], None]) -> None:
        """Enter text with a pad or the mouse."""

    def quit(self) -> None: ...
