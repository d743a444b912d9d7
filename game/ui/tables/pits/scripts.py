"""How each event is acted out."""

import math
from typing import TYPE_CHECKING

from pygame import Vector2

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.pits import events
from game.rules.pits.cards import Card
from game.rules.pits.combat import Result
from game.rules.pits.state import View
from game.ui.drawing import palette, text
from game.ui.tables.pits import cards, layout, sheet, underfoot
from game.ui.tables.pits.motion import Act, Flying
from game.ui.widgets.script import Die, Reveal, Script, Sound, Throw, Tween, ease

if TYPE_CHECKING:
    from game.ui.tables.pits.table import PitsTable

_BLOWS = {
    Result.MISSED: ("Wide!", "swish", "idle", None),
    Result.SHIELDED: ("Shielded!", "block", "block", palette.GOLD),
    Result.DEFLECTED: ("Armour holds!", "steel", "block", palette.GOLD),
    Result.ALREADY_WOUNDED: ("Already wounded", "wound", "hit", None),
    Result.WOUNDED: ("A wound!", "wound", "hit", palette.WOUND),
    Result.KILLED: ("Slain!", "wound", "hit", palette.WOUND),
}
"""For each result: the call, the sound, the target's clip, and the colour that flies."""

_MOST_STAINS = 12


class Scripts:
    def __init__(self, table: "PitsTable") -> None:
        self.table = table
        self.motion, self.floor, self.host = table.motion, table.floor, table.host

    def perform(self, event: Event, after: View) -> Script:
        match event:
            case events.TurnBegan():
                yield from self._open_turn(event)
            case events.Moved():
                yield from self._walk(event)
            case events.Looked():
                yield from self._look(event, after)
            case events.Equipped():
                yield from self._equip(event)
            case events.ShieldPlaced(seat):
                yield from (Reveal(), Sound("block"), self._clip(seat, "block", 0.4))
            case events.Attacked():
                yield from self._throw_attack(event)
                return  # the target's sheet stays open for the blow
            case events.Struck():
                yield from self._strike(event)
                if event.result is Result.KILLED:
                    return
            case events.Fell():
                yield from self._fall(event)
            case events.TaggedOut(seat):
                self._call_out(seat, "A fresh gladiator")
                yield from (Reveal(), Sound("horn"), self._clip(seat, "triumph", 0.9))
            case events.Conceded(seat):
                yield from (Sound("gasp"), self._clip(seat, "kneel", 1))
            case events.Ended() if after.outcome:
                self.motion.sheet = winner = after.outcome.ranks.index(1)
                self.host.effects.petals(layout.SAND)
                yield from (Reveal(), Sound("cheer"), self._clip(winner, "triumph", 1), Tween(1))
                return
        self.motion.settle()

    def _open_turn(self, turn: events.TurnBegan) -> Script:
        self.motion.rolling = turn.seat
        yield Throw(turn.seat, [Die("white", turn.roll)], "the white die for your actions")
        lost = f" − {turn.roll - turn.points} for wounds" * (turn.points < turn.roll)
        self._caption(f"Rolled {turn.roll}{lost}: *{count(turn.points, 'action')}*")
        self.motion.rolling = None
        yield from (Reveal(), Tween(0.15 if turn.points else 0.9))

    def _walk(self, move: events.Moved) -> Script:
        start, end = self.floor.feet(move.origin), self.floor.feet(move.place)
        self._face(move.seat, end - start)

        def stride(progress: float) -> None:
            hop = (0, math.sin(progress * math.pi) * 7)
            self.motion.acts[move.seat] = Act(
                "step", progress, start.lerp(end, ease(progress)) - hop
            )

        yield from (Sound("step"), Tween(0.26, stride), Reveal())

    def _look(self, look: events.Looked, after: View) -> Script:
        centre = Vector2(self.floor.rects[look.space].center)
        raised, card = centre - (0, 40), look.cards[-1]
        self.motion.lifted = (look.space, None)
        yield Sound("card")
        if card is None:
            # A rival lifts the card towards himself: all that anyone else sees is its back.
            yield self._fly(None, centre, raised, cards.ON_SAND, cards.HEIGHT, 0.2, turn=(0, 0.55))
            yield from (Reveal(), Tween(0.15))
            yield self._fly(None, raised, centre, cards.HEIGHT, cards.ON_SAND, 0.18, turn=(0.55, 0))
            return
        yield self._fly(None, centre, raised, cards.ON_SAND, cards.HELD_UP, 0.14, turn=(0, 1))
        yield self._fly(card, raised, raised, cards.HELD_UP, cards.HELD_UP, 0.14, turn=(1, 0))
        yield Tween(0.45 if after.points else 0.9)
        rest = Vector2(underfoot.places(len(look.cards))[-1].center)
        yield self._fly(card, raised, rest, cards.HELD_UP, cards.HEIGHT, 0.22)

    def _equip(self, equip: events.Equipped) -> Script:
        view, card = self.table.view, equip.card
        space = Vector2(self.floor.rects[equip.space].center)
        self.motion.lifted = (equip.space, card)
        pile, height = underfoot.underfoot(view), float(cards.HEIGHT)
        if equip.seat == view.seat:
            start = self.motion.dropped_at or Vector2(
                underfoot.places(len(pile))[pile.index(card)].center
            )
        else:
            start, height = space - (0, 40), cards.HELD_UP
            yield Sound("card")
            yield self._fly(None, space, start, cards.ON_SAND, height, 0.12, turn=(0, 1))
            yield from (
                self._fly(card, start, start, height, height, 0.12, turn=(1, 0)),
                Tween(0.4),
            )
        on_sheet = self.table.sheet_seat() == equip.seat
        end = Vector2((sheet.SLOTS[card.rank] if on_sheet else layout.plate(equip.seat)).center)
        yield self._fly(card, start, end, height, cards.HEIGHT if on_sheet else 40, 0.3)
        yield from (Reveal(), Sound("equip"))
        self.motion.lifted = (equip.space, equip.replaced) if equip.replaced else None
        if equip.replaced:
            yield self._fly(equip.replaced, end, space, cards.HEIGHT, cards.ON_SAND, 0.35)

    def _throw_attack(self, attack: events.Attacked) -> Script:
        self.motion.sheet = attack.target
        towards = self._feet(attack.target) - self._feet(attack.seat)
        self._face(attack.seat, towards)
        self._face(attack.target, -towards)
        dice = [
            *(Die("white", face) for face in attack.white),
            *(Die("blue", face) for face in attack.blue),
        ]
        yield from (Reveal(), Throw(attack.seat, dice, "white for aim and blue for strength"))

    def _strike(self, blow: events.Struck) -> Script:
        call, sound, clip, spray = _BLOWS[blow.result]
        tray, home = self.host.tray, self._feet(blow.seat)
        # The tray is empty if a replay or a loaded match starts between the throw and the blow.
        tray.marked = [die for die, face in enumerate(tray.faces) if face == blow.strength][-1:]
        versus = (
            f" v {blow.thickness}" if blow.thickness and blow.result is not Result.SHIELDED else ""
        )
        self._caption(
            f"Aim *{blow.aim}*: {blow.area or 'wide'} · Strength *{blow.strength}*{versus}"
        )
        self.motion.struck = blow.area
        reach = (self._feet(blow.target) - home) * 0.3

        def swing(progress: float) -> None:
            feet = home + reach * math.sin(progress * math.pi) ** 2
            self.motion.acts[blow.seat] = Act("strike", progress, feet)
            if progress > 0.45:
                self.motion.acts[blow.target] = Act(
                    clip, (progress - 0.45) / 0.55, self._feet(blow.target)
                )

        yield from (
            Tween(0.25),
            Tween(0.36, lambda progress: swing(progress / 2)),
            Reveal(),
            Sound(sound),
        )
        self._call_out(blow.target, call)
        if spray:
            self.host.effects.burst(self._feet(blow.target) - (0, 70 * self.floor.zoom), spray)
        if spray == palette.WOUND:
            self.motion.stains = [*self.motion.stains, self._feet(blow.target) + reach][
                -_MOST_STAINS:
            ]
            yield Sound("cheer" if blow.result is Result.KILLED else "gasp")
        yield Tween(0.4, lambda progress: swing(0.5 + progress / 2))
        if blow.result is not Result.KILLED:
            yield Tween(0.6)

    def _fall(self, fall: events.Fell) -> Script:
        feet = self._feet(fall.seat)
        self.host.effects.petals(layout.SAND)

        def fade(progress: float) -> None:
            self.motion.acts[fall.seat] = Act("fall", 1, feet, 1 - progress)

        yield from (
            self._clip(fall.seat, "fall", 0.8),
            Sound("fall"),
            Tween(0.5),
            Tween(0.35, fade),
        )
        self.motion.faces_left.pop(fall.seat, None)

    def _clip(self, seat: int, clip: str, seconds: float) -> Tween:
        def pose(progress: float) -> None:
            self.motion.acts[seat] = Act(clip, progress, self._feet(seat))

        return Tween(seconds, pose)

    def _fly(
        self,
        card: Card | None,
        start: Vector2,
        end: Vector2,
        start_height: float,
        end_height: float,
        seconds: float,
        turn: tuple[float, float] = (0, 0),
    ) -> Tween:
        def glide(progress: float) -> None:
            share = ease(progress)
            height = start_height + (end_height - start_height) * share
            turned = turn[0] + (turn[1] - turn[0]) * progress
            self.motion.flying = Flying(card, start.lerp(end, share), height, turned)

        return Tween(seconds, glide)

    def _feet(self, seat: int) -> Vector2:
        return self.floor.feet(self.table.view.gladiators[seat].place)

    def _face(self, seat: int, direction: Vector2) -> None:
        left = self.motion.faces_left.get(seat, self._feet(seat).x > layout.ARENA_CENTRE.x)
        self.motion.faces_left[seat] = direction.x < 0 if abs(direction.x) > 1 else left

    def _call_out(self, seat: int, words: str) -> None:
        self.host.effects.call_out(words, self._feet(seat) - (0, 150 * self.floor.zoom))

    def _caption(self, line: str) -> None:
        self.host.tray.caption = text.runs(line, self.host.names, text.Style())
