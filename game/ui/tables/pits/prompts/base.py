"""What the prompts of The Pits have in common."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from game.rules.contract import Action
from game.rules.pits.actions import Attack, Threaten
from game.rules.pits.cards import Card
from game.rules.pits.combat import WHITE_DICE, Odds, attack_odds
from game.rules.pits.state import View
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.input.navigation import TARGETS
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.tables.pits.panels.sand import Light
from game.ui.widgets.prompt_bar import Verb


class Context(NamedTuple):
    """What a handler needs of its table, and passes on to any that it opens."""

    view: View
    actions: Sequence[Action]
    animator: PitsAnimator
    switch_to: Callable[["PitsPrompt"], None]


class Preview(NamedTuple):
    """A walk that is being thought of."""

    places: tuple[int, ...]
    """From where he stands."""
    icons: Sequence[str]
    cost: int


class PitsPrompt(PromptHandler[View]):
    TOPIC: ClassVar[str]

    def __init__(self, context: Context, parent: "PitsPrompt | None" = None) -> None:
        super().__init__(context.animator.host, context.view, context.actions)
        assert self.view.to_act is not None
        self.context, self.seat = context, self.view.to_act
        self.parent = parent
        """The handler that Cancel returns to. None when the rules demand this one."""
        self.me = self.view.gladiators[self.seat]
        self.takeable: list[Card] = []
        self.targets = sorted({a.target for a in self.actions if isinstance(a, Attack | Threaten)})

    def sheet_seat(self) -> int | None:
        """Whose sheet the choice is made on, if any."""
        return None

    def odds_shown(self) -> Odds | None:
        """Those of the attack that is being thought of, for the figure on that sheet."""
        return None

    def lit(self) -> dict[int, Light]:
        """The places to mark on the sand."""
        return {}

    def dangers(self) -> dict[int, int]:
        """For places that he could stop on: the least roll with which a rival attacks there."""
        return {}

    def preview(self, control_id: Hashable) -> Preview | None:
        return None

    def odds_on(self, target: int) -> dict[int, Odds]:
        """By the number of white dice."""
        numbers, victim = self.view.terms.numbers, self.view.gladiators[target]
        blue_dice = self.me.blue_dice(numbers)
        return {dice: attack_odds(dice, blue_dice, victim, numbers) for dice in WHITE_DICE}

    def on_sand(self, place: int, activate: Callable[[], object], offer: str) -> Control:
        rect = self.context.animator.floor.rects[place]
        return Control(("place", place), rect, activate, headline=offer, group="sand")

    def on_rival(self, seat: int, activate: Callable[[], object], offer: str) -> Control:
        space = self.on_sand(self.view.gladiators[seat].place, activate, offer)
        return replace(space, group=TARGETS)

    def advised_part(self, actions: Sequence[Action]) -> Sequence[Action]:
        """As many of them as a hint or a lesson points to. All, if it points to something else."""
        if not actions or self.host.advised() != actions[0]:
            return actions
        taught = zip(actions[1:], self.host.taught()[1:], strict=False)
        agreed = itertools.takewhile(lambda pair: str(pair[0]) == pair[1], taught)
        return actions[: 1 + len(list(agreed))]

    def carry_out(self, actions: Sequence[Action]) -> None:
        """As many as the turn can pay for. The choice of an attack's dice also throws them."""
        actions = self.advised_part(actions)[: self.view.points]
        if isinstance(actions[-1], Attack):
            self.context.animator.let_go(self.seat)
        self.host.play(actions)

    def cancel_verbs(self) -> list[Verb]:
        return [Verb("cancel", "Cancel", self.back, command=Command.BACK)] if self.parent else []

    def back(self) -> bool:
        if self.parent:
            self.context.switch_to(self.parent)
        return self.parent is not None
