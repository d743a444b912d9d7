"""The Hunt's table, which puts its panels, prompts and animator together."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from game.rules.contract import Action
from game.rules.hunt.figures import Beast
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import View
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.animation.field import Field, Moment
from game.ui.tables.hunt.animation.scripts import act_out
from game.ui.tables.hunt.panels import (
    banners,
    console,
    endings,
    foe_cards,
    preload,
    reports,
    sheets,
    track,
)
from game.ui.tables.hunt.panels.board import ground
from game.ui.tables.hunt.panels.preview import Preview, ViewSummary
from game.ui.tables.hunt.prompts.base import HuntPrompt
from game.ui.tables.hunt.prompts.beastmaster_prompt import IntentPrompt, TargetPrompt
from game.ui.tables.hunt.prompts.boost_prompt import BoostPrompt
from game.ui.tables.hunt.prompts.defence_prompt import DefencePrompt
from game.ui.tables.hunt.prompts.maneuver_prompt import DodgePrompt, ProwlPrompt
from game.ui.tables.hunt.prompts.stake_prompt import StakePrompt
from game.ui.tables.hunt.prompts.turn_prompt import TurnPrompt

_PROMPTS: Mapping[Phase, type[HuntPrompt]] = {
    Phase.COMMITTING: IntentPrompt,
    Phase.ACTING: TurnPrompt,
    Phase.BOOSTING: BoostPrompt,
    Phase.PROWLING: ProwlPrompt,
    Phase.TARGETING: TargetPrompt,
    Phase.DEFENDING: DefencePrompt,
    Phase.DODGING: DodgePrompt,
}


class HuntTable(Table[View, HuntPrompt]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.BOARD.union(layout.CONSOLE)
    INSTRUCTION = layout.INSTRUCTION
    DICE = ("d8", "tens", "units")
    """The evasion dice depend on the foes, so `paint` loads them."""

    animator: HuntAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.animator = HuntAnimator(host, lambda: self.view, act_out)
        party, foes = len(view.champions), len(view.beasts)
        self._panels = [*map(layout.sheet, range(party))]
        """Each figure's sheet or card."""
        self._panels += [layout.foe_card(number, foes) for number in range(foes)]
        self._chronicle = layout.chronicle(party + bool(view.goal), foes)
        self._field = Field(host, self.animator, self._panels, self._chronicle)
        self.jump_to(view)

    @property
    def log(self) -> FRect:
        return self._chronicle.inflate(-22, -12) if self._chronicle else self._chronicle

    @property
    def shows_tray(self) -> bool:
        return not self.prompt and (self.host.tray.busy or self.shown().report is not None)

    def jump_to(self, view: View) -> None:
        super().jump_to(view)
        self._last_summary = ViewSummary(view)
        self.animator.framing.cut_to(self._last_summary.fight)

    def handler_for(self, view: View, actions: Sequence[Action]) -> HuntPrompt:
        return _PROMPTS[view.phase](self.animator, self._summary(), view, actions)

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        look, progress = self._look_of(seat), 1.0
        if clip == "triumph":
            return looks.exulting(look, height, flip=flip, edge=True)
        if seat == self.view.beastmaster and endings.leader(self.view).health:
            clip, progress = "stagger", 0.4  # it was only outlasted
        return looks.standee(look, clip, progress, height, flip=flip, edge=True)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        return looks.portrait(self._look_of(seat), diameter)

    def epilogue(self) -> str:
        return endings.epilogue(self.view)

    def account(self, seat: int) -> str:
        return endings.account(self.view, seat)

    def topic(self) -> str:
        view = self.view
        if view.strike:
            return "verbs" if view.strike.technique.effect else "attacking"
        return "defending" if view.assault else "round"

    def opened(self) -> Hashable:
        self._summary()
        return self.animator.framing.target

    def inspectables(self) -> list[Control]:
        shot, controls = self.animator.framing.target, []
        courses = self._summary().forecast.courses
        for number, fighter in enumerate(looks.fighters(self.view)):
            if isinstance(fighter, Beast):
                tip = foe_cards.tip(fighter, self.view.spaces(fighter), courses.get(fighter.number))
                controls.append(
                    Control(("foe", number), self._panels[number], tip=tip, group="foes")
                )
            else:
                controls += sheets.controls(self._panels[number], fighter)
            if fighter.health:
                controls.append(Control(("body", number), shot.rect(fighter.at), pointer_only=True))
        return controls

    def controls(self) -> list[Control]:
        """A foe that can be chosen by its hex can be chosen by its card too."""
        controls = super().controls()
        targets = {_figure_of(each.id): each for each in controls if each.group == TARGETS}
        for number, control in enumerate(controls):
            if (target := targets.get(_figure_of(control.id), control)) is not control:
                controls[number] = replace(
                    target, id=control.id, rect=control.rect, pointer_only=True
                )
        return controls

    def paint(self, canvas: Canvas) -> None:
        console.paint(canvas)
        track.paint(canvas)
        ground.load(canvas, self.view.arena, self.host.art)
        preload.load_figures(canvas, self.view, self.host.teams)
        self.host.tray.load(canvas, preload.evasion_dice(self.view))

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, shown = self.view, self.shown()
        self._field.draw_ground(backdrop.canvas, self._moment(shown))
        figures = [looks.of_fighter(fighter, self.host.teams) for fighter in looks.fighters(view)]
        content = (shown.cards, shown.lit, shown.report, figures)
        offered, with_tray = self.prompt is not None, self.shows_tray
        backdrop.show(layout.CONSOLE, console.draw, *content, offered=offered, with_tray=with_tray)
        backdrop.show(layout.TRACK, track.draw, shown.track or track.Track())
        if shown.pool:
            backdrop.show(layout.HAND, track.draw_pool, shown.pool)
        else:
            backdrop.show(layout.BUTTONS, reports.draw_verdict, self.animator.verdict)

    def draw(self, canvas: Canvas, now: float) -> None:
        animator = self.animator
        self._field.draw_pieces(canvas, self._moment(self.shown()), now)
        if animator.proclamation:
            banners.draw_proclamation(canvas, animator.proclamation)
        if animator.call:
            banners.draw_call(canvas, animator.call, animator.up(animator.call.figure, 1))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self.animator.landing and self.shown().track is self.animator.track:
            track.draw_die(canvas, self.animator.landing)
        if isinstance(self.prompt, StakePrompt):
            self.prompt.draw_in_hand(canvas)

    def shown(self) -> Preview:
        """What a prompt previews, over what the last event left, over what the view says."""
        animator, rest = self.animator, self._summary().at_rest
        laid = animator.track or rest.track
        if self.prompt:
            asked = self.prompt.preview(self._hovered())
            return asked._replace(track=asked.track or laid)
        return (Preview(report=animator.report) if animator.report else rest)._replace(track=laid)

    def _summary(self) -> ViewSummary:
        """A new view also has the camera follow the fight. It closes in only for a blow."""
        view = self.view
        if self._last_summary.view is not view:
            is_due = self.animator.die_is_due and view.phase is Phase.RESOLVING
            self._last_summary = ViewSummary(view, die_is_due=is_due)
            is_blow = bool(view.strike or view.assault)
            self.animator.framing.follow(self._last_summary.fight, closing_in=is_blow)
        return self._last_summary

    def _moment(self, shown: Preview) -> Moment:
        prompt, pointed_at = self.prompt, _figure_of(self._hovered())
        if prompt is None:
            return Moment(self._summary(), shown.prospect, pointed_at)
        return Moment(
            self._summary(), shown.prospect, pointed_at, True, prompt.spaces, prompt.targets
        )

    def _look_of(self, seat: int) -> looks.Figure:
        view = self.view
        fighter = endings.leader(view) if seat == view.beastmaster else view.champions[seat]
        return looks.of_fighter(fighter, self.host.teams)

    def _hovered(self) -> Hashable:
        """What previews follow. A figure's body and its card count as the figure."""
        hovered = self.host.focus.hovered
        return hovered if (figure := _figure_of(hovered)) is None else ("target", figure)


def _figure_of(control_id: Hashable) -> int | None:
    """The figure that a control stands for."""
    match control_id:
        case ("foe" | "body" | "target", int(figure)):
            return figure
    return None
