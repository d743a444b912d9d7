"""What the table shows of a view, whoever is being asked."""

import functools
from collections.abc import Hashable, Sequence

from game.rules.hexes import Hex
from game.rules.hunt import previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.situation import Part, Situation
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.tables.hunt import (
    acting,
    cards,
    foe_cards,
    layout,
    looks,
    mastering,
    reports,
    sheets,
    track,
)
from game.ui.tables.hunt.arena import Arena
from game.ui.tables.hunt.cards import Card
from game.ui.tables.hunt.prompt import Preview
from game.ui.tables.hunt.reports import Report
from game.ui.tables.hunt.terms import explained
from game.ui.tables.hunt.track import Pool


class Reading:
    """All of it is worked out once for each view, and only if it is needed."""

    def __init__(self, arena: Arena, view: Situation) -> None:
        self._arena, self.view = arena, view
        party, foes = len(view.champions), len(view.beasts)
        self.panels = [layout.sheet(seat, party) for seat in range(party)]
        """Each figure's sheet or card."""
        self.panels += [layout.foe_card(number, foes) for number in range(foes)]

    @functools.cached_property
    def at_rest(self) -> Preview:
        return _at_rest(self.view)

    @functools.cached_property
    def actor(self) -> int | None:
        """The figure whose turn it is, or that must defend."""
        view = self.view
        if view.assault:
            return view.assault.seat
        undecided = view.to_act is None or view.beast_up < 0
        return None if undecided else looks.number_of(view, view.actor)

    @functools.cached_property
    def marks(self) -> frozenset[Hex]:
        return frozenset(previews.threats(self.view))

    @functools.cached_property
    def controls(self) -> list[Control]:
        """What can be looked at."""
        view, camera, controls = self.view, self._arena.shot(self.view), []
        for number, fighter in enumerate(looks.fighters(view)):
            panel, body = self.panels[number], self._arena.body(camera, view, fighter)
            if isinstance(fighter, Beast):
                tip = foe_cards.tip(fighter)
                controls.append(Control(("foe", number), panel, tip=tip, group="foes"))
            else:
                tip = explained("Staggered") if fighter.staggered else ""
                controls += sheets.controls(panel, fighter)
            if fighter.health and body:
                tip = "" if isinstance(fighter, Beast) else tip
                controls.append(Control(("body", number), body, tip=tip, pointer_only=True))
        return controls

    def threatened_by(self, figure: int) -> frozenset[Hex]:
        fighter = looks.fighters(self.view)[figure]
        return (
            previews.threatened(self.view, fighter) if isinstance(fighter, Beast) else frozenset()
        )


def figure_at(key: Hashable) -> int | None:
    """The figure that a control stands for."""
    match key:
        case ("foe" | "body" | "target", int(figure)):
            return figure
    return None


def _at_rest(view: Situation) -> Preview:
    """From the view alone, so that a match that is loaded or rewound looks whole."""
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
        return Preview(acting.hand(view, view.champions[seat]), pool=pool)
    beast = view.beasts[view.beast_up]
    if view.part is Part.INTENTS:
        return Preview(mastering.intents(view, beast), beast.intent and ("card", beast.intent.id))
    return Preview(report=reports.of_turn(view) if view.beast_up >= 0 else None)


def draw_console(
    canvas: Canvas, hand: Sequence[Card], lit: Hashable, report: Report | None, offered: bool
) -> None:
    cards.draw(canvas, hand, lit, offered=offered)
    if report:
        room = layout.CONSOLE.copy()
        room.width = min((card.rect.left for card in hand), default=room.right) - room.left
        reports.draw(canvas, room, report)
