"""Puts the parts of the table together."""

from collections.abc import Hashable, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.hexes import Hex
from game.rules.sands import previews
from game.rules.sands.actions import Boost
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Rolled
from game.rules.sands.situation import Phase
from game.rules.sands.state import View
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.table import Host, Table
from game.ui.tables.sands import cards, layout, plates, rolls, scripts, sheet, wounds
from game.ui.tables.sands.arena import Arena
from game.ui.tables.sands.asking import Asking
from game.ui.tables.sands.looks import in_full_kit
from game.ui.tables.sands.motion import Motion
from game.ui.tables.sands.paying import DieKey
from game.ui.tables.sands.staging import Staging
from game.ui.tables.sands.symbols import draw_symbol
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Script

_TOPICS = {
    Phase.DEFENDING: "Defences",
    Phase.RETREATING: "Defences",
    Phase.BOOSTING: "Arena Dice",
    Phase.AIMING: "Wounds",
    Phase.REROLLING: "Traits and building",
}


class SandsTable(Table[View]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.VIEWPORT
    INSTRUCTION = layout.INSTRUCTION
    CAPTIONED = layout.CONSOLE
    DICE = ("arena", *rolls.SEAT_DICE)

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.arena = Arena(view)
        self.stage = Staging(host, self.arena, lambda: self.view)
        self.asking: Asking | None = None
        self._preview = CachedDrawing()
        self._inspectable: tuple[View, list[Control]] | None = None

    @property
    def log(self) -> FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        covered = self.asking and self.asking.cards
        return not covered and bool(self.host.tray.busy or self.stage.motion.rolls)

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.asking = Asking(self.host, self.arena, view, self._play)

    def jump_to(self, view: View) -> None:
        self.stage.motion = Motion()
        super().jump_to(view)

    def withdraw(self) -> None:
        super().withdraw()
        self.asking = None

    def back(self) -> bool:
        return self.asking is not None and self.asking.back()

    def perform(self, event: Event, after: View) -> Script:
        return scripts.perform(self.stage, event, after)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return figures.portrait(in_full_kit(seat, self.view.gladiators[seat]), diameter)

    def verbs(self) -> list[Verb]:
        return self.asking.verbs() if self.asking else []

    def default_focus(self) -> Hashable:
        return self.asking.default_focus() if self.asking else None

    def control_for(self, action: Action) -> Hashable:
        return self.asking.control_for(action) if self.asking else None

    def topic(self) -> str:
        if self.view.phase is Phase.ACTING:
            return "Attacks" if self.view.engaged else "Moving"
        return _TOPICS.get(self.view.phase, "Attacks") if self.asking else "The bout"

    def instruction(self) -> str:
        return self.asking.instruction() if self.asking else ""

    def controls(self) -> list[Control]:
        offered = self.asking.controls() if self.asking else []
        keys = {control.id for control in offered}
        return [control for control in self._inspectables() if control.id not in keys] + offered

    def paint(self, canvas: Canvas) -> None:
        canvas.cover("scenes/wall")
        ornaments.panel(canvas, layout.MIDDLE_PANEL, studs=False)
        canvas.box(
            (*layout.VIEWPORT.bottomleft, layout.VIEWPORT.width, 3), palette.BRONZE, radius=0
        )
        for seat, gladiator in enumerate(self.view.gladiators):
            sheet.paint(canvas, seat, self.host.names[seat], gladiator)
        self.arena.load(canvas, self.view)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, motion, no_blood = self.view, self.stage.motion, self.host.settings().no_blood
        stains = () if no_blood else motion.stains
        self.arena.draw_ground(backdrop.canvas, self.stage.camera, motion.roused, stains)
        backdrop.show(layout.VIEWPORT, self.arena.board.mark, self.stage.camera, self._lit())
        asking, hovered, carried = self.asking, self._hovered(), self._carried()
        paying = asking.purse.paying_for(asking.offer_at(hovered)) if asking else set()
        for seat, gladiator in enumerate(view.gladiators):
            sheet.show(backdrop, view, seat, no_blood=no_blood)
            sheet.show_dice(backdrop, seat, gladiator.dice, paying, carried)
        hand = asking.hand(hovered, carried) if asking and asking.cards else None
        backdrop.show(layout.CONSOLE, _draw_console, motion.rolls or rolls.on_the_table(view), hand)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, motion, hovered = self.view, self.stage.motion, self._hovered()
        with canvas.clipped(layout.VIEWPORT):
            self._draw_previews(canvas, hovered)
            no_blood = self.host.settings().no_blood
            self.arena.draw_pieces(canvas, self.stage.camera, view, motion, now, no_blood=no_blood)
        self._draw_plates(canvas, hovered)
        if motion.changed:
            canvas.box(motion.changed.inflate(8, 4), palette.GOLD + "30", palette.OXBLOOD, line=3)
        if motion.struck:
            wounds.mark(canvas, *motion.struck)

    def draw_on_top(self, canvas: Canvas) -> None:
        if die := self._carried():
            symbol = self.view.gladiators[die.seat].dice[die.number]
            draw_symbol(canvas, symbol, self.host.focus.pointer, 64)

    def _play(self, *actions: Action) -> None:
        attacking = self.view.to_act == self.view.advantage
        if attacking and isinstance(actions[0], Boost):
            self.stage.motion.already_thrown = True
        self.host.play(actions)

    def _carried(self) -> DieKey | None:
        dragged = self.host.focus.dragged
        return dragged if self.asking and isinstance(dragged, DieKey) else None

    def _hovered(self) -> Hashable:
        """What previews follow: the focus, or what a carried die is over."""
        focus = self.host.focus
        if self.asking and self._carried():
            under = (c.id for c in self.asking.controls() if c.rect.collidepoint(focus.pointer))
            return next(under, None)
        return focus.hovered

    def _lit(self) -> dict[Hex, str]:
        hexes = self.asking.hexes if self.asking else {}
        return {
            place: palette.TARGET if route.matchup else palette.LEGAL
            for place, (_, route) in hexes.items()
        }

    def _draw_previews(self, canvas: Canvas, hovered: Hashable) -> None:
        if not self.asking:
            return
        view, camera = self.view, self.stage.camera
        offer, route = self.asking.offer_at(hovered), self.asking.route_at(hovered)
        if route:
            assert view.to_act is not None
            self.arena.draw_route(canvas, camera, view.gladiators[view.to_act].at, route.path)
        for place, (_, each) in self.asking.hexes.items():
            if each.matchup:
                at = self.arena.above(camera, place, 0)
                canvas.icon("swords", at, 26 * camera.zoom, palette.IVORY)
        in_place = offer and offer.actions and offer.deed in ATTACKS
        if offer and in_place and offer.deed is not Deed.STEP_ATTACK:
            self.arena.board.mark(canvas, camera, {view.rival.at: palette.TARGET})
            if back := previews.pushback(view):
                self.arena.draw_pushback(canvas, camera, view.rival.at, back)
        if view.phase is Phase.FOLLOWING and view.vacated:
            self.arena.board.ring(canvas, camera, view.vacated, palette.IVORY)

    def _draw_plates(self, canvas: Canvas, hovered: Hashable) -> None:
        view, motion = self.view, self.stage.motion
        plates.draw_tags(canvas, view)
        if motion.chant:
            plates.draw_chant(canvas, motion.chant, roused=motion.roused)
        if motion.call:
            place = view.gladiators[motion.call.seat].at
            plates.draw_call(canvas, motion.call, self.arena.above(self.stage.camera, place, 1.1))
        plates.draw_turn(canvas, view)
        words, matchup = (
            self.asking.preview(hovered) if self.asking else ("", previews.matchup(view))
        )
        if view.fate:
            plates.draw_verdict(canvas, view.fate)
        if (words or matchup) and not view.fate:
            self._preview.show(canvas, plates.draw_preview, words, matchup, view.advantage)
        else:
            self._preview.clear()

    def _inspectables(self) -> list[Control]:
        """What can be looked at whoever's turn it is."""
        view = self.view
        if self._inspectable is None or self._inspectable[0] is not view:
            controls = []
            for seat, gladiator in enumerate(view.gladiators):
                controls += sheet.controls(view, seat) + plates.tag_controls(view, seat)
                for number, rect in enumerate(sheet.dice_rects(seat, gladiator.dice)):
                    tip = sheet.die_tip(gladiator.dice[number])
                    controls.append(Control(DieKey(seat, number), rect, tip=tip, group="dice"))
            self._inspectable = (view, controls)
        return self._inspectable[1]


def _draw_console(canvas: Canvas, ledger: Sequence[Rolled], hand: cards.Hand | None) -> None:
    if hand is None or hand.room != layout.CONSOLE:
        rolls.draw_ledger(canvas, ledger)
    if hand:
        cards.draw_hand(canvas, hand)
