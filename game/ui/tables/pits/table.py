"""Puts the parts of the table together."""

import functools
from collections.abc import Hashable, Iterator, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action
from game.rules.log_text import who
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import Card
from game.rules.pits.situation import Phase
from game.rules.pits.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.animator import Act
from game.ui.kit.host import Host
from game.ui.kit.rulebook import rulebook
from game.ui.kit.table import Table
from game.ui.tables.pits import layout
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.tables.pits.animation.scripts import script_for
from game.ui.tables.pits.looks import look_of
from game.ui.tables.pits.panels import cards, sand, scenery, sheet, status, underfoot
from game.ui.tables.pits.panels.preload import preload_figures
from game.ui.tables.pits.prompts.aim_prompt import AimPrompt
from game.ui.tables.pits.prompts.base import Context, PitsPrompt
from game.ui.tables.pits.prompts.shield_prompt import ShieldPrompt
from game.ui.tables.pits.prompts.turn_prompt import TurnPrompt

_BREATH_SECONDS = 2


class PitsTable(Table[View, PitsPrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.SAND
    INSTRUCTION = layout.INSTRUCTION
    CAPTIONED = layout.ACTIONS.inflate(320, 0)
    DICE = ("white", "blue")

    animator: PitsAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.floor = layout.Floor(view.terms.arena)
        self.animator = PitsAnimator(host, lambda: self.view, self.floor, self.opened, script_for)
        self._pinned: int | None = None
        """The rival whose sheet the player has opened."""

    @property
    def log(self) -> FRect:
        return layout.chronicle(len(self.view.gladiators)).inflate(-40, -70).move(0, 21)

    @property
    def shows_tray(self) -> bool:
        return not isinstance(self.prompt, AimPrompt | ShieldPrompt)

    def handler_for(self, view: View, actions: Sequence[Action]) -> PitsPrompt:
        context = Context(view, actions, self.animator, self._switch_to)
        if view.phase is Phase.PLACING:
            return ShieldPrompt(context)
        if view.threatened is not None:
            return AimPrompt(context, view.threatened)
        return TurnPrompt(context)

    def see(self, view: View) -> None:
        super().see(view)
        self.animator.settle()

    def withdraw(self) -> None:
        super().withdraw()
        self._pinned = None

    def back(self) -> bool:
        was_pinned, self._pinned = self._pinned is not None, None
        return was_pinned or super().back()

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        return figures.standee(self._look(seat, wounds=True), clip, 1, height, flip=flip)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return figures.portrait(self._look(seat), diameter)

    def topic(self) -> str:
        return self.prompt.TOPIC if self.prompt else "goal"

    def opened(self) -> int:
        """Whose sheet is open."""
        view, hovered = self.view, self.host.focus.hovered
        if self.prompt and (seat := self.prompt.sheet_seat()) is not None:
            return seat
        inspected = (
            seat
            for seat, gladiator in enumerate(view.gladiators)
            if hovered in (("plate", seat), ("body", ("place", gladiator.place)))
            or (self.prompt and hovered == ("place", gladiator.place))
        )
        own = view.seat if view.seat >= 0 else self.animator.turn
        candidates = (self.animator.sheet, *inspected, self._pinned, own)
        return next(seat for seat in candidates if seat is not None)

    def controls(self) -> list[Control]:
        own_sheet = self.opened() == self.view.to_act
        return [control for control in super().controls() if own_sheet or control.id != "figure"]

    def inspectables(self) -> list[Control]:
        view, controls = self.view, []
        for place in sorted({*SPACES, *(gladiator.place for gladiator in view.gladiators)}):
            rect, headline = self.floor.rects[place], sand.describe(view, place)
            controls.append(Control(("place", place), rect, headline=headline, group="sand"))
        shown = view.gladiators[self.opened()]
        for rank, slot in sheet.SLOTS.items():
            tip = sheet.slot_tip(shown, rank, view.terms.numbers)
            controls.append(Control(("slot", rank), slot, tip=tip, group="sheet"))
        for name, term, rect in (
            ("points", "Actions", layout.POINTS),
            ("round", "Round", layout.TITLE),
        ):
            tip = f"*{term}:* {rulebook('pits').terms[term]}"
            controls.append(Control(name, rect, tip=tip, group="terms"))
        for seat in range(len(view.gladiators)):
            pin, tip = functools.partial(self._pin, seat), self._plate_tip(seat)
            controls.append(Control(("plate", seat), layout.plate(seat), pin, tip, group="plates"))
        return controls

    def paint(self, canvas: Canvas) -> None:
        gates = (gladiator.gate for gladiator in self.view.gladiators)
        scenery.paint_arena(canvas, self.floor, dict(zip(gates, self.host.teams, strict=True)))
        status.paint_panels(canvas, self.host.teams)
        sheet.paint_sheet(canvas)
        preload_figures(canvas, self.floor.zoom, self.host.teams, self.view.gladiators)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, animator, shown = self.view, self.animator, self.opened()
        piles = sand.piles_on_sand(view, animator.lifted)
        stains = animator.stains if self.host.shows_blood else ()
        lit = self.prompt.lit() if self.prompt else {}
        backdrop.show(layout.GROUND, sand.draw_ground, self.floor, piles, stains, lit)
        backdrop.show(layout.TITLE, status.draw_round, view.round, view.terms.round_limit)
        for seat, gladiator in enumerate(view.gladiators):
            contestant = self.host.contestants[seat]
            plate = status.Plate(seat, contestant, gladiator, seat == animator.turn, seat == shown)
            backdrop.show(plate.reach, status.draw_plate, plate, view.terms)
        name, look = self.host.names[shown], self._look(shown, wounds=True)
        backdrop.show(sheet.REACH, sheet.draw_sheet, name, view.gladiators[shown], look)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, floor, place = self.view, self.floor, _place_of(self.host.focus.hovered)
        routes = self.prompt.routes if isinstance(self.prompt, TurnPrompt) else {}
        route: tuple[int, ...] = ()
        mover, looked_for = view.gladiators[view.turn], None
        if place is not None:
            rect = floor.rects[place]
            looked_for = None if any(each.place == place for each in view.gladiators) else rect
            if route := routes.get(place, ()):
                sand.draw_route(canvas, floor, mover.place, route, view.points)
            else:
                canvas.box(rect.inflate(-4, -4), outline=palette.IVORY, line=3, radius=8)
        standees = list(self._standees(now))
        sand.draw_standees(canvas, floor, standees, sand.piles_on_sand(view), looked_for)
        lost, rolling = mover.points_lost(), self.animator.rolling is not None
        status.draw_points(canvas, view.roll, view.points, lost, len(route), rolling=rolling)
        self._mark_sheet(canvas, self.opened())
        self._draw_underfoot(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self.animator.flying:
            cards.draw_card(canvas, *self.animator.flying)
        if card := _card_of(self.host.focus.dragged):
            cards.draw_card(canvas, card, self.host.focus.pointer, 1.25 * cards.HEIGHT)

    def _look(self, seat: int, *, wounds: bool = False) -> figures.Look:
        team, gladiator = self.host.contestants[seat].team, self.view.gladiators[seat]
        return look_of(seat, team, gladiator, wounds and self.host.shows_blood)

    def _standees(self, now: float) -> Iterator[sand.Standee]:
        animator = self.animator
        for seat, gladiator in enumerate(self.view.gladiators):
            if seat in animator.acts or not gladiator.conceded:
                has_turn = seat == animator.turn
                act = animator.acts.get(seat) or Act("idle", now / _BREATH_SECONDS % 1 * has_turn)
                feet, look = act.spot or animator.feet(seat), self._look(seat, wounds=True)
                yield sand.Standee(look, act, feet, animator.faces_left(seat, feet), has_turn)

    def _mark_sheet(self, canvas: Canvas, seat: int) -> None:
        gladiator, prompt = self.view.gladiators[seat], self.prompt
        hovered = self.host.focus.hovered
        footer = sheet.arms_summary(gladiator, self.view.terms.numbers)
        if isinstance(prompt, AimPrompt):
            sheet.draw_odds(canvas, self._look(seat), gladiator.cover, prompt.odds[prompt.dice])
            prompt.strip.draw(canvas, ("aim", prompt.dice))
            footer = "Your chance on each area"
        if isinstance(prompt, ShieldPrompt):
            sheet.draw_cover(canvas, prompt.cover, placing=True)
            sheet.draw_hold_button(canvas, prompt.cover, hovered=hovered == "hold")
        else:
            sheet.draw_cover(canvas, gladiator.cover, placing=False)
        sheet.draw_footer(canvas, footer)
        if self.animator.struck:
            sheet.mark_struck(canvas, self.animator.struck)
        if prompt and (card := _card_of(hovered)):
            sheet.mark_socket(canvas, card.rank)

    def _draw_underfoot(self, canvas: Canvas) -> None:
        view, prompt, focus = self.view, self.prompt, self.host.focus
        pile, lifted = underfoot.underfoot(view), self.animator.lifted
        if pile and view.seat not in self.animator.acts and view.outcome is None:
            offered = isinstance(prompt, TurnPrompt) and (prompt.can_look or bool(prompt.takeable))
            taken = lifted and lifted[0] == view.gladiators[view.seat].place
            away = ("card", lifted[1]) if lifted and taken else focus.dragged
            underfoot.draw_underfoot(
                canvas, pile, offered=offered, hovered=focus.hovered, away=away
            )

    def _plate_tip(self, seat: int) -> str:
        held, suit = self.view.terms.best_progress(self.view.gladiators[seat])
        progress = (
            f"*{held} of the {self.view.terms.goal} {suit}* that win" if held else "no cards yet"
        )
        return f"{who(seat)} has {progress}. Choose this to keep his sheet open."

    def _pin(self, seat: int) -> None:
        self._pinned = None if self._pinned == seat else seat

    def _switch_to(self, prompt: PitsPrompt) -> None:
        self.prompt, self._pinned = prompt, None
        self.host.refocus()


def _card_of(control_id: Hashable) -> Card | None:
    match control_id:
        case ("card", Card() as card):
            return card
    return None


def _place_of(control_id: Hashable) -> int | None:
    match control_id:
        case ("place", int(place)):
            return place
    return None
