"""What the prompts of The Pits have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from pygame import FRect

from game.rules.contract import Action
from game.rules.pits.actions import Attack, Threaten
from game.rules.pits.state import View
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.input.navigation import TARGETS
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.tables.pits.panels.sand import describe
from game.ui.widgets.prompt_bar import Verb


class Context(NamedTuple):
    """What a handler needs of its table, and passes on to any that it opens."""

    view: View
    actions: Sequence[Action]
    animator: PitsAnimator
    switch_to: Callable[["PitsPrompt"], None]


class PitsPrompt(PromptHandler[View]):
    TOPIC: ClassVar[str]

    def __init__(self, context: Context, parent: "PitsPrompt | None" = None) -> None:
        super().__init__(context.animator.host, context.view, context.actions)
        assert self.view.to_act is not None
        self.context, self.seat = context, self.view.to_act
        self.parent = parent
        """The handler that Cancel returns to. None when the rules demand this one."""
        self.me = self.view.gladiators[self.seat]
        self.targets = sorted({a.target for a in self.actions if isinstance(a, Attack | Threaten)})

    def sheet_seat(self) -> int | None:
        """Whose sheet the choice is made on, if any."""
        return None

    def lit(self) -> dict[int, str]:
        """The places to mark on the sand, with their colours."""
        return {}

    def on_sand(self, place: int, activate: Callable[[], object], offer: str) -> Control:
        headline = f"{offer} {describe(self.view, place)}".strip()
        rect = self.context.animator.floor.rects[place]
        return Control(("place", place), rect, activate, headline=headline, group="sand")

    def on_rival(self, seat: int, activate: Callable[[], object], offer: str) -> list[Control]:
        """His space, and the part of his standee that rises above it."""
        space = self.on_sand(self.view.gladiators[seat].place, activate, offer)
        body = FRect(0, 0, space.rect.width * 0.45, space.rect.height * 0.45)
        body.midbottom = space.rect.midtop
        return [
            replace(space, group=TARGETS),
            replace(space, id=("body", space.id), rect=body, pointer_only=True),
        ]

    def cancel_verbs(self) -> list[Verb]:
        return [Verb("cancel", "Cancel", self.back, command=Command.BACK)] if self.parent else []

    def back(self) -> bool:
        if self.parent:
            self.context.switch_to(self.parent)
        return self.parent is not None
