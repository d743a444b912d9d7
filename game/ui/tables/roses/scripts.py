"""How the events around a fight are acted out."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.rules.contract import Event
from game.rules.roses import events
from game.rules.roses.situation import FIGHT
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.tables.roses import (
    draft,
    faces,
    flights,
    layout,
    market,
    muster,
    panels,
    payout,
    pieces,
)
from game.ui.tables.roses.fight_scripts import FightScripts
from game.ui.tables.roses.motion import FlyingPiece
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

if TYPE_CHECKING:
    from game.ui.tables.roses.table import RosesTable

_STANDINGS_SECONDS = 4
_SOURCE = Vector2(layout.BOARD.right + 80, layout.CHAIN.centery)
"""The common decks lie just off the table during a fight."""


class Scripts:
    def __init__(self, table: "RosesTable") -> None:
        self.table, self.motion, self.effects = table, table.motion, table.host.effects
        self._fight = FightScripts(table)

    def perform(self, event: Event, after: View) -> Script:
        if isinstance(event, events.FightEnded):
            self.motion.hurrying = False
        if not self.motion.hurrying:
            yield from self._prepare(event, after)
            yield from self._fight.perform(event, after)
            yield from self._pay(event)
        if not isinstance(event, events.Asked):
            self.motion.settle()

    def _plate(self, seat: int) -> Vector2:
        return Vector2(layout.plate(seat, len(self.table.view.players)).center)

    def _call(self, words: str, seat: int) -> None:
        self.effects.call_out(words, self._plate(seat) + (0, 110), palette.GOLD)

    def _prepare(self, event: Event, after: View) -> Script:
        view, motion = self.table.view, self.motion
        match event:
            case events.EventOpened():
                motion.rewards = {}
                motion.showcase = faces.event_face(after.spectacle, panels.progress(after))
                yield from (Reveal(), Sound("horn" if after.event else "card"), Tween(2))
            case events.SponsorsOffered():
                yield from (Reveal(), Sound("card"), Tween(0.3))
            case events.SponsorKept(seat, deck):
                yield from (Reveal(), Sound("card"))
                start = draft.offer_places(1)
                yield flights.cards(motion, [faces.back(deck)], start, self._plate(seat), (2, 0.3))
            case events.BidPlaced(seat, star, column, _, outbid):
                end = market.socket(view, star, column)
                yield flights.pieces(motion, pieces.team_token(seat), self._plate(seat), end, 92)
                if outbid is not None:
                    self._call("Outbid!", outbid)
                yield from (Reveal(), Sound("token"), Tween(0.35))
            case events.Hired(seat, star, price):
                start = [Vector2(market.row_rect(view.row_of(star), len(view.market)).midleft)]
                yield Sound("coins" if price else "card")
                face = faces.face_of(view.kit, star)
                yield flights.cards(motion, [face], start, self._plate(seat), (1.3, 0.4))
            case events.Toughened(seat, life):
                self._call(f"+{life} life", seat)
                yield from (Reveal(), Sound("equip"), Tween(0.4))
            case events.Drew(seat, backs):
                starts = [_SOURCE if view.phase in FIGHT else muster.DECKS[deck] for deck in backs]
                yield Sound("card")
                end = self.table.place_of(seat)
                yield flights.cards(motion, [faces.back(deck) for deck in backs], starts, end)
            case events.TacticLaid(seat):
                yield from (Reveal(), Sound("card"))
                start, end = muster.tactic_places(1), self.table.place_of(seat)
                yield flights.cards(motion, [faces.back("tactic")], start, end, (1.3, 0.5))
            case events.OrderDrawn():
                yield from (Reveal(), Sound("cheer"), Tween(1.2))
            case events.BetPlaced(seat):
                # From the middle, so that its flight does not show whom he backed.
                yield flights.pieces(
                    motion, "roses/chip", layout.BOARD.center, self._plate(seat), 70
                )
                yield Sound("token")

    def _pay(self, event: Event) -> Script:
        motion = self.motion
        match event:
            case events.FightEnded(result):
                self.effects.petals(layout.BOARD, 60)
                self._call("Victor!", result[0])
                yield from (Sound("cheer"), flights.clip(motion, result[0], "triumph", 0.9))
                yield Tween(1.1)
            case events.Rewarded(seat):
                motion.rewards[seat] = event
                yield from (Reveal(), Sound("coins"), Tween(0.7))
            case events.Placed():
                yield from self._place(event)
            case events.BoonTaken(seat, boon):
                self.effects.call_out(boon.gift.capitalize(), payout.WHEEL - (0, 70), palette.GOLD)
                yield from (Reveal(), Sound("equip"), Tween(0.6))
            case events.WheelFilled(seat, bonus):
                self.effects.petals(layout.BOARD)
                self._call(f"Full wheel: +{bonus}", seat)
                yield from (Reveal(), Sound("cheer"), Tween(1.4))
            case events.EventClosed():
                motion.standings = True
                yield from (Reveal(), Tween(_STANDINGS_SECONDS))

    def _place(self, event: events.Placed) -> Script:
        motion, sprite = self.motion, pieces.wedge_sprite(event.laid.wedge)
        start = motion.dropped_at or payout.NEXT_WEDGE
        end, turn = pieces.wedge_place(payout.WHEEL, payout.RADIUS, event.laid)
        turn = (turn + 180) % 360 - 180

        def fly(progress: float) -> None:
            share = ease(progress)
            motion.flying = [
                FlyingPiece(sprite, start.lerp(end, share), 150, 15 * round(turn * share / 15))
            ]

        motion.lifted = event.laid.wedge
        yield Tween(0.35, fly)
        motion.flying, motion.lifted = [], None
        yield from (Reveal(), Sound("token"), Tween(0.25))
