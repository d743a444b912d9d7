"""The choice of game, of its lesson or its series, or of a series of them all."""

import functools
from collections.abc import Callable, Hashable

from pygame import FRect

from game.match.honours import is_newcomer, likeliest_game
from game.rules.info import GameInfo
from game.rules.registry import GAMES, SERIES
from game.rules.series import SeriesInfo
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.input.intents import Command

_WIDEST_CARD, _GAP, _MARGIN = 344, 26, 16
_TOP, _HEIGHT = 160, 630
_WEIGHTS = ("light", "medium", "heavy")
_FIRST_STEP = "New? Learn this first"


class ChoiceScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Choose a game", (STAGE.centerx, 90), 520, size=38)
        width = min(_WIDEST_CARD, (STAGE.width - 2 * _GAP) / len(GAMES) - _GAP)
        cards = {}
        for number, game in enumerate(GAMES):
            offset = (number - (len(GAMES) - 1) / 2) * (width + _GAP)
            card = cards[game] = FRect(STAGE.centerx + offset - width / 2, _TOP, width, _HEIGHT)
            _paint_card(canvas, card, GAMES[game])
            self.add(Control(game, card, functools.partial(self._choose, GAMES[game])))
        for game, card in cards.items():
            self._compose_ways_in(FRect(card.left, card.bottom + 24, width, 54), GAMES[game])
        side = around((STAGE.centerx, 984), 260, 64)
        self.button("back", "Back", side.move(-620, 0), self.back)
        of_all_games = [each for each in SERIES.values() if each.game is None]
        for number, series in enumerate(of_all_games):
            place = side.inflate(140, 0).move(440 * (number - (len(of_all_games) - 1) / 2), 0)
            self.button(series.id, series.name, place, self._opener(series), tip=series.hook)
        self.button("rules", "Rules", side.move(620, 0), self._open_rules, shortcut=Command.RULES)

    def default_focus(self) -> Hashable:
        return likeliest_game(self.app.sitting.school).id

    def _compose_ways_in(self, row: FRect, info: GameInfo) -> None:
        """One button at most is lit, and only for someone who has played nothing."""
        school = self.app.sitting.school
        first_step = is_newcomer(school) and info is likeliest_game(school)
        caption = _FIRST_STEP if first_step else "Lesson"
        learn = functools.partial(self.app.go.take_lesson, info)
        self.small_button(("lesson", info.id), caption, row, learn, lit=first_step)
        for series in (each for each in SERIES.values() if each.game == info.id):
            row = row.move(0, 62)
            self.small_button(series.id, series.name, row, self._opener(series), tip=series.hook)

    def _opener(self, series: SeriesInfo) -> Callable[[], None]:
        return functools.partial(self.app.go.choose_series, series)

    def _choose(self, info: GameInfo) -> None:
        self.app.audio.play("click")
        self.app.go.set_up(info)

    def _open_rules(self) -> None:
        self.app.go.read_rules(next(iter(GAMES.values())))


def _paint_card(canvas: Canvas, card: FRect, info: GameInfo) -> None:
    ornaments.panel(canvas, card, "papyrus")
    side, middle = card.width - 2 * _MARGIN, card.centerx
    mosaic = FRect(card.left + _MARGIN, card.top + _MARGIN, side, side)
    canvas.sprite(f"scenes/game_{info.id}", mosaic.center, side)
    ornaments.frame(canvas, mosaic, studs=False)
    canvas.text(info.name, (middle, mosaic.bottom + 38), title(38, palette.OXBLOOD), "centre", side)
    hook = canvas.paragraph([Run(info.hook, Style(25, palette.INK))], side + 12, centred=True)
    canvas.place(hook, (middle, mosaic.bottom + 138))
    fewest, most = info.players[0], info.players[-1]
    players = fewest if fewest == most else f"{fewest}–{most}"
    facts, style = f"{players} players · {info.minutes} min", bold(colour=palette.SEPIA)
    canvas.text(facts, (middle, card.bottom - 68), style, "centre", side)
    weight = f"{info.weight.capitalize()} rules"
    left = middle - (canvas.text_width(weight, style) + 84) / 2
    for number in range(len(_WEIGHTS)):
        colour = palette.OXBLOOD if number <= _WEIGHTS.index(info.weight) else palette.MUTED
        canvas.icon("diamonds", (left + 10 + 24 * number, card.bottom - 32), 22, colour)
    canvas.text(weight, (left + 84, card.bottom - 32), style)
