"""A contract that has been signed: the way to its table, or the fight that is fought alone."""

import functools
import time
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.match.campaign import Campaign
from game.match.rome.alone import LoneFight
from game.rules.info import GameInfo
from game.rules.registry import GAMES
from game.rules.rome import billing
from game.rules.rome.road import Road
from game.storage.school import with_lesson_offered
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, runs
from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import wall
from game.ui.scenes.rome.week import actors, story
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets.captions import pill
from game.ui.widgets.prompt_bar import Verb

_BUTTON = FRect(0, 944, 400, 64)
_FIGHTING_SECONDS = 0.02
"""Of each frame."""
_MISSING = "This fight was begun, and its save is lost. Put the file back, or give the fight up."
_NEW_GAME = "{hook}\nIts lesson takes a few minutes, and brings you back here."


class BoutScene(PicturedScene):
    TOPIC = "contracts"

    def __init__(self, app: App, campaign: Campaign, *, alone: bool = False) -> None:
        super().__init__(app, campaign)
        assert self.road.signed is not None
        self._party = self.road.signed.party
        self._bill = billing.bill(self.road, self.road.signed.offer, self._party)
        self._lone_fight = self._begin_alone() if alone else None

    def update(self, seconds: float) -> bool:
        if (fight := self._lone_fight) and not _play_a_while(fight) and self.is_still:
            fight.finish()
            self.app.go.make_camp(self.campaign)
            return True
        return super().update(seconds)

    def compose_page(self, canvas: Canvas) -> None:
        story.paint_arena(canvas, roused=True)
        contract = self._bill.contract
        ornaments.banner(canvas, contract.title, (STAGE.centerx, 160), 760, size=40)
        words = runs(contract.twist, (), Style(30))
        if self.campaign.has_begun and not self._lone_fight:
            words = (Run(f"{_MISSING} {billing.GIVING_UP}", Style(30)),)
        pill(canvas, words, (STAGE.centerx, 262), 1300)
        self.cast = story.at_centre(actors.clash(self.road, self._bill, self._party), 480)
        ways = self._ways()
        for number, (way, caption, activate) in enumerate(ways):
            x = STAGE.centerx + (number - (len(ways) - 1) / 2) * (_BUTTON.width + 60)
            place = around((x, _BUTTON.centery), *_BUTTON.size)
            self.button(way, caption, place, activate, primary=number == 0)

    def default_focus(self) -> Hashable:
        return self._ways()[0].id if self._ways() else "menu"

    def verbs(self) -> list[Verb]:
        return [Verb(("bar", way), caption, activate) for way, caption, activate in self._ways()]

    def _ways(self) -> list[Choice]:
        if self._lone_fight:
            return []
        if self.campaign.has_begun:
            return [
                Choice(
                    "look_again", "Look again", lambda: self.app.go.resume_series(self.campaign)
                ),
                Choice("forfeit", "Give it up", self._forfeit),
            ]
        fight = functools.partial(after_any_lesson, self.app, GAMES[self._bill.game], self.fight)
        alone = Choice("alone", alone_caption(self.road, self._party), self._leave_alone)
        return [Choice("fight", "To the arena", fight), alone]

    def _begin_alone(self) -> LoneFight:
        self.app.audio.play("steel")
        return LoneFight(self.campaign)

    def _leave_alone(self) -> None:
        self.app.replace(BoutScene(self.app, self.campaign, alone=True))

    def _forfeit(self) -> None:
        self.campaign.forfeit()
        self.app.go.make_camp(self.campaign)


def alone_caption(road: Road, party: Sequence[int]) -> str:
    if len(party) != 1:
        return "Let them fight alone"
    return "Let her fight alone" if road.gladiator(party[0]).woman else "Let him fight alone"


def after_any_lesson(app: App, game: GameInfo, fight: Callable[[], None]) -> None:
    """A game that the player has never met offers its lesson first, and only once."""
    school = app.sitting.school
    if game.id in school.lessons or any(result.game == game.id for result in school.results):
        fight()
        return

    def learn() -> None:
        app.pop()
        app.go.take_lesson(game, detour=True)

    def decline() -> None:
        app.sitting.change_school(functools.partial(with_lesson_offered, game.id))
        fight()

    def backdrop(canvas: Canvas) -> None:
        wall(canvas)
        mosaic = around((STAGE.centerx, 196), 300)
        canvas.sprite(f"scenes/game_{game.id}", mosaic.center, mosaic.height)
        ornaments.frame(canvas, mosaic, studs=False)

    choices = [
        Choice("lesson", "Learn it", learn),
        Choice("no_lesson", "Just fight", decline),
        Choice("back", "Back", app.pop),
    ]
    heading = f"{game.name} is new to you"
    app.push(DialogScene(app, backdrop, heading, _NEW_GAME.format(hook=game.hook), choices))


def _play_a_while(fight: LoneFight) -> bool:
    """Returns whether it goes on."""
    until = time.perf_counter() + _FIGHTING_SECONDS
    while fight.step():
        if time.perf_counter() > until:
            return True
    return False
