"""What the table shows for a prompt, and what it shows of a bare view."""

import functools
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.hexes import Hex, Path
from game.rules.hunt import previews
from game.rules.hunt.forecast import Forecast, Risk, forecast
from game.rules.hunt.situation import Part, Phase, Situation
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import console, reports, track
from game.ui.tables.hunt.panels.cards import Card
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.panels.track import Pool, Track


class Account(NamedTuple):
    """What an attack does, line by line."""

    beast: int
    name: str
    chance: str
    rows: tuple[tuple[str, str], ...]
    total: tuple[str, str]


class Prospect(NamedTuple):
    """Where a choice leads. Figures are numbered as in `looks.fighters`."""

    forecast: Forecast | None = None
    after: Situation | None = None
    places: Mapping[int, Hex] = {}
    """Of the figures that it moves."""
    ways: tuple[Path, ...] = ()
    """Each from its first hex to its last."""
    crash: tuple[Hex, int] | None = None
    """What a beast is pushed into, and the damage of that."""
    losses: Mapping[int, int] = {}
    account: Account | None = None


class Space(NamedTuple):
    """A hex that can be chosen."""

    risk: int = 0
    can_attack: bool = False


class Preview(NamedTuple):
    """Whatever it leaves out stays as the last event left it."""

    cards: Sequence[Card] = ()
    lit: Hashable = None
    report: Report | None = None
    track: Track | None = None
    pool: Pool | None = None
    prospect: Prospect = Prospect()


class ViewSummary:
    """What every frame needs of a view. Each part is worked out once, if it is asked for."""

    def __init__(self, view: Situation, *, die_is_due: bool = False) -> None:
        """A view between decisions does not say whether its attack's die is still to come."""
        self.view, self._die_is_due = view, die_is_due

    @functools.cached_property
    def actor(self) -> int | None:
        """The figure whose turn it is, or that must defend."""
        view = self.view
        if view.assault:
            return view.assault.seat
        undecided = view.to_act is None or view.beast_up < 0
        return None if undecided else looks.number_of(view, view.actor)

    @functools.cached_property
    def forecast(self) -> Forecast:
        view = replace(self.view, phase=Phase.DEFENDING) if self._die_is_due else self.view
        return Forecast({}, (Risk(0, 0),) * view.beastmaster) if view.outcome else forecast(view)

    @functools.cached_property
    def fight(self) -> frozenset[Hex]:
        """The hexes of all who stand, and those that the beasts will cross."""
        ways = (place for course in self.forecast.courses.values() for place in course.path)
        return frozenset((*(each.at for each in looks.fighters(self.view) if each.health), *ways))

    @functools.cached_property
    def at_rest(self) -> Preview:
        """From the view alone, so that a match that is loaded or rewound looks whole."""
        view = self.view
        if view.outcome or view.to_act is None:
            return Preview()
        if view.strike:
            laid = track.of_strike(previews.strike_preview(view, 0))
            return Preview(report=reports.of_strike(view, view.strike, 0), track=laid)
        if view.assault:
            laid = track.of_defence(view.defence_track(view.assault, 0))
            return Preview(report=reports.of_threat(view, view.assault), track=laid)
        if view.part is Part.CHAMPIONS and view.to_act < view.beastmaster:
            return Preview(console.hand(view, view.champions[view.to_act]))
        beast = view.beasts[view.beast_up]
        if view.part is Part.INTENTS:
            return Preview(console.intents(view, beast), beast.intent and ("card", beast.intent.id))
        return Preview(report=reports.of_turn(view) if view.beast_up >= 0 else None)
