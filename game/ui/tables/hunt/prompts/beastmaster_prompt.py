"""A beastmaster's cards: what each foe intends, and whom each attack is for."""

from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Champion
from game.rules.log_text import count, who
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import cards, console
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.prompts.base import HuntPrompt, card_control


class CardPrompt(HuntPrompt):
    """One card for each action."""

    choices: dict[Action, Card]

    def default_focus(self) -> Hashable:
        return self.choices[self.actions[0]].id

    def control_for(self, action: Action) -> Hashable:
        return self.choices[action].id

    def preview(self, hovered: Hashable) -> Preview:
        return Preview(list(self.choices.values()), hovered)


class IntentPrompt(CardPrompt):
    def begin(self) -> None:
        self.beast = self.view.beasts[self.view.beast_up]
        self.choices, self._areas = {}, {}
        for intent, card in zip(
            self.beast.stance.intents, console.intents(self.view, self.beast), strict=True
        ):
            action = actions.Commit(intent.id)
            self.choices[action] = card
            self._areas[card.id] = previews.threatened(self.view, self.beast, intent)
            tiring = " Not two rounds running." * intent.tiring
            words = (
                f"*{intent.name}*: {count(intent.maneuvers, 'maneuver')}, then its attacks.{tiring}"
            )
            self.offered.append(card_control(card, self.playing(action), words))

    def instruction(self) -> str:
        return f"commit {self.beast.title} to an *intent*. The champions will see it."

    def preview(self, hovered: Hashable) -> Preview:
        return super().preview(hovered)._replace(threatened=self._areas.get(hovered))


class TargetPrompt(CardPrompt):
    def begin(self) -> None:
        view, self.choices = self.view, {}
        self.beast = view.beasts[view.beast_up]
        self.targets = prey = view.prey(self.beast)
        for champion, rect in zip(prey, cards.places(layout.CONSOLE, len(prey)), strict=True):
            action, words = actions.Target(champion.seat), _prospects(champion)
            state = "Staggered" if champion.staggered else f"{champion.stamina} stamina"
            face = Plain(looks.of_fighter(champion, self.host.teams), state)
            card = Card(("card", champion.seat), self.host.names[champion.seat], face, rect)
            self.choices[action] = card
            self.offered += [
                self.target_control(champion, self.playing(action), words),
                card_control(card, self.playing(action), words),
            ]

    def instruction(self) -> str:
        return f"choose whom {self.beast.title} attacks with its *{self.beast.blows[0].name}*."


def _prospects(champion: Champion) -> str:
    figures = f"health {champion.health}, stamina {champion.stamina}, poise {champion.poise}"
    return f"*Attack* {who(champion.seat)}: {figures}."
