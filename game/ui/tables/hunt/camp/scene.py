"""Between the gauntlet's encounters: the road, the party, and a reward or the next foes."""

import functools
import random
from collections.abc import Hashable

from pygame import FRect

from game.ai.hunt import prepare
from game.match.campaign import Campaign
from game.rules.hunt.gauntlet import Gauntlet
from game.rules.hunt.info import HUNT
from game.rules.hunt.narration import sentence
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import shortened
from game.ui.forms.pictures import keep_picture
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.kit.camp import CampScene
from game.ui.shell.app import App
from game.ui.tables.hunt.camp import outlook, party, road


class HuntCamp(CampScene[Gauntlet]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        names = (shortened(player.name) for player in campaign.players)
        self._owners = list(map(Contestant, names, self.teams))
        allies = [seat for seat, player in enumerate(campaign.players) if not player.is_human]
        rewarded = prepare(self.series, random.Random(self.series.won), allies)
        if rewarded != self.series:
            self.change(rewarded)
        if self.series.won == len(self.series.route):
            self.celebrate(FRect(0, 0, 1920, 70))

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        chooser, button = self.series.choosing, around((STAGE.centerx, 985), 300, 64)
        if chooser is not None:
            for key, rect in outlook.rewards(self.series.party[chooser]):
                self.add(
                    Control(("reward", key), rect, functools.partial(self._take, chooser, key))
                )
        large = button.inflate(100, 16)
        if self.series.outcome:
            keep = functools.partial(keep_picture, self.app, "gauntlet", self.backdrop, self._paint)
            self.button("picture", "Save a picture", large, keep, primary=True)
        else:
            owed = None if chooser is None else "Choose a reward first."
            self.button("fight", "To the arena", large, self.fight, primary=not owed, refusal=owed)
        self.button("title", "Title", button.move(-420, 0), self.back)
        rules = functools.partial(self.app.go.read_rules, HUNT)
        self.button("rules", "Rules", button.move(420, 0), rules, shortcut=Command.RULES)
        for control in (*road.controls(self.series), *party.controls(self.series)):
            self.add(control)

    def default_focus(self) -> Hashable:
        if (chooser := self.series.choosing) is not None:
            return ("reward", self.series.party[chooser].offer[0])
        return "title" if self.series.outcome else "fight"

    def _take(self, seat: int, boon: str) -> None:
        self.app.audio.play("equip")
        self.change(self.series.choose(seat, boon))
        self.app.refocus()

    def _paint(self, canvas: Canvas) -> None:
        gauntlet = self.series
        heading = sentence(gauntlet.outcome.reason) if gauntlet.outcome else "The Gauntlet"
        ornaments.banner(canvas, heading, (STAGE.centerx, 72), 1000, size=44)
        road.paint(canvas, gauntlet, self.teams[len(gauntlet.party)])
        party.paint(canvas, gauntlet, self._owners)
        if (seat := gauntlet.choosing) is None:
            outlook.paint_scene(canvas, gauntlet, self.teams)
        else:
            outlook.paint_rewards(canvas, self._owners[seat].name, gauntlet.party[seat])
