"""Between the gauntlet's encounters: the road, the party, and a reward or the next foes."""

import functools
import random
from collections.abc import Hashable

from game.ai.hunt import prepare
from game.match.campaign import Campaign
from game.rules.hunt.gauntlet import Gauntlet
from game.rules.hunt.info import HUNT
from game.rules.hunt.narration import sentence
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import shortened
from game.ui.forms.pictures import keep_picture
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.kit.camp import CampScene
from game.ui.scenes.menus.rulebook import RulebookScene
from game.ui.shell.app import App
from game.ui.tables.hunt import ahead, party, road

_BEGIN = "To the arena"


class HuntCamp(CampScene[Gauntlet]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self._names = [shortened(player.name) for player in campaign.players]
        allies = [seat for seat, player in enumerate(campaign.players) if not player.is_human]
        rewarded = prepare(self.series, random.Random(self.series.won), allies)
        if rewarded != self.series:
            self.change(rewarded)
        if self.series.won == len(self.series.route):
            self.celebrate()

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        chooser, button = self.series.choosing, around((STAGE.centerx, 985), 300, 64)
        if chooser is not None:
            for key, rect in ahead.rewards(self.series.party[chooser]):
                self.add(
                    Control(("reward", key), rect, functools.partial(self._take, chooser, key))
                )
        if self.series.outcome:
            keep = functools.partial(keep_picture, self.app, "gauntlet", self.backdrop, self._paint)
            self.button("Save a picture", button.inflate(100, 16), keep, primary=True)
        else:
            owed = None if chooser is None else "Choose a reward first."
            self.button(_BEGIN, button.inflate(100, 16), self.fight, primary=not owed, refusal=owed)
        self.button("Title", button.move(-420, 0), self.back)
        self.button("Rules", button.move(420, 0), self._open_rules, shortcut=Command.RULES)
        for control in (*road.controls(self.series), *party.controls(self.series)):
            self.add(control)

    def default_focus(self) -> Hashable:
        if (chooser := self.series.choosing) is not None:
            return ("reward", self.series.party[chooser].offer[0])
        return "Title" if self.series.outcome else _BEGIN

    def _take(self, seat: int, boon: str) -> None:
        self.app.audio.play("equip")
        self.change(self.series.choose(seat, boon))
        self.app.refocus()

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, HUNT))

    def _paint(self, canvas: Canvas) -> None:
        gauntlet = self.series
        heading = sentence(gauntlet.outcome.reason) if gauntlet.outcome else "The Gauntlet"
        ornaments.banner(canvas, heading, (STAGE.centerx, 72), 1000, size=44)
        road.paint(canvas, gauntlet)
        party.paint(canvas, gauntlet, self._names)
        if (seat := gauntlet.choosing) is None:
            ahead.paint_scene(canvas, gauntlet)
        else:
            ahead.paint_rewards(canvas, self._names[seat], gauntlet.party[seat])
