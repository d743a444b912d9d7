"""The first screen."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game import __version__
from game.match.honours import is_newcomer
from game.rules.registry import GAMES, SERIES
from game.rules.rome.info import ROME
from game.storage.unfinished import to_continue
from game.ui.drawing import palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, bold
from game.ui.forms.dialog import Choice
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.scenes.menus.choice import ChoiceScene
from game.ui.scenes.menus.credits import CreditsScene
from game.ui.scenes.menus.matches import MatchesScene
from game.ui.scenes.menus.school import SchoolScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.shell.app import App

_WIDTH, _GAP = 420, 18
_HEIGHT, _FIRST_HEIGHT, _SMALL_HEIGHT = 58, 78, 46
_LAST_ROW = 904
"""The middle of the row of small buttons, above which the others are stacked."""
_PAIR = (212, 190)
"""The first of two in a row is nearer the middle, so that a step down comes to it."""
_CAPTION_WIDTH = 520
_WELCOME = "New here? Begin with the campaign.\nIt teaches each game as you go."
_CONTINUE = "You left off at {name}."
_CONTINUE_UNNAMED = "Go on where you left off."
_TIPS: dict[Hashable, str] = {
    "rome": ROME.hook,
    "play": "One match or a short series, against the computer or friends. Lessons too.",
    "trials": "Puzzles from every game, each with one best answer.",
    "school": "Your gladiators, your colours and your hall of fame.",
    "matches": "Continue, watch or review any match that you have played.",
}


class _Unfinished(NamedTuple):
    kind: str
    """The id of a game or a series."""
    go_on: Callable[[], None]


class TitleScene(Menu):
    LEADS_BACK = False

    def __init__(self, app: App) -> None:
        super().__init__(app, lambda canvas: canvas.cover("scenes/title"))

    def compose(self, canvas: Canvas) -> None:
        app, resume = self.app, self._what_to_continue()
        rows = [
            [Choice("rome", ROME.name, lambda: app.go.choose_series(ROME))],
            [Choice("play", "Choose a game", lambda: app.push(ChoiceScene(app)))],
            [Choice("trials", "Trials", app.go.choose_trial)],
            [
                Choice("school", "School", lambda: app.push(SchoolScene(app))),
                Choice("matches", "Matches", lambda: app.push(MatchesScene(app))),
            ],
        ]
        if resume:
            rows.insert(0, [Choice("continue", "Continue", resume.go_on)])
        heights = [_FIRST_HEIGHT, *[_HEIGHT] * (len(rows) - 1)]
        top = _LAST_ROW - _SMALL_HEIGHT / 2 - sum(heights) - _GAP * len(rows)
        words = Run(self._about_the_first(resume), bold(28, palette.INK))
        caption = canvas.paragraph([words], _CAPTION_WIDTH, centred=True)
        canvas.place(caption, (STAGE.centerx, top - 14), "midbottom")
        for row, height in zip(rows, heights, strict=True):
            place = FRect(STAGE.centerx - _WIDTH / 2, top, _WIDTH, height)
            self._compose_row(canvas, place, row, is_first=row is rows[0])
            top += height + _GAP
        self._compose_small_row()
        canvas.text(
            f"Version {__version__}", (STAGE.centerx, 958), bold(colour=palette.INK), "centre"
        )

    def _about_the_first(self, resume: _Unfinished | None) -> str:
        if not resume:
            return _WELCOME if is_newcomer(self.app.sitting.school) else ROME.hook
        info = GAMES.get(resume.kind) or SERIES.get(resume.kind)
        return _CONTINUE.format(name=info.name) if info else _CONTINUE_UNNAMED

    def _compose_row(
        self, canvas: Canvas, place: FRect, row: Sequence[Choice], is_first: bool
    ) -> None:
        left = place.left
        widths = (_WIDTH,) if len(row) == 1 else _PAIR
        for (entry, caption, activate), width in zip(row, widths, strict=True):
            rect = FRect(left, place.top, width, place.height)
            left = rect.right + _GAP
            canvas.glow(rect.move(4, 8), "#140602b0", 16)
            # With its own key, a match is three inputs away without a mouse too.
            shortcut = Command.VERB_1 if entry == "play" else None
            tip = "" if is_first else _TIPS[entry]
            self.button(
                entry, caption, rect, activate, primary=is_first, shortcut=shortcut, tip=tip
            )

    def _compose_small_row(self) -> None:
        app = self.app
        row = [
            Choice("settings", "Settings", lambda: app.push(SettingsScene(app))),
            Choice("credits", "Credits", lambda: app.push(CreditsScene(app))),
            Choice("quit", "Quit", app.go.quit),
        ]
        pitch = (_WIDTH + 8) / len(row)
        for offset, (entry, caption, activate) in enumerate(row, -1):
            rect = around((STAGE.centerx + offset * pitch, _LAST_ROW), pitch - 8, _SMALL_HEIGHT)
            self.small_button(entry, caption, rect, activate)

    def _what_to_continue(self) -> _Unfinished | None:
        """The match or series that was played last, of those that are unfinished."""
        go, campaign = self.app.go, self.app.sitting.campaign
        if saver := self.app.sitting.unfinished:
            return _Unfinished(saver.match.info.id, lambda: go.sit_down(saver))
        if campaign and campaign.save_failure:
            return _Unfinished(campaign.info.id, lambda: go.resume_series(campaign))
        if path := to_continue():  # its name tells its kind, and spares reading it
            return _Unfinished(path.name.partition("-")[0], lambda: go.open_file(path))
        return None

    def back(self) -> None:
        """There is nothing behind the title."""
