"""How much stamina boosts a move. Its tokens are laid from space 1 up."""

from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hunt import actions, previews
from game.rules.hunt.track import ATTACK_DIE
from game.ui.tables.hunt import layout
from game.ui.tables.hunt.panels import reports, track
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.prompts import prospects
from game.ui.tables.hunt.prompts.stake_prompt import ROLL, StakePrompt
from game.ui.widgets.prompt_bar import Verb

_LIKELY = 0.75


class BoostPrompt(StakePrompt):
    least = 0
    ROLL_PLACE = layout.BUTTONS

    @property
    def sides(self) -> int:
        return ATTACK_DIE

    def action(self, stamina: int) -> Action:
        return actions.Boost(stamina)

    def space(self, stamina: int) -> int:
        return stamina

    def in_words(self, stamina: int) -> str:
        seen = previews.strike_preview(self.view, stamina)
        odds = f"{percent(seen.hit)} to hit, {percent(seen.stagger)} to stagger"
        return f"*Boost {stamina}*: {odds}, and {seen.stamina_left} stamina left."

    def is_foregone(self, stamina: int) -> bool:
        return previews.strike_preview(self.view, stamina).foregone

    def roll_card(self) -> Card:
        boost = f"Boost {self.laid}" if self.laid else "No boost"
        if self.is_foregone(self.laid):
            return Card(ROLL, "Strike", Plain("icons/sword", boost), self.ROLL_PLACE)
        face = Plain(f"dice/d{ATTACK_DIE}/tumble_03", boost)
        return Card(ROLL, "Throw", face, self.ROLL_PLACE)

    def begin(self) -> None:
        assert self.view.strike
        self._strike = self.view.strike
        self._prospect = prospects.of_attack(self.view, self._strike, "", whole=False)
        self.frame(self._prospect.places.values())
        super().begin()
        self._reports = [
            reports.of_strike(self.view, self._strike, n) for n in range(self.most + 1)
        ]

    def first_stake(self) -> int:
        """The computer stakes nothing on a verb that it would not have tried. A person means it."""
        advised, stakes = super().first_stake(), range(self.most + 1)
        likely = (n for n in stakes if previews.strike_preview(self.view, n).hit >= _LIKELY)
        return max(advised, next(likely, self.most)) if self._strike.move.effect else advised

    def verbs(self) -> list[Verb]:
        return self.staking_verbs()

    def instruction(self) -> str:
        return f"set the *boost* for your {self._strike.move.name} on the Track, and throw."

    def preview(self, hovered: Hashable) -> Preview:
        seen, account = previews.strike_preview(self.view, self.laid), self._prospect.account
        account = account and account._replace(chance=f"{percent(seen.hit)} to hit")
        return Preview(
            [self.roll_card()],
            hovered,
            self._reports[self.laid],
            self.opened(track.of_attack(seen.track)),
            self.pool(self.laid),
            self._prospect._replace(account=account),
        )
