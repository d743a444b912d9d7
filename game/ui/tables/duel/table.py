"""Puts the parts of the table together."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.ui import figures
from game.ui.drawing import ornaments
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.duel import layout
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.animation.scripts import script_for
from game.ui.tables.duel.looks import gashes, look_of
from game.ui.tables.duel.panels import (
    arena,
    cards,
    dice,
    epilogue,
    goals,
    plates,
    rack,
    recap,
    sheet,
)
from game.ui.tables.duel.prompts.dare_prompt import DarePrompt
from game.ui.tables.duel.prompts.dice_prompt import DicePrompt
from game.ui.tables.duel.prompts.pool_prompt import PoolPrompt

_TOPICS = {
    Phase.WAGERING: "bout",
    Phase.FOCUSING: "stun_and_focus",
    Phase.ACTING: "attack_and_block",
    Phase.BLOCKING: "attack_and_block",
    Phase.CATCHING: "thrown_weapons",
    Phase.DARING: "strike_or_dare",
    Phase.SNATCHING: "arts",
}


class DuelTable(Table[View, DicePrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.VIEWPORT
    INSTRUCTION = layout.INSTRUCTION
    DICE = (dice.SKILL, dice.LUCK, dice.HEAL)

    animator: DuelAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.animator = DuelAnimator(host, lambda: self.view, script_for)

    @property
    def log(self) -> FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        return not self.prompt

    def handler_for(self, view: View, actions: Sequence[Action]) -> DicePrompt:
        kind = DarePrompt if view.phase is Phase.DARING else PoolPrompt
        return kind(self.host, view, actions, self.animator)

    def recall(self, latest: Iterator[Event]) -> None:
        self.animator.remember(reversed(list(latest)))

    def inspectables(self) -> list[Control]:
        panels = (sheet, plates, goals)
        parts = (part.controls(self.view, seat) for seat in (0, 1) for part in panels)
        return [control for part in parts for control in part]

    def topic(self) -> str:
        return _TOPICS[self.view.phase]

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        own, weapon = self.view.gladiators[seat], epilogue.last_weapon(self.animator.story, seat)
        wounds = gashes(own.health / own.profile.health if self.host.shows_blood else 1)
        look = look_of(own.profile.build, self.host.teams[seat], weapon, wounds)
        return figures.standee(look, clip, 1, height, flip=flip)

    def epilogue(self) -> str:
        return epilogue.epilogue(self.view, self.animator.story)

    def account(self, seat: int) -> str:
        return epilogue.account(self.view, self.animator.story, seat)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        build = self.view.gladiators[seat].profile.build
        return figures.portrait(look_of(build, self.host.teams[seat]), diameter)

    def paint(self, canvas: Canvas) -> None:
        canvas.cover("scenes/wall")
        for panel in (layout.ARENA_PANEL, layout.CONSOLE_PANEL):
            ornaments.panel(canvas, panel, studs=False)
        for seat, gladiator in enumerate(self.view.gladiators):
            sheet.paint(canvas, seat, self.host.contestants[seat], gladiator.profile.build)
        arena.preload(canvas, self.view, self.host.teams)
        plates.preload(canvas)

    def draw_panels(self, backdrop: Backdrop) -> None:
        self._show_setting(backdrop)
        for seat in (0, 1):
            sheet.show(backdrop, self.view, seat)
        self._show_console(backdrop)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, animator = self.view, self.animator
        for seat, shown in animator.health.items():
            bar = plates.Bar.of(view, seat)._replace(shown=shown)
            plates.draw_health(canvas, bar, self.host.teams[seat])
        flight = animator.flight or animator.circling
        pair = [animator.figure(seat, now) for seat in (0, 1)]
        with canvas.clipped(layout.VIEWPORT):
            arena.draw_lying(canvas, view, flight)
            arena.draw_pair(canvas, pair, view.active, now)
            if flight:
                arena.draw_flight(canvas, flight)
        if animator.impact:
            plates.draw_impact(canvas, animator.impact)
        if animator.call:
            plates.draw_call(canvas, animator.call)
        if prompt := self.prompt:
            for pile in prompt.choices:
                if pile.preview and not pile.is_card:
                    chosen = pile is prompt.chosen
                    plates.draw_pile_odds(canvas, pile.rect, pile.preview.chance, chosen=chosen)
            prompt.pool.draw(canvas, now)

    def draw_on_top(self, canvas: Canvas) -> None:
        if isinstance(self.prompt, PoolPrompt) and self.prompt.carried:
            dice.draw_die(canvas, dice.LUCK, 6, self.host.focus.pointer, 58)

    def _show_setting(self, backdrop: Backdrop) -> None:
        view, animator, teams = self.view, self.animator, self.host.teams
        marquee = None
        if (star := animator.spotlit) is not None:
            marquee = plates.marquee(view.gladiators[star].profile.build, teams[star])
        stains = animator.stains if self.host.shows_blood else ()
        ground = arena.Ground(stains, animator.roused, spotlit=star is not None)
        changes = self.prompt.expected_changes() if self.prompt else {}
        bars = [plates.Bar.of(view, seat, changes.get(seat, 0)) for seat in (0, 1)]
        turn = plates.turn(view)
        backdrop.show(layout.VIEWPORT, _draw_setting, ground, bars, teams, turn, marquee)
        for each in animator.recaps:
            backdrop.show(layout.RECAPS[each.seat], recap.draw_recap, each, teams[each.seat])
        for seat, own in enumerate(view.gladiators):
            if own.under:
                backdrop.show(layout.ARTS[seat], plates.draw_art, seat, own.under)
            if progress := goals.progress(view, seat):
                backdrop.show(layout.GOALS[seat], goals.draw_progress, progress, teams[seat].colour)

    def _show_console(self, backdrop: Backdrop) -> None:
        host, animator = self.host, self.animator
        if prompt := self.prompt:
            chosen, hovered = prompt.chosen and prompt.chosen.id, host.focus.hovered
            backdrop.show(layout.CARDS, cards.draw_cards, prompt.cards, chosen, hovered)
            seat, away = prompt.seat, prompt.luck_away()
        else:
            backdrop.show(layout.CARDS, dice.draw_ledger, animator.rolls, host.teams)
            seat, away = self.view.active, None
        luck = self.view.gladiators[seat].luck
        backdrop.show(layout.RACK, rack.draw_rack, host.teams[seat], luck, away)


def _draw_setting(
    canvas: Canvas,
    ground: arena.Ground,
    bars: Sequence[plates.Bar],
    teams: Sequence[Team],
    turn: str,
    marquee: plates.Marquee | None,
) -> None:
    """All of the arena that lies behind the pair."""
    arena.draw_ground(canvas, ground)
    for bar in bars:
        plates.draw_health(canvas, bar, teams[bar.seat])
    plates.draw_headings(canvas, turn, marquee)
