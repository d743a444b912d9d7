"""A school's choice of who fights today at the Festival."""

import functools
from collections.abc import Callable, Hashable

from pygame import FRect

from game.rules.booking import ATTRIBUTES
from game.rules.festival import Entrant, Festival
from game.rules.registry import GAMES
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, shortened, title
from game.ui.figures.classes import class_look
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.shell.app import App

_CARD = FRect(0, 230, 278, 660)
_PITCH = 304
_ABOUT = "Each fights on one day only. The other school has the same six to choose from."
_ONLY_LOOKS = "Each fights on one day only. In this game their numbers do not count."


class FightersScene(Menu):
    def __init__(
        self, app: App, festival: Festival, school: int, team: Team, send: Callable[[int], None]
    ) -> None:
        """`send` is given a place in the school's line-up."""
        super().__init__(app)
        assert festival.due is not None
        self._info, self._team, self._send = GAMES[festival.due.game], team, send
        self._booking = festival.due.booking
        self._line_up, self._fresh = festival.line_ups[school], festival.may_send(school)

    def compose(self, canvas: Canvas) -> None:
        heading = f"Who fights in {self._info.name}?"
        ornaments.banner(canvas, heading, (STAGE.centerx, 100), 760, self._team.colour, 38)
        about = _ABOUT if self._booking else _ONLY_LOOKS
        canvas.text(about, (STAGE.centerx, 186), Style(28), "centre")
        for place in self._fresh:
            card = _CARD.copy()
            card.centerx = STAGE.centerx + (place - (self._fresh[0] + self._fresh[-1]) / 2) * _PITCH
            self._paint_card(canvas, card, self._line_up[place])
            self.add(Control(("send", place), card, functools.partial(self._choose, place)))
        self.button("back", "Back", around((STAGE.centerx, 970), 260, 64), self.back)

    def default_focus(self) -> Hashable:
        return ("send", self._fresh[0])

    def _paint_card(self, canvas: Canvas, card: FRect, entrant: Entrant) -> None:
        fighter, room = entrant.fighter, card.width - 40
        ornaments.panel(canvas, card, "papyrus")
        name = shortened(fighter.name, 12)
        canvas.text(name, (card.centerx, card.top + 42), title(32, palette.OXBLOOD), "centre", room)
        armatura = fighter.armatura.capitalize()
        canvas.text(armatura, (card.centerx, card.top + 80), bold(26, palette.SEPIA), "centre")
        look = class_look(fighter.armatura, dressed(self._team, entrant))
        picture = figures.standee(look, "idle", 0, canvas.px(270), edge=False)
        with canvas.clipped(card):
            picture.draw(canvas, (card.centerx - 10, card.top + 390))
        own = tuple((each.capitalize(), getattr(fighter, each)) for each in ATTRIBUTES)
        numbers = self._booking.sheet(fighter).figures if self._booking else own
        for line, (caption, number) in enumerate(numbers):
            y = card.top + 440 + 44 * line
            canvas.text(caption, (card.left + 30, y), Style(28, palette.INK), widest=room - 60)
            canvas.text(str(number), (card.right - 30, y), bold(32, palette.OXBLOOD), "right")

    def _choose(self, place: int) -> None:
        self.app.audio.play("equip")
        self._send(place)
        self.app.pop()


def dressed(team: Team, entrant: Entrant) -> Team:
    return team._replace(face=entrant.face) if entrant.face in palette.FACES else team
