"""A hex or none: a champion's free maneuver after an evasion, and a foe's before it attacks."""

import functools
from abc import abstractmethod
from collections.abc import Hashable

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.hexes import Hex, distance
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Champion
from game.rules.log_text import count, listed, who
from game.ui.tables.hunt.panels import console, reports
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.prompts.base import HuntPrompt, card_control
from game.ui.widgets.prompt_bar import Verb

_STAY = Card(("card", "stay"), "Stay", Plain("icons/pause", "No move"), console.BUTTONS[-1])


class ManeuverPrompt(HuntPrompt):
    @abstractmethod
    def in_words(self, place: Hex) -> str: ...

    def begin(self) -> None:
        self.routes = previews.routes(self.view)
        stay = card_control(_STAY, self.playing(actions.Hold()))
        self.offered = [*self.hex_controls(self.in_words), stay]

    def verbs(self) -> list[Verb]:
        return [Verb("stay", "Stay", self.playing(actions.Hold()))]

    def control_for(self, action: Action) -> Hashable:
        return ("hex", action.place) if isinstance(action, actions.Maneuver) else _STAY.id

    def control_at(self, place: Hex) -> Hashable:
        return ("hex", place) if place in self.routes else _STAY.id


class DodgePrompt(ManeuverPrompt):
    def in_words(self, place: Hex) -> str:
        return f"*Maneuver* {self.maneuver_in_words(place)}"

    def default_focus(self) -> Hashable:
        def danger(place: Hex) -> tuple[int, int]:
            return len(self.threats.get(place, ())), len(self.routes.get(place, ()))

        return self.control_at(min((self.view.actor.at, *self.routes), key=danger))

    def instruction(self) -> str:
        return "take your *free maneuver*, or stay."

    def preview(self, hovered: Hashable) -> Preview:
        assault = self.view.assault
        assert assault
        report = reports.of_dodge(self.view, assault, staggers=assault.stagger_due)
        return Preview([_STAY], hovered, report)


class ProwlPrompt(ManeuverPrompt):
    def in_words(self, place: Hex) -> str:
        prey = listed([who(champion.seat) for champion in self._prey_from(place)])
        hexes = count(len(self.routes[place]), "hex", "hexes")
        return f"*Move* {hexes}, with {prey or 'nobody'} in reach."

    def default_focus(self) -> Hashable:
        def remoteness(place: Hex) -> tuple[int, int]:
            gap = min(distance(place, each.at) for each in self.view.champions if each.health)
            return 0 if self._prey_from(place) else gap, len(self.routes.get(place, ()))

        return self.control_at(min((self.view.actor.at, *self.routes), key=remoteness))

    def instruction(self) -> str:
        return f"move {self.view.beasts[self.view.beast_up].title}. Claws mark where it can attack."

    def preview(self, hovered: Hashable) -> Preview:
        return Preview([_STAY], hovered, reports.of_turn(self.view))

    @functools.cached_property
    def marks(self) -> frozenset[Hex]:
        return frozenset(filter(self._prey_from, self.routes))

    def _prey_from(self, place: Hex) -> list[Champion]:
        beast = replace(self.view.beasts[self.view.beast_up], at=place)
        reaches = self.view.reaches
        return [c for c in self.view.champions if any(reaches(beast, b, c) for b in beast.blows)]
