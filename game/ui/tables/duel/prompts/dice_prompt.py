"""What every prompt of a bout has: cards with their odds, and dice that wait in the tray."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.rules.contract import Action
from game.rules.duel.actions import Attack, Block, Dare, Heal, Signature, Strike
from game.rules.duel.situation import Blow
from game.rules.duel.state import View
from game.ui.drawing import text
from game.ui.input.controls import Control
from game.ui.input.intents import VERBS
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.duel import layout
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.panels import dice, history
from game.ui.tables.duel.panels.cards import Card
from game.ui.tables.duel.prompts.card_faces import card_for, headline
from game.ui.tables.duel.prompts.choices import Choice
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.script import Die, Throw

KEYS: Final = dict(
    zip(("throw_pool", "more_luck", "less_luck", "strike", "dare", "art"), VERBS, strict=True)
)
"""Each verb has a key of its own, so that a key never means two things."""


class DicePrompt(PromptHandler[View]):
    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: DuelAnimator
    ) -> None:
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self.seat, self.animator = view.to_act, animator
        self.pool = DiceTray(layout.TRAY, layout.VIEWPORT, host.focus, lambda _: None)
        """The dice that would be thrown. The table's own tray takes over once they are."""
        self.choices: Sequence[Choice] = ()
        self.cards: Sequence[Card] = ()
        self.chosen: Choice | None = None
        """The choice in hand, which a throw of the pool would make."""
        self._controls: list[Control] = []

    def controls(self) -> list[Control]:
        return self._controls

    def luck_away(self) -> frozenset[int] | None:
        """The luck dice that are out of the rack, or None if none can join this roll."""
        return None

    def expected_changes(self) -> dict[int, float]:
        """What the choice under the focus, or else the one in hand, should do to health."""
        hovered = self.host.focus.hovered
        choice = next((c for c in self.choices if c.id == hovered and c.preview), self.chosen)
        if not (choice and choice.preview):
            return {}
        mean = float(choice.preview.expected or 0)
        match choice.action:
            case Attack() | Signature() | Strike() | Dare():
                return {1 - self.seat: -mean}
            case Block():
                return {self.seat: -mean}
            case Heal():
                return {self.seat: mean}
        return {}

    def fill_tray(self, unthrown: Sequence[Die], blow: Blow | None = None, words: str = "") -> None:
        """The scoring dice of `blow` lie aside."""
        kept = dice.kept(blow, history.attack_rolls(self.animator.story)) if blow else []
        self.pool.offer(Throw(self.seat, unthrown, "", kept=kept), tumbling=False)
        self.caption(words)

    def caption(self, words: str) -> None:
        self.pool.caption = text.runs(words, (), text.Style()) if words else ()

    def offer(self, choices: Sequence[Choice], choose: Callable[[Choice], None]) -> None:
        """Lay these out, in place of all the controls that there were."""
        self.choices = choices
        self.cards = [card_for(self.view, self.seat, each) for each in choices if each.is_card]
        self._controls = [
            Control(
                each.id,
                each.rect,
                partial(choose, each),
                refusal=each.why_not,
                headline=headline(self.view, each),
                group="cards" if each.is_card else "targets",
            )
            for each in choices
        ]
