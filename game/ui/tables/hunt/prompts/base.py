"""What The Hunt's prompts share: hexes, figures and cards to choose, and a preview of each."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from game.ai.hunt import suggest
from game.ai.registry import make_bot
from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.hunt import actions
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.state import View
from game.ui.input.controls import Control
from game.ui.input.intents import VERBS
from game.ui.input.navigation import TARGETS
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels.board.pieces import LEAST_FOR_NUMBERS
from game.ui.tables.hunt.panels.cards import Card
from game.ui.tables.hunt.panels.preview import Preview, Space, ViewSummary

PASS_KEY, THROW_KEY, MORE_KEY, LESS_KEY, GIVE_WAY_KEY = VERBS[:5]
"""Each keeps its meaning in every prompt. The first spends nothing: End turn, Block or Stay."""


class HuntPrompt(PromptHandler[View]):
    def __init__(
        self, animator: HuntAnimator, summary: ViewSummary, view: View, actions: Sequence[Action]
    ) -> None:
        super().__init__(animator.host, view, actions)
        self.framing, self.let_go, self.summary = animator.framing, animator.let_go, summary
        self.spaces: Mapping[Hex, Space] = {}
        """The hexes that can be chosen."""
        self.targets: Sequence[Fighter] = ()
        """The figures that can be chosen."""
        self.offered: list[Control] = []
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Set `spaces` and `targets`, call `frame`, and then set `offered`."""

    @abstractmethod
    def preview(self, hovered: Hashable) -> Preview: ...

    @functools.cached_property
    def suggested(self) -> Action:
        if self.host.in_trial:
            return make_bot("hunt", "veteran").choose(self.view)
        return suggest(self.view)

    def controls(self) -> list[Control]:
        return self.offered

    def frame(self, more: Iterable[Hex] = ()) -> None:
        """Have the camera show the fight and all that can be chosen."""
        self.framing.follow(self.summary.fight.union(self.spaces, more), closing_in=True)

    def risks_in_words(self) -> str:
        """How to tell a champion's risk on each of `spaces`. An attack's preview hides numbers."""
        risks = {space.risk for space in self.spaces.values()}
        if len(risks) < 2:
            return f"Your risk is {min(risks)} on any." if any(risks) else "All are safe."
        if self.targets or self.framing.target.pitch < LEAST_FOR_NUMBERS:
            return "Point at one to see your risk."
        return "A number is your risk there."

    def hex_control(self, place: Hex, headline: str) -> Control:
        rect, move = self.framing.target.rect(place), self.playing(actions.Maneuver(place))
        return Control(("hex", place), rect, move, headline=headline, group="hexes")

    def target_control(
        self, target: Fighter, choose: Callable[[], object], headline: str
    ) -> Control:
        rect = self.framing.target.rect(target.at)
        return Control(self.id_of(target), rect, choose, headline=headline, group=TARGETS)

    def id_of(self, target: Fighter) -> Hashable:
        return ("target", looks.number_of(self.view, target))

    def hovered_hex(self, hovered: Hashable) -> Hex | None:
        match hovered:
            case ("hex", Hex() as place) if place in self.spaces:
                return place
        return None


def card_control(card: Card, choose: Callable[[], object], headline: str = "") -> Control:
    return Control(
        card.id, card.rect, choose, refusal=card.refusal, headline=headline, group="actions"
    )
