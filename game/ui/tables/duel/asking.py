"""A prompt: one choice is always in hand, with its pool ready to be thrown."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game.rules.contract import Action
from game.rules.duel import previews
from game.rules.duel.actions import Heal, Signature, Wager, luck_in
from game.rules.duel.previews import with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.ui.input.controls import Control, Drop
from game.ui.kit.table import Host
from game.ui.tables.duel import cards, choices, dice, layout
from game.ui.tables.duel.choices import Choice
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Throw

MORE, LESS = "More luck", "Less luck"

_QUESTIONS = {
    Phase.WAGERING: "add luck to your *Initiative* in secret, or throw as you are.",
    Phase.BLOCKING: "throw to *block*. Each 6 cancels the best die against you.",
    Phase.FOCUSING: "you are stunned. Throw for *Focus*: any 6 lets you act.",
    Phase.CATCHING: "your boomerang is coming back. Any 6 *catches* it.",
}


class LuckDie(NamedTuple):
    number: int


class Asking:
    def __init__(self, host: Host, view: View, play: Callable[[Action, Drop | None], None]) -> None:
        assert view.to_act is not None
        self._host, self._view, self._play, self.seat = host, view, play, view.to_act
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

    def choice_at(self, key: Hashable) -> Choice:
        """The one under the focus if it can be chosen, and else the one in hand."""
        return next((c for c in self.choices if c.id == key and c.preview), self.chosen)

    def instruction(self) -> str:
        if not self.reacting:
            return f"throw for {choices.deed(self.chosen)}, or choose another card."
        if self._view.phase is Phase.WAGERING and not self._view.needs_privacy():
            return "add luck to your *Initiative*, or throw as you are."
        return _QUESTIONS[self._view.phase]

    def _controls(self) -> list[Control]:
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
        for number, socket in enumerate(cards.sockets(self._view.gladiators[self.seat].luck)):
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

    def verbs(self) -> list[Verb]:
        verbs = [Verb("Throw", self._throw)]
        if self._view.gladiators[self.seat].luck:
            none = None if self.staked else "There is no luck die in the pool."
            verbs.append(Verb(MORE, self._stake, self._why_no_more()))
            verbs.append(Verb(LESS, self._unstake, none))
        return verbs

    def control_for(self, action: Action) -> Hashable:
        if action == self.action:
            return dice_tray.KEY
        if not self.reacting and with_luck(action, 0) == self._plain:
            return MORE if luck_in(action) > len(self.staked) else LESS
        wanted = action if self.reacting else with_luck(action, len(self.staked))
        return next(each.id for each in self.choices if each.action == wanted)

    def back(self) -> bool:
        """Take the luck out of the pool."""
        staked, self.staked = self.staked, ()
        self._lay_out()
        return bool(staked)

    def _lay_out(self) -> None:
        self.choices = choices.offered(self._view, self.seat, len(self.staked))
        self.cards = [each.card for each in self.choices if each.is_card]
        self.controls = self._controls()
        preview = self.chosen.preview
        assert preview is not None
        healing = isinstance(self._plain, Heal)
        unthrown = dice.pool([1] * preview.dice, [1] * preview.luck, healing=healing)
        self.pool.offer(Throw(self.seat, unthrown, ""), tumbling=False)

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
        self._play(self.action, None if isinstance(self._plain, Wager) else drop)

    def _why_no_more(self) -> str | None:
        if isinstance(self._plain, Signature):
            return "A signature move takes no luck dice."
        return previews.why_not(self._view, self.seat, with_luck(self._plain, len(self.staked) + 1))

    def _stake(self, number: int | None = None) -> None:
        if refusal := self._why_no_more():
            self._host.refuse(refusal)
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
