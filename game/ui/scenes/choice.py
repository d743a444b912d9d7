"""The choice of game."""

import functools

from pygame import FRect

from game.rules.info import GameInfo
from game.rules.registry import GAMES
from game.ui import ornaments, palette
from game.ui.canvas import STAGE, Canvas, around
from game.ui.input.controls import Control
from game.ui.scenes.menu import Menu
from game.ui.scenes.setup import SetupScene
from game.ui.tables.registry import TABLES
from game.ui.text import Run, Style, bold, title

_WIDEST_CARD, _GAP = 460, 36


class ChoiceScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Choose a game", (STAGE.centerx, 110), 520, size=38)
        width = min(_WIDEST_CARD, (STAGE.width - 2 * _GAP) / len(TABLES) - _GAP)
        for number, game in enumerate(TABLES):
            offset = (number - (len(TABLES) - 1) / 2) * (width + _GAP)
            card = around((STAGE.centerx + offset, 540), width, width + 230)
            _paint_card(canvas, card, GAMES[game])
            self.add(Control(game, card, functools.partial(self._choose, GAMES[game])))
        self.button("Back", around((STAGE.centerx, 970), 260, 64), self.back)

    def _choose(self, info: GameInfo) -> None:
        self.app.audio.play("click")
        self.app.push(SetupScene(self.app, info))


def _paint_card(canvas: Canvas, card: FRect, info: GameInfo) -> None:
    ornaments.panel(canvas, card, "papyrus")
    mosaic = FRect(card.left + 20, card.top + 20, card.width - 40, card.width - 40)
    canvas.sprite(f"scenes/game_{info.id}", mosaic.center, mosaic.height)
    ornaments.frame(canvas, mosaic, studs=False)
    canvas.text(info.name, (card.centerx, mosaic.bottom + 46), title(42, palette.OXBLOOD), "centre")
    hook = canvas.paragraph([Run(info.hook, Style(26, palette.INK))], mosaic.width, centred=True)
    canvas.place(hook, (card.centerx, mosaic.bottom + 132))
    fewest, most = info.players[0], info.players[-1]
    players = fewest if fewest == most else f"{fewest}–{most}"
    facts = f"{players} players · {info.minutes} minutes"
    canvas.text(facts, (card.centerx, card.bottom - 38), bold(colour=palette.SEPIA), "centre")
