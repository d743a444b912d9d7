"""Strike, dare or buy the art. One press on a card, or on its key, does it."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial

from game.rules.contract import Action
from game.rules.duel.actions import Dare
from game.rules.duel.narration import scored
from game.rules.duel.previews import Preview
from game.rules.duel.state import View
from game.ui.input.controls import Control, Drop
from game.ui.kit.host import Host
from game.ui.tables.duel import layout
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.panels import dice
from game.ui.tables.duel.prompts import choices
from game.ui.tables.duel.prompts.choices import Choice, kind_of
from game.ui.tables.duel.prompts.dice_prompt import KEYS, DicePrompt
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb


class DarePrompt(DicePrompt):
    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: DuelAnimator
    ) -> None:
        super().__init__(host, view, actions, animator)
        blow = view.blow
        assert blow is not None
        animator.wielded[self.seat] = blow.weapon
        self.offer(choices.offered(view, self.seat, 0), self._choose)
        self._dare = next(each for each in self.choices if each.action == Dare())
        rest = dice.pool([1] * (blow.rest - blow.rest_luck), [1] * blow.rest_luck, healing=False)
        if self._dare.why_not:
            self.fill_tray([], blow, self._dare.why_not)
            self.pool.waiting = None
            self._controls.append(Control(dice_tray.KEY, layout.TRAY, group="dice"))
        else:
            self.fill_tray(rest, blow, f"Kept: *{scored(blow)}*")
            fling = partial(self._choose, self._dare)
            tray = Control(dice_tray.KEY, layout.TRAY, self._take_up, drop=fling, group="dice")
            self._controls.append(tray)

    def instruction(self) -> str:
        *others, last = [f"*{each.name.lower()}*" for each in self.choices if not each.why_not]
        return f"{', '.join(others)} or {last}?"

    def verbs(self) -> list[Verb]:
        # It keeps its place, so that a pointer which has just thrown does not lie on Strike.
        why = "Choose first: a dare throws the rest again."
        verbs = [Verb("throw_pool", "Throw", None, why, command=KEYS["throw_pool"])]
        for each in self.choices:
            kind, choose = kind_of(each.action), partial(self._choose, each)
            verbs.append(Verb(kind, each.name, choose, each.why_not, command=KEYS[kind]))
        return verbs

    def default_focus(self) -> Hashable:
        """Only a choice that is plainly best. A real one is left to the player."""
        suggested = choices.suggested(self.view, self.seat)
        health = self.view.gladiators[1 - self.seat].health
        odds = {each.action: _odds(each.preview, health) for each in self.choices if each.preview}
        best = tuple(map(max, *odds.values()))
        return self.control_for(suggested) if odds[suggested] == best else dice_tray.KEY

    def control_for(self, action: Action) -> Hashable:
        return ("card", kind_of(action))

    def _take_up(self) -> None:
        """The hand is still on the tray from the first throw, so one press must not dare."""
        if self.chosen:
            self._choose(self._dare)
        else:
            self.chosen = self._dare
            self.caption("Once more to *dare*")

    def _choose(self, choice: Choice, drop: Drop | None = None) -> None:
        if choice is self._dare:
            self.animator.let_go(self.seat, drop)
        self.host.play([choice.action])


def _odds(preview: Preview, health: int) -> tuple[Fraction | int, ...]:
    """To kill, to stun at least, and the damage that is not wasted."""
    return preview.fall, preview.fall + preview.stun, min(preview.expected or 0, health)
