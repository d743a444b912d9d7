"""The Trials of each game, and the school's own blunders in it."""

import functools
from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.match.honours import likeliest_game
from game.rules.log_text import count
from game.rules.registry import GAMES
from game.storage.saves import saves_folder
from game.storage.school import Blunder
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, shortened, title
from game.ui.forms.listing import dated
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.playback.trial import HARDEST, trials
from game.ui.scenes.review.trial import open_trial
from game.ui.shell.app import App
from game.ui.widgets.captions import pill

_TABS = FRect(100, 150, 1720, 120)
_PANEL = FRect(100, 300, 1720, 630)
_FIRST = FRect(_PANEL.left + 34, _PANEL.top + 34, 392, 160)
_ACROSS, _PITCH = 4, (420, 186)
_OWN_ROW = _FIRST.move(0, 2 * _PITCH[1] + 34)
_AIM = "Find the choice that is likeliest to win. How the dice fall does not count."
_NO_BLUNDERS = "Review a match, and your own blunders come back here."


class _Tile(NamedTuple):
    key: str | Blunder
    title: str
    facts: str
    difficulty: int
    solved: bool


class TrialsScene(Menu):
    RING = 20

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = likeliest_game(app.sitting.school).id

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Trials", (STAGE.centerx, 90), 520, size=38)
        for number, game in enumerate(GAMES):
            width = _TABS.width / len(GAMES)
            tab = FRect(_TABS.left + number * width, _TABS.top, width, _TABS.height).inflate(-28, 0)
            self._compose_tab(canvas, tab, game)
        ornaments.panel(canvas, _PANEL)
        for number, tile in enumerate(self._shipped(self._game)):
            down, across = divmod(number, _ACROSS)
            self._compose_tile(canvas, _FIRST.move(across * _PITCH[0], down * _PITCH[1]), tile)
        ornaments.heading(canvas, "Your own", (_OWN_ROW.left, _OWN_ROW.top - 28), _PANEL.width - 68)
        own = self._own()
        for across, tile in enumerate(own):
            self._compose_tile(canvas, _OWN_ROW.move(across * _PITCH[0], 0), tile)
        if not own:
            canvas.text(_NO_BLUNDERS, (_PANEL.centerx, _OWN_ROW.centery), Style(28), "centre")
        self.button("back", "Back", around((560, 990), 260, 64), self.back)
        pill(canvas, [Run(_AIM, Style(26))], (1260, 990), 900)

    def default_focus(self) -> Hashable:
        unsolved = (tile.key for tile in self._shipped(self._game) if not tile.solved)
        return next(unsolved, self._game)

    def _shipped(self, game: str) -> list[_Tile]:
        solved = self.app.sitting.school.trials
        return [
            _Tile(
                key, each.title, count(len(each.choices), "choice"), each.difficulty, key in solved
            )
            for name, each in trials(game).items()
            for key in [f"{game}/{name}"]
        ]

    def _own(self) -> list[_Tile]:
        """The latest, and the unsolved before the solved."""
        school = self.app.sitting.school
        results = {result.match: result for result in school.results}
        tiles = [
            _Tile(
                each,
                f"A blunder by {shortened(results[each.match].gladiator)}",
                dated(results[each.match].ended),
                0,
                each.solved,
            )
            for each in reversed(school.blunders)
            if each.game == self._game
            and each.match in results
            and (saves_folder() / each.match).is_file()
        ]
        return sorted(tiles, key=lambda tile: tile.solved)[:_ACROSS]

    def _compose_tab(self, canvas: Canvas, tab: FRect, game: str) -> None:
        chosen, tiles = game == self._game, self._shipped(game)
        ornaments.panel(canvas, tab, "papyrus" if chosen else "glaze", studs=chosen)
        canvas.sprite(f"scenes/game_{game}", (tab.left + 60, tab.centery), 100)
        colour, room = palette.INK if chosen else palette.IVORY, tab.width - 134
        canvas.text(
            GAMES[game].name, (tab.left + 122, tab.top + 42), title(30, colour), widest=room
        )
        solved = f"{sum(tile.solved for tile in tiles)} of {len(tiles)} solved"
        canvas.text(solved, (tab.left + 122, tab.top + 82), Style(26, colour), widest=room)
        self.add(Control(game, tab, functools.partial(self._turn_to, game), group="games"))

    def _compose_tile(self, canvas: Canvas, place: FRect, tile: _Tile) -> None:
        ornaments.panel(canvas, place, "papyrus", studs=False)
        medal = around((place.left + 56, place.centery), 80)
        canvas.box(
            medal,
            palette.OXBLOOD if tile.solved else palette.SEPIA + "30",
            palette.BRONZE,
            line=3,
            radius=40,
        )
        icon, colour = ("laurel", palette.GOLD) if tile.solved else ("swords", palette.SEPIA)
        canvas.icon(icon, medal.center, 56, colour)
        left, room = place.left + 110, place.width - 124
        name = canvas.paragraph([Run(shortened(tile.title, 34), bold(30, palette.INK))], room)
        canvas.place(name, (left, place.top + 58), "midleft")
        for number in range(HARDEST if tile.difficulty else 0):
            lit = palette.OXBLOOD if number < tile.difficulty else palette.MUTED
            canvas.icon("diamonds", (place.right - 84 + 26 * number, place.bottom - 34), 24, lit)
        canvas.text(tile.facts, (left, place.bottom - 34), Style(24, palette.SEPIA), widest=room)
        self.add(
            Control(
                tile.key, place, functools.partial(open_trial, self.app, tile.key), group="trials"
            )
        )

    def _turn_to(self, game: str) -> None:
        self._game = game
        self.app.refresh()
