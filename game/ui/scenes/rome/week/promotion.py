"""A gladiator has gained a level, and takes one of three gains."""

import functools
from collections.abc import Hashable

from msgspec.structs import replace

from game.match.campaign import Campaign
from game.rules.booking import Sheet
from game.rules.registry import GAMES
from game.rules.rome import growth, previews, staging
from game.rules.rome.choices import Choice, Gain
from game.rules.rome.content import bookings
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, shortened
from game.ui.input.controls import Control
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.week import story
from game.ui.scenes.rome.week.actors import Actor
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets import prose

_NO_CHANGE = "The same sheet"
_GAME_WIDTH = 150


class PromotionScene(PicturedScene):
    TOPIC = "gladiators"
    PAUSE_SECONDS = 0.5
    RING = 12

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self._previewed: Hashable = self.default_focus()
        app.audio.play("victory")

    def compose_page(self, canvas: Canvas) -> None:
        road = self.road
        who, gains = previews.promotion(road)
        name = shortened(who.name)
        story.paint_yard(canvas, road)
        story.paint_sheet(canvas, who, road.colours)
        self.cast = story.standing([Actor(looks.look_of(who, road.colours), "triumph")], 790)
        story.paint_scroll(canvas, f"{name} gains a level")
        self._previews: dict[Hashable, tuple[str, dict[str, str]]] = {
            ("gain", n): (g.title, _changes(road, who, g.id)) for n, g in enumerate(gains)
        }
        self._room = story.above_cards(len(gains))
        for index, (gain, card) in enumerate(zip(gains, story.cards(len(gains)), strict=True)):
            detail = [Run(gain.text, Style(26, palette.PAPYRUS))]
            story.paint_card(canvas, card, gain.title, detail, looks.symbol(gain.id))
            self.add(Control(("gain", index), card, functools.partial(self._take, index)))

    def draw_page(self, canvas: Canvas) -> None:
        """What the gain in focus would do in each game."""
        super().draw_page(canvas)
        if self.app.focus.id in self._previews:
            self._previewed = self.app.focus.id
        (name, changes), room = self._previews[self._previewed], self._room
        at = (room.left, room.top + 16)
        ornaments.heading(canvas, f"{name}, game by game", at, room.width, palette.OXBLOOD)
        if not any(changes.values()):
            words = "It changes no sheet. It tells in the yard, or with the crowd."
            prose.write(canvas, words, Style(30, palette.INK), room, centred=True)
            return
        for number, (game, change) in enumerate(changes.items()):
            y = room.top + 60 + number * (room.height - 50) / len(changes)
            canvas.text(game, (room.left, y), bold(26, palette.INK), widest=_GAME_WIDTH - 10)
            style = Style(26, palette.INK if change else palette.SEPIA)
            left = room.left + _GAME_WIDTH
            canvas.text(change or _NO_CHANGE, (left, y), style, widest=room.right - left)

    def default_focus(self) -> Hashable:
        return ("gain", 0)

    def control_for(self, choice: Choice) -> Hashable:
        return ("gain", choice.index) if isinstance(choice, Gain) else None

    def _take(self, index: int) -> None:
        """Whoever comes next has a screen of his own, so that a double press cannot answer it."""
        self.app.audio.play("equip")
        self.campaign.change(self.road.choose(Gain(index)))
        self.app.go.make_camp(self.campaign)


def _changes(road: Road, who: Gladiator, gain: str) -> dict[str, str]:
    """By the name of each game, how its sheet would differ once he is fit."""
    who = replace(who, injury=0, fatigue=0, gear=0)
    before, after = (staging.fighter(road, 0, each) for each in (who, growth.promoted(who, gain)))
    return {
        GAMES[game].name: _difference(booking.sheet(before), booking.sheet(after))
        for game, booking in bookings().items()
    }


def _difference(before: Sheet, after: Sheet) -> str:
    was = dict(before.figures)
    numbers = [
        f"{name} {was.get(name, 0)} to {n}" for name, n in after.figures if was.get(name) != n
    ]
    gained = [line[1] for line in after.lines if line not in before.lines]
    lost = [f"no longer {name}" for name, _ in before.lines if name not in dict(after.lines)]
    words = ", ".join(numbers or gained or lost)
    return words[:1].upper() + words[1:]
