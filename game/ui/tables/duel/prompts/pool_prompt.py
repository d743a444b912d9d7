"""A turn, or a roll that luck may join: one choice is in hand, with its pool ready to be thrown.

A card only takes its choice in hand, and never throws. So the pointer is never left on the cards as
strike and dare appear in their place.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.contract import Action
from game.rules.duel import previews
from game.rules.duel.actions import Attack, Block, Heal, Signature, Wager, luck_in
from game.rules.duel.previews import with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.log_text import count
from game.ui.input.controls import Control, Drop
from game.ui.kit.host import Host
from game.ui.tables.duel import layout
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.panels import dice, rack
from game.ui.tables.duel.prompts import choices
from game.ui.tables.duel.prompts.choices import Choice
from game.ui.tables.duel.prompts.dice_prompt import KEYS, DicePrompt
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb

_MORE, _LESS = "more_luck", "less_luck"

_QUESTIONS = {
    Phase.WAGERING: "throw for *Initiative*, with luck or not.",
    Phase.FOCUSING: "throw for *Focus*. Any 6 ends the stun.",
    Phase.CATCHING: "throw to *catch* it. Any 6 will do.",
    Phase.SNATCHING: "any 6 *snatches* your weapon up.",
}


class LuckDie(NamedTuple):
    number: int


class PoolPrompt(DicePrompt):
    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: DuelAnimator
    ) -> None:
        super().__init__(host, view, actions, animator)
        self.reacting = view.phase is not Phase.ACTING
        self.staked: tuple[int, ...] = ()
        """Which of his luck dice are in the pool."""
        self._suggested = choices.suggested(view, self.seat)
        self._take_up(self._suggested)

    @property
    def action(self) -> Action:
        return with_luck(self._plain, len(self.staked))

    @property
    def carried(self) -> LuckDie | None:
        dragged = self.host.focus.dragged
        return dragged if isinstance(dragged, LuckDie) else None

    def luck_away(self) -> frozenset[int]:
        return frozenset((*self.staked, *(self.carried or ())))

    def instruction(self) -> str:
        if self.chosen and not self.reacting:
            return f"throw for {choices.deed(self.chosen)}."
        if self.view.phase is Phase.BLOCKING:
            return f"*{previews.unblocked(self.view)} damage* is coming. Throw to block."
        if self.view.phase is Phase.WAGERING and self.view.needs_privacy():
            return "choose luck for *Initiative* in secret."
        return _QUESTIONS[self.view.phase]

    def verbs(self) -> list[Verb]:
        none = None if self.staked else "There is no luck die in the pool."
        return [
            Verb("throw_pool", "Throw", self._throw, command=KEYS["throw_pool"]),
            Verb(
                _MORE,
                "More luck",
                self._stake,
                self._why_no_more(),
                command=KEYS[_MORE],
                repeatable=True,
            ),
            Verb(_LESS, "Less luck", self._unstake, none, command=KEYS[_LESS], repeatable=True),
        ]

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
        """Put back what was in hand at first."""
        changed = self.action != self._suggested
        self._take_up(self._suggested)
        return changed

    def _take_up(self, action: Action) -> None:
        self._plain = with_luck(action, 0)
        if luck_in(action) != len(self.staked):
            self.staked = tuple(range(luck_in(action)))
        self._lay_out()

    def _lay_out(self) -> None:
        self.offer(choices.offered(self.view, self.seat, len(self.staked)), self._choose)
        self._controls += self._dice_controls()
        self.chosen = next(each for each in self.choices if each.action == self.action)
        if isinstance(self._plain, Attack):
            self.animator.wielded[self.seat] = self._plain.weapon
        preview, healing = self.chosen.preview, isinstance(self._plain, Heal)
        assert preview is not None
        unthrown = dice.pool([1] * preview.dice, [1] * preview.luck, healing=healing)
        if (blow := self.view.blow) and isinstance(self._plain, Block):
            art = f" and *{blow.art.name}*" if blow.art else ""
            coming = count(blow.fives + blow.sixes, "die", "dice")
            self.fill_tray(unthrown, blow, f"Against you: *{coming}*{art}")
        else:
            self.fill_tray(unthrown)

    def _dice_controls(self) -> list[Control]:
        offered = []
        for number, socket in enumerate(rack.sockets(self.view.gladiators[self.seat].luck)):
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
        if not self.host.focus.by_pointer:
            self.host.refocus()  # on the dice, so that the next press throws them
        elif choice is self.chosen:
            self.host.refuse("That is in hand. Click its dice in the tray to throw them.")
        self._take_up(choice.action)

    def _throw(self, drop: Drop | None = None) -> None:
        # Initiative is not rolled until both have chosen, by when the hand has long moved on.
        self.animator.let_go(self.seat, None if isinstance(self._plain, Wager) else drop)
        self.host.tray.clear()
        self.host.play([self.action])

    def _why_no_more(self) -> str | None:
        if isinstance(self._plain, Signature):
            return "A signature move takes no luck dice."
        if len(self.staked) == self.view.gladiators[self.seat].luck:
            return "Your rack has no more luck dice."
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
