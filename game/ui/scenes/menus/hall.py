"""The hall of fame: the school's gladiators, its ranks, and its results with their replays."""

import functools
import math
from collections.abc import Hashable, Sequence

from pygame import FRect

from game.match.honours import standing
from game.match.review.backlog import Backlog
from game.match.seats import HUMAN, Seat
from game.rules.log_text import listed
from game.rules.registry import GAMES
from game.storage.record import Livery
from game.storage.saves import saves_folder
from game.storage.school import Result
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.forms.listing import ListScene, Row, dated
from game.ui.forms.menu import Menu
from game.ui.input.controls import Control
from game.ui.kit.teams import teams_of
from game.ui.scenes.menus import hall_road
from game.ui.scenes.menus.hall_progress import paint_progress
from game.ui.shell.app import App

_PANEL = FRect(160, 180, 1600, 724)
_GRID = FRect(_PANEL.left + 40, _PANEL.top + 100, _PANEL.width - 80, 596)
_NAME_WIDTH = 400
_TABS = {"gladiators": "Gladiators", "ranks": "Ranks", "matches": "Matches", "progress": "Progress"}
_RIVALS = {"novice": "Novice", "veteran": "Veteran", "champion": "Champion", HUMAN: "Friends"}


class HallScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "gladiators" if app.sitting.school.alumni else "matches"
        self._page_number, self._backlog = 0, Backlog(app.sitting)

    def update(self, seconds: float) -> bool:
        if self.tab == "progress" and self._backlog.advance():
            self.app.refresh()
        return super().update(seconds)

    def close(self) -> None:
        self._backlog.close()

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Hall of fame", (STAGE.centerx, 66), 520, size=38)
        for number, (tab, caption) in enumerate(_TABS.items()):
            place = around((STAGE.centerx + 320 * (number - (len(_TABS) - 1) / 2), 140), 300, 50)
            turn = functools.partial(self.redrawing(functools.partial(setattr, self, "tab")), tab)
            self.small_button(("tab", tab), caption, place, turn, lit=tab == self.tab)
        ornaments.panel(canvas, _PANEL, "papyrus")
        if self.tab == "gladiators":
            self._compose_gladiators(canvas)
        elif self.tab == "ranks":
            hall_road.paint_ranks(canvas, _PANEL.inflate(-40, -40), self.app.sitting.school)
        elif self.tab == "progress":
            paint_progress(
                canvas, _PANEL.inflate(-40, -40), self.app.sitting.school, len(self._backlog)
            )
        else:
            self._compose_matches(canvas)
        self.button("back", "Back", around((STAGE.centerx, 970), 260, 64), self.back)

    def default_focus(self) -> Hashable:
        return ("tab", self.tab)

    def _compose_gladiators(self, canvas: Canvas) -> None:
        school, size = self.app.sitting.school, hall_road.PLAQUES_A_PAGE
        shown = hall_road.by_honour(school.alumni)[self._page_number * size :][:size]
        (team, *_) = teams_of([Seat("", livery=Livery(school.colours))])
        hall_road.paint_plaques(canvas, _PANEL.inflate(-40, -40), shown, team)
        if (last := math.ceil(len(school.alumni) / size)) > 1:
            pages = {number: f"Page {number + 1} of {last}" for number in range(last)}
            turn = self.redrawing(functools.partial(setattr, self, "_page_number"))
            self.stepper("page", around((1400, 970), 400, 56), pages, self._page_number, turn)

    def _compose_matches(self, canvas: Canvas) -> None:
        width, height = (_GRID.width - _NAME_WIDTH) / len(_RIVALS), _GRID.height / len(GAMES)
        canvas.text("Against", (_GRID.left + 16, _GRID.top - 40), title(30, palette.OXBLOOD))
        for column, caption in enumerate(_RIVALS.values()):
            place = (_GRID.left + _NAME_WIDTH + (column + 0.5) * width, _GRID.top - 40)
            canvas.text(caption, place, title(30, palette.OXBLOOD), "centre")
        for line, info in enumerate(GAMES.values()):
            row = FRect(_GRID.left, _GRID.top + line * height, _GRID.width, height)
            canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
            canvas.sprite(
                f"scenes/game_{info.id}", (row.left + 64, row.centery), min(100, height - 16)
            )
            canvas.text(info.name, (row.left + 136, row.centery), title(34, palette.INK))
            for column, level in enumerate(_RIVALS):
                cell = FRect(row.left + _NAME_WIDTH + column * width, row.top, width, height)
                self._compose_cell(canvas, cell.inflate(-30, -30), info.id, level)

    def _compose_cell(self, canvas: Canvas, cell: FRect, game: str, level: str) -> None:
        levels = (level, "random") if level == "novice" else (level,)
        results = [
            r for r in self.app.sitting.school.results if r.game == game and r.against in levels
        ]
        if not results:
            canvas.text("–", cell.center, Style(30, palette.SEPIA), "centre")
            return
        won, drawn, lost = standing(results)
        canvas.box(cell, palette.GOLD + "50", palette.BRONZE)
        crown = palette.OXBLOOD if won else palette.MUTED
        canvas.icon("laurel", (cell.left + 40, cell.centery), 52, crown)
        left, room = cell.left + 80, cell.width - 88
        canvas.text(f"{won} won", (left, cell.centery - 18), bold(32, palette.INK), widest=room)
        others = f"{lost} lost" + (f", {drawn} drawn" if drawn else "")
        canvas.text(others, (left, cell.centery + 20), Style(26, palette.INK), widest=room)
        scene = ResultsScene(self.app, f"{GAMES[game].name}: {_RIVALS[level]}", results[::-1])
        self.add(Control((game, level), cell, functools.partial(self.app.push, scene)))


class ResultsScene(ListScene[int]):
    def __init__(self, app: App, heading: str, results: Sequence[Result]) -> None:
        super().__init__(app, heading, "")
        self._results = results

    def items(self) -> Sequence[int]:
        return range(len(self._results))

    def row_for(self, item: int) -> Row:
        result = self._results[item]
        verdict = {1.0: "won", 0.0: "lost"}.get(result.score, "drew")
        path = saves_folder() / (result.match or "")
        kept = path.is_file()

        def watch() -> None:
            if kept:
                self.app.go.open_file(path)
            else:
                self.app.refuse("That match has been deleted. Only its result is kept.")

        title, verb = f"{result.gladiator} {verdict}", "Watch" if kept else "Deleted"
        facts = dated(result.ended) + f" · modded: {listed(result.mods)}" * bool(result.mods)
        return Row(("result", item), result.game, title, facts, verb, watch)
