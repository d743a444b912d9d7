"""A hex or none: a champion's free maneuver after an evasion, and a foe's before it attacks."""

from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.hexes import Hex, Path
from game.rules.hunt import actions, previews
from game.rules.log_text import count, listed, who
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import reports
from game.ui.tables.hunt.panels.cards import Card, Plain
from game.ui.tables.hunt.panels.preview import Preview, Prospect, Space
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.prompts import prospects
from game.ui.tables.hunt.prompts.base import PASS_KEY, HuntPrompt, card_control
from game.ui.tables.hunt.prompts.prospects import Walk
from game.ui.widgets.prompt_bar import Verb

STAY = ("card", "stay")


class ManeuverPrompt(HuntPrompt):
    def offer(self, walks: Mapping[Hex, Walk], staying: str, report: Report) -> None:
        """`staying` is what comes of no move."""
        self._walks, self._report = walks, report
        self.spaces = {place: walk.space for place, walk in walks.items()}
        goaded = None if actions.Hold() in self.actions else "The handlers goad it on."
        self._stay = Card(STAY, "Stay", Plain("icons/pause", staying), layout.STAY, goaded)
        self.frame()
        self.offered = [self.hex_control(place, walk.words) for place, walk in walks.items()]
        self.offered.append(card_control(self._stay, self.playing(actions.Hold())))

    def verbs(self) -> list[Verb]:
        stay = self.playing(actions.Hold())
        return [Verb("stay", "Stay", stay, self._stay.refusal, command=PASS_KEY)]

    def default_focus(self) -> Hashable:
        return self.control_for(self.suggested)

    def control_for(self, action: Action) -> Hashable:
        return ("hex", action.place) if isinstance(action, actions.Maneuver) else STAY

    def preview(self, hovered: Hashable) -> Preview:
        place = self.hovered_hex(hovered)
        prospect = self._walks[place].prospect if place else Prospect()
        return Preview([self._stay], hovered, self._report, prospect=prospect)


class DodgePrompt(ManeuverPrompt):
    def begin(self) -> None:
        view, now = self.view, self.summary.forecast
        assert view.assault
        risk = now.risks[view.assault.seat].most
        walks = prospects.walks(view, now, view.champions[view.assault.seat], armed=False)
        self.offer(walks, f"Risk {risk}" if risk else "Safe", reports.of_dodge(view, view.assault))

    def default_focus(self) -> Hashable:
        """The computer only estimates the danger. Its choice stands if none is safer."""
        seat, advised = self.view.to_act or 0, super().default_focus()
        risks: dict[Hashable, int] = {STAY: self.summary.forecast.risks[seat].most}
        risks |= {("hex", place): space.risk for place, space in self.spaces.items()}
        return min(risks, key=lambda key: (risks[key], key != advised))

    def instruction(self) -> str:
        return f"take your *free maneuver* to a hex, or stay. {self.risks_in_words()}"


class ProwlPrompt(ManeuverPrompt):
    def begin(self) -> None:
        self._beast = self.view.beasts[self.view.beast_up]
        walks = {place: self._walk(path) for place, path in previews.routes(self.view).items()}
        staying = "In reach" if self._prey_from(self._beast.at) else "Too far"
        self.offer(walks, staying, reports.of_turn(self.view))

    def instruction(self) -> str:
        return f"move {self._beast.title}. Swords mark where it can attack."

    def _walk(self, path: Path) -> Walk:
        prey, hexes = self._prey_from(path[-1]), count(len(path), "hex", "hexes")
        places = {looks.number_of(self.view, self._beast): path[-1]}
        return Walk(
            Space(can_attack=bool(prey)),
            Prospect(places=places, ways=((self._beast.at, *path),)),
            f"*Move* {hexes}, with {listed(list(map(who, prey))) or 'nobody'} in reach.",
        )

    def _prey_from(self, place: Hex) -> list[int]:
        beast, view = replace(self._beast, at=place), self.view
        return [
            c.seat for c in view.champions if any(view.reaches(beast, b, c) for b in beast.blows)
        ]
