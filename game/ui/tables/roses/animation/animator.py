"""What is in motion at the table, and the steps that scripts are made of."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.rules.contract import Event
from game.rules.roses import events
from game.rules.roses.effects import Verb, has
from game.rules.roses.situation import FIGHT
from game.rules.roses.state import View
from game.ui.drawing.canvas import STAGE
from game.ui.kit.animator import Animator, Scripts, between
from game.ui.kit.host import Host
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import hand
from game.ui.tables.roses.panels.faces import Face
from game.ui.tables.roses.panels.rack import Rack
from game.ui.tables.roses.panels.story import Takings
from game.ui.widgets.script import Script, Tween, ease, ease_out

_STAGGER = 0.18
"""How far each of several things in flight lags behind the one before."""


class FlyingCard(NamedTuple):
    face: Face | str
    at: Vector2
    zoom: float
    turn: float


class FlyingPiece(NamedTuple):
    sprite: str
    at: Vector2
    height: float
    turn: float


class RosesAnimator(Animator[View]):
    """What it moves, the whole table may see: secrets are drawn from the view alone."""

    def __init__(self, host: Host, shown: Callable[[], View], scripts: Scripts) -> None:
        super().__init__(host, shown, scripts)
        self.takings = Takings()
        self._shared = False
        """Several hands come and go on this screen, so the arena keeps to one height."""

    def settle(self) -> None:
        super().settle()
        self.flying: list[FlyingCard | FlyingPiece] = []
        self.showcase: Face | str | None = None
        """A card that is held up for all to read."""
        self.lifted: str | None = None
        """The card or the wedge that is on its way out of its place."""
        self.dropped_at: Vector2 | None = None
        """Where the player let go of what is about to be played."""
        self.shows_standings = False

    def reset(self) -> None:
        super().reset()
        self.rewards: dict[int, events.Rewarded] = {}
        """The pay-out of the event, as far as it has been shown."""
        self.last_combat: dict[int, str] = {}
        """How each seat's latest combat ended, in a few words."""
        self._racks: dict[tuple[int, int], Rack] = {}
        """By viewer and holder, so that where a card lies tells nobody a secret."""
        self._laid: tuple[View, int, list[hand.Slot]] | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """Turn to whoever the view waits for, at the usual pace."""
        seats = (self.view.to_act, self.view.turn, *self.view.queue, 0)
        self.actor = next(seat for seat in seats if seat is not None)
        """The seat that was last asked."""
        self.hurrying = False

    def script(self, event: Event, after: View) -> Script:
        if isinstance(event, events.Asked | events.Rewarded | events.SponsorsOffered):
            self.actor = event.seat
        if isinstance(event, events.FightEnded):
            self.hurrying = False
        if isinstance(event, events.Rewarded):
            self.takings.note(after.event, event)
        self._note_ending(event, after)
        self._lay_out()
        if not self.hurrying:
            yield from super().script(event, after)

    def _note_ending(self, event: Event, after: View) -> None:
        match event:
            case events.Resolved(seat, card) if (foe := after.foe_of(seat)) is not None:
                name = after.kit.cards[card].name
                self.last_combat |= {seat: f"{name} stood", foe: f"Lost to {name}"}
            case events.AbilityUsed(seat) if (foe := after.foe_of(seat)) is not None:
                self.last_combat |= {seat: "Used the ability", foe: "Stopped by ability"}
            case events.Shown(seat, aid, int(foe)) if has(after.kit.aids[aid].text, Verb.STOP):
                self.last_combat |= dict.fromkeys((seat, foe), "Combat stopped")
            case events.FightEnded():
                self.last_combat = {}

    def hurry(self) -> None:
        """Act nothing out until the fight ends."""
        self.hurrying = True

    def note_drop(self, at: Vector2) -> None:
        self.dropped_at = at

    @property
    def holder(self) -> int:
        """The seat whose hand is on show, face up or not."""
        return self.view.seat if self.view.seat >= 0 else self.actor

    @property
    def slots(self) -> list[hand.Slot]:
        """The hand on show."""
        return self._lay_out()

    @property
    def rack(self) -> Rack:
        self._lay_out()
        return self._racks[self.view.seat, self.holder]

    @property
    def arena(self) -> layout.Arena:
        is_tall = self.view.phase in FIGHT and self.rack.rows == 1
        return layout.TALL_ARENA if is_tall else layout.LOW_ARENA

    def _lay_out(self) -> list[hand.Slot]:
        view, seat = self.view, self.holder
        if not self._laid or self._laid[0] is not view or self._laid[1] != seat:
            self._shared |= view.seat < 0
            rack = self._racks.setdefault((view.seat, seat), Rack(1 + self._shared))
            if view.phase in FIGHT:
                between_turns = not view.chain and view.turn != seat
                rack.follow(hand.things(view, seat), may_close_up=between_turns)
            else:
                rack.deal(hand.things(view, seat))
            self._laid = view, seat, hand.slots(view, seat, rack)
        return self._laid[2]

    def plate(self, seat: int) -> Vector2:
        return Vector2(layout.plate(seat, len(self.view.players)).center)

    def place_of(self, seat: int, card: str | None = None) -> Vector2:
        """Where a seat's card comes from or goes to."""
        if seat != self.holder:
            return self.plate(seat)
        places = (slot.rect.center for slot in self.slots if slot.card == card)
        return Vector2(next(places, (STAGE.centerx, layout.HURRY.top)))

    def fly_cards(
        self,
        faces: Sequence[Face | str],
        starts: Sequence[Point],
        end: Point,
        zooms: tuple[float, float] = (0.7, 0.7),
    ) -> Tween:
        def fly(progress: float) -> None:
            self.flying = [
                FlyingCard(
                    faces[number],
                    Vector2(starts[number % len(starts)]).lerp(end, ease_out(share)),
                    between(zooms, ease_out(share)),
                    40 * (1 - ease_out(share)),
                )
                for number, share in _shares(progress, len(faces))
            ]

        return Tween(0.34 + 0.06 * len(faces), fly)

    def fly_pieces(
        self, sprite: str, start: Point, end: Point, height: float, number: int = 1
    ) -> Tween:
        """They flutter along an arc."""

        def fly(progress: float) -> None:
            self.flying = [
                FlyingPiece(
                    sprite,
                    Vector2(start).lerp(end, ease(share))
                    + (0, (70 + 26 * n) * math.sin(share * math.pi)),
                    height,
                    15 * round(24 * share * (-1) ** n),
                )
                for n, share in _shares(progress, number)
            ]

        return Tween(0.5 + 0.07 * number, fly)

    def walk(self, seat: int, start: Vector2, end: Vector2) -> Tween:
        def step(progress: float) -> None:
            self.pose(seat, "step", progress * 2 % 1, start.lerp(end, ease(progress)))

        return Tween(0.25 + start.distance_to(end) / 3000, step)


def _shares(progress: float, things: int) -> list[tuple[int, float]]:
    """Those in the air, each with how far it has come."""
    whole = progress * (1 + _STAGGER * (things - 1))
    shares = enumerate(whole - _STAGGER * number for number in range(things))
    return [(number, share) for number, share in shares if 0 < share < 1]
