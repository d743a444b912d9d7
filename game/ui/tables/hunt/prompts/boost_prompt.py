"""How much stamina boosts a move. Its tokens are laid from space 1 up."""

from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.hunt import actions, previews
from game.rules.hunt.track import ATTACK_DIE
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import reports, track
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.console import BUTTONS
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.panels.track import Pool
from game.ui.tables.hunt.prompts.base import card_control
from game.ui.tables.hunt.prompts.stake_prompt import ROLL, StakePrompt
from game.ui.widgets.prompt_bar import Verb


class BoostPrompt(StakePrompt):
    least = 0

    @property
    def sides(self) -> int:
        return ATTACK_DIE

    def action(self, stamina: int) -> Action:
        return actions.Boost(stamina)

    def space(self, stamina: int) -> int:
        return stamina

    def in_words(self, stamina: int) -> str:
        return f"*Boost by {stamina}* and throw." if stamina else "*Throw* with no boost."

    def begin(self) -> None:
        super().begin()
        self.offered.append(card_control(self._card(0), self.roll))

    def verbs(self) -> list[Verb]:
        return [Verb("roll", "Throw", self.roll), *self.stepping_verbs()]

    def instruction(self) -> str:
        return "choose a space on the Track to *boost* that far and throw."

    def preview(self, hovered: Hashable) -> Preview:
        view, boost = self.view, self.shown(hovered)
        assert view.strike
        seen = previews.strike_preview(view, boost)
        left = seen.stamina_left
        return Preview(
            [self._card(boost)],
            hovered,
            reports.of_strike(view, view.strike, boost),
            self.opened(track.of_attack(seen.track)),
            Pool(left, self.champion.kit.stamina, open=True),
            (looks.number_of(view, view.beasts[view.strike.beast]), seen.damage),
        )

    def _card(self, boost: int) -> Card:
        face = Plain(f"dice/d{ATTACK_DIE}/{ATTACK_DIE}", f"Boost {boost}" if boost else "No boost")
        return Card(ROLL, "Throw", face, BUTTONS[1])
