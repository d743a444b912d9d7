"""A choice made on the Track: how much stamina to stake on a roll.

The stake starts where the computer would put it, and only a click, a key or a drag changes it.
Choosing the space where it lies throws the die.
"""

import functools
from abc import abstractmethod
from collections.abc import Hashable

from pygame import FRect

from game.rules.contract import Action
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control, Drop
from game.ui.tables.hunt.panels import track
from game.ui.tables.hunt.panels.cards import Card
from game.ui.tables.hunt.panels.track import Pool
from game.ui.tables.hunt.prompts.base import LESS_KEY, MORE_KEY, THROW_KEY, HuntPrompt
from game.ui.widgets.prompt_bar import Verb

TOKEN = "token"
ROLL, BLOCK = ("card", "roll"), ("card", "block")


class StakePrompt(HuntPrompt):
    least: int
    """The fewest tokens that can be laid."""
    ROLL_PLACE: FRect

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

    @abstractmethod
    def is_foregone(self, stamina: int) -> bool: ...

    @abstractmethod
    def roll_card(self) -> Card: ...

    def begin(self) -> None:
        assert self.view.to_act is not None
        self.champion = self.view.champions[self.view.to_act]
        self.most = len(self.actions) - 1
        self.stakes = {self.space(n): n for n in range(self.least, self.most + 1)}
        """The stamina for each space that can be chosen."""
        self._laid, self._came_by_track = self.first_stake(), False
        self.host.tray.clear()
        more = "Lay one more token, or drag one to the Track."
        self.offered = [
            Control(
                TOKEN, track.DISH, self._lay_one, headline=more, drop=self._drop, repeatable=True
            ),
            Control(ROLL, self.ROLL_PLACE, self.roll, drop=self.roll),
            *(
                Control(
                    ("space", space),
                    track.column(space),
                    functools.partial(self._choose, stamina),
                    headline=self.in_words(stamina),
                    group="track",
                )
                for space, stamina in self.stakes.items()
            ),
        ]

    def first_stake(self) -> int:
        return next(
            (n for n in self.stakes.values() if self.action(n) == self.suggested), self.most
        )

    @property
    def laid(self) -> int:
        """Without a pointer, the tokens follow the focus along the Track. Those that it takes
        back on its way to the buttons are laid again there."""
        focus, lowers = self.host.focus, self.space(self.most) < self.space(self.least)
        match focus.id:
            case ("space", int(space)) if space in self.stakes and not focus.by_pointer:
                self._laid, self._came_by_track = self.stakes[space], True
            case ("card", _) if lowers and self._came_by_track and not focus.by_pointer:
                self._laid, self._came_by_track = self.first_stake(), False
        return self._laid

    def default_focus(self) -> Hashable:
        return ("space", self.space(self._laid))

    def control_for(self, action: Action) -> Hashable:
        stake = next((n for n in self.stakes.values() if self.action(n) == action), None)
        if stake is None:
            return BLOCK
        is_ready = stake == self._laid and self.host.focus.by_pointer
        return ROLL if is_ready else ("space", self.space(stake))

    def throw(self, action: Action, stamina: int, drop: Drop | None = None) -> None:
        """The choice also lets go of the die, so that its roll waits for no second press."""
        if not self.is_foregone(stamina):
            self.let_go(self.champion.seat, drop)
        self.host.play([action])

    def roll(self, drop: Drop | None = None) -> None:
        self.throw(self.action(self.laid), self.laid, drop)

    def staking_verbs(self) -> list[Verb]:
        laid, lay = self.laid, self._lay
        full = self._why_no_more() if laid >= self.most else None
        bare = "There is no token to take back." if laid <= self.least else None
        return [
            Verb("roll", self.roll_card().name, self.roll, command=THROW_KEY),
            Verb("more", "More", lambda: lay(laid + 1), full, command=MORE_KEY, repeatable=True),
            Verb("less", "Less", lambda: lay(laid - 1), bare, command=LESS_KEY, repeatable=True),
        ]

    def opened(self, laid: track.Track) -> track.Track:
        return laid._replace(open=range(min(self.stakes), max(self.stakes) + 1))

    def pool(self, stamina: int) -> Pool:
        return Pool(self.champion.stamina - stamina, self.champion.kit.stamina)

    def draw_in_hand(self, canvas: Canvas) -> None:
        focus = self.host.focus
        if focus.dragged == ROLL:
            canvas.sprite(f"dice/d{self.sides}/tumble_03", focus.pointer, 92)
        elif focus.dragged == TOKEN:
            canvas.sprite("hunt/token", focus.pointer, track.TOKEN + 8)

    def _choose(self, stamina: int) -> None:
        if stamina == self.laid:
            self.roll()
        else:
            self._laid = stamina

    def _why_no_more(self) -> str:
        if self.most == self.champion.stamina:
            return "You have no more stamina."
        return f"This roll takes at most {self.most} stamina."

    def _lay(self, stamina: int) -> None:
        self._laid, focus = stamina, self.host.focus
        if focus.id in [("space", space) for space in self.stakes]:
            focus.id = ("space", self.space(stamina))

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
