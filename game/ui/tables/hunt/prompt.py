"""One prompt: what a person can press, and what the table shows for whatever he attends to."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from game.rules.contract import Action
from game.rules.hexes import Hex, Path
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Situation
from game.rules.log_text import count, listed
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.kit.table import Host
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.arena import Arena
from game.ui.tables.hunt.cards import Card
from game.ui.tables.hunt.reports import Report
from game.ui.tables.hunt.track import Pool, Track
from game.ui.widgets.prompt_bar import Verb


class Preview(NamedTuple):
    """Whatever it leaves out stays as the last event left it."""

    cards: Sequence[Card] = ()
    lit: Hashable = None
    report: Report | None = None
    track: Track | None = None
    pool: Pool | None = None
    at_risk: tuple[int, int] | None = None
    """A figure, and the damage that hangs over it."""
    threatened: frozenset[Hex] | None = None


class Prompt(ABC):
    def __init__(
        self,
        host: Host,
        arena: Arena,
        view: Situation,
        offered: Sequence[Action],
        play: Callable[..., None],
    ) -> None:
        self.host, self.arena, self.view = host, arena, view
        self.offered, self.play = offered, play
        self.routes: Mapping[Hex, Path] = {}
        """The hexes that can be chosen."""
        self.targets: Sequence[Fighter] = ()
        """The figures that can be chosen."""
        self.controls: list[Control] = []
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Set `routes`, `targets` and `controls`."""

    @abstractmethod
    def verbs(self) -> list[Verb]: ...

    @abstractmethod
    def default_focus(self) -> Hashable: ...

    @abstractmethod
    def instruction(self) -> str: ...

    @abstractmethod
    def control_for(self, action: Action) -> Hashable: ...

    @abstractmethod
    def preview(self, hovered: Hashable) -> Preview: ...

    def back(self) -> bool:
        return False

    def playing(self, action: Action) -> Callable[[], None]:
        return functools.partial(self.play, action)

    def hex_controls(self, headline: Callable[[Hex], str]) -> list[Control]:
        board, camera = self.arena.board, self.arena.shot(self.view)
        return [
            Control(
                ("hex", place),
                board.rect(camera, place),
                self.playing(actions.Maneuver(place)),
                headline=headline(place),
                group="hexes",
            )
            for place in self.routes
        ]

    def target_control(
        self, target: Fighter, choose: Callable[[], object], headline: str
    ) -> Control:
        rect = self.arena.board.rect(self.arena.shot(self.view), target.at)
        return Control(self.key_of(target), rect, choose, headline=headline, group=TARGETS)

    def key_of(self, target: Fighter) -> Hashable:
        return ("target", looks.number_of(self.view, target))

    def maneuver_in_words(self, place: Hex) -> str:
        """For a champion: how far it is, and what could attack him there."""
        foes = [beast.title for beast in self.threats.get(place, ())]
        danger = listed(foes) if len(foes) < 3 else f"{len(foes)} foes"
        safety = f"within reach of {danger}" if foes else "*out of every foe's reach*"
        return f"{count(len(self.routes[place]), 'hex', 'hexes')}, {safety}."

    @functools.cached_property
    def threats(self) -> Mapping[Hex, Sequence[Beast]]:
        return previews.threats(self.view)


def card_control(card: Card, choose: Callable[[], object], headline: str = "") -> Control:
    return Control(
        card.key, card.rect, choose, refusal=card.refusal, headline=headline, group="actions"
    )
