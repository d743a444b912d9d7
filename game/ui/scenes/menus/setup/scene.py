"""The form that sets a match or a series up: seats, options, arena and seed."""

import functools
from collections.abc import Hashable

from game.rules.errors import MuneraError
from game.rules.info import GameInfo
from game.rules.mods.mod import Mods
from game.rules.registry import GAMES
from game.rules.series import SeriesInfo
from game.ui.drawing import ornaments, picture_files
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.kit.lineup import Lineup
from game.ui.scenes.menus.mods import offer_mods
from game.ui.scenes.menus.setup.form import Form
from game.ui.scenes.menus.setup.options import OptionsPanel
from game.ui.scenes.menus.setup.seats import SeatsPanel
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of


class SetupScene(Menu):
    def __init__(self, app: App, info: GameInfo | SeriesInfo, forms: dict[str, Form]) -> None:
        """It opens as that game's form was left, unless the school has changed. `forms` has those
        of this sitting, the latest last, and gains this one."""
        super().__init__(app)
        self.info = info
        game = info.id if isinstance(info, GameInfo) else info.game
        lineup = (screens_of(game).lineup if game else Lineup)(app)
        school = app.sitting.school
        form = forms.pop(info.id, None)
        if form is None or not form.suits(school):
            form = Form(info, school, lineup)
            if latest := next(reversed(forms.values()), None):
                form.seat_friends_from(latest)
        self.form = forms[info.id] = form
        self.mods = self.form.mods
        lineup.values = self.form.values
        self._panels = (SeatsPanel(self, self.form, lineup), OptionsPanel(self, self.form, lineup))
        self._has_read_ahead = False

    def end_frame(self) -> None:
        """Only once this screen has its own pictures, or it would take those of the table."""
        self.app.audio.load_next()
        if isinstance(self.info, GameInfo) and not self._has_read_ahead:
            self._has_read_ahead = True
            if not SurfaceCache.is_ready_for(self.info.id, self.app.canvas.scale):
                picture_files.read_ahead(screens_of(self.info.id).all_pictures())

    def close(self) -> None:
        picture_files.read_ahead(())

    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, self.info.name, (STAGE.centerx, 110), 520, size=38)
        for panel in self._panels:
            panel.compose(canvas)
        side = around((STAGE.centerx, 970), 260, 64)
        if game := self.form.game:
            self.button("back", "Back", side.move(-720, 0), self.back)
            learn = functools.partial(self.app.go.take_lesson, GAMES[game], detour=True)
            self.button("lesson", "Lesson", side.move(-400, 0), learn)
        else:
            self.button("back", "Back", side.move(-400, 0), self.back)
        self.button("rules", "Rules", side.move(400, 0), self._open_rules, shortcut=Command.RULES)
        offer_mods(self, self.info.id, side.move(720, 0), self._use_mods)
        self.button("begin", "Begin", side.inflate(120, 16), self._begin, primary=True)

    def default_focus(self) -> Hashable:
        return "begin"

    def _use_mods(self, mods: Mods) -> None:
        self.mods = mods
        self.form.use_mods(mods)

    def _open_rules(self) -> None:
        self.app.go.read_rules(self.form.games[0])

    def _begin(self) -> None:
        try:
            if isinstance(self.info, GameInfo):
                self.app.go.start_match(self.form.plan())
            else:
                self.app.go.make_camp(self.form.campaign())
        except MuneraError as error:
            self.app.refuse(str(error))
