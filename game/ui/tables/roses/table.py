"""Puts the table together, and shows the board that the phase calls for."""

import itertools
from collections.abc import Hashable, Iterator, Sequence

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.rules.contract import PUBLIC, Action, Event
from game.rules.roses import events
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui import figures
from game.ui.drawing import sprites
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.roses import layout, looks
from game.ui.tables.roses.animation.animator import FlyingCard, RosesAnimator
from game.ui.tables.roses.animation.scripts import script_for
from game.ui.tables.roses.layout import Board
from game.ui.tables.roses.panels import (
    bets,
    cards,
    chain,
    chart,
    draft,
    faces,
    hand,
    market,
    muster,
    payout,
    plates,
    preload,
    sand,
    standings,
)
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.tables.roses.prompts.fight_prompt import FightPrompt
from game.ui.tables.roses.prompts.phases import PHASES
from game.ui.tables.roses.prompts.sheets_prompt import SheetsPrompt
from game.ui.tables.roses.prompts.wheel_prompt import WEDGE

_TOPICS = {
    Board.DRAFT: "sponsors",
    Board.MARKET: "auction",
    Board.MUSTER: "hand_and_tactic",
    Board.BETS: "bets",
    Board.FIGHT: "chain",
    Board.PAYOUT: "prizes_and_the_wheel",
    Board.CHART: "chain",
    Board.STANDINGS: "season",
}


class RosesTable(Table[View, SheetsPrompt]):
    TRAY = THROWING_GROUND = layout.CHAIN
    INSTRUCTION = layout.INSTRUCTION
    DICE = ()

    animator: RosesAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.animator = RosesAnimator(host, lambda: self.view, script_for)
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
    def board(self) -> Board:
        if self.view.outcome or self.animator.shows_standings:
            return Board.STANDINGS
        return (self.prompt and self.prompt.sheet) or PHASES[self.view.phase][0]

    def handler_for(self, view: View, actions: Sequence[Action]) -> SheetsPrompt:
        _, handler = PHASES[view.phase]
        return SheetsPrompt(handler(self.host, view, actions, self.animator.note_drop))

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.animator.catch_up()

    def withdraw(self) -> None:
        super().withdraw()
        self._played_at = self.host.focus.pointer

    def see(self, view: View) -> None:
        super().see(view)
        self.animator.settle()
        if view.to_act is not None:
            self.animator.actor = view.to_act

    def jump_to(self, view: View) -> None:
        super().jump_to(view)
        self.animator.catch_up()

    def recall(self, latest: Iterator[Event]) -> None:
        ends = events.FightEnded | events.EventOpened
        since = itertools.takewhile(lambda event: not isinstance(event, ends), latest)
        self.animator.rewards = {e.seat: e for e in since if isinstance(e, events.Rewarded)}

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        return figures.standee(figures.Look(self.host.teams[seat]), clip, 1, height, flip=flip)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return sprites.sprite(looks.crest(self.view.players[seat].school), diameter)

    def topic(self) -> str:
        return "your_turn" if self.view.phase is Phase.TURN else _TOPICS[self.board]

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
                controls += chain.inspectables(view)
            case Board.PAYOUT:
                controls += payout.inspectables()
            case Board.CHART:
                controls += chart.inspectables(view.kit)
        if self.board.shows_hand:
            controls += hand.inspectables(view, holder)
        return controls + [button.control() for button in self._own_buttons()]

    def paint(self, canvas: Canvas) -> None:
        plates.paint(canvas)
        preload.load(canvas, self.view.kit, self.host.teams)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, contestants, holder = self.view, self.host.contestants, self.animator.holder
        actions, fighting = self.prompt.actions if self.prompt else (), self._fighting
        plates.show(backdrop, view, contestants, lit=self.animator.actor)
        match self.board:
            case Board.DRAFT:
                draft.show(backdrop, view, contestants, bool(actions), self.host.focus.hovered)
            case Board.MARKET:
                market.show(backdrop, view)
            case Board.MUSTER:
                muster.show(backdrop, view, holder, actions)
            case Board.BETS:
                bets.show(backdrop, view, self.host.teams)
            case Board.FIGHT:
                stake = fighting.stake() if fighting else chain.at_stake(view)
                inviting = bool(fighting and fighting.can_add_to_chain())
                chain.show(backdrop, view, contestants, stake, inviting)
            case Board.PAYOUT:
                payout.show(backdrop, view, contestants, self.animator.rewards)
            case Board.CHART:
                chart.show(backdrop, view.kit)
            case Board.STANDINGS:
                standings.show(backdrop, view, contestants)
        if self.board.shows_hand:
            aiming = fighting.aiming if fighting else None
            backdrop.show(layout.FOOT, hand.draw_fan, view.kit, *self._fan(), aiming)
        else:
            backdrop.show(layout.FOOT, plates.draw_school, view.school_of(holder))

    def draw(self, canvas: Canvas, now: float) -> None:
        view, teams, actor = self.view, self.host.teams, self.animator.actor
        match self.board:
            case Board.MARKET:
                market.draw_bids(canvas, view, teams)
                market.draw_purse(canvas, view, teams, actor)
            case Board.BETS | Board.FIGHT:
                targets = self._fighting.lit_rivals() if self._fighting else {}
                sand.draw_stars(canvas, view, teams, self.animator.acts, now, targets)
            case Board.PAYOUT:
                lifted = self.host.focus.dragged == WEDGE or bool(self.animator.lifted)
                payout.draw_wheel(canvas, view, actor, teams[actor])
                payout.draw_due(canvas, view.players[actor].due, bool(self.prompt), lifted)
        if prompt := self._answering:
            prompt.draw(canvas)
        if self.board.shows_hand:
            hand.draw_badges(canvas, *self._fan())
        for button in prompt.buttons() if prompt else self._own_buttons():
            button.draw(canvas, self.host.focus.hovered)

    def draw_on_top(self, canvas: Canvas) -> None:
        for thing in self.animator.flying:
            if isinstance(thing, FlyingCard):
                cards.draw_flying(canvas, *thing)
            else:
                canvas.sprite(thing.sprite, thing.at, thing.height, angle=thing.turn)
        if face := self.animator.showcase:
            self._close_up.show(canvas, cards.draw_card, face, layout.SHOWCASE, cards.LARGE)
        elif card := self._dragged:
            face = faces.face_of(self.view.kit, card)
            cards.draw_card(canvas, face, self.host.focus.pointer, turn=4)
        elif enlarged := self._enlarged():
            self._close_up.show(canvas, cards.draw_card, *enlarged, cards.LARGE)

    def _fan(self) -> tuple[list[hand.Slot], set[str] | None, str | None]:
        """Its slots, the cards that are lit, and the one that is out of its slot."""
        lit = self._fighting.lit_cards() if self._fighting else None
        return hand.fan(self.view, self.animator.holder), lit, self._dragged or self.animator.lifted

    def _enlarged(self) -> tuple[faces.Face | str, Point] | None:
        """Where it lies if the pointer is on a card to play, and otherwise over the chronicle."""
        focus = self.host.focus
        card = hand.card_in(focus.hovered)
        if not card or (focus.by_pointer and focus.pointer == self._played_at):
            return None
        if not (control := focus.current(self.controls())):
            return None
        rect = around(layout.CHRONICLE.move(4, -70).center, *cards.LARGE)
        if focus.by_pointer and control.id == hand.card_id(card):
            rect.midbottom = (control.rect.centerx, layout.HAND.bottom)
        elif focus.by_pointer and self.board is Board.MUSTER:
            rect.center = control.rect.center
        return faces.face_of(self.view.kit, card), rect.clamp(STAGE.inflate(-24, -120)).center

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
        return card if card and hand.shows(self.view, self.animator.holder, card) else None

    @property
    def _may_hurry(self) -> bool:
        view = self.view
        watching = view.seat in view.fallen or (view.seat == PUBLIC and bool(view.fallen))
        fighting_on = self.board is Board.FIGHT and len(view.standing) > 1
        return watching and fighting_on and not (self.prompt or self.animator.hurrying)

    def _own_buttons(self) -> list[Button]:
        hurry = Button("hurry", layout.HURRY, "Fast-forward to the result", self.animator.hurry)
        return [hurry] if self._may_hurry else []
