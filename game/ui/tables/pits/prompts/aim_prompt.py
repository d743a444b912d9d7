"""Choosing how many white dice to aim with, by their exact odds."""

import functools
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.log_text import count, who
from game.rules.pits.actions import Attack, Move
from game.rules.pits.combat import WHITE_DICE, Odds
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels.sand import Light
from game.ui.tables.pits.prompts.base import Context, PitsPrompt, Preview
from game.ui.widgets.odds_strip import Choice, OddsStrip
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Die

_AIMS = {
    1: "aims low, and a 1 goes wide.",
    2: "never go wide.",
    3: "aim high, and over 12 goes wide.",
}


def _deadliest(odds: Mapping[int, Odds]) -> int:
    """The number of white dice most likely to kill, or failing that to wound."""
    return max(odds, key=lambda dice: (odds[dice].kill, odds[dice].hit))


def best_chance(odds: Mapping[int, Odds]) -> str:
    best = odds[_deadliest(odds)]
    return (
        f"Up to {percent(best.kill)} to kill."
        if best.kill
        else f"Up to {percent(best.hit)} to wound."
    )


def chances(odds: Odds) -> str:
    return f"hit {percent(odds.hit)}, kill {percent(odds.kill)}"


class AimPrompt(PitsPrompt):
    TOPIC = "attacking"

    def __init__(
        self,
        context: Context,
        target: int,
        parent: PitsPrompt | None = None,
        approach: tuple[int, ...] = (),
    ) -> None:
        """`approach` is the walk that the attack begins with."""
        super().__init__(context, parent)
        self.target, self._approach = target, approach
        self.odds = self.odds_on(target)
        self._dice = _deadliest(self.odds)
        self.strip = OddsStrip(layout.ODDS, [self._choice(dice) for dice in WHITE_DICE])

    @property
    def dice(self) -> int:
        """The number of dice last hovered over, whose odds the figure shows."""
        hovered = self.host.focus.hovered
        for dice in WHITE_DICE:
            if hovered in (("aim", dice), ("attack_with", dice)):
                self._dice = dice
        return self._dice

    def controls(self) -> list[Control]:
        # The tips go in the headline, where they hide neither the figure nor the actions left.
        tiles = self.strip.controls()
        controls = [replace(tile, tip="", headline=tile.tip, group=TARGETS) for tile in tiles]
        for other in self._others():
            turn = functools.partial(self._turn_to, other)
            controls.append(self.on_rival(other, turn, f"*Attack* {who(other)} instead."))
        return controls

    def verbs(self) -> list[Verb]:
        verbs = [
            Verb(("attack_with", dice), count(dice, "die", "dice"), self._attack(dice))
            for dice in WHITE_DICE
        ]
        if others := self._others():
            following = next((seat for seat in others if seat > self.target), others[0])
            turn = functools.partial(self._turn_to, following)
            verbs.append(Verb("next_target", "Next target", turn))
        return verbs + self.cancel_verbs()

    def default_focus(self) -> Hashable:
        return ("aim", self._dice)

    def control_for(self, action: Action) -> Hashable:
        if isinstance(action, Attack) and action.target == self.target and not self._approach:
            return ("aim", action.white_dice)
        return "cancel"

    def instruction(self) -> str:
        target = self.view.gladiators[self.target]
        wounds, fatal = len(target.wounds), target.fatal_wounds(self.view.terms.numbers)
        return f"choose your dice. {who(self.target)} has {wounds} of the {fatal} wounds that kill."

    def sheet_seat(self) -> int:
        return self.target

    def odds_shown(self) -> Odds:
        return self.odds[self.dice]

    def lit(self) -> dict[int, Light]:
        return {self.view.gladiators[self.target].place: Light.TARGET}

    def preview(self, control_id: Hashable) -> Preview | None:
        places = (self.me.place, *self._approach)
        return Preview(places, ["swords"], len(places)) if self._approach else None

    def _choice(self, dice: int) -> Choice:
        odds = self.odds[dice]
        figures = [("Hit", percent(odds.hit)), ("Kill", percent(odds.kill))]
        tip = f"*{count(dice, 'die', 'dice')}:* {_AIMS[dice]} A hit is a new wound or a kill."
        return Choice(("aim", dice), [Die("white", dice)] * dice, figures, self._attack(dice), tip)

    def _attack(self, dice: int) -> Callable[[], None]:
        return functools.partial(
            self.carry_out, [*map(Move, self._approach), Attack(self.target, dice)]
        )

    def _others(self) -> list[int]:
        return [
            seat for seat in self.targets if seat != self.target and Attack(seat, 1) in self.actions
        ]

    def _turn_to(self, target: int) -> None:
        self.context.switch_to(AimPrompt(self.context, target, self.parent))
