"""Puts the parts of the table together."""

from collections.abc import Hashable, Sequence

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.dice import percent
from game.rules.duel.actions import Attack, Block, Heal, Signature
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.input.controls import Control, Drop
from game.ui.kit.table import Host, Table
from game.ui.tables.duel import arena, cards, dice, layout, plates, scripts, sheet
from game.ui.tables.duel.asking import Asking, LuckDie
from game.ui.tables.duel.looks import look_of
from game.ui.tables.duel.motion import Motion
from game.ui.tables.duel.staging import Staging
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Script

_TOPICS = {
    Phase.WAGERING: "The bout",
    Phase.FOCUSING: "Stun and Focus",
    Phase.ACTING: "Attack and block",
    Phase.BLOCKING: "Attack and block",
    Phase.CATCHING: "Thrown weapons",
}


class DuelTable(Table[View]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.VIEWPORT
    INSTRUCTION = layout.INSTRUCTION
    DICE = (dice.SKILL, dice.LUCK, dice.HEAL)

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.stage = Staging(host, lambda: self.view)
        self.asking: Asking | None = None
        self._inspectable: tuple[View, list[Control]] | None = None

    @property
    def log(self) -> FRect:
        return layout.LOG

    @property
    def shows_tray(self) -> bool:
        return not self.asking

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.asking = Asking(self.host, view, self._play)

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
        return figures.portrait(look_of(self.view.gladiators[seat].profile.build, seat), diameter)

    def verbs(self) -> list[Verb]:
        return self.asking.verbs() if self.asking else []

    def default_focus(self) -> Hashable:
        return dice_tray.KEY

    def control_for(self, action: Action) -> Hashable:
        assert self.asking is not None
        return self.asking.control_for(action)

    def topic(self) -> str:
        return _TOPICS[self.view.phase]

    def instruction(self) -> str:
        return self.asking.instruction() if self.asking else ""

    def controls(self) -> list[Control]:
        view = self.view
        if self._inspectable is None or self._inspectable[0] is not view:
            parts = (part.controls(view, seat) for seat in (0, 1) for part in (sheet, plates))
            self._inspectable = (view, [control for part in parts for control in part])
        return self._inspectable[1] + (self.asking.controls if self.asking else [])

    def paint(self, canvas: Canvas) -> None:
        canvas.cover("scenes/wall")
        for panel in (layout.ARENA_PANEL, layout.CONSOLE_PANEL):
            ornaments.panel(canvas, panel, studs=False)
        for seat, gladiator in enumerate(self.view.gladiators):
            sheet.paint(canvas, seat, self.host.names[seat], gladiator.profile.build)
        arena.load(canvas, self.view)
        plates.load(canvas)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, motion, asking = self.view, self.stage.motion, self.asking
        ground = arena.Ground(
            () if self.host.settings().no_blood else motion.stains,
            motion.roused,
            motion.spotlit is not None,
        )
        changes = self._expected_changes()
        bars = [plates.Bar.of(view, seat, changes.get(seat, 0)) for seat in (0, 1)]
        headings = (plates.turn(view), plates.marquee(view, motion.spotlit))
        backdrop.show(layout.VIEWPORT, _draw_setting, ground, bars, *headings)
        for seat in (0, 1):
            sheet.show(backdrop, view, seat)
        if asking:
            chosen, hovered = asking.chosen.key, self.host.focus.hovered
            backdrop.show(layout.CARDS, cards.draw_cards, asking.cards, chosen, hovered)
        else:
            backdrop.show(layout.CARDS, dice.draw_ledger, motion.rolls, motion.struck)
        seat, carried = asking.seat if asking else view.active, self._carried()
        away = frozenset((*asking.staked, *(carried or ())) if asking else ())
        luck = view.gladiators[seat].luck
        name = self.host.names[seat]
        backdrop.show(layout.RACK, cards.draw_rack, seat, name, luck, away, live=bool(asking))

    def draw(self, canvas: Canvas, now: float) -> None:
        view, motion = self.view, self.stage.motion
        if self.asking and isinstance(action := self.asking.action, Attack):
            motion.wielded[self.asking.seat] = action.weapon
        for seat, shown in motion.health.items():
            plates.draw_health(canvas, plates.Bar.of(view, seat)._replace(shown=shown))
        with canvas.clipped(layout.VIEWPORT):
            arena.draw_lying(canvas, view, motion)
            arena.draw_pair(canvas, view, motion, now, gore=not self.host.settings().no_blood)
        plates.draw_happenings(canvas, motion)
        if self.asking:
            plates.draw_threat(canvas, view)
            self._draw_piles(canvas, self.asking)
            self.asking.pool.draw(canvas, now)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._carried():
            dice.draw_die(canvas, dice.LUCK, 6, self.host.focus.pointer, 58)

    def _play(self, action: Action, drop: Drop | None) -> None:
        assert self.asking is not None
        self.stage.motion.let_go[self.asking.seat] = drop
        self.host.tray.clear()
        self.host.play([action])

    def _carried(self) -> LuckDie | None:
        dragged = self.host.focus.dragged
        return dragged if self.asking and isinstance(dragged, LuckDie) else None

    def _expected_changes(self) -> dict[int, float]:
        """What the choice under the focus should do to each one's health."""
        if not self.asking:
            return {}
        seat, choice = self.asking.seat, self.asking.choice_at(self.host.focus.hovered)
        mean = float(choice.preview.expected or 0) if choice.preview else 0
        match choice.action:
            case Attack() | Signature():
                return {1 - seat: -mean}
            case Block():
                return {seat: -mean}
            case Heal():
                return {seat: mean}
        return {}

    def _draw_piles(self, canvas: Canvas, asking: Asking) -> None:
        for pile in asking.choices:
            if pile.preview and not pile.is_card:
                chosen = pile.action == asking.action
                rim = palette.GOLD if chosen else palette.LEGAL
                canvas.box(pile.rect, outline=rim, line=4 if chosen else 3, radius=30)
                tag = around(pile.rect.midtop, 86, 34).move(0, -6)
                canvas.box(tag, palette.OXBLOOD if chosen else plates.PLATE, rim, radius=17)
                canvas.text(percent(pile.preview.chance), tag.center, bold(), "centre", 74)


def _draw_setting(
    canvas: Canvas,
    ground: arena.Ground,
    bars: Sequence[plates.Bar],
    turn: str,
    marquee: tuple[int, str] | None,
) -> None:
    """All of the arena that lies behind the pair."""
    arena.draw_ground(canvas, ground)
    for bar in bars:
        plates.draw_health(canvas, bar)
    plates.draw_headings(canvas, turn, marquee)
