"""A beastmaster's cards: what each foe intends and at whom, and whom each attack is for."""

import functools
from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Champion
from game.rules.hunt.foes import Aim, Intent
from game.rules.hunt.forecast import if_committed
from game.rules.log_text import listed, who
from game.ui.input.intents import Command
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import cards, console
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview, Prospect
from game.ui.tables.hunt.prompts.base import HuntPrompt, card_control
from game.ui.widgets.prompt_bar import Verb

_TIRING = " It is *tiring*, so it cannot come again next round."


class IntentPrompt(HuntPrompt):
    """A card, and then a champion if the intent names one and there are several."""

    def begin(self) -> None:
        view = self.view
        self.beast, self._prospects = view.beasts[view.beast_up], dict[actions.Commit, Prospect]()
        self._cards = console.intents(view, self.beast)
        for action in (each for each in self.actions if isinstance(each, actions.Commit)):
            after, _, forecast = if_committed(view, action)
            self._prospects[action] = Prospect(forecast, after)
        courses = (
            c for p in self._prospects.values() if p.forecast for c in p.forecast.courses.values()
        )
        self.frame(place for course in courses for place in course.path)
        self._lay_out(None)

    def verbs(self) -> list[Verb]:
        return [Verb("cancel", "Cancel", self.back, command=Command.BACK)] if self.chosen else []

    def instruction(self) -> str:
        if not self.chosen:
            return f"commit {self.beast.title} to an *intent*. The champions will see it."
        if self.chosen.aim is Aim.LINE:
            return f"choose the champion through whom the *{self.chosen.name}* runs."
        return f"choose the quarry of its *{self.chosen.name}*."

    def default_focus(self) -> Hashable:
        return self.control_for(
            self._default_commit(self.chosen.id) if self.chosen else self.suggested
        )

    def control_for(self, action: Action) -> Hashable:
        assert isinstance(action, actions.Commit)
        is_aiming = self.chosen and self.chosen.id == action.intent
        return ("target", action.seat) if is_aiming else ("card", action.intent)

    def back(self) -> bool:
        was_aiming = self.chosen is not None
        if was_aiming:
            self._aim(None)
        return was_aiming

    def preview(self, hovered: Hashable) -> Preview:
        action = self._default_commit(self.chosen.id) if self.chosen else None
        match hovered:
            case ("card", str(key)) if self._ways(key):
                action = self._default_commit(key)
            case ("target", int(seat)) if action and seat in [c.seat for c in self._standing]:
                action = actions.Commit(action.intent, seat)
        if action is None:
            return Preview(self._cards)
        return Preview(self._cards, ("card", action.intent), prospect=self._prospects[action])

    @property
    def _standing(self) -> list[Champion]:
        return [champion for champion in self.view.champions if champion.health]

    def _ways(self, intent: str) -> list[actions.Commit]:
        return [action for action in self._prospects if action.intent == intent]

    def _default_commit(self, intent: str) -> actions.Commit:
        ways = self._ways(intent)
        return max(ways, key=lambda way: (way == self.suggested, way.seat in self._reached(way)))

    def _reached(self, action: actions.Commit) -> list[int]:
        forecast = self._prospects[action].forecast
        course = forecast and forecast.courses.get(self.beast.number)
        return course.seats if course else []

    def _lay_out(self, chosen: Intent | None) -> None:
        self.chosen, self.targets, self.offered = chosen, self._standing if chosen else [], []
        for intent, card in zip(self.beast.stance.intents, self._cards, strict=True):
            words = "" if card.refusal else self._in_words(self._default_commit(intent.id))
            words += _TIRING * bool(words and intent.tiring)
            self.offered.append(card_control(card, functools.partial(self._choose, intent), words))
        for champion in self._standing if chosen else ():
            action = actions.Commit(chosen.id if chosen else "", champion.seat)
            commit = self.playing(action)
            self.offered.append(self.target_control(champion, commit, self._in_words(action)))

    def _in_words(self, action: actions.Commit) -> str:
        if not (prey := listed([who(seat) for seat in self._reached(action)])):
            return "As they stand, it would reach nobody."
        if action.seat is None:
            return f"As they stand, it could reach {prey}. You choose in its turn."
        return f"As they stand, it would attack {prey}."

    def _choose(self, intent: Intent) -> None:
        first, *others = self._ways(intent.id)
        if others:
            self._aim(intent)
        else:
            self.host.play([first])

    def _aim(self, chosen: Intent | None) -> None:
        self._lay_out(chosen)
        self.host.refocus()


class TargetPrompt(HuntPrompt):
    def begin(self) -> None:
        view, self._cards = self.view, []
        self.beast = view.beasts[view.beast_up]
        self.targets = prey = view.prey(self.beast)
        self.frame()
        for champion, rect in zip(prey, cards.places(layout.HAND, len(prey)), strict=True):
            choose, words = self.playing(actions.Target(champion.seat)), _state_of(champion)
            state = "Staggered" if champion.staggered else f"{champion.stamina} stamina"
            face = Plain(looks.of_fighter(champion, self.host.teams), state)
            card = Card(("card", champion.seat), self.host.names[champion.seat], face, rect)
            self._cards.append(card)
            self.offered += [self.target_control(champion, choose, words)]
            self.offered += [card_control(card, choose, words)]

    def instruction(self) -> str:
        return f"choose whom {self.beast.title} attacks with its *{self.beast.blows[0].name}*."

    def default_focus(self) -> Hashable:
        return self.control_for(self.suggested)

    def control_for(self, action: Action) -> Hashable:
        assert isinstance(action, actions.Target)
        return ("card", action.seat)

    def preview(self, hovered: Hashable) -> Preview:
        return Preview(self._cards, hovered)


def _state_of(champion: Champion) -> str:
    figures = f"health {champion.health}, stamina {champion.stamina}, poise {champion.poise}"
    return f"*Attack* {who(champion.seat)}: {figures}."
