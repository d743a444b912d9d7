"""Puts the table together, and shows the board that the phase calls for."""

import itertools
from collections.abc import Hashable, Iterator, Sequence

import pygame

from game.rules.contract import PUBLIC, Action, Event
from game.rules.roses import events, previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui import figures
from game.ui.drawing import sprites
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.roses import layout, looks
from game.ui.tables.roses.animation.animator import FlyingCard, RosesAnimator
from game.ui.tables.roses.animation.scripts import script_for
from game.ui.tables.roses.layout import Board
from game.ui.tables.roses.panels import cards, chart, faces, hand, plates, preload, story
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import (
    bets,
    draft,
    market,
    muster,
    payout,
    school,
    standings,
)
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.tables.roses.prompts.fight_prompt import FightPrompt
from game.ui.tables.roses.prompts.fight_screen import FightScreen
from game.ui.tables.roses.prompts.phases import PHASES, topic_of
from game.ui.tables.roses.prompts.sheets_prompt import SheetsPrompt
from game.ui.tables.roses.prompts.wheel_prompt import WEDGE


class RosesTable(Table[View, SheetsPrompt]):
    TRAY = THROWING_GROUND = layout.SAND
    INSTRUCTION = layout.INSTRUCTION
    HEADLINE = layout.LEGEND.inflate(-28, 0).move(0, 1)
    DICE = ()

    animator: RosesAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.animator = RosesAnimator(host, lambda: self.view, script_for)
        self._fight = FightScreen(host, self.animator)
        self._showcase = CachedDrawing()

    @property
    def log(self) -> pygame.FRect:
        return self.animator.arena.log if self.board is Board.FIGHT else layout.WIDE_LOG

    @property
    def shows_tray(self) -> bool:
        return False

    @property
    def board(self) -> Board:
        if (self.view.outcome and not self.view.bout) or self.animator.shows_standings:
            return Board.STANDINGS
        return (self.prompt and self.prompt.sheet) or PHASES[self.view.phase][0]

    def handler_for(self, view: View, actions: Sequence[Action]) -> SheetsPrompt:
        _, handler = PHASES[view.phase]
        return SheetsPrompt(handler(self.host, view, actions, self.animator))

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.animator.catch_up()
        self._fight.note_prompt(view)

    def ask_openly(self, view: View) -> None:
        if view.chain and (actions := previews.open_actions(view)):
            self.ask(view, actions)

    def see(self, view: View) -> None:
        super().see(view)
        self.animator.settle()
        if view.to_act is not None:
            self.animator.actor = view.to_act

    def jump_to(self, view: View) -> None:
        super().jump_to(view)
        self._fight = FightScreen(self.host, self.animator)
        self.animator.catch_up()

    def recall(self, latest: Iterator[Event]) -> None:
        latest, season = itertools.tee(latest)
        self.animator.takings.recall(self.view, season)
        ends = events.FightEnded | events.EventOpened
        paying = self.view.phase is Phase.PLACING
        since = itertools.takewhile(lambda e: paying and not isinstance(e, ends), latest)
        self.animator.rewards = {e.seat: e for e in since if isinstance(e, events.Rewarded)}

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        look = self._look(seat) or figures.Look(self.host.teams[seat])
        return figures.standee(look, clip, 1, height, flip=flip)

    def epilogue(self) -> str:
        return story.epilogue(self.view, self.animator.takings)

    def account(self, seat: int) -> str:
        return story.account(self.view, self.animator.takings, seat)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        if self.view.bout and (look := self._look(seat)):
            return figures.portrait(look, diameter)
        return sprites.sprite(looks.crest(self.view.players[seat].school), diameter)

    def topic(self) -> str:
        return topic_of(self.view, self.board)

    def opened(self) -> Hashable:
        return self.board, self.animator.holder, self._may_hurry

    def inspectables(self) -> list[Control]:
        view, holder = self.view, self.animator.holder
        controls = list(plates.inspectables(view))
        match self.board:
            case Board.DRAFT:
                controls += draft.inspectables()
            case Board.MARKET:
                controls += market.inspectables(view)
            case Board.MUSTER:
                controls += muster.inspectables(view, holder)
            case Board.FIGHT:
                controls += self._fight.inspectables()
            case Board.PAYOUT:
                controls += payout.inspectables()
            case Board.CHART:
                controls += chart.inspectables(view.kit)
        if self.board.shows_hand:
            controls += hand.inspectables(view.kit, self.animator.slots)
        return controls + [button.control() for button in self._own_buttons()]

    def paint(self, canvas: Canvas) -> None:
        plates.paint(canvas)
        preload.load(canvas, self.view, self.host.teams)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, contestants, holder = self.view, self.host.contestants, self.animator.holder
        actions, board = self.prompt.actions if self.prompt else (), self.board
        plates.show(backdrop, view, contestants, self.animator.actor)
        if self.shows_log:
            plates.show_log_ground(backdrop, self.log)
        match board:
            case Board.DRAFT:
                draft.show(backdrop, view, contestants, bool(actions), self.host.focus.hovered)
            case Board.MARKET:
                market.show(backdrop, view, self.host.teams, holder)
            case Board.MUSTER:
                muster.show(backdrop, view, holder, actions)
            case Board.BETS:
                bets.show(backdrop, view, self.host.teams)
            case Board.FIGHT:
                self._fight.show(backdrop, self._fighting)
            case Board.PAYOUT:
                payout.show(backdrop, view, contestants, self.animator.rewards)
            case Board.CHART:
                chart.show(backdrop, view.kit)
            case Board.STANDINGS:
                standings.show(backdrop, view, contestants)
        if board is not Board.FIGHT and not view.bout:
            school.show_school(backdrop, view, holder)
        if board.shows_hand:
            self._show_hand(backdrop)
        elif not view.bout:
            school.show_event(backdrop, view)
            school.show_purse(backdrop, view, holder)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, actor = self.view, self.animator.actor
        if self.board in (Board.BETS, Board.FIGHT):
            self._fight.draw(canvas, now, self._fighting)
        elif self.board is Board.PAYOUT:
            lifted = self.host.focus.dragged == WEDGE or bool(self.animator.lifted)
            payout.draw_wheel(canvas, view, actor, self.host.teams[actor])
            payout.draw_due(canvas, view.players[actor].due, bool(self.prompt), lifted)
        if prompt := self._answering:
            prompt.draw(canvas)
        for button in prompt.buttons() if prompt else self._own_buttons():
            button.draw(canvas, self.host.focus.hovered)

    def draw_on_top(self, canvas: Canvas) -> None:
        for thing in self.animator.flying:
            if isinstance(thing, FlyingCard):
                cards.draw_flying(canvas, *thing)
            else:
                canvas.sprite(thing.sprite, thing.at, thing.height, angle=thing.turn)
        if face := self.animator.showcase:
            self._showcase.show(canvas, cards.draw_card, face, layout.SHOWCASE, cards.LARGE)
        elif card := self._dragged:
            face = faces.face_of(self.view.kit, card)
            cards.draw_card(canvas, face, self.host.focus.pointer, cards.SMALL, turn=4)

    def _show_hand(self, backdrop: Backdrop) -> None:
        animator, focus = self.animator, self.host.focus
        markings = self._fight.markings(self._fighting) if self.board is Board.FIGHT else {}
        away = self._dragged or animator.lifted
        view, holder = self.view, self._look(animator.holder)
        hand.show(backdrop, view.kit, animator.rack, animator.slots, markings, away, holder)
        rested_on = None if focus.hovered is None else focus.current(self.controls())
        if place := hand.legend_place(backdrop.canvas, bool(rested_on and rested_on.headline)):
            _, colour = self._fight.marked(self._fight.rival())
            rate = None if view.bout else view.spectacle.rate
            backdrop.show(place, hand.draw_legend, place, rate, colour)

    def _look(self, seat: int) -> figures.Look | None:
        has_star = self.view.players[seat].star
        return looks.look_in(self.view, seat, self.host.teams[seat]) if has_star else None

    @property
    def _answering(self) -> BoardPrompt | None:
        """The prompt, unless a sheet covers its board."""
        return self.prompt.beneath if self.prompt and not self.prompt.sheet else None

    @property
    def _fighting(self) -> FightPrompt | None:
        return self._answering if isinstance(self._answering, FightPrompt) else None

    @property
    def _dragged(self) -> str | None:
        """The focus may still carry a card after its hand is covered. That card does not show."""
        card = hand.card_in(self.host.focus.dragged)
        return card if any(slot.card == card for slot in self.animator.slots) else None

    @property
    def _may_hurry(self) -> bool:
        view = self.view
        watching = view.seat in view.fallen or (view.seat == PUBLIC and bool(view.fallen))
        fighting_on = self.board is Board.FIGHT and len(view.standing) > 1
        return watching and fighting_on and not (self.prompt or self.animator.hurrying)

    def _own_buttons(self) -> list[Button]:
        hurry = Button("hurry", layout.HURRY, "Fast-forward to the result", self.animator.hurry)
        return [hurry] if self._may_hurry else []
