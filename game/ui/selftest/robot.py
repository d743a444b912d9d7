"""Takes a player's place at the real window, with a clock of its own."""

import math
import multiprocessing
import time
from pathlib import Path

import pygame

from game.ai.registry import make_bot
from game.match.campaign import Campaign
from game.match.launch import prepare
from game.match.loading import load_match
from game.match.rome.founding import begin_road
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.rules.errors import MuneraError
from game.rules.info import GameInfo
from game.rules.registry import SERIES
from game.storage.maps import arena_choices, furnish_maps_folder
from game.storage.settings import Speed
from game.storage.unfinished import to_continue
from game.ui.input.controls import Control
from game.ui.scenes.match.table import TableScene
from game.ui.shell.app import App

_SEED = 1
_LEVEL = "veteran"
_ANIMATED_DECISIONS = 5
"""So many are shown with their animations; the rest of the match goes at once."""
_FRAME_SECONDS = 0.1
_BETWEEN_CLICKS_SECONDS = 1.0
_PATIENCE_SECONDS = 60


class SelftestError(MuneraError):
    """Nothing broke outright, but the game did not do what it should."""


class Robot:
    def __init__(self, app: App) -> None:
        self._app = app
        app.change_settings(music_volume=0, effects_volume=0, crowd_volume=0, automatic_throws=True)

    def tour_menus(self) -> str:
        """Click every button of the title screen but Quit."""
        furnish_maps_folder()
        title = self._app.scene
        buttons = [each for each in title.controls() if each.enabled and each.id != "quit"]
        for button in buttons:
            self._click(button)
            if self._app.scene is title:
                raise SelftestError(f"a click on {button.caption} opened nothing")
            self._app.return_to_title()
        captions = ", ".join(button.caption for button in buttons)
        return f"{pygame.display.get_driver()} driver; opened {captions}"

    def play(self, info: GameInfo) -> str:
        """A whole match, in the first seat, against the computer."""
        arenas = arena_choices(info)
        try:
            self._visit_screens(info)
            self._app.change_settings(speed=Speed.FAST)
            self._app.go.start_match(_plan(info))
            self._play_on(self._table(), until=_ANIMATED_DECISIONS)
            file = self._leave_and_continue()
            table = self._table()
            self._app.change_settings(speed=Speed.INSTANT)
            self._play_on(table)
            self._frame()
        finally:
            self._app.return_to_title()
        if multiprocessing.active_children():
            raise SelftestError("the AI worker outlived its match")
        if load_match(file).match.snapshot != table.match.snapshot:
            raise SelftestError("the finished match came back changed from its file")
        return (
            f"{len(arenas)} arenas; {table.match.decision} decisions against the AI worker; "
            "saved and reloaded"
        )

    def play_week(self) -> str:
        """The first of a campaign, by clicks, with its fight fought alone."""
        app, campaign = self._app, begin_road(self._app.sitting.school, 1, _SEED)
        campaign.change(campaign.series.choose(campaign.series.legal_choices()[0]))
        app.go.make_camp(campaign)
        visited, deadline = [], time.monotonic() + _PATIENCE_SECONDS
        while campaign.series.week == 0:
            if time.monotonic() > deadline:
                raise SelftestError(f"the week stood still at {type(app.scene).__name__}")
            visited.append(type(app.scene))
            self._frame(_BETWEEN_CLICKS_SECONDS)
            controls = {control.id: control for control in app.scene.controls()}
            if (wanted := "alone" if "alone" in controls else app.scene.default_focus()) != "menu":
                self._click(controls[wanted])
        app.return_to_title()
        if not (campaign.last_match and load_match(campaign.last_match).match.outcome):
            raise SelftestError("the fight left no replay")
        if not campaign.file.path or Campaign.load(campaign.file.path).series != campaign.series:
            raise SelftestError("the campaign came back changed from its file")
        return f"a week of {len(set(visited))} screens, fought alone; saved and reloaded"

    def _visit_screens(self, info: GameInfo) -> None:
        go = self._app.go
        for visit in (go.set_up, go.read_rules, go.take_lesson):
            visit(info)
            self._frame()
        for series in (each for each in SERIES.values() if each.game in (info.id, None)):
            players = [default_seat(series.game, n, HUMAN) for n in range(series.players[0])]
            go.make_camp(Campaign.begin(series.id, players, {}, _SEED))
            self._frame()

    def _leave_and_continue(self) -> Path:
        """Go to the title and back by way of the autosave alone. Returns its file."""
        saver = self._table().saver
        left = saver.match.snapshot
        self._app.sitting.saver = None
        self._app.return_to_title()
        if not (file := to_continue()) or file != saver.path:
            raise SelftestError("the match was not saved")
        self._app.go.open_file(file)
        if self._table().match.snapshot != left:
            raise SelftestError("the match came back changed from its file")
        return file

    def _play_on(self, table: TableScene, until: float = math.inf) -> None:
        """Until the result is shown, or the first prompt from decision number `until` on."""
        director, match = table.director, table.match
        stand_in = make_bot(match.plan.game, _LEVEL, _SEED)
        workers = multiprocessing.active_children()
        decision, deadline = match.decision, time.monotonic() + _PATIENCE_SECONDS
        while self._app.scene is table:
            # Without its worker the game thinks in the window's process, and says nothing.
            if not workers or multiprocessing.active_children() != workers:
                raise SelftestError("the AI worker stopped")
            if decision != match.decision:
                decision, deadline = match.decision, time.monotonic() + _PATIENCE_SECONDS
            elif time.monotonic() > deadline:
                raise SelftestError(f"the match stood still at decision {decision}")
            if prompt := director.prompt:
                if decision >= until:
                    return
                director.play([stand_in.choose(match.view(prompt.seat))])
            if not self._frame():
                time.sleep(0.002)
        if match.outcome is None:
            raise SelftestError(f"{type(self._app.scene).__name__} interrupted the match")

    def _table(self) -> TableScene:
        if not isinstance(self._app.scene, TableScene):
            raise SelftestError("the table did not open")
        return self._app.scene

    def _click(self, control: Control) -> None:
        self._frame(_BETWEEN_CLICKS_SECONDS)
        point = pygame.Vector2(self._app.canvas.to_pixels(control.rect.center))
        point /= self._app.window.density
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=tuple(point), button=pygame.BUTTON_LEFT))
        self._app.frame(_FRAME_SECONDS)

    def _frame(self, seconds: float = _FRAME_SECONDS) -> bool:
        """Returns whether it drew."""
        # A hand on the mouse or a lost focus must not steer the test, but it can still be closed.
        pygame.event.get(exclude=(pygame.QUIT, pygame.WINDOWCLOSE))
        drew = self._app.frame(seconds)
        if not self._app.running:
            raise SelftestError("the window was closed")
        return drew


def _plan(info: GameInfo) -> MatchPlan:
    levels = [HUMAN] + [_LEVEL] * (info.players[0] - 1)
    seats = tuple(default_seat(info.id, number, level) for number, level in enumerate(levels))
    return MatchPlan(info.id, prepare(info.id, len(seats), info.short_form), seats, _SEED)
