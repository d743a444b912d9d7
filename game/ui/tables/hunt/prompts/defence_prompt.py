"""A block, or an evasion, whose tokens are laid from the die's highest face down."""

from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.hunt import actions, previews
from game.rules.hunt.narration import safe_faces
from game.ui.tables.hunt.panels import reports, track
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.console import BUTTONS
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.panels.track import Pool
from game.ui.tables.hunt.prompts.base import card_control
from game.ui.tables.hunt.prompts.stake_prompt import BLOCK, ROLL, StakePrompt
from game.ui.widgets.prompt_bar import Verb


class DefencePrompt(StakePrompt):
    least = 1

    @property
    def sides(self) -> int:
        assert self.view.assault
        return self.view.assault.sides

    def action(self, stamina: int) -> Action:
        return actions.Evade(stamina)

    def space(self, stamina: int) -> int:
        return previews.defence_preview(self.view, stamina).track.safe_zone[0]

    def in_words(self, stamina: int) -> str:
        safe = safe_faces(previews.defence_preview(self.view, stamina).track)
        return f"*Evade* for {stamina} stamina: {safe} safe."

    def begin(self) -> None:
        super().begin()
        evade, block = self._cards(self.least)
        words = (
            f"*Block* for no stamina: {self.champion.kit.block} less damage, and poise falls by 1."
        )
        self.offered += [
            card_control(evade, self.roll),
            card_control(block, self._block, words),
        ]

    def verbs(self) -> list[Verb]:
        block = Verb("block", "Block", self._block)
        return [Verb("evade", "Evade", self.roll), *self.stepping_verbs(), block]

    def instruction(self) -> str:
        return "choose a space on the Track to *evade* from there up, or *block*."

    def preview(self, hovered: Hashable) -> Preview:
        view, blocking = self.view, hovered in (BLOCK, "block")
        assert view.assault
        stamina = 0 if blocking else self.shown(hovered)
        seen = previews.defence_preview(view, stamina)
        left = seen.stamina_left
        return Preview(
            self._cards(self.shown(hovered)),
            BLOCK if blocking else hovered,
            reports.of_assault(view, view.assault, stamina),
            self.opened(track.of_defence(seen.track)),
            Pool(left, self.champion.kit.stamina, open=True),
            (self.champion.seat, seen.damage),
        )

    def _block(self) -> None:
        self.throw(actions.Block())

    def _cards(self, stamina: int) -> list[Card]:
        blocked = previews.defence_preview(self.view, 0)
        sides, harm = blocked.track.sides, "Fatal" if blocked.fatal else f"Take {blocked.damage}"
        return [
            Card(ROLL, "Evade", Plain(f"dice/d{sides}/{sides}", f"Spend {stamina}"), BUTTONS[1]),
            Card(BLOCK, "Block", Plain("icons/shield", harm), BUTTONS[0]),
        ]
