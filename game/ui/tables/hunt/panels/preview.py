"""What the console, the Track and the stamina pool show, and what they show of a bare view."""

import functools
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.rules.hexes import Hex
from game.rules.hunt import previews
from game.rules.hunt.situation import Part, Situation
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import console, reports, track
from game.ui.tables.hunt.panels.cards import Card
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.panels.track import Pool, Track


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


class ViewSummary:
    """What every frame needs of a view. Each part is worked out once, if it is asked for."""

    def __init__(self, view: Situation) -> None:
        self.view = view

    @functools.cached_property
    def actor(self) -> int | None:
        """The figure whose turn it is, or that must defend."""
        view = self.view
        if view.assault:
            return view.assault.seat
        undecided = view.to_act is None or view.beast_up < 0
        return None if undecided else looks.number_of(view, view.actor)

    @functools.cached_property
    def threatened(self) -> frozenset[Hex]:
        return frozenset(previews.threats(self.view))

    @functools.cached_property
    def at_rest(self) -> Preview:
        """From the view alone, so that a match that is loaded or rewound looks whole."""
        view = self.view
        if view.outcome or view.to_act is None:
            return Preview()
        blow, seat = view.strike or view.assault, view.to_act
        standing = [champion.seat for champion in view.champions if champion.health]
        seat = blow.seat if blow else standing[0] if len(standing) == 1 else seat
        pool = None
        if seat < view.beastmaster:
            champion = view.champions[seat]
            pool = Pool(champion.stamina, champion.kit.stamina)
        if view.strike:
            laid = track.of_strike(previews.strike_preview(view, 0))
            return Preview(report=reports.of_strike(view, view.strike, 0), track=laid, pool=pool)
        if view.assault:
            laid = track.of_defence(view.defence_track(view.assault, 0))
            return Preview(report=reports.of_threat(view, view.assault), track=laid, pool=pool)
        if view.part is Part.CHAMPIONS and pool:
            return Preview(console.hand(view, view.champions[seat]), pool=pool)
        beast = view.beasts[view.beast_up]
        if view.part is Part.INTENTS:
            return Preview(console.intents(view, beast), beast.intent and ("card", beast.intent.id))
        return Preview(report=reports.of_turn(view) if view.beast_up >= 0 else None)
