"""A gladiator has gained a level, and takes one of three gains."""

import functools
from collections.abc import Hashable

from game.match.campaign import Campaign
from game.rules.rome import previews
from game.rules.rome.choices import Choice, Gain
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, shortened
from game.ui.input.controls import Control
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.sheet import draw_sheet
from game.ui.scenes.rome.week import story
from game.ui.scenes.rome.week.actors import Actor
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets import prose

_WORDS = "The sand has taught {name} something that the post never could. Which lesson stays?"


class PromotionScene(PicturedScene):
    TOPIC = "gladiators"
    PAUSE_SECONDS = 0.5
    RING = 12

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        app.audio.play("victory")

    def compose_page(self, canvas: Canvas) -> None:
        road = self.road
        who, gains = previews.promotion(road)
        name = shortened(who.name)
        story.paint_yard(canvas, road)
        draw_sheet(canvas, story.SHEET, who, road.colours)
        self.cast = story.standing([Actor(looks.look_of(who, road.colours), "triumph")], 790)
        story.paint_scroll(canvas, f"{name} gains a level")
        room = story.above_cards(len(gains))
        prose.write(canvas, _WORDS.format(name=name), Style(34, palette.INK), room, centred=True)
        for index, (gain, card) in enumerate(zip(gains, story.cards(len(gains)), strict=True)):
            detail = [Run(gain.text, Style(26, palette.PAPYRUS))]
            story.paint_card(canvas, card, gain.title, detail, looks.symbol(gain.id))
            self.add(Control(("gain", index), card, functools.partial(self._take, index)))

    def default_focus(self) -> Hashable:
        return ("gain", 0)

    def control_for(self, choice: Choice) -> Hashable:
        return ("gain", choice.index) if isinstance(choice, Gain) else None

    def _take(self, index: int) -> None:
        """Whoever comes next has a screen of his own, so that a double press cannot answer it."""
        self.app.audio.play("equip")
        self.campaign.change(self.road.choose(Gain(index)))
        self.app.go.make_camp(self.campaign)
