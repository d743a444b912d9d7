"""The Hunt's table, which puts its panels, prompts and animator together."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.hunt import previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.situation import Part, Phase
from game.rules.hunt.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.figures import Picture
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.kit.host import Host
from game.ui.kit.table import Table
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.animation.scripts import act_out
from game.ui.tables.hunt.panels import banners, console, foe_cards, preload, sheets, terms, track
from game.ui.tables.hunt.panels.arena import Arena
from game.ui.tables.hunt.panels.preview import Preview, ViewSummary
from game.ui.tables.hunt.prompts.base import HuntPrompt
from game.ui.tables.hunt.prompts.beastmaster_prompt import IntentPrompt, TargetPrompt
from game.ui.tables.hunt.prompts.boost_prompt import BoostPrompt
from game.ui.tables.hunt.prompts.defence_prompt import DefencePrompt
from game.ui.tables.hunt.prompts.maneuver_prompt import DodgePrompt, ProwlPrompt
from game.ui.tables.hunt.prompts.stake_prompt import TOKEN, StakePrompt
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
    THROWING_GROUND = layout.MIDDLE_PANEL.union(layout.TRACK_PANEL)
    INSTRUCTION = layout.INSTRUCTION
    DICE = ("d8", "tens", "units")
    """The evasion dice depend on the foes, so `paint` loads them."""

    animator: HuntAnimator

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.arena = Arena(view, host.teams)
        self.animator = HuntAnimator(host, lambda: self.view, self.arena, act_out)
        party, foes = len(view.champions), len(view.beasts)
        self._panels = [layout.sheet(seat, party) for seat in range(party)]
        """Each figure's sheet or card."""
        self._panels += [layout.foe_card(number, foes) for number in range(foes)]
        self._last_summary = ViewSummary(view)
        self._round = CachedDrawing()

    @property
    def log(self) -> FRect:
        return layout.chronicle(len(self.view.beasts)).inflate(-28, -16)

    def handler_for(self, view: View, actions: Sequence[Action]) -> HuntPrompt:
        return _PROMPTS[view.phase](self.animator, view, actions)

    def standee(self, seat: int, clip: str, height: int, *, flip: bool) -> Picture:
        return looks.standee(self.animator.look(seat), clip, 1, height, flip=flip)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        """The beastmaster is known by his first beast."""
        return looks.portrait(self.animator.look(seat), diameter)

    def topic(self) -> str:
        return "attacking" if self.view.strike else "defending" if self.view.assault else "round"

    def inspectables(self) -> list[Control]:
        camera, controls = self.arena.shot(self.view), []
        for number, fighter in enumerate(looks.fighters(self.view)):
            panel, tip = self._panels[number], ""
            if isinstance(fighter, Beast):
                controls += [
                    Control(("foe", number), panel, tip=foe_cards.tip(fighter), group="foes")
                ]
            else:
                controls += sheets.controls(panel, fighter)
                tip = terms.STAGGERED.tip if fighter.staggered else ""
            if fighter.health and (body := self.arena.body(camera, fighter)):
                controls.append(Control(("body", number), body, tip=tip, pointer_only=True))
        return controls

    def controls(self) -> list[Control]:
        """A figure that can be chosen by its hex can be chosen by its body or its card too."""
        controls = super().controls()
        targets = {_figure_of(each.id): each for each in controls if each.group == TARGETS}
        for number, control in enumerate(controls):
            if (target := targets.get(_figure_of(control.id), control)) is not control:
                controls[number] = replace(
                    target, id=control.id, rect=control.rect, pointer_only=True
                )
        return controls

    def paint(self, canvas: Canvas) -> None:
        view, host = self.view, self.host
        canvas.cover("scenes/wall")
        for panel in (layout.MIDDLE_PANEL, layout.TRACK_PANEL, layout.chronicle(len(view.beasts))):
            ornaments.panel(canvas, panel, studs=False)
        sill = (*layout.VIEWPORT.bottomleft, layout.VIEWPORT.width, 3)
        canvas.box(sill, palette.BRONZE, radius=0)
        track.paint(canvas)
        for seat, champion in enumerate(view.champions):
            sheets.paint(canvas, self._panels[seat], host.contestants[seat], champion.kit)
        for number, beast in enumerate(view.beasts, view.beastmaster):
            foe_cards.paint(canvas, self._panels[number], beast)
        self.arena.board.load(canvas)
        preload.load_figures(canvas, self.arena, view, host.teams)
        host.tray.load(canvas, preload.evasion_dice(view))

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, animator, teams, shown = self.view, self.animator, self.host.teams, self.shown()
        camera, stains = animator.camera, animator.stains if self.host.shows_blood else ()
        self.arena.draw_ground(backdrop.canvas, camera, animator.roused, stains)
        backdrop.show(layout.VIEWPORT, self.arena.mark, camera, self._lit(shown), self._marks())
        at_risk = dict([shown.at_risk] if shown.at_risk else [])
        figures = [looks.of_fighter(fighter, teams) for fighter in looks.fighters(view)]
        for seat, champion in enumerate(view.champions):
            sheet, risk = self._panels[seat], at_risk.get(seat, 0)
            backdrop.show(sheets.face(sheet), sheets.draw, sheet, champion, teams[seat], risk)
        for number, beast in enumerate(view.beasts, view.beastmaster):
            card, look, risk = self._panels[number], figures[number], at_risk.get(number, 0)
            backdrop.show(card, foe_cards.draw, card, beast, look, view.spaces(beast), risk)
        content = (shown.cards, shown.lit, shown.report, figures, self.prompt is not None)
        backdrop.show(layout.CONSOLE, console.draw, *content)
        backdrop.show(layout.TRACK, track.draw, shown.track or track.Track())
        backdrop.show(layout.POOL, track.draw_pool, shown.pool)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, animator, prompt, hovered = self.view, self.animator, self.prompt, self._hovered()
        marked = {self._summary.actor, _figure_of(hovered)}
        with canvas.clipped(layout.VIEWPORT):
            self._draw_arena(canvas, now, hovered, marked)
        targets = [looks.number_of(view, each) for each in prompt.targets] if prompt else []
        for number, panel in enumerate(self._panels):
            if number in marked:
                canvas.box(panel.inflate(12, 12), outline=palette.GOLD, line=5)
            elif number in targets:
                canvas.box(panel.inflate(10, 10), outline=palette.TARGET, line=4)
        self._round.show(canvas, banners.draw_round, view.round, view.round_limit)
        if animator.proclamation:
            banners.draw_proclamation(canvas, animator.proclamation)
        if animator.call:
            banners.draw_call(canvas, animator.call, animator.up(animator.call.figure, 1))
        if not (self.host.tray.busy or self.host.tray.faces or isinstance(prompt, StakePrompt)):
            canvas.icon("laurel", layout.TRAY.center, 120, "#7a2a22")

    def draw_on_top(self, canvas: Canvas) -> None:
        if self.animator.landing and self.shown().track is self.animator.track:
            track.draw_die(canvas, self.animator.landing)
        if isinstance(self.prompt, StakePrompt):
            self.prompt.draw_in_hand(canvas)

    def shown(self) -> Preview:
        """What a prompt previews, over what the last event left, over what the view says."""
        animator, rest = self.animator, self._summary.at_rest
        laid = animator.track or rest.track
        if self.prompt:
            asked = self.prompt.preview(self._hovered())
            return asked._replace(track=asked.track or laid, pool=asked.pool or rest.pool)
        if animator.report:
            pool = rest.pool and rest.pool._replace(left=rest.pool.left - animator.staked)
            rest = Preview(report=animator.report, pool=pool)
        return rest._replace(track=laid)

    @property
    def _summary(self) -> ViewSummary:
        if self._last_summary.view is not self.view:
            self._last_summary = ViewSummary(self.view)
        return self._last_summary

    def _draw_arena(
        self, canvas: Canvas, now: float, hovered: Hashable, marked: set[int | None]
    ) -> None:
        view, arena, animator, camera = self.view, self.arena, self.animator, self.animator.camera
        fighters, routes = looks.fighters(view), self.prompt.routes if self.prompt else {}
        for number, fighter in enumerate(fighters):
            if number in marked and fighter.health and not animator.acts:
                arena.board.ring(canvas, camera, fighter.at, palette.GOLD)
        match hovered:
            case ("hex", Hex() as place) if place in routes:
                arena.draw_route(canvas, camera, view.actor.at, routes[place])
        watched = self._watched(hovered)
        arena.draw_pieces(
            canvas, camera, view, animator.acts, animator.facing, now, watched, routes
        )
        if animator.missile:
            arena.draw_missile(canvas, camera, animator.missile)
        if self.prompt and camera.zoom == 1 and self._summary.actor is not None:
            arena.point_at(canvas, camera, fighters[self._summary.actor])

    def _hovered(self) -> Hashable:
        """What previews follow: the focus, the space under a carried token, or a body's hex."""
        focus = self.host.focus
        if focus.dragged == TOKEN:
            return ("space", track.space_at(focus.pointer))
        figure = _figure_of(focus.hovered)
        return focus.hovered if figure is None else ("target", figure)

    def _watched(self, hovered: Hashable) -> list[Hex]:
        """The hexes that nothing may hide: those of a blow, and whatever is pointed at."""
        view, blow, places = self.view, self.view.strike or self.view.assault, []
        if blow:
            places += [view.champions[blow.seat].at, view.beasts[blow.beast].at]
        match hovered:
            case ("hex", Hex() as place):
                places.append(place)
            case ("target", int(figure)):
                places.append(looks.fighters(view)[figure].at)
        return places

    def _lit(self, shown: Preview) -> dict[Hex, str]:
        """A foe that is looked at, and cannot be attacked, shows all that it threatens."""
        prompt, figure = self.prompt, _figure_of(self._hovered())
        targets = [target.at for target in prompt.targets] if prompt else []
        threatened = shown.threatened or frozenset()
        if figure is not None and (fighter := looks.fighters(self.view)[figure]).at not in targets:
            threatened = (
                previews.threatened(self.view, fighter)
                if isinstance(fighter, Beast)
                else frozenset()
            )
        lit = dict.fromkeys(prompt.routes if prompt else (), palette.LEGAL)
        return (
            lit | dict.fromkeys(threatened, palette.CLAY) | dict.fromkeys(targets, palette.TARGET)
        )

    def _marks(self) -> frozenset[Hex]:
        if isinstance(self.prompt, ProwlPrompt):
            return self.prompt.marks
        matters = self.view.part is Part.CHAMPIONS or self.view.phase is Phase.DODGING
        return self._summary.threatened if matters and not self.view.strike else frozenset()


def _figure_of(control_id: Hashable) -> int | None:
    """The figure that a control stands for."""
    match control_id:
        case ("foe" | "body" | "target", int(figure)):
            return figure
    return None
