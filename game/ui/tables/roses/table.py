"""Puts the parts of the table together, and shows the screen that the phase calls for."""

import functools
import itertools
from collections.abc import Hashable, Iterator, Sequence

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.rules.contract import Action, Event
from game.rules.roses import events
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View
from game.ui.drawing import sprites
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.strokes import Stroke
from game.ui.input.controls import Control
from game.ui.kit.table import Host, Table
from game.ui.tables.roses import cards, faces, hand, layout, loading, panels
from game.ui.tables.roses.bets import Bets
from game.ui.tables.roses.chart import Chart
from game.ui.tables.roses.draft import Draft
from game.ui.tables.roses.fight import Fight
from game.ui.tables.roses.market import Market
from game.ui.tables.roses.motion import FlyingCard, Motion
from game.ui.tables.roses.muster import Muster
from game.ui.tables.roses.payout import Payout
from game.ui.tables.roses.screen import Screen, draw_layers, layer
from game.ui.tables.roses.scripts import Scripts
from game.ui.tables.roses.standings import Standings
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Script

_CLOSE = "Close"


class RosesTable(Table[View]):
    TRAY = THROWING_GROUND = layout.CHAIN
    INSTRUCTION = layout.INSTRUCTION
    DICE = ()

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.motion = Motion()
        self.actor = _actor(view)
        """The seat that was last asked."""
        self._scripts = Scripts(self)
        self._fight = Fight(self)
        self._sheets: dict[str, Screen] = {"Counters": Chart(self), "Standings": Standings(self)}
        self._sheet: Screen | None = None
        """The chart or the standings, while the player has it open."""
        self._screens: dict[Phase, Screen] = {
            **dict.fromkeys((Phase.DRAFTING, Phase.BUYING), Draft(self)),
            **dict.fromkeys((Phase.BIDDING, Phase.PAYING), Market(self)),
            **dict.fromkeys((Phase.TOUGHENING, Phase.DRAWING, Phase.LAYING), Muster(self)),
            Phase.BETTING: Bets(self),
            **dict.fromkeys(FIGHT, self._fight),
            Phase.PLACING: Payout(self),
        }
        self._described = view, list(panels.controls(view))
        self._laid_out: Screen | None = None
        """The screen whose board is on show. It can be a few frames behind `screen`."""
        self._foot = layer(draw_layers, [])
        self._pieces: list[Stroke] = []
        self._close_up = CachedDrawing()
        self._played_at: Vector2 | None = None
        """A pointer that has not moved since it played a card enlarges no other."""

    @property
    def log(self) -> pygame.FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        return False

    @property
    def screen(self) -> Screen:
        if self.view.outcome or self.motion.standings:
            return self._sheets["Standings"]
        return self._sheet or self._screens[self.view.phase]

    @property
    def holder(self) -> int:
        """The seat whose hand is on show, face up or not."""
        return self.view.seat if self.view.seat >= 0 else self.actor

    @property
    def dragged(self) -> str | None:
        return _card_of(self.host.focus.dragged)

    def place_of(self, seat: int, card: str | None = None) -> Vector2:
        """Where a seat's card comes from or goes to."""
        if seat != self.holder:
            return Vector2(layout.plate(seat, len(self.view.players)).center)
        slots = (slot.centre for slot in self._fan() if slot.card == card)
        return next(slots, Vector2(layout.HAND.center))

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.actor, self.motion.hurrying = _actor(view), False

    def see(self, view: View) -> None:
        super().see(view)
        self.motion.settle()
        self.actor = self.actor if view.to_act is None else view.to_act

    def jump_to(self, view: View) -> None:
        super().jump_to(view)
        self.actor, self.motion.hurrying = _actor(view), False

    def recall(self, latest: Iterator[Event]) -> None:
        ends = events.FightEnded | events.EventOpened
        since = itertools.takewhile(lambda event: not isinstance(event, ends), latest)
        self.motion.rewards = {e.seat: e for e in since if isinstance(e, events.Rewarded)}

    def withdraw(self) -> None:
        super().withdraw()
        self._sheet, self._played_at = None, self.host.focus.pointer
        self.screen.reset()

    def back(self) -> bool:
        if self._sheet:
            self._open(None)
            return True
        return self.screen.back()

    def perform(self, event: Event, after: View) -> Script:
        if isinstance(event, events.Asked | events.Rewarded | events.SponsorsOffered):
            self.actor = event.seat
        return self._scripts.perform(event, after)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return sprites.sprite(f"roses/schools/{self.view.players[seat].school}", diameter)

    def topic(self) -> str:
        return "Your turn" if self.view.phase is Phase.TURN else self.screen.TOPIC

    def instruction(self) -> str:
        return self.screen.instruction()

    def default_focus(self) -> Hashable:
        return _CLOSE if self._sheet else self.screen.default_focus()

    def control_for(self, action: Action) -> Hashable:
        return _CLOSE if self._sheet else self.screen.control_for(action)

    def verbs(self) -> list[Verb]:
        if self._sheet:
            return [Verb(_CLOSE, self.back)]
        own = self.screen.verbs()
        sheets = [Verb(name, functools.partial(self._open, s)) for name, s in self._sheets.items()]
        return [*own, *sheets][:3]

    def controls(self) -> list[Control]:
        if self._described[0] is not self.view:
            self._described = self.view, list(panels.controls(self.view))
        screen = self.screen
        held = screen.hand_controls([slot for slot in self._fan() if slot.face_up])
        buttons = [button.control() for button in screen.buttons()]
        return [*self._described[1], *screen.controls(), *held, *buttons]

    def paint(self, canvas: Canvas) -> None:
        panels.paint(canvas)
        loading.load(canvas, self.view)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, screen = self.view, self.screen
        backdrop.show(
            layout.EVENT, panels.draw_event, view.spectacle, panels.progress(view), view.pool
        )
        for seat, name in enumerate(self.host.names):
            plate = panels.Plate.of(view, seat, name, lit=seat == self.actor)
            backdrop.show(plate.rect.inflate(14, 14), panels.draw_plate, plate)
        if backdrop.show(layout.BOARD_REACH, draw_layers, screen.layers()):
            self._laid_out = screen
        fan = layer(hand.draw_fan, view.kit, self._fan(), self._lit, self._fight.aiming, self._away)
        school = layer(panels.draw_school, view.school_of(self.holder))
        if self._laid_out is screen:
            self._foot = fan if screen.SHOWS_HAND else school
        backdrop.show(layout.FOOT, draw_layers, [self._foot])

    def draw(self, canvas: Canvas, now: float) -> None:
        """Until a new screen's board is ready, all of the last screen stays."""
        if (screen := self.screen) is self._laid_out:
            with canvas.noting() as self._pieces:
                screen.draw(canvas, now)
                hand.draw_badges(canvas, self._fan(), self._lit, self._away)
                for button in screen.buttons():
                    button.draw(canvas, self.host.focus.hovered)
        canvas.add(self._pieces)

    def draw_on_top(self, canvas: Canvas) -> None:
        for thing in self.motion.flying:
            if isinstance(thing, FlyingCard):
                cards.draw_flying(canvas, *thing)
            else:
                canvas.sprite(thing.sprite, thing.at, thing.height, angle=thing.turn)
        if self.motion.showcase:
            self._close_up.show(
                canvas, cards.draw_card, self.motion.showcase, layout.SHOWCASE, cards.LARGE
            )
        elif enlarged := self._enlarged():
            self._close_up.show(canvas, cards.draw_card, *enlarged, cards.LARGE)
        else:
            self._close_up.clear()
            if card := self.dragged:
                face = faces.face_of(self.view.kit, card)
                cards.draw_card(canvas, face, self.host.focus.pointer, turn=4)

    def _enlarged(self) -> tuple[faces.Face | str, Point] | None:
        """Where it lies if the pointer is on a card to play, and otherwise over the chronicle."""
        focus = self.host.focus
        card = _card_of(focus.hovered)
        if not card or self.dragged or (focus.by_pointer and focus.pointer == self._played_at):
            return None
        if not (control := focus.current(self.controls())):
            return None
        rect = around(layout.CHRONICLE.move(4, -70).center, *cards.LARGE)
        if focus.by_pointer and control.id == hand.key_of(card):
            rect.midbottom = (control.rect.centerx, layout.HAND.bottom)
        elif focus.by_pointer and isinstance(self.screen, Muster):
            rect.center = control.rect.center
        return faces.face_of(self.view.kit, card), rect.clamp(STAGE.inflate(-24, -120)).center

    @property
    def _lit(self) -> set[str] | None:
        """The cards that can be played, while a person is to pick one."""
        picking = self.screen is self._fight and self.view.phase is not Phase.CHOOSING
        return set(self._fight.offers()) if picking and self.actions else None

    @property
    def _away(self) -> str | None:
        return self.dragged or self.motion.lifted

    def _fan(self) -> list[hand.Slot]:
        return hand.fan(self.view, self.holder) if self.screen.SHOWS_HAND else []

    def _open(self, sheet: Screen | None) -> None:
        self._sheet = sheet
        self.host.refocus()


def _actor(view: View) -> int:
    return next(seat for seat in (view.to_act, view.turn, *view.queue, 0) if seat is not None)


def _card_of(key: Hashable) -> str | None:
    match key:
        case ("card", str(card), _):
            return card
    return None
