"""A choice made on the Track: how much stamina to stake on a roll.

Choosing a space lays tokens up to it and rolls. Tokens can also be dragged or stepped on first.
"""

import functools
from abc import abstractmethod
from collections.abc import Hashable

from pygame import Vector2

from game.rules.contract import Action
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style
from game.ui.input.controls import Control, Drop
from game.ui.tables.hunt import layout
from game.ui.tables.hunt.panels import track
from game.ui.tables.hunt.prompts.base import HuntPrompt
from game.ui.widgets.prompt_bar import Verb

TOKEN, DIE = "token", "die"
ROLL, BLOCK = ("card", "roll"), ("card", "block")


class StakePrompt(HuntPrompt):
    least: int
    """The fewest tokens that can be laid."""

    @property
    @abstractmethod
    def sides(self) -> int: ...

    @abstractmethod
    def action(self, stamina: int) -> Action: ...

    @abstractmethod
    def space(self, stamina: int) -> int:
        """Where the last of so many tokens lies."""

    @abstractmethod
    def in_words(self, stamina: int) -> str: ...

    def begin(self) -> None:
        assert self.view.to_act is not None
        self.champion = self.view.champions[self.view.to_act]
        self.laid, self.most = self.least, len(self.actions) - 1
        self.stakes = {self.space(n): n for n in range(self.least, self.most + 1)}
        """The stamina for each space that can be chosen."""
        tray = self.host.tray
        luck = tray.caption
        tray.clear()
        tray.caption = luck
        tip = "Drag a token onto the Track, or choose this to lay one more."
        self.offered = [
            Control(
                TOKEN,
                track.DISH,
                self._lay_one,
                tip,
                drop=self._drop,
                repeatable=True,
                group="dice",
            ),
            Control(
                DIE,
                layout.TRAY,
                self.roll,
                drop=self._fling,
                headline="*Throw* the die with the tokens that you have laid.",
                pointer_only=True,
            ),
            *(
                Control(
                    ("space", space),
                    track.column(space),
                    functools.partial(self.throw, self.action(stamina)),
                    headline=self.in_words(stamina),
                    group="track",
                )
                for space, stamina in self.stakes.items()
            ),
        ]

    def default_focus(self) -> Hashable:
        return ("space", self.space(self.laid))

    def control_for(self, action: Action) -> Hashable:
        spaces = (space for space, n in self.stakes.items() if self.action(n) == action)
        return next((("space", space) for space in spaces), BLOCK)

    def back(self) -> bool:
        any_laid = self.laid > self.least
        if any_laid:
            self._lay(self.least)
        return any_laid

    def shown(self, hovered: Hashable) -> int:
        """The tokens on the Track: up to the hovered space, or else those that were laid."""
        match hovered:
            case ("space", int(space)) if space in self.stakes:
                return self.stakes[space]
        return self.laid

    def throw(self, action: Action, drop: Drop | None = None) -> None:
        """The choice also lets go of the die, so that its roll waits for no second press."""
        self.let_go(self.champion.seat, drop)
        self.host.play([action])

    def roll(self) -> None:
        self.throw(self.action(self.shown(self.host.focus.hovered)))

    def stepping_verbs(self) -> list[Verb]:
        shown = self.shown(self.host.focus.hovered)
        full = self._why_no_more() if shown >= self.most else None
        bare = "There is no token to take back." if shown <= self.least else None
        return [
            Verb("more", "More", functools.partial(self._lay, shown + 1), full, repeatable=True),
            Verb("less", "Less", functools.partial(self._lay, shown - 1), bare, repeatable=True),
        ]

    def opened(self, laid: track.Track) -> track.Track:
        return laid._replace(open=range(min(self.stakes), max(self.stakes) + 1))

    def draw_in_hand(self, canvas: Canvas) -> None:
        """The die, which stands on an edge until it is thrown, and a token that is carried."""
        focus, rest = self.host.focus, Vector2(layout.TRAY.center) - (0, 20)
        at = focus.pointer if focus.dragged == DIE else rest
        canvas.glow(around(at + (4, 8), 50), "#1408049a", 10)
        canvas.sprite(f"dice/d{self.sides}/tumble_03", at, 92)
        if focus.by_pointer and not self.host.tray.caption:
            line = (layout.TRAY.centerx, layout.TRAY.bottom - 26)
            canvas.text("Or pick up and throw", line, Style(), "centre")
        if focus.dragged == TOKEN:
            canvas.sprite("hunt/token", focus.pointer, track.TOKEN + 8)

    def _fling(self, drop: Drop) -> None:
        self.throw(self.action(self.laid), drop)

    def _why_no_more(self) -> str:
        if self.most == self.champion.stamina:
            return "You have no more stamina."
        return f"This roll takes at most {self.most} stamina."

    def _lay(self, stamina: int) -> None:
        self.laid = stamina
        if not self.host.focus.by_pointer and self.host.focus.id != TOKEN:
            self.host.refocus()

    def _lay_one(self) -> None:
        if self.laid < self.most:
            self._lay(self.laid + 1)
        else:
            self.host.refuse(self._why_no_more())

    def _drop(self, drop: Drop) -> None:
        space = track.space_at(drop.at)
        if space in self.stakes:
            self._lay(self.stakes[space])
        elif space is not None:
            self._lay_one()
