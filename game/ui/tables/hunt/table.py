"""Puts the parts of the table together."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from game.rules.contract import Action, Event
from game.rules.hexes import Hex
from game.rules.hunt import actions
from game.rules.hunt.situation import Part, Phase
from game.rules.hunt.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control, Drop
from game.ui.input.navigation import TARGETS
from game.ui.kit.table import Host, Table
from game.ui.tables.hunt import (
    banners,
    foe_cards,
    layout,
    looks,
    reports,
    scripts,
    sheets,
    showing,
    track,
)
from game.ui.tables.hunt.acting import Acting
from game.ui.tables.hunt.arena import Arena
from game.ui.tables.hunt.boosting import Boosting
from game.ui.tables.hunt.defending import Defending
from game.ui.tables.hunt.mastering import Committing, Targeting
from game.ui.tables.hunt.motion import Motion
from game.ui.tables.hunt.moving import Dodging, Prowling
from game.ui.tables.hunt.prompt import Preview, Prompt
from game.ui.tables.hunt.showing import Reading
from game.ui.tables.hunt.staging import Staging
from game.ui.tables.hunt.staking import TOKEN, Staking
from game.ui.widgets.prompt_bar import Verb
from game.ui.widgets.script import Script

_PROMPTS: Mapping[Phase, type[Prompt]] = {
    Phase.COMMITTING: Committing,
    Phase.ACTING: Acting,
    Phase.BOOSTING: Boosting,
    Phase.PROWLING: Prowling,
    Phase.TARGETING: Targeting,
    Phase.DEFENDING: Defending,
    Phase.DODGING: Dodging,
}


class HuntTable(Table[View]):
    TRAY = layout.TRAY
    THROWING_GROUND = layout.MIDDLE_PANEL.union(layout.TRACK_PANEL)
    INSTRUCTION = layout.INSTRUCTION
    DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "tens", "units")

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.arena = Arena(view)
        self.stage = Staging(host, self.arena, lambda: self.view)
        self.prompt: Prompt | None = None
        self._read = Reading(self.arena, view)
        self._round = CachedDrawing()

    @property
    def log(self) -> FRect:
        return layout.chronicle(len(self.view.beasts)).inflate(-28, -16)

    def ask(self, view: View, actions: Sequence[Action]) -> None:
        super().ask(view, actions)
        self.prompt = _PROMPTS[view.phase](self.host, self.arena, view, actions, self._play)

    def jump_to(self, view: View) -> None:
        self.stage.motion = Motion()
        super().jump_to(view)

    def withdraw(self) -> None:
        super().withdraw()
        self.prompt = None

    def back(self) -> bool:
        return self.prompt is not None and self.prompt.back()

    def perform(self, event: Event, after: View) -> Script:
        return scripts.perform(self.stage, event, after)

    def portrait(self, seat: int, diameter: int) -> pygame.Surface:
        """The beastmaster is known by his first beast."""
        return looks.portrait(self.stage.look(seat), diameter)

    def verbs(self) -> list[Verb]:
        return self.prompt.verbs() if self.prompt else []

    def default_focus(self) -> Hashable:
        return self.prompt.default_focus() if self.prompt else None

    def instruction(self) -> str:
        return self.prompt.instruction() if self.prompt else ""

    def control_for(self, action: Action) -> Hashable:
        assert self.prompt
        return self.prompt.control_for(action)

    def topic(self) -> str:
        return (
            "Attacking" if self.view.strike else "Defending" if self.view.assault else "The round"
        )

    def controls(self) -> list[Control]:
        """A figure that can be chosen by its hex can be chosen by its body or its card too."""
        offered = self.prompt.controls if self.prompt else []
        targets = {control.id: control for control in offered if control.group == TARGETS}
        looked_at = []
        for control in self._reading.controls:
            if target := targets.get(("target", showing.figure_at(control.id))):
                control = replace(target, key=control.id, rect=control.rect, pointer_only=True)
            looked_at.append(control)
        return looked_at + offered

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        canvas.cover("scenes/wall")
        for panel in (layout.MIDDLE_PANEL, layout.TRACK_PANEL, layout.chronicle(len(view.beasts))):
            ornaments.panel(canvas, panel, studs=False)
        canvas.box(
            (*layout.VIEWPORT.bottomleft, layout.VIEWPORT.width, 3), palette.BRONZE, radius=0
        )
        track.paint(canvas)
        for seat, champion in enumerate(view.champions):
            sheets.paint(
                canvas, self._reading.panels[seat], seat, self.host.names[seat], champion.kit
            )
        for beast in view.beasts:
            foe_cards.paint(canvas, self._reading.panels[self.stage.foe(beast.number)], beast)
        self.arena.load(canvas, view)
        for figure in looks.cast(view):
            reports.load(canvas, figure)
            foe_cards.load(canvas, figure)

    def draw_panels(self, backdrop: Backdrop) -> None:
        view, motion, shown = self.view, self.stage.motion, self.shown()
        stains = () if self.host.settings().no_blood else motion.stains
        camera = self.stage.camera
        self.arena.draw_ground(backdrop.canvas, camera, motion.roused, stains)
        backdrop.show(layout.VIEWPORT, self.arena.mark, camera, self._lit(shown), self._marks())
        at_risk, panels = dict([shown.at_risk] if shown.at_risk else []), self._reading.panels
        for seat, champion in enumerate(view.champions):
            sheet = panels[seat]
            backdrop.show(sheets.face(sheet), sheets.draw, sheet, champion, at_risk.get(seat, 0))
        for number, beast in enumerate(view.beasts, view.beastmaster):
            card, look, risk = panels[number], self.stage.look(number), at_risk.get(number, 0)
            backdrop.show(card, foe_cards.draw, card, beast, look, view.spaces(beast), risk)
        console = (shown.cards, shown.lit, shown.report, self.prompt is not None)
        backdrop.show(layout.CONSOLE, showing.draw_console, *console)
        backdrop.show(layout.TRACK, track.draw, shown.track or track.Track())
        backdrop.show(layout.POOL, track.draw_pool, shown.pool)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, motion, camera = self.view, self.stage.motion, self.stage.camera
        hovered = self._hovered()
        marked = {self._reading.actor, showing.figure_at(hovered)} - {None}
        with canvas.clipped(layout.VIEWPORT):
            for number, fighter in enumerate(looks.fighters(view)):
                if number in marked and fighter.health and not motion.acts:
                    self.arena.board.ring(canvas, camera, fighter.at, palette.GOLD)
            match hovered:
                case ("hex", Hex() as place) if self.prompt and place in self.prompt.routes:
                    self.arena.draw_route(canvas, camera, view.actor.at, self.prompt.routes[place])
            offered = self.prompt.routes if self.prompt else {}
            self.arena.draw_pieces(
                canvas, camera, view, motion, now, self._watched(hovered), offered
            )
            if self.prompt and camera.zoom == 1 and self._reading.actor is not None:
                self.arena.point_at(canvas, camera, view, looks.fighters(view)[self._reading.actor])
        targets = (
            [looks.number_of(view, each) for each in self.prompt.targets] if self.prompt else []
        )
        for number, panel in enumerate(self._reading.panels):
            if number in targets and number not in marked:
                canvas.box(panel.inflate(10, 10), outline=palette.TARGET, line=4)
            if number in marked:
                canvas.box(panel.inflate(12, 12), outline=palette.GOLD, line=5)
        self._round.show(canvas, banners.draw_round, view.round, view.round_limit)
        banners.draw(canvas, self.stage)
        if not (self.host.tray.busy or self.host.tray.faces or isinstance(self.prompt, Staking)):
            canvas.icon("laurel", layout.TRAY.center, 120, "#7a2a22")

    def draw_on_top(self, canvas: Canvas) -> None:
        landing = self.stage.motion.landing
        if landing and self.shown().track is self.stage.motion.track:
            track.draw_die(canvas, landing)
        if isinstance(self.prompt, Staking):
            self.prompt.draw_in_hand(canvas)

    def shown(self) -> Preview:
        """What a prompt previews, over what the last event left, over what the view says."""
        motion, rest = self.stage.motion, self._reading.at_rest
        laid = motion.track or rest.track
        if self.prompt:
            asked = self.prompt.preview(self._hovered())
            return asked._replace(track=asked.track or laid, pool=asked.pool or rest.pool)
        if motion.report:
            pool = rest.pool and rest.pool._replace(left=rest.pool.left - motion.staked)
            rest = Preview(report=motion.report, pool=pool)
        return rest._replace(track=laid)

    @property
    def _reading(self) -> Reading:
        if self._read.view is not self.view:
            self._read = Reading(self.arena, self.view)
        return self._read

    def _play(self, action: Action, released: Drop | None = None) -> None:
        rolls = isinstance(action, actions.Boost | actions.Evade | actions.Block)
        self.stage.motion.already_thrown, self.stage.motion.released = rolls, released
        self.host.play([action])

    def _hovered(self) -> Hashable:
        """What previews follow: the focus, the space under a carried token, or a body's hex."""
        focus = self.host.focus
        if focus.dragged == TOKEN:
            return ("space", track.space_at(focus.pointer))
        figure = showing.figure_at(focus.hovered)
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
        prompt, figure = self.prompt, showing.figure_at(self._hovered())
        targets = [target.at for target in prompt.targets] if prompt else []
        threatened = shown.threatened or frozenset()
        if figure is not None and looks.fighters(self.view)[figure].at not in targets:
            threatened = self._reading.threatened_by(figure)
        lit = dict.fromkeys(prompt.routes if prompt else (), palette.LEGAL)
        return (
            lit | dict.fromkeys(threatened, palette.CLAY) | dict.fromkeys(targets, palette.TARGET)
        )

    def _marks(self) -> frozenset[Hex]:
        if isinstance(self.prompt, Prowling):
            return self.prompt.marks
        matters = self.view.part is Part.CHAMPIONS or self.view.phase is Phase.DODGING
        return self._reading.marks if matters and not self.view.strike else frozenset()
