"""Puts the parts of the table together."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.log_text import count
from game.rules.pits.previews import threats
from game.rules.pits.situation import Phase
from game.rules.pits.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.pits import layout
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.tables.pits.animation.recap import Recap
from game.ui.tables.pits.animation.scripts import script_for
from game.ui.tables.pits.panels import (
    board,
    cards,
    epilogue,
    marks,
    scenery,
    sheet,
    status,
    tracker,
    underfoot,
)
from game.ui.tables.pits.panels.preload import preload_figures
from game.ui.tables.pits.panels.standees import draw_standees
from game.ui.tables.pits.prompts.aim_prompt import AimPrompt
from game.ui.tables.pits.prompts.base import Context, PitsPrompt, Preview
from game.ui.tables.pits.prompts.inspectables import inspectables
from game.ui.tables.pits.prompts.pointing import card_of, held_up, place_of
from game.ui.tables.pits.prompts.shield_prompt import ShieldPrompt
from game.ui.tables.pits.prompts.turn_prompt import TurnPrompt


class PitsTable(Table[View, PitsPrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.SAND
    INSTRUCTION = layout.INSTRUCTION
    HEADLINE = layout.HEADLINE
    CAPTIONED = layout.ACTIONS.union(layout.UNDERFOOT)
    RECAP_WORDS = layout.RECAP_WORDS
    DICE = ("white", "blue")

    animator: PitsAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.floor = layout.Floor(view.terms.arena)
        self.animator = PitsAnimator(host, lambda: self.view, self.floor, self.opened, script_for)
        self._tokens = CachedDrawing()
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
        self.animator.take_back_dice()  # secrets have been covered, and the others need a moment

    def recall(self, latest: Iterator[Event]) -> None:
        self.animator.recap = Recap.of(latest, len(self.view.gladiators))

    def withdraw(self) -> None:
        super().withdraw()
        self._pinned = None

    def back(self) -> bool:
        was_pinned, self._pinned = self._pinned is not None, None
        return was_pinned or super().back()

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        return figures.standee(self.animator.look(seat), clip, 1, height, flip=flip)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return figures.portrait(self.animator.look(seat, wounds=False), diameter)

    def epilogue(self) -> str:
        return epilogue.epilogue(self.view, self.animator.recap.last_deed)

    def account(self, seat: int) -> str:
        return epilogue.account(self.view, seat)

    def encore(self) -> tuple[Action, str] | None:
        attack = self.animator.recap.attack
        if attack and attack in self.view.choices():
            return attack, f"Attack again with {count(attack.white_dice, 'die', 'dice')}"
        return None

    def topic(self) -> str:
        if self.view.gladiators[0].runner.armatura and self.shows_tray:
            return "small_pits"
        return self.prompt.TOPIC if self.prompt else "goal"

    def opened(self) -> int:
        """Whose sheet is open."""
        view, hovered = self.view, self.host.focus.hovered
        if self.prompt and (seat := self.prompt.sheet_seat()) is not None:
            return seat
        inspected = (
            seat
            for seat, gladiator in enumerate(view.gladiators)
            if hovered == ("plate", seat) or (self.prompt and hovered == ("place", gladiator.place))
        )
        own = view.seat if view.seat >= 0 else self.animator.turn
        candidates = (self.animator.sheet, *inspected, self._pinned, own)
        return next(seat for seat in candidates if seat is not None)

    def controls(self) -> list[Control]:
        own_sheet = self.opened() == self.view.to_act
        return [control for control in super().controls() if own_sheet or control.id != "figure"]

    def inspectables(self) -> list[Control]:
        return inspectables(self.view, self.floor, self.opened(), self._pin)

    def paint(self, canvas: Canvas) -> None:
        teams = self.host.teams
        scenery.paint_arena(canvas, self.floor, self.view.gladiators, teams, self.host.art)
        status.paint_panels(canvas, teams)
        marks.paint_key(canvas, teams[0 if self.view.seat == 1 else 1])
        sheet.paint_sheet(canvas)
        preload_figures(canvas, self.floor.zoom, teams, self.view.gladiators)

    def paint_recap(self, canvas: Canvas) -> None:
        scenery.paint_arena(
            canvas, self.floor, self.view.gladiators, self.host.teams, self.host.art
        )
        shown = board.Board(self.view, self.animator.recap.trails)
        board.paint_recap(canvas, self.floor, shown, self.host.contestants)
        draw_standees(canvas, self.floor, self.animator.standees(0))
        board.draw_tokens(canvas, self.floor, shown, self.host.teams)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, animator, prompt, teams = self.view, self.animator, self.prompt, self.host.teams
        backdrop.show(layout.GROUND, board.draw_board, self.floor, self._board(), teams)
        backdrop.show(layout.TITLE, status.draw_round, view.round, view.terms.round_limit)
        shown, endangered = self.opened(), view.seat >= 0 and not view.outcome
        rolls = threats(view, view.seat, view.gladiators[view.seat].place) if endangered else {}
        for seat, gladiator in enumerate(view.gladiators):
            plate = status.Plate(
                seat,
                self.host.contestants[seat],
                gladiator,
                has_turn=seat == animator.turn,
                sheet_open=seat == shown,
                threat=rolls.get(seat),
                may_threaten=0 <= view.seat != seat,
            )
            backdrop.show(plate.reach, status.draw_plate, plate, view.terms)
        name, gladiator = self.host.names[shown], view.gladiators[shown]
        look = animator.look(shown)
        backdrop.show(sheet.REACH, sheet.draw_sheet, name, gladiator, look, view.terms.numbers)
        takeable = prompt.takeable if prompt else []
        backdrop.show(layout.TRACKER, tracker.draw_tracker, view, teams, takeable)
        self._show_held_card(backdrop)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, floor, preview = self.view, self.floor, self._preview()
        if (place := place_of(self.host.focus.hovered)) is not None:
            canvas.box(floor.rects[place].inflate(-4, -4), outline=palette.IVORY, line=3, radius=8)
        if preview:
            marks.draw_route(canvas, floor, preview.places, view.points)
        draw_standees(canvas, floor, self.animator.standees(now))
        self._tokens.show(canvas, board.draw_tokens, floor, self._board(), self.host.teams)
        if preview and len(preview.places) > 1:
            marks.draw_cost(canvas, floor, *preview)
        added, rolling = (
            view.gladiators[view.turn].points_added(),
            self.animator.rolling is not None,
        )
        spending = preview.cost if preview else 0
        status.draw_points(canvas, view.roll, view.points, added, spending, rolling=rolling)
        self._mark_sheet(canvas, self.opened())

    def draw_on_top(self, canvas: Canvas) -> None:
        if isinstance(self.prompt, TurnPrompt) and self.prompt.again:
            canvas.box(layout.TRAY.inflate(4, 4), outline=palette.LEGAL, line=6)
        if self.animator.flying:
            cards.draw_card(canvas, *self.animator.flying)
        if card := card_of(self.host.focus.dragged):
            cards.draw_card(canvas, card, self.host.focus.pointer, 1.25 * cards.HEIGHT)

    def _board(self) -> board.Board:
        shown, prompt = self.animator.board(), self.prompt
        return shown._replace(lit=prompt.lit(), dangers=prompt.dangers()) if prompt else shown

    def _preview(self) -> Preview | None:
        return self.prompt.preview(self.host.focus.hovered) if self.prompt else None

    def _mark_sheet(self, canvas: Canvas, seat: int) -> None:
        prompt, hovered = self.prompt, self.host.focus.hovered
        cover = self.view.gladiators[seat].cover
        if prompt and prompt.sheet_seat() == seat and (odds := prompt.odds_shown()):
            sheet.draw_odds(canvas, self.animator.look(seat, wounds=False), cover, odds)
        if isinstance(prompt, AimPrompt):
            prompt.strip.draw(canvas, ("aim", prompt.dice))
        if isinstance(prompt, ShieldPrompt):
            sheet.draw_cover(canvas, prompt.cover, placing=True)
            sheet.draw_hold_button(canvas, prompt.cover, hovered=hovered == "hold")
        else:
            sheet.draw_cover(canvas, cover, placing=False)
        if self.animator.struck:
            sheet.mark_struck(canvas, self.animator.struck)
        if prompt and (card := card_of(hovered)) and card in prompt.takeable:
            sheet.mark_socket(canvas, card.rank)

    def _show_held_card(self, backdrop: Backdrop) -> None:
        view, prompt, focus, lifted = self.view, self.prompt, self.host.focus, self.animator.lifted
        held = held_up(view, focus.hovered if prompt else None, self._preview())
        if held and view.seat not in self.animator.acts and view.outcome is None:
            card = held.change.card if held.change else None
            taken = lifted is not None and lifted[0] == view.gladiators[view.seat].place
            backdrop.show(
                underfoot.REACH,
                underfoot.draw_held,
                held,
                view.terms,
                takeable=prompt is not None and card in prompt.takeable,
                can_look=isinstance(prompt, TurnPrompt) and prompt.can_look,
                away=taken or card_of(focus.dragged) is not None,
            )

    def _pin(self, seat: int) -> None:
        self._pinned = None if self._pinned == seat else seat

    def _switch_to(self, prompt: PitsPrompt) -> None:
        self.prompt, self._pinned = prompt, None
        self.host.refocus()
