"""How the events of a fight are acted out."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.roses import events
from game.rules.roses.events import Source
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.tables.roses import chain, faces, flights, layout, pieces, sand
from game.ui.tables.roses.looks import move_of
from game.ui.widgets.script import Reveal, Script, Sound, Tween

if TYPE_CHECKING:
    from game.ui.tables.roses.table import RosesTable

_READING_SECONDS = 1.5
_MOST_PETALS = 8


class FightScripts:
    def __init__(self, table: "RosesTable") -> None:
        self.table, self.motion, self.effects = table, table.motion, table.host.effects

    def perform(self, event: Event, after: View) -> Script:
        view, motion = self.table.view, self.motion
        match event:
            case events.TurnBegan():
                yield from (Reveal(), Tween(0.25))
            case events.Played():
                yield from self._play(event, after)
            case events.AbilityUsed(seat, card):
                self._call(f"{view.star_of(seat).name}: {view.kit.cards[card].name}!", seat)
                move, sound = move_of(card)
                yield from (Reveal(), Sound(sound), flights.clip(motion, seat, move, 0.9))
            case events.Passed(seat):
                self._call("Passes", seat, palette.IVORY)
                yield from (Reveal(), Tween(0.45))
            case events.Shown(_, aid):
                motion.showcase = faces.face_of(view.kit, aid)
                yield from (Reveal(), Sound("card"), Tween(_READING_SECONDS))
            case events.Wounded():
                yield from self._wound(event)
            case events.FavourMoved(giver, taker, amount):
                ends = self._purse(giver), self._purse(taker)
                yield Sound("cheer" if isinstance(taker, int) else "gasp")
                yield flights.pieces(motion, pieces.PETAL, *ends, 52, min(amount, _MOST_PETALS))
            case events.Healed(seat, life):
                self._call(f"+{life} life", seat)
                yield from (Reveal(), Sound("equip"), flights.clip(motion, seat, "heal", 0.6))
            case events.Discarded(seat, lost):
                self._call(f"Discards {count(len(lost), 'card')}", seat, palette.IVORY)
                start = motion.dropped_at or self.table.place_of(seat, lost[0])
                yield from self._pass(lost, start, sand.feet(view, seat))
            case events.Stole(seat, victim, taken):
                ends = self.table.place_of(victim, taken[0]), self.table.place_of(seat)
                yield from self._pass(taken, *ends)
            case events.Recovered(seat, taken):
                yield from self._pass(taken, sand.feet(view, seat), self.table.place_of(seat))
            case events.Readied(seat):
                self._call("Ability ready", seat)
            case events.ChainCleared():
                yield from self._clear(after)
            case events.WentOut(seat, exhausted):
                self._call("Exhausted!" if exhausted else "Defeated!", seat)
                yield Sound("gasp" if exhausted else "fall")
                yield flights.clip(motion, seat, "kneel" if exhausted else "fall", 0.9)

    def _call(self, words: str, seat: int, colour: str = palette.GOLD) -> None:
        self.effects.call_out(words, sand.heart(self.table.view, seat) - (0, 40), colour)

    def _purse(self, end: int | Source) -> Vector2:
        if isinstance(end, Source):
            return layout.POOL if end is Source.POOL else Vector2(layout.BOARD.centerx, -40)
        return Vector2(layout.plate(end, len(self.table.view.players)).bottomleft) + (104, -24)

    def _pass(self, cards: tuple[str, ...], start: Vector2, end: Vector2) -> Script:
        shown = [faces.face_of(self.table.view.kit, card) for card in cards]
        yield from (Reveal(), Sound("card"))
        flight = flights.cards(self.motion, shown, [start], end, (1.1, 0.6))
        yield Tween(flight.seconds * 1.7, flight.apply)

    def _play(self, event: events.Played, after: View) -> Script:
        view, motion, seat = self.table.view, self.motion, event.seat
        start = motion.dropped_at or self.table.place_of(seat, event.card)
        motion.lifted = event.card if seat == self.table.holder else None
        end = chain.places(len(after.chain))[-2]
        zooms = (1.35 if seat == self.table.holder else 0.5, 1.0)
        steps = [flights.cards(motion, [faces.face_of(view.kit, event.card)], [start], end, zooms)]
        if sand.feet(view, seat) != sand.feet(after, seat):
            steps.append(flights.walk(motion, seat, sand.feet(view, seat), sand.feet(after, seat)))
        yield from (Sound("card"), flights.together(*steps))
        motion.lifted = None
        move, sound = move_of(event.card)
        yield from (Reveal(), Sound(sound), flights.clip(motion, seat, move, 0.55))

    def _wound(self, event: events.Wounded) -> Script:
        strike = flights.clip(self.motion, event.by, "strike")
        yield Tween(0.25, lambda progress: strike.apply(progress / 2))
        self.effects.burst(sand.heart(self.table.view, event.seat), palette.WOUND)
        self._call(f"−{event.wounds} life", event.seat, palette.IVORY)
        follow_through = Tween(0.3, lambda progress: strike.apply(0.5 + progress / 2))
        yield from (Reveal(), Sound("wound"))
        yield flights.together(follow_through, flights.clip(self.motion, event.seat, "hit", 0.5))

    def _clear(self, after: View) -> Script:
        view = self.table.view
        yield from (Tween(0.3), Reveal())
        seat = view.turn
        if seat is not None and seat not in view.fallen and view.target is not None:
            yield flights.walk(self.motion, seat, sand.feet(view, seat), sand.feet(after, seat))
