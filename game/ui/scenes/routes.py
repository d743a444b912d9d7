"""The ways from screen to screen. No scene needs to know the one that it leads to."""

import functools
from collections.abc import Callable
from pathlib import Path

from game.match.campaign import Campaign
from game.match.hot_seat import HotSeat
from game.match.match import Match
from game.match.saver import MatchSaver
from game.match.seats import MatchPlan
from game.rules.errors import MuneraError
from game.rules.info import GameInfo
from game.rules.mods.mod import modded
from game.rules.registry import GAMES
from game.rules.rome.info import ROME
from game.rules.series import SeriesInfo
from game.ui.forms.keyboard import KeyboardScene
from game.ui.kit.rulebook import Chapter, rulebook
from game.ui.scenes import loading
from game.ui.scenes.match.lesson import LessonScene
from game.ui.scenes.match.replay import ReplayScene
from game.ui.scenes.match.table import TableScene
from game.ui.scenes.menus.rulebook import RulebookScene
from game.ui.scenes.menus.setup.form import Form
from game.ui.scenes.menus.setup.scene import SetupScene
from game.ui.scenes.review.scene import ReviewScene
from game.ui.scenes.review.trials import TrialsScene
from game.ui.scenes.rome.beginning import BeginningScene
from game.ui.scenes.rome.chapter import chapter as road_chapter
from game.ui.scenes.rome.roads import RoadsScene
from game.ui.scenes.rome.routing import scene_for
from game.ui.scenes.series.campaigns import CampaignsScene
from game.ui.scenes.series.camps import camp_of
from game.ui.scenes.unsaved import once_saved
from game.ui.shell import memory
from game.ui.shell.app import App


class Routes:
    """The window's `Navigator`."""

    def __init__(self, app: App) -> None:
        self._app, self._sitting = app, app.sitting
        self._last_forms: dict[str, Form] = {}

    def set_up(self, info: GameInfo | SeriesInfo) -> None:
        if info is ROME:
            self._app.push(BeginningScene(self._app))
            return
        self._app.push(SetupScene(self._app, info, self._last_forms))

    def choose_series(self, info: SeriesInfo) -> None:
        """With none saved there is nothing to choose from, so a new one is set up."""
        saved = (RoadsScene if info is ROME else CampaignsScene)(self._app, info)
        if saved.items():
            self._app.push(saved)
        else:
            self.set_up(info)

    def take_lesson(self, info: GameInfo, *, detour: bool = False) -> None:
        self._app.push(LessonScene(self._app, info, detour=detour))

    def start_match(self, plan: MatchPlan) -> None:
        self.sit_down(MatchSaver(HotSeat(Match(plan))))

    def start_leg(self, campaign: Campaign) -> None:
        try:
            with modded(campaign.mods):
                match = Match(campaign.plan())
        except MuneraError as error:
            self._app.refuse(str(error))
            return
        match.title = f"{campaign.info.name}: {campaign.series.fixture().title}"
        self._take_up(campaign, lambda: self.sit_down(MatchSaver(HotSeat(match))))

    def sit_down(self, saver: MatchSaver) -> None:
        def sit() -> None:
            self._sitting.sit_down(saver)
            self._app.return_to_title(TableScene(self._app, saver))
            memory.release()

        once_saved(self._app, functools.partial(self._sitting.save_before, saver), sit)

    def make_camp(self, campaign: Campaign) -> None:
        def camp() -> None:
            self._sitting.saver = None
            scene = scene_for if campaign.info is ROME else camp_of(campaign.info)
            self._app.return_to_title(scene(self._app, campaign))

        self._take_up(campaign, lambda: once_saved(self._app, self._sitting.save_match, camp))

    def resume_series(self, campaign: Campaign) -> None:
        self._take_up(campaign, lambda: loading.resume_series(self._app, campaign))

    def watch(self, match: Match) -> None:
        self._app.push(ReplayScene(self._app, match))

    def review(self, match: Match) -> None:
        if match.beats:
            self._app.push(ReviewScene(self._app, match))
        else:
            self._app.refuse("This match was played under older rules: only its end is on record.")

    def choose_trial(self) -> None:
        self._app.push(TrialsScene(self._app))

    def open_file(self, path: Path) -> None:
        loading.open_file(self._app, path)

    def read_rules(self, info: GameInfo | SeriesInfo, topic: str = "") -> None:
        games = [Chapter(g.id, g.name, rulebook(g.id), g.charts) for g in GAMES.values()]
        self._app.push(RulebookScene(self._app, [*games, road_chapter()], info.id, topic))

    def type_on_screen(self, words: str, longest: int, store: Callable[[str], None]) -> None:
        self._app.push(KeyboardScene(self._app, words, longest, store))

    def quit(self) -> None:
        self._app.refresh()  # a screen stores what was typed into it as it is hidden
        once_saved(self._app, self._sitting.save_everything, self._app.stop)

    def _take_up(self, campaign: Campaign, then: Callable[[], None]) -> None:
        """Have `campaign` in hand, in place of any other series."""

        def take() -> None:
            self._sitting.campaign = campaign
            then()

        if campaign is self._sitting.campaign:
            then()
        else:
            once_saved(self._app, self._sitting.save_series, take)
