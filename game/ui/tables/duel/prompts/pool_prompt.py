"""Every prompt of a bout: one choice is always in hand, with its pool ready to be thrown."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.contract import Action
from game.rules.duel import previews
from game.rules.duel.actions import Attack, Block, Heal, Signature, Wager, luck_in
from game.rules.duel.previews import with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.ui.input.controls import Control, Drop
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.duel import layout
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.panels import cards, dice
from game.ui.tables.duel.prompts import choices
from game.ui.tables.duel.prompts.choices import Choice
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Throw

_MORE, _LESS = "more_luck", "less_luck"

_QUESTIONS = {
    Phase.WAGERING: "add luck to your *Initiative* in secret, or throw as you are.",
    Phase.BLOCKING: "throw to *block*. Each 6 cancels the best die against you.",
    Phase.FOCUSING: "you are stunned. Throw for *Focus*: any 6 lets you act.",
    Phase.CATCHING: "your boomerang is coming back. Any 6 *catches* it.",
}


class LuckDie(NamedTuple):
    number: int


class PoolPrompt(PromptHandler[View]):
    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: DuelAnimator
    ) -> None:
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self.seat, self._animator = view.to_act, animator
        self.reacting = view.phase is not Phase.ACTING
        self.pool = dice_tray.DiceTray(layout.TRAY, layout.VIEWPORT, host.focus, lambda _: None)
        """The dice that would be thrown. The table's own tray takes over once they are."""
        self.staked: tuple[int, ...] = ()
        """Which of his luck dice are in the pool."""
        self.choices = choices.offered(view, self.seat, 0)
        self._plain = with_luck(max(self.choices, key=choices.appeal).action, 0)
        self._lay_out()

    @property
    def action(self) -> Action:
        return with_luck(self._plain, len(self.staked))

    @property
    def chosen(self) -> Choice:
        return next(each for each in self.choices if each.action == self.action)

    @property
    def carried(self) -> LuckDie | None:
        dragged = self.host.focus.dragged
        return dragged if isinstance(dragged, LuckDie) else None

    def expected_changes(self) -> dict[int, float]:
        """What the choice under the focus, or else the one in hand, should do to health."""
        hovered = self.host.focus.hovered
        choice = next((c for c in self.choices if c.id == hovered and c.preview), self.chosen)
        mean = float(choice.preview.expected or 0) if choice.preview else 0
        match choice.action:
            case Attack() | Signature():
                return {1 - self.seat: -mean}
            case Block():
                return {self.seat: -mean}
            case Heal():
                return {self.seat: mean}
        return {}

    def instruction(self) -> str:
        if not self.reacting:
            return f"throw for {choices.deed(self.chosen)}, or choose another card."
        if self.view.phase is Phase.WAGERING and not self.view.needs_privacy():
            return "add luck to your *Initiative*, or throw as you are."
        return _QUESTIONS[self.view.phase]

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        verbs = [Verb("throw_pool", "Throw", self._throw)]
        if self.view.gladiators[self.seat].luck:
            none = None if self.staked else "There is no luck die in the pool."
            verbs.append(Verb(_MORE, "More luck", self._stake, self._why_no_more()))
            verbs.append(Verb(_LESS, "Less luck", self._unstake, none))
        return verbs

    def default_focus(self) -> Hashable:
        return dice_tray.KEY

    def control_for(self, action: Action) -> Hashable:
        if action == self.action:
            return dice_tray.KEY
        if not self.reacting and with_luck(action, 0) == self._plain:
            return _MORE if luck_in(action) > len(self.staked) else _LESS
        wanted = action if self.reacting else with_luck(action, len(self.staked))
        return next(each.id for each in self.choices if each.action == wanted)

    def back(self) -> bool:
        """Take the luck out of the pool."""
        staked, self.staked = self.staked, ()
        self._lay_out()
        return bool(staked)

    def _lay_out(self) -> None:
        self.choices = choices.offered(self.view, self.seat, len(self.staked))
        self.cards = [each.card for each in self.choices if each.is_card]
        self._controls = self._make_controls()
        if isinstance(self._plain, Attack):
            self._animator.wielded[self.seat] = self._plain.weapon
        preview = self.chosen.preview
        assert preview is not None
        healing = isinstance(self._plain, Heal)
        unthrown = dice.pool([1] * preview.dice, [1] * preview.luck, healing=healing)
        self.pool.offer(Throw(self.seat, unthrown, ""), tumbling=False)

    def _make_controls(self) -> list[Control]:
        offered = [
            Control(
                each.id,
                each.rect,
                partial(self._choose, each),
                refusal=each.why_not,
                headline=choices.headline(self.seat, each),
                group="cards" if each.is_card else "targets",
            )
            for each in self.choices
        ]
        for number, socket in enumerate(cards.sockets(self.view.gladiators[self.seat].luck)):
            staked = number in self.staked
            offered.append(
                Control(
                    LuckDie(number),
                    socket,
                    partial(self._unstake if staked else self._stake, number),
                    drop=None if staked else partial(self._drop_luck, number),
                    repeatable=True,
                    pointer_only=True,
                )
            )
        throw = self._throw
        pool = Control(dice_tray.KEY, layout.TRAY, throw, drop=throw, holdable=True, group="dice")
        return [*offered, pool]

    def _choose(self, choice: Choice) -> None:
        """A second press on the choice in hand throws it."""
        if choice.action == self.action:
            self._throw()
            return
        self._plain = with_luck(choice.action, 0)
        if luck_in(choice.action) != len(self.staked):
            self.staked = tuple(range(luck_in(choice.action)))
        self._lay_out()

    def _throw(self, drop: Drop | None = None) -> None:
        # Initiative is not rolled until both have chosen, by when the hand has long moved on.
        self._animator.let_go(self.seat, None if isinstance(self._plain, Wager) else drop)
        self.host.tray.clear()
        self.host.play([self.action])

    def _why_no_more(self) -> str | None:
        if isinstance(self._plain, Signature):
            return "A signature move takes no luck dice."
        return previews.why_not(self.view, self.seat, with_luck(self._plain, len(self.staked) + 1))

    def _stake(self, number: int | None = None) -> None:
        if refusal := self._why_no_more():
            self.host.refuse(refusal)
            return
        first_free = min(set(range(len(self.staked) + 1)).difference(self.staked))
        self.staked = (*self.staked, first_free if number is None else number)
        self._lay_out()

    def _unstake(self, number: int | None = None) -> None:
        leaving = self.staked[-1] if number is None else number
        self.staked = tuple(each for each in self.staked if each != leaving)
        self._lay_out()

    def _drop_luck(self, number: int, drop: Drop) -> None:
        if layout.TRAY.inflate(24, 60).collidepoint(drop.at):
            self._stake(number)
