"""A block, or an evasion, whose tokens are laid from the die's highest face down."""

from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hunt import actions, previews
from game.ui.tables.hunt import layout
from game.ui.tables.hunt.panels import cards, reports, track
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview, Prospect
from game.ui.tables.hunt.prompts.base import PASS_KEY, card_control
from game.ui.tables.hunt.prompts.stake_prompt import BLOCK, ROLL, StakePrompt
from game.ui.widgets.prompt_bar import Verb


class DefencePrompt(StakePrompt):
    least = 1
    ROLL_PLACE, _BLOCK_PLACE = cards.halves(layout.BUTTONS)

    @property
    def sides(self) -> int:
        return self._assault.sides

    def action(self, stamina: int) -> Action:
        return actions.Evade(stamina)

    def space(self, stamina: int) -> int:
        return previews.defence_preview(self.view, stamina).track.safe_zone[0]

    def in_words(self, stamina: int) -> str:
        seen = previews.defence_preview(self.view, stamina)
        chance, left = percent(seen.evade), seen.stamina_left
        return f"*Evade* for {stamina}: {chance} safe, and {left} stamina left."

    def is_foregone(self, stamina: int) -> bool:
        return previews.defence_preview(self.view, stamina).foregone

    def roll_card(self) -> Card:
        chance = percent(previews.defence_preview(self.view, self.laid).evade)
        return Card(ROLL, "Evade", Plain("", f"{chance} for {self.laid}"), self.ROLL_PLACE)

    def begin(self) -> None:
        assert self.view.assault
        self._assault = self.view.assault
        self.frame()
        super().begin()
        blocked = previews.defence_preview(self.view, 0)
        face = Plain("", "Fatal" if blocked.fatal else f"Take {blocked.damage}")
        self._block_card = Card(BLOCK, "Block", face, self._BLOCK_PLACE)
        words = f"*Block* for no stamina: you take {blocked.damage}, and your poise falls by 1."
        self.offered.append(card_control(self._block_card, self._block, words))
        courses = self.summary.forecast.courses.values()
        _, *later = [hit for each in courses for hit in each.hits if hit.seat == self.champion.seat]
        coming = len(later), sum(hit.damage for hit in later)
        self._report = reports.of_assault(self.view, self._assault, coming)

    def default_focus(self) -> Hashable:
        return BLOCK if self._advises_block else super().default_focus()

    def verbs(self) -> list[Verb]:
        return [Verb("block", "Block", self._block, command=PASS_KEY), *self.staking_verbs()]

    def instruction(self) -> str:
        return "set how far down the Track you *evade*, or *block*."

    def preview(self, hovered: Hashable) -> Preview:
        stamina = 0 if hovered in (BLOCK, "block") else self.laid
        is_weighing = hovered in (ROLL, *(("space", space) for space in self.stakes))
        seen = previews.defence_preview(self.view, stamina)
        return Preview(
            [self.roll_card(), self._block_card],
            BLOCK if not stamina or (self._advises_block and not is_weighing) else ROLL,
            self._report,
            self.opened(track.of_defence(seen.track)),
            self.pool(stamina),
            Prospect(losses={self.champion.seat: seen.damage * (seen.evade < 1)}),
        )

    @property
    def _advises_block(self) -> bool:
        """Until the player has shown that he means to evade, by changing the stake."""
        return self.suggested == actions.Block() and self.laid == self.first_stake()

    def _block(self) -> None:
        self.throw(actions.Block(), 0)
