"""Puts the parts of the table together."""

from collections.abc import Hashable, Iterator, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.hexes import Hex
from game.rules.sands import answers, epilogue, previews
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.previews import Route
from game.rules.sands.situation import Fate, Phase
from game.rules.sands.state import View
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.sands import layout
from game.ui.tables.sands.animation.animator import SandsAnimator
from game.ui.tables.sands.animation.scripts import script_for
from game.ui.tables.sands.looks import in_full_kit, look_of
from game.ui.tables.sands.panels import cards, dice, goal, hexes, plates, rolls, sheet, wounds
from game.ui.tables.sands.panels.arena import Arena
from game.ui.tables.sands.prompts.card_prompt import CardPrompt
from game.ui.tables.sands.prompts.deed_prompt import DeedPrompt
from game.ui.tables.sands.prompts.defence_prompt import DefencePrompt
from game.ui.tables.sands.prompts.plain_prompt import PlainPrompt
from game.ui.tables.sands.prompts.roll_prompt import AttackPrompt

_PROMPTS: dict[Phase, type[CardPrompt]] = {
    Phase.ACTING: DeedPrompt,
    Phase.PRESSING: DeedPrompt,
    Phase.BOOSTING: AttackPrompt,
}
_TOPICS = {
    Phase.DEFENDING: "defences",
    Phase.RETREATING: "defences",
    Phase.BOOSTING: "arena_dice",
    Phase.AIMING: "wounds",
    Phase.REROLLING: "traits_and_building",
}


class SandsTable(Table[View, CardPrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.VIEWPORT
    INSTRUCTION = layout.INSTRUCTION
    CAPTIONED = layout.CONSOLE
    DICE = ("arena", *rolls.SEAT_DICE)

    animator: SandsAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.arena = Arena(view, host.teams, host.art)
        self.animator = SandsAnimator(host, lambda: self.view, self.arena, script_for)
        self._labels, self._summaries = CachedDrawing(), CachedDrawing()
        self._sheets, self._goals = CachedDrawing(), CachedDrawing()

    @property
    def log(self) -> FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        covered = self.prompt and self.prompt.choices
        return not covered and bool(self.host.tray.busy or self.animator.rolls)

    def handler_for(self, view: View, actions: Sequence[Action]) -> CardPrompt:
        kind = DefencePrompt if answers.answers(view) else _PROMPTS.get(view.phase, PlainPrompt)
        return kind(self.host, view, actions, self.animator)

    def kept_answer(self, view: View) -> Action | None:
        kept = self.animator.kept_answer
        action = kept.action_at(view) if kept else None
        return action if action and action in view.legal_actions() else None

    def recall(self, latest: Iterator[Event]) -> None:
        self.animator.outcomes.recall(latest)

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        team, gladiator = self.host.teams[seat], self.view.gladiators[seat]
        look = look_of(team, gladiator, blood=self.host.shows_blood)
        if clip == "kneel" and self.view.fate is Fate.SLAIN:
            body = figures.standee(look, "fall", 1, height, flip=flip)
            return body._replace(feet=(body.surface.width * 3 // 5, body.feet[1]))
        return figures.standee(look, clip, 1, height, flip=flip)

    def epilogue(self) -> str:
        return epilogue.epilogue(self.view)

    def account(self, seat: int) -> str:
        return epilogue.account(self.view, seat)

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
            controls += sheet.controls(view, seat)
            controls += dice.controls(seat, gladiator.dice)
        return controls + goal.controls(view)

    def paint(self, canvas: Canvas) -> None:
        canvas.cover("scenes/wall")
        ornaments.panel(canvas, layout.MIDDLE_PANEL, studs=False)
        sill = (*layout.VIEWPORT.bottomleft, layout.VIEWPORT.width, 3)
        canvas.box(sill, palette.BRONZE, radius=0)
        for seat, gladiator in enumerate(self.view.gladiators):
            sheet.paint(canvas, seat, self.host.contestants[seat], gladiator)
        self.arena.load(canvas, self.view)
        ornaments.load_materials(canvas, "plaster")

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, animator, teams = self.view, self.animator, self.host.teams
        prompt, hovered, carried = self.prompt, self._hovered(), self._carried()
        stains = animator.stains if self.host.shows_blood else ()
        self.arena.draw_ground(backdrop.canvas, animator.camera, animator.roused, stains)
        board = self.arena.board
        backdrop.show(layout.VIEWPORT, hexes.draw_lit, board, animator.camera, self._routes())
        paying = prompt.paying(hovered) if prompt else set()
        self._sheets.show(backdrop.canvas, self._draw_sheets, backdrop, view, self.host.shows_blood)
        for seat, gladiator in enumerate(view.gladiators):
            dice.show_rack(backdrop, seat, gladiator.dice, paying, carried)
        thrown, room = animator.rolls or rolls.on_the_table(view), layout.LEDGER
        if prompt and prompt.choices:
            backdrop.show(layout.CONSOLE, cards.draw_hand, prompt.hand(hovered, carried))
            if view.phase not in (Phase.REROLLING, Phase.FOLLOWING):
                return
            thrown, room = rolls.on_the_table(view), layout.LOWER
        ledger = rolls.entries(thrown, view, animator.landing)
        backdrop.show(room, rolls.draw_ledger, room, ledger, teams)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, animator, camera = self.view, self.animator, self.animator.camera
        acts, blood = [animator.act_of(seat, now) for seat in (0, 1)], self.host.shows_blood
        routes, marked = self._routes(), self.prompt.marked_hex if self.prompt else None
        with canvas.clipped(layout.VIEWPORT):
            goal.draw_mark(canvas, self.arena.board, camera, view)
            self._draw_previews(canvas, self._hovered())
            self.arena.draw_pieces(canvas, camera, view, acts, animator.net, routes, blood=blood)
            self._labels.show(canvas, hexes.draw_labels, self.arena.board, camera, routes, marked)
        self._draw_plates(canvas)
        if animator.changed:
            canvas.box(animator.changed.inflate(8, 4), palette.GOLD + "30", palette.OXBLOOD, line=3)
        if animator.struck:
            wounds.mark(canvas, *animator.struck)

    def draw_on_top(self, canvas: Canvas) -> None:
        if die := self._carried():
            symbol = self.view.gladiators[die.seat].dice[die.number]
            dice.draw_symbol(canvas, symbol, self.host.focus.pointer, 64)

    def _draw_sheets(self, canvas: Canvas, backdrop: Backdrop, view: View, blood: bool) -> None:
        for seat, team in enumerate(self.host.teams):
            sheet.show(backdrop, view, seat, team, blood=blood)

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

    def _routes(self) -> dict[Hex, Route]:
        offered = self.prompt.hexes if self.prompt else {}
        return {place: choice.route for place, choice in offered.items()}

    def _draw_previews(self, canvas: Canvas, hovered: Hashable) -> None:
        if not self.prompt:
            return
        view, camera = self.view, self.animator.camera
        offer, hex_choice = self.prompt.offer_at(hovered), self.prompt.hex_at(hovered)
        if hex_choice:
            start = view.gladiators[self.prompt.seat].at
            self.arena.draw_route(canvas, camera, start, hex_choice.route.path)
            origin = hex_choice.route.path[-1]
            if hex_choice.route.matchup and (back := previews.pushback(view, origin)):
                self.arena.draw_pushback(canvas, camera, view.rival.at, back)
        in_place = offer and offer.actions and offer.deed in ATTACKS
        if offer and in_place and offer.deed is not Deed.STEP_ATTACK:
            self.arena.board.mark(canvas, camera, {view.rival.at: palette.TARGET})
            if back := previews.pushback(view):
                self.arena.draw_pushback(canvas, camera, view.rival.at, back)
        if view.phase is Phase.FOLLOWING and view.vacated:
            self.arena.board.ring(canvas, camera, view.vacated, palette.IVORY)

    def _draw_plates(self, canvas: Canvas) -> None:
        view, animator = self.view, self.animator
        if animator.chant:
            plates.draw_chant(canvas, animator.chant, roused=animator.roused)
        if animator.call:
            plates.draw_call(canvas, animator.call, animator.above(animator.call.figure, 1.15))
        plates.draw_turn(canvas, view)
        if view.terms:
            progress = goal.progress(view, view.terms)
            self._goals.show(canvas, goal.draw_progress, progress, self.host.teams)
        shown, contestants = animator.outcomes.shown, self.host.contestants
        self._summaries.show(canvas, plates.draw_summaries, shown, contestants)
        if view.fate:
            plates.draw_verdict(canvas, view.fate)
