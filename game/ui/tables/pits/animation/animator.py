"""What is in motion at the table, and the steps that its scripts are made of."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.rules.contract import Event
from game.rules.pits import events
from game.rules.pits.cards import Area, Card
from game.rules.pits.combat import Result
from game.rules.pits.state import View
from game.ui.drawing import palette, text
from game.ui.figures import Look
from game.ui.kit.animator import Act, Animator, Scripts, between
from game.ui.kit.host import Host
from game.ui.tables.pits.animation.recap import Recap
from game.ui.tables.pits.layout import ARENA_CENTRE, Floor
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.panels.board import Board
from game.ui.tables.pits.panels.standees import Standee
from game.ui.widgets.script import Script, Tween, ease

_BREATH_SECONDS = 2


class Flying(NamedTuple):
    card: Card | None
    at: Vector2
    height: float
    turn: float


class PitsAnimator(Animator[View]):
    def __init__(
        self,
        host: Host,
        shown: Callable[[], View],
        floor: Floor,
        open_sheet: Callable[[], int],
        scripts: Scripts,
    ) -> None:
        super().__init__(host, shown, scripts)
        self.floor, self.open_sheet = floor, open_sheet

    def perform(self, event: Event, after: View) -> Script:
        """A target's sheet and pose last from the throw to the fall, and a winner's for good."""
        yield from self.script(event, after)
        self.recap.note(event)
        killing = isinstance(event, events.Struck) and event.result is Result.KILLED
        if not (killing or isinstance(event, events.Attacked | events.Ended)):
            self.settle()

    def settle(self) -> None:
        super().settle()
        self.flying: Flying | None = None
        self.lifted: tuple[int, Card | None] | None = None
        """The space and card that `flying` has been taken from."""
        self.dropped_at: Vector2 | None = None
        """Where the player let go of the card that is about to be equipped."""
        self.sheet: int | None = None
        """The seat whose sheet the event is about."""
        self.struck: Area | None = None
        self.rolling: int | None = None
        """The seat whose turn is opening, until its die has landed."""

    def reset(self) -> None:
        super().reset()
        self.recap = Recap()
        self.turned_left: dict[int, bool] = {}
        """For each seat whose figure has turned. The others face the middle."""

    def take_back_dice(self) -> None:
        """The next throw waits for its hand after all."""
        self._let_go.clear()

    @property
    def turn(self) -> int:
        return self.view.turn if self.rolling is None else self.rolling

    def look(self, seat: int, *, wounds: bool = True) -> Look:
        team, gladiator = self.host.contestants[seat].team, self.view.gladiators[seat]
        return look_of(seat, team, gladiator, wounds and self.host.shows_blood)

    def board(self) -> Board:
        """The trails are those of everyone but the viewer and the mover."""
        view, trails = self.view, self.recap.trails
        others = {seat: trails[seat] for seat in trails if seat not in (view.seat, view.turn)}
        stains = self.stains if self.host.shows_blood else ()
        return Board(view, others if view.terms.memory_aid else {}, stains, self.lifted)

    def standees(self, now: float) -> list[Standee]:
        standees = []
        for seat, gladiator in enumerate(self.view.gladiators):
            if seat in self.acts or not gladiator.conceded:
                has_turn = seat == self.turn
                act = self.acts.get(seat) or Act("idle", now / _BREATH_SECONDS % 1 * has_turn)
                feet = act.spot or self.feet(seat)
                faces_left = self.faces_left(seat, feet)
                standees.append(Standee(seat, self.look(seat), act, feet, faces_left, has_turn))
        return standees

    def feet(self, seat: int) -> Vector2:
        return self.floor.feet(self.view.gladiators[seat].place)

    def faces_left(self, seat: int, feet: Vector2) -> bool:
        return self.turned_left.get(seat, feet.x > ARENA_CENTRE.x)

    def face(self, seat: int, direction: Vector2) -> None:
        as_before = self.faces_left(seat, self.feet(seat))
        self.turned_left[seat] = direction.x < 0 if abs(direction.x) > 1 else as_before

    def call_out(self, figure: int, words: str, colour: str = palette.IVORY) -> None:
        """Here it floats up and fades, whatever the script does."""
        self.host.effects.call_out(words, self.feet(figure) - (0, 115 * self.floor.zoom), colour)

    def caption(self, line: str) -> None:
        self.host.tray.caption = text.runs(line, self.host.contestants, text.Style())

    def fly(
        self,
        card: Card | None,
        path: tuple[Vector2, Vector2],
        heights: tuple[float, float],
        seconds: float,
        turn: tuple[float, float] = (0, 0),
    ) -> Tween:
        def glide(progress: float) -> None:
            share = ease(progress)
            at = path[0].lerp(path[1], share)
            self.flying = Flying(card, at, between(heights, share), between(turn, progress))

        return Tween(seconds, glide)
