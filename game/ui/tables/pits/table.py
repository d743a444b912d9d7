"""Puts the parts of the table together."""

import functools
from collections.abc import Hashable, Iterator, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.log_text import who
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import Card
from game.rules.pits.situation import Phase
from game.rules.pits.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.rulebook import rulebook
from game.ui.kit.table import Host, Table
from game.ui.tables.pits import cards, layout, panels, sheet, underfoot
from game.ui.tables.pits.acting import Acting
from game.ui.tables.pits.aiming import Aiming
from game.ui.tables.pits.board import STANDEE_HEIGHT, Board, describe
from game.ui.tables.pits.floor import Floor
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.mode import Asking, Mode
from game.ui.tables.pits.motion import Motion
from game.ui.tables.pits.scripts import Scripts
from game.ui.tables.pits.shielding import Shielding
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Script


class PitsTable(Table[View]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.SAND
    INSTRUCTION = layout.INSTRUCTION
    CAPTIONED = layout.ACTIONS.inflate(320, 0)
    DICE = ("white", "blue")

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.floor = Floor(view.terms.arena)
        self.motion = Motion()
        self.mode: Mode | None = None
        self._board = Board(self.floor, self.motion)
        self._scripts = Scripts(self)
        self._pinned: int | None = None
        """The rival whose sheet the player has opened."""
        self._inspected: object = None
        self._inspectable: list[Control] = []

    @property
    def log(self) -> FRect:
        return layout.chronicle(len(self.view.gladiators)).inflate(-40, -70).move(0, 21)

    @property
    def shows_tray(self) -> bool:
        return not isinstance(self.mode, Aiming | Shielding)

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        assert view.to_act is not None
        asking = Asking(self.host, self.floor, self.motion, view, view.to_act, actions, self._enter)
        if view.phase is Phase.PLACING:
            self.mode = Shielding(asking)
        else:
            self.mode = (
                Acting(asking) if view.threatened is None else Aiming(asking, view.threatened)
            )

    def see(self, view: View) -> None:
        super().see(view)
        self.motion.settle()

    def jump_to(self, view: View) -> None:
        super().jump_to(view)
        self.motion.stains, self.motion.faces_left = [], {}

    def withdraw(self) -> None:
        super().withdraw()
        self.mode = self._pinned = None

    def back(self) -> bool:
        was_pinned, self._pinned = self._pinned is not None, None
        return was_pinned

    def perform(self, event: Event, after: View) -> Script:
        return self._scripts.perform(event, after)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return figures.portrait(look_of(seat, self.view.gladiators[seat]), diameter)

    def verbs(self) -> list[Verb]:
        return self.mode.verbs() if self.mode else []

    def default_focus(self) -> Hashable:
        return self.mode.default_focus() if self.mode else None

    def control_for(self, action: Action) -> Hashable:
        return self.mode.control_for(action) if self.mode else None

    def topic(self) -> str:
        return self.mode.TOPIC if self.mode else "The goal"

    def instruction(self) -> str:
        return self.mode.instruction() if self.mode else ""

    def controls(self) -> list[Control]:
        offered = self.mode.controls() if self.mode else []
        if self.sheet_seat() != self.view.to_act:
            offered = [control for control in offered if control.id != "figure"]
        keys = {control.id for control in offered}
        return [control for control in self._inspectables() if control.id not in keys] + offered

    def sheet_seat(self) -> int:
        """Whose sheet is open."""
        view, hovered = self.view, self.host.focus.hovered
        if isinstance(self.mode, Aiming | Shielding):
            return self.mode.target if isinstance(self.mode, Aiming) else self.mode.asking.seat
        inspected = (
            seat
            for seat, gladiator in enumerate(view.gladiators)
            if hovered in (("plate", seat), ("body", ("place", gladiator.place)))
            or (self.mode and hovered == ("place", gladiator.place))
        )
        own = view.seat if view.seat >= 0 else self.motion.turn(view)
        candidates = (self.motion.sheet, *inspected, self._pinned, own)
        return next(seat for seat in candidates if seat is not None)

    def paint(self, canvas: Canvas) -> None:
        self.floor.paint(canvas, [gladiator.gate for gladiator in self.view.gladiators])
        panels.paint_panels(canvas, len(self.view.gladiators))
        sheet.paint_sheet(canvas)
        heights = (STANDEE_HEIGHT * self.floor.zoom, sheet.DOLL_HEIGHT, panels.PORTRAIT)
        figures.warm(*map(canvas.px, heights))

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, motion, shown = self.view, self.motion, self.sheet_seat()
        piles, lit = self._board.piles_on_sand(view), self.mode.lit() if self.mode else {}
        stains = motion.stains if self._bloody else []
        backdrop.show(layout.GROUND, self._board.draw_ground, piles, stains, lit)
        backdrop.show(layout.TITLE, panels.draw_round, view.round, view.terms.round_limit)
        for seat, gladiator in enumerate(view.gladiators):
            name = self.host.names[seat]
            plate = panels.Plate(seat, name, gladiator, seat == motion.turn(view), seat == shown)
            backdrop.show(plate.reach, panels.draw_plate, plate, view.terms)
        name, gladiator = self.host.names[shown], view.gladiators[shown]
        backdrop.show(sheet.REACH, sheet.draw_sheet, shown, name, gladiator, self._bloody)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, place = self.view, self._hovered_place()
        route: tuple[int, ...] = ()
        looked_for = None
        if place is not None:
            rect = self.floor.rects[place]
            route = self.mode.routes.get(place, ()) if isinstance(self.mode, Acting) else ()
            looked_for = None if any(g.place == place for g in view.gladiators) else rect
            if route:
                self._board.draw_route(canvas, view.gladiators[view.turn].place, route, view.points)
            else:
                canvas.box(rect.inflate(-4, -4), outline=palette.IVORY, line=3, radius=8)
        self._board.draw_figures(canvas, view, now, looked_for, self._bloody)
        panels.draw_points(canvas, view, self.motion.rolling is not None, len(route))
        self._mark_sheet(canvas, self.sheet_seat())
        self._draw_underfoot(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self.motion.flying:
            cards.draw_card(canvas, *self.motion.flying)
        if card := _card_of(self.host.focus.dragged):
            cards.draw_card(canvas, card, self.host.focus.pointer, 1.25 * cards.HEIGHT)

    @property
    def _bloody(self) -> bool:
        return not self.host.settings().no_blood

    def _mark_sheet(self, canvas: Canvas, seat: int) -> None:
        gladiator, mode, focus = self.view.gladiators[seat], self.mode, self.host.focus
        footer = sheet.arms_summary(gladiator, self.view.terms.numbers)
        if isinstance(mode, Aiming):
            sheet.draw_odds(canvas, seat, gladiator, mode.odds[mode.dice])
            mode.strip.draw(canvas, ("aim", mode.dice))
            footer = "Your chance on each area"
        if isinstance(mode, Shielding):
            sheet.draw_cover(canvas, mode.cover, placing=True)
            mode.draw_summary(canvas)
        else:
            sheet.draw_cover(canvas, gladiator.cover, placing=False)
        sheet.draw_footer(canvas, footer)
        if self.motion.struck:
            sheet.mark_struck(canvas, self.motion.struck)
        if mode and (card := _card_of(focus.hovered)):
            sheet.mark_socket(canvas, card.rank)

    def _draw_underfoot(self, canvas: Canvas) -> None:
        view, mode, focus = self.view, self.mode, self.host.focus
        pile = underfoot.underfoot(view)
        if pile and view.seat not in self.motion.acts and view.outcome is None:
            offered = isinstance(mode, Acting) and (mode.can_look or bool(mode.takeable))
            lifted = self.motion.lifted
            taken = lifted and lifted[0] == view.gladiators[view.seat].place
            away = ("card", lifted[1]) if lifted and taken else focus.dragged
            underfoot.draw_underfoot(
                canvas, pile, offered=offered, hovered=focus.hovered, away=away
            )

    def _hovered_place(self) -> int | None:
        match self.host.focus.hovered:
            case ("place", int(place)):
                return place
        return None

    def _inspectables(self) -> list[Control]:
        """What can be looked at whoever's turn it is."""
        view, shown = self.view, self.sheet_seat()
        subject = (view.piles, view.gladiators, view.seat, shown)
        if subject != self._inspected:
            self._inspected, self._inspectable = subject, list(self._list_inspectables(view, shown))
        return self._inspectable

    def _list_inspectables(self, view: View, shown: int) -> Iterator[Control]:
        for place in sorted({*SPACES, *(gladiator.place for gladiator in view.gladiators)}):
            rect = self.floor.rects[place]
            yield Control(("place", place), rect, headline=describe(view, place), group="sand")
        for rank, slot in sheet.SLOTS.items():
            tip = sheet.slot_tip(view.gladiators[shown], rank, view.terms.numbers)
            yield Control(("slot", rank), slot, tip=tip, group="sheet")
        for term, rect in (("Actions", panels.POINTS), ("Round", layout.TITLE)):
            yield Control(
                term, rect, tip=f"*{term}:* {rulebook('pits').terms[term]}", group="terms"
            )
        for seat in range(len(view.gladiators)):
            pin, tip = functools.partial(self._pin, seat), self._plate_tip(seat)
            yield Control(("plate", seat), layout.plate(seat), pin, tip, group="plates")

    def _plate_tip(self, seat: int) -> str:
        held, suit = self.view.terms.best_progress(self.view.gladiators[seat])
        progress = (
            f"*{held} of the {self.view.terms.goal} {suit}* that win" if held else "no cards yet"
        )
        return f"{who(seat)} has {progress}. Choose this to keep his sheet open."

    def _pin(self, seat: int) -> None:
        self._pinned = None if self._pinned == seat else seat

    def _enter(self, mode: Mode) -> None:
        self.mode, self._pinned = mode, None
        self.host.refocus()


def _card_of(key: Hashable) -> Card | None:
    match key:
        case ("card", Card() as card):
            return card
    return None
