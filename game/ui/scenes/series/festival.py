"""The Festival's scoreboard, and at the end the victor's mosaic."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.match.campaign import Campaign
from game.rules.festival import Festival
from game.rules.log_text import count
from game.rules.registry import GAMES
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, shortened, title
from game.ui.forms.pictures import keep_picture
from game.ui.input.intents import Command
from game.ui.kit.camp import CampScene
from game.ui.scenes.series.festival_fighters import FightersScene, dressed
from game.ui.shell.app import App

_MOSAIC = FRect(90, 200, 620, 690)
_PICTURE = around((_MOSAIC.centerx, _MOSAIC.top + 290), 540)
_BOARD = FRect(750, 200, 1080, 690)
_SCHOOL_COLUMNS = (_BOARD.left + 590, _BOARD.left + 900)
_COLUMN_WIDTH = 290
_DAYS = FRect(_BOARD.left + 36, _BOARD.top + 176, _BOARD.width - 72, 420)
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")


class FestivalCamp(CampScene[Festival]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self._names = [shortened(school.name, 24) for school in campaign.players]
        if self.series.outcome:
            self.celebrate(_PICTURE)

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        self._offer_fighters()
        side = around((STAGE.centerx, 970), 300, 64)
        self.button("title", "Title", side.move(-420, 0), self.back)
        if due := self.series.due:
            rules = functools.partial(self.app.go.read_rules, GAMES[due.game])
            self.button("fight", "To the arena", side.inflate(100, 16), self.fight, primary=True)
            self.button("rules", "Rules", side.move(420, 0), rules, shortcut=Command.RULES)
            learn = functools.partial(self.app.go.take_lesson, GAMES[due.game], detour=True)
            self.button("lesson", "Lesson", side.move(740, 0).inflate(-40, 0), learn)
        else:
            self.button(
                "picture",
                "Save picture",
                side.inflate(100, 16),
                lambda: keep_picture(self.app, "festival", self.backdrop, self._paint),
                primary=True,
            )

    def default_focus(self) -> Hashable:
        return "fight" if self.series.due else "picture"

    def _offer_fighters(self) -> None:
        """Each person's, in today's row."""
        for school, player in enumerate(self.campaign.players):
            if player.is_human and (fresh := self.series.may_send(school)):
                send = functools.partial(self._send, school)
                scene = FightersScene(self.app, self.series, school, self.teams[school], send)
                place = around((_SCHOOL_COLUMNS[school] + 40, self._row(fresh[0]).centery), 190, 54)
                push = functools.partial(self.app.push, scene)
                name = self.series.line_ups[school][fresh[0]].fighter.name
                self.small_button(
                    ("fighter", school), self.fitted(name, place.width - 44) + " ›", place, push
                )

    def _send(self, school: int, place: int) -> None:
        self.change(self.series.sending(school, place))

    def _row(self, day: int) -> FRect:
        pitch = _DAYS.height / (self.series.programme[-1].day + 1)
        return FRect(_DAYS.left, _DAYS.top + day * pitch, _DAYS.width, pitch)

    def _paint(self, canvas: Canvas) -> None:
        heading, colour, mosaic, words = self._news()
        ornaments.banner(canvas, heading, (STAGE.centerx, 110), 1000, colour, 44)
        ornaments.panel(canvas, _MOSAIC)
        canvas.sprite(f"scenes/{mosaic}", _PICTURE.center, _PICTURE.height)
        ornaments.frame(canvas, _PICTURE, studs=False)
        block = canvas.paragraph([Run(words, Style(26))], _MOSAIC.width - 60, centred=True)
        canvas.place(block, (_MOSAIC.centerx, (_PICTURE.bottom + _MOSAIC.bottom) / 2))

        ornaments.panel(canvas, _BOARD, "papyrus")
        corner = (_DAYS.left + 10, _BOARD.top + 96)
        canvas.text(self.campaign.info.name, corner, title(44, palette.OXBLOOD), widest=400)
        days = {contest.day: contest.game for contest in self.series.programme}
        for day, game in days.items():
            self._paint_day(canvas, self._row(day), day, game)
        canvas.box((*_DAYS.bottomleft, _DAYS.width, 3), palette.OXBLOOD, radius=0)
        totals = (_DAYS.bottom + _BOARD.bottom) / 2 - 6
        canvas.text("Laurels", (_DAYS.left + 150, totals), title(34, palette.OXBLOOD))
        for school, x in enumerate(_SCHOOL_COLUMNS):
            canvas.place(
                figures.portrait(figures.Look(self.teams[school]), canvas.px(104)),
                (x, _BOARD.top + 76),
            )
            name = title(28, palette.shade(self.teams[school].colour))
            canvas.text(self._names[school], (x, _BOARD.top + 150), name, "centre", _COLUMN_WIDTH)
            canvas.text(
                str(self.series.laurels(school)), (x, totals), bold(52, palette.INK), "centre"
            )

    def _news(self) -> tuple[str, str, str, str]:
        """The banner's words and colour, the mosaic, and the words under it."""
        if due := self.series.due:
            info = GAMES[due.game]
            turn = f"This time {self._names[due.schools[-1]]} is {str(info.last_seat).lower()}."
            heading = f"Day {_NUMERALS[due.day]}: {info.name}"
            words = f"{turn if info.last_seat else info.hook} For {count(due.laurels, 'laurel')}."
            return heading, palette.OXBLOOD, f"game_{info.id}", words
        first, second = (self.series.laurels(school) for school in (0, 1))
        if first == second:
            words = f"Each school has {count(first, 'laurel')}."
            return "The crown is shared", palette.SEPIA, "game_festival", words
        victor = int(second > first)
        team, name = self.teams[victor], self._names[victor]
        words = f"Victor of the Festival, by {max(first, second)} laurels to {min(first, second)}."
        return f"{name} takes the crown", team.colour, f"victory_{team.name}", words

    def _paint_day(self, canvas: Canvas, row: FRect, day: int, game: str) -> None:
        due = self.series.due
        today = due is not None and due.day == day
        if today:
            canvas.box(row, palette.GOLD + "70", radius=0)
        canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        canvas.text(_NUMERALS[day], (row.left + 30, row.centery), title(28, palette.INK), "centre")
        canvas.sprite(f"scenes/game_{game}", (row.left + 100, row.centery), row.height - 14)
        canvas.text(GAMES[game].name, (row.left + 150, row.centery), title(32, palette.INK))
        if due is None or day <= due.day:
            for school in (0, 1):
                self._paint_share(canvas, row, day, school)

    def _paint_share(self, canvas: Canvas, row: FRect, day: int, school: int) -> None:
        """Who fought for that school on that day, and what he won."""
        series, team, x = self.series, self.teams[school], _SCHOOL_COLUMNS[school]
        today = series.due is not None and series.due.day == day
        mark = "today" if today else "–"
        if series.line_ups:
            entrant = series.line_ups[school][day]
            face = figures.portrait(
                figures.Look(dressed(team, entrant)), canvas.px(row.height - 12)
            )
            canvas.place(face, (x - 100, row.centery))
            x, mark = x + 40, shortened(entrant.fighter.name, 12) if today else mark
        if today and series.may_send(school) and self.campaign.players[school].is_human:
            return  # its button stands there
        laurels = series.laurels(school, day)
        for number in range(laurels):
            place = (x + (number - (laurels - 1) / 2) * 72, row.centery)
            canvas.icon("laurel", place, 60, palette.shade(team.colour, 0.1))
        if not laurels:
            canvas.text(mark, (x, row.centery), Style(28, palette.INK), "centre", 190)
