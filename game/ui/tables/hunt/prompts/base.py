"""What The Hunt's prompts share: hexes, figures and cards to choose, and a preview of each."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence

from game.rules.contract import Action
from game.rules.hexes import Hex, Path
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.state import View
from game.rules.log_text import count, listed
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels.cards import Card
from game.ui.tables.hunt.panels.preview import Preview


class HuntPrompt(PromptHandler[View]):
    def __init__(self, animator: HuntAnimator, view: View, actions: Sequence[Action]) -> None:
        super().__init__(animator.host, view, actions)
        self.arena, self.let_go = animator.arena, animator.let_go
        self.routes: Mapping[Hex, Path] = {}
        """The hexes that can be chosen."""
        self.targets: Sequence[Fighter] = ()
        """The figures that can be chosen."""
        self.offered: list[Control] = []
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Set `routes`, `targets` and `offered`."""

    @abstractmethod
    def preview(self, hovered: Hashable) -> Preview: ...

    def controls(self) -> list[Control]:
        return self.offered

    def hex_controls(self, headline: Callable[[Hex], str]) -> list[Control]:
        board, camera = self.arena.board, self.arena.shot(self.view)
        return [
            Control(
                ("hex", place),
                board.rect(camera, place),
                self.playing(actions.Maneuver(place)),
                headline=headline(place),
                group="hexes",
            )
            for place in self.routes
        ]

    def target_control(
        self, target: Fighter, choose: Callable[[], object], headline: str
    ) -> Control:
        rect = self.arena.board.rect(self.arena.shot(self.view), target.at)
        return Control(self.id_of(target), rect, choose, headline=headline, group=TARGETS)

    def id_of(self, target: Fighter) -> Hashable:
        return ("target", looks.number_of(self.view, target))

    def maneuver_in_words(self, place: Hex) -> str:
        """For a champion: how far it is, and what could attack him there."""
        foes = [beast.title for beast in self.threats.get(place, ())]
        danger = listed(foes) if len(foes) < 3 else f"{len(foes)} foes"
        safety = f"within reach of {danger}" if foes else "*out of every foe's reach*"
        return f"{count(len(self.routes[place]), 'hex', 'hexes')}, {safety}."

    @functools.cached_property
    def threats(self) -> Mapping[Hex, Sequence[Beast]]:
        return previews.threats(self.view)


def card_control(card: Card, choose: Callable[[], object], headline: str = "") -> Control:
    return Control(
        card.id, card.rect, choose, refusal=card.refusal, headline=headline, group="actions"
    )
