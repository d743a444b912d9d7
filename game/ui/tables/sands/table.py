"""Puts the parts of the table together."""

import functools
from collections.abc import Hashable, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import previews
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Rolled
from game.rules.sands.situation import Phase
from game.rules.sands.state import View
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.sands import layout
from game.ui.tables.sands.animation.animator import SandsAnimator
from game.ui.tables.sands.animation.scripts import script_for
from game.ui.tables.sands.looks import in_full_kit, look_of
from game.ui.tables.sands.panels import cards, dice, plates, rolls, sheet, wounds
from game.ui.tables.sands.panels.arena import Arena
from game.ui.tables.sands.prompts.offer_prompt import OfferPrompt

_TOPICS = {
    Phase.DEFENDING: "defences",
    Phase.RETREATING: "defences",
    Phase.BOOSTING: "arena_dice",
    Phase.AIMING: "wounds",
    Phase.REROLLING: "traits_and_building",
}


class SandsTable(Table[View, OfferPrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.VIEWPORT
    INSTRUCTION = layout.INSTRUCTION
    CAPTIONED = layout.CONSOLE
    DICE = ("arena", *rolls.SEAT_DICE)

    animator: SandsAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.arena = Arena(view, host.teams)
        self.animator = SandsAnimator(host, lambda: self.view, self.arena, script_for)
        self._preview = CachedDrawing()

    @property
    def log(self) -> FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        covered = self.prompt and self.prompt.cards
        return not covered and bool(self.host.tray.busy or self.animator.rolls)

    def handler_for(self, view: View, actions: Sequence[Action]) -> OfferPrompt:
        hex_rect = functools.partial(self.arena.board.rect, self.arena.shot(view))
        return OfferPrompt(self.host, view, actions, hex_rect, self.animator.let_go)

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        team, gladiator = self.host.teams[seat], self.view.gladiators[seat]
        look = look_of(team, gladiator, blood=self.host.shows_blood)
        return figures.standee(look, clip, 1, height, flip=flip)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        look = in_full_kit(self.host.teams[seat], self.view.gladiators[seat])
        return figures.portrait(look, diameter)

    def topic(self) -> str:
        if self.view.phase is Phase.ACTING:
            return "attacks" if self.view.engaged else "moving"
        return _TOPICS.get(self.view.phase, "attacks") if self.prompt else "bout"

    def inspectables(self) -> list[Control]:
        view, controls = self.view, []
        for seat, gladiator in enumerate(view.gladiators):
            controls += sheet.controls(view, seat) + plates.tag_controls(view, seat)
            controls += dice.controls(seat, gladiator.dice)
        return controls

    def paint(self, canvas: Canvas) -> None:
        canvas.cover("scenes/wall")
        ornaments.panel(canvas, layout.MIDDLE_PANEL, studs=False)
        sill = (*layout.VIEWPORT.bottomleft, layout.VIEWPORT.width, 3)
        canvas.box(sill, palette.BRONZE, radius=0)
        for seat, gladiator in enumerate(self.view.gladiators):
            sheet.paint(canvas, seat, self.host.contestants[seat], gladiator)
        self.arena.load(canvas, self.view)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, animator, teams = self.view, self.animator, self.host.teams
        stains = animator.stains if self.host.shows_blood else ()
        self.arena.draw_ground(backdrop.canvas, animator.camera, animator.roused, stains)
        backdrop.show(layout.VIEWPORT, self.arena.board.mark, animator.camera, self._lit())
        prompt, hovered, carried = self.prompt, self._hovered(), self._carried()
        paying = prompt.purse.paying_for(prompt.offer_at(hovered)) if prompt else set()
        for seat, gladiator in enumerate(view.gladiators):
            sheet.show(backdrop, view, seat, teams[seat], blood=self.host.shows_blood)
            dice.show_rack(backdrop, seat, gladiator.dice, paying, carried)
        hand = prompt.hand(hovered, carried) if prompt and prompt.cards else None
        ledger = animator.rolls or rolls.on_the_table(view)
        backdrop.show(layout.CONSOLE, _draw_console, ledger, hand, teams)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, animator, hovered = self.view, self.animator, self._hovered()
        acts, blood = [animator.act_of(seat, now) for seat in (0, 1)], self.host.shows_blood
        with canvas.clipped(layout.VIEWPORT):
            self._draw_previews(canvas, hovered)
            self.arena.draw_pieces(canvas, animator.camera, view, acts, animator.net, blood=blood)
        self._draw_plates(canvas, hovered)
        if animator.changed:
            canvas.box(animator.changed.inflate(8, 4), palette.GOLD + "30", palette.OXBLOOD, line=3)
        if animator.struck:
            wounds.mark(canvas, *animator.struck)

    def draw_on_top(self, canvas: Canvas) -> None:
        if die := self._carried():
            symbol = self.view.gladiators[die.seat].dice[die.number]
            dice.draw_symbol(canvas, symbol, self.host.focus.pointer, 64)

    def _carried(self) -> dice.DieId | None:
        dragged = self.host.focus.dragged
        return dragged if self.prompt and isinstance(dragged, dice.DieId) else None

    def _hovered(self) -> Hashable:
        """What previews follow: the focus, or what a carried die is over."""
        focus = self.host.focus
        if self.prompt and self._carried():
            under = (c.id for c in self.prompt.controls() if c.rect.collidepoint(focus.pointer))
            return next(under, None)
        return focus.hovered

    def _lit(self) -> dict[Hex, str]:
        hexes = self.prompt.hexes if self.prompt else {}
        return {
            place: palette.TARGET if route.matchup else palette.LEGAL
            for place, (_, route) in hexes.items()
        }

    def _draw_previews(self, canvas: Canvas, hovered: Hashable) -> None:
        if not self.prompt:
            return
        view, camera = self.view, self.animator.camera
        offer, route = self.prompt.offer_at(hovered), self.prompt.route_at(hovered)
        if route:
            assert view.to_act is not None
            self.arena.draw_route(canvas, camera, view.gladiators[view.to_act].at, route.path)
        for place, (_, each) in self.prompt.hexes.items():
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
        view, animator, teams = self.view, self.animator, self.host.teams
        plates.draw_tags(canvas, view, teams)
        if animator.chant:
            plates.draw_chant(canvas, animator.chant, roused=animator.roused)
        if animator.call:
            plates.draw_call(canvas, animator.call, animator.above(animator.call.figure, 1.1))
        plates.draw_turn(canvas, view)
        prompt = self.prompt
        words, matchup = prompt.preview(hovered) if prompt else ("", previews.matchup(view))
        if view.fate:
            plates.draw_verdict(canvas, view.fate)
        elif words or matchup:
            self._preview.show(canvas, plates.draw_preview, words, matchup, view.advantage, teams)


def _draw_console(
    canvas: Canvas, ledger: Sequence[Rolled], hand: cards.Hand | None, teams: Sequence[Team]
) -> None:
    if hand is None or hand.room != layout.CONSOLE:
        rolls.draw_ledger(canvas, ledger, teams)
    if hand:
        cards.draw_hand(canvas, hand)
