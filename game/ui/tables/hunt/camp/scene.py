"""Between the gauntlet's encounters: the road, the party, and what is to be chosen."""

import functools
import random
from collections.abc import Callable, Hashable
from dataclasses import replace

from pygame import FRect

from game.ai.hunt import prepare, rewards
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
    RING = 14

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        names = (shortened(player.name) for player in campaign.players)
        self._owners = list(map(Contestant, names, self.teams))
        allies = [seat for seat, each in enumerate(campaign.players) if not each.is_human]
        self._earlier: list[Gauntlet] = []
        """Nothing is rolled in camp, so each choice can be taken back until the fight."""
        rewarded = prepare(self.series, random.Random(self.series.step), allies)
        if rewarded != self.series:
            self.change(rewarded)
        if self.series.is_run:
            self.celebrate(FRect(outlook.PANEL.topleft, (outlook.PANEL.width, 330)))

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        gauntlet, button = self.series, around((STAGE.centerx, 985), 300, 64)
        if (seat := gauntlet.choosing) is not None:
            for key, rect in outlook.rewards(gauntlet.party[seat]):
                take = functools.partial(self._go_on, gauntlet.choose(seat, key))
                self.add(Control(("reward", key), rect, take))
        ways = [functools.partial(self._go_on, gauntlet.take(n)) for n in range(len(gauntlet.fork))]
        for way, rect in enumerate(outlook.ways(gauntlet) if ways else ()):
            self.add(Control(("way", way), rect, ways[way]))
        large = button.inflate(100, 16)
        if self.series.outcome:
            keep = functools.partial(keep_picture, self.app, "gauntlet", self.backdrop, self._paint)
            self.button("picture", "Save picture", large, keep, primary=True)
        else:
            owed = "Choose a way first." if gauntlet.fork else None
            owed = owed if seat is None else "Choose a reward first."
            self.button("fight", "To the arena", large, self.fight, primary=not owed, refusal=owed)
        self.button("title", "Title", button.move(-420, 0), self.back)
        rules = functools.partial(self.app.go.read_rules, HUNT)
        self.button("rules", "Rules", button.move(420, 0), rules, shortcut=Command.RULES)
        if self._earlier:
            self.button("undo", "Undo", button.move(760, 0), self._undo, shortcut=Command.UNDO)
        choices: dict[Hashable, Callable[[], None]] = {
            ("stop", gauntlet.step, way): take for way, take in enumerate(ways)
        }
        for control in (*road.controls(gauntlet), *party.controls(gauntlet)):
            self.add(replace(control, activate=choices.get(control.id)))

    def draw(self, canvas: Canvas) -> None:
        """On papyrus, a ring alone would hardly show which choice has the focus."""
        super().draw(canvas)
        focused = self.app.focus.current(self.controls())
        if focused and focused.enabled and outlook.PANEL.contains(focused.rect):
            canvas.box(focused.rect, "#ffb81c26", radius=0)
            canvas.sprite("hunt/marker_hit", focused.rect.move(-12, 0).midleft, 46, angle=90)

    def default_focus(self) -> Hashable:
        gauntlet = self.series
        if (seat := gauntlet.choosing) is not None:
            steps_left = len(gauntlet.road) - gauntlet.step
            return ("reward", rewards.best_reward(gauntlet.party[seat], steps_left))
        if gauntlet.fork:
            return ("way", rewards.best_way(gauntlet))
        return "title" if gauntlet.outcome else "fight"

    def _go_on(self, gauntlet: Gauntlet) -> None:
        self.app.audio.play("equip")
        self._earlier.append(self.series)
        self.change(gauntlet)
        self.app.refocus()

    def _undo(self) -> None:
        self.change(self._earlier.pop())
        self.app.refocus()

    def _paint(self, canvas: Canvas) -> None:
        gauntlet = self.series
        heading = sentence(gauntlet.outcome.reason) if gauntlet.outcome else "The Gauntlet"
        ornaments.banner(canvas, heading, (STAGE.centerx, 60), 1000, size=44)
        road.paint(canvas, gauntlet, self.teams[len(gauntlet.party)])
        party.paint(canvas, gauntlet, self._owners)
        if (seat := gauntlet.choosing) is not None:
            outlook.paint_rewards(canvas, self._owners[seat].name, gauntlet.party[seat])
        elif gauntlet.fork:
            outlook.paint_fork(canvas, gauntlet, self.teams[len(gauntlet.party)])
        else:
            outlook.paint_scene(canvas, gauntlet, self.teams)
