"""Draws what is on the sand, and decides where the camera looks."""

import functools
import math

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.rules.hexes import Hex
from game.rules.sands.situation import Fate, Situation
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import bold
from game.ui.kit.hex_staging import Act
from game.ui.tables.sands import layout
from game.ui.tables.sands.looks import in_full_kit, look_of, with_every_gash
from game.ui.tables.sands.motion import Cast, Motion
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_arena import HexArena, Standing, scaled
from game.ui.widgets.hex_board import TILT

_BREATH_SECONDS = 2
_CLOSE_GAP = 2


class Arena(HexArena):
    def __init__(self, view: Situation) -> None:
        super().__init__(layout.VIEWPORT, view.arena.layout, view.arena.sand, view.arena.pillars)

    def shot(self, view: Situation) -> Camera:
        """Close on a fight, and wide whenever there is ground to cover."""
        fighting = view.engaged or view.attack or view.outcome or view.fate
        if not fighting or view.gap > _CLOSE_GAP:
            return self.board.wide_shot
        first, second = (self.board.spot(gladiator.at) for gladiator in view.gladiators)
        return self.board.close_shot((first + second) / 2, layout.FIGHT)

    def load(self, canvas: Canvas, view: Situation) -> None:
        self.board.load(canvas)
        for seat, gladiator in enumerate(view.gladiators):
            look = with_every_gash(seat, gladiator)
            figures.standee(look, "cast", 0.5, self._drawn_height(canvas), edge=False)
            for flip in (False, True):  # to stand in while the first real pose is made
                look = look_of(seat, gladiator, no_blood=False)
                figures.standee(look, "idle", 0, self._drawn_height(canvas), flip=flip, edge=False)

    def draw_pushback(self, canvas: Canvas, camera: Camera, origin: Hex, place: Hex) -> None:
        corners = self.board.outline(camera, place, 0.86)
        for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
            for dash in (0.05, 0.4, 0.75):
                canvas.line(
                    [start.lerp(end, dash), start.lerp(end, dash + 0.2)], palette.OXBLOOD, 3
                )
        behind_him = self.board.spot(place).y < self.board.spot(origin).y
        if camera.zoom > 1 and not behind_him:
            style = bold(colour=palette.OXBLOOD)
            canvas.text("Pushback", self.above(camera, place, 0), style, "centre")

    def draw_pieces(
        self,
        canvas: Canvas,
        camera: Camera,
        view: Situation,
        motion: Motion,
        now: float,
        *,
        no_blood: bool,
    ) -> None:
        """First all that lies flat, then what stands, from the back to the front."""
        standing: list[Standing] = []
        for seat, gladiator in enumerate(view.gladiators):
            if gladiator.net_at:
                net = self.board.spot(gladiator.net_at)
                self.put(canvas, camera, "arena/net", net, 1.3, squash=TILT)
            act = motion.acts.get(seat) or self.at_rest(view, motion, seat, now)
            footing = act.spot - (_stance(self.board.heading(gladiator.facing)), 0)
            self.board.front(canvas, camera, act.spot, gladiator.facing, palette.TEAMS[seat].colour)
            self.draw_base(canvas, camera, seat, footing)
            self.board.arrow(canvas, camera, footing, gladiator.facing)
            act = act._replace(spot=footing)
            figure = functools.partial(
                self._draw_figure, canvas, camera, view, seat, act, motion.net, no_blood
            )
            standing.append(Standing(act.spot.y + (seat == view.advantage) / 100, figure))
        self.draw_standing(canvas, camera, standing, [each.at for each in view.gladiators])
        if motion.net:
            self._draw_cast(canvas, camera, view, motion.net)

    def at_rest(self, view: Situation, motion: Motion, seat: int, now: float = 0) -> Act:
        gladiator = view.gladiators[seat]
        spot = self.board.spot(gladiator.at)
        ending = motion.beaten.get(seat) or _ending(view, seat)
        if gladiator.prone and ending != "fall":
            return Act("prone", 1, spot)
        if ending:
            return Act(ending, 1, spot)
        return Act("idle", (now / _BREATH_SECONDS + seat / 2) % 1, spot)

    def _draw_figure(
        self,
        canvas: Canvas,
        camera: Camera,
        view: Situation,
        seat: int,
        act: Act,
        cast: Cast | None,
        no_blood: bool,
    ) -> None:
        gladiator = view.gladiators[seat]
        look = look_of(seat, gladiator, no_blood=no_blood)
        if cast and cast.seat == seat:
            look = replace(look, shield=None)
        flip = _stance(self.board.heading(gladiator.facing)) < 0
        if gladiator.disarmed and (weapon := in_full_kit(seat, gladiator).weapon):
            self._draw_dropped(canvas, camera, weapon, act.spot + (0.5 if flip else -0.5, 0.5))

        height = self._drawn_height(canvas)
        figure = figures.standee(look, act.clip, act.progress, height, flip=flip, edge=False)
        if gladiator.entangled:
            self.put(canvas, camera, "arena/net", act.spot, 1.2, squash=TILT)
            figure = figure._replace(surface=_netted(figure.surface, height))
        self.stand(canvas, camera, figure, act.spot, self.board.close_zoom)

    def _draw_dropped(
        self, canvas: Canvas, camera: Camera, weapon: tuple[str, str], spot: Vector2
    ) -> None:
        picture = figures.dropped(weapon, self._drawn_height(canvas))
        shrunk = pygame.transform.smoothscale_by(picture, camera.zoom / self.board.close_zoom)
        canvas.place(shrunk, self.board.on_stage(camera, spot))

    def _draw_cast(self, canvas: Canvas, camera: Camera, view: Situation, cast: Cast) -> None:
        start, end = (self.board.spot(view.gladiators[s].at) for s in (cast.seat, 1 - cast.seat))
        spot, size = start.lerp(end, 0.3 + 0.7 * cast.progress), 0.5 + 0.8 * cast.progress
        rise = 0.85 + 0.6 * math.sin(cast.progress * math.pi)
        self.put(canvas, camera, "arena/net", spot, size, rise=rise)

    def _drawn_height(self, canvas: Canvas) -> int:
        return self.figure_height(canvas, self.board.close_zoom)


def _stance(heading: Vector2) -> float:
    """How far he stands back from the middle of his hex: further where he would hide his rival."""
    ahead = heading.x if abs(heading.x) > 0.1 else heading.y
    return math.copysign(0.07 + 0.18 * (1 - abs(heading.x)), ahead)


def _ending(view: Situation, seat: int) -> str | None:
    """The clip that he ends the bout on, once somebody has won it."""
    if view.outcome is None or view.outcome.ranks[0] == view.outcome.ranks[1]:
        return None
    if view.outcome.ranks[seat] == 1:
        return "triumph"
    return "fall" if view.fate in (Fate.SLAIN, Fate.CONDEMNED) else "kneel"


@cached(megabytes=2)
def _netted(figure: pygame.Surface, height: int) -> pygame.Surface:
    """The figure with a mesh that clings to him."""
    net, mesh = scaled("arena/net", height), pygame.Surface(figure.size, pygame.SRCALPHA)
    for across in (-0.2, 0.2):
        mesh.blit(net, net.get_rect(center=mesh.get_rect().move(across * height, 0).center))
    silhouette = figure.copy()
    silhouette.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    mesh.blit(silhouette, special_flags=pygame.BLEND_RGBA_MULT)
    netted = figure.copy()
    netted.blit(mesh)
    return netted
