"""Draws what is on the sand, and decides where the camera looks."""

import functools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.rules.floorplan import MapArt
from game.rules.hexes import Hex
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.kit.animator import Act
from game.ui.tables.sands import layout
from game.ui.tables.sands.looks import in_full_kit, look_of, with_every_gash
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_arena import HexArena, Standing, scaled
from game.ui.widgets.hex_board import TILT

_CLOSE_GAP = 2
_SEEN_THROUGH = 0.55
_STATURE_FROM_AFAR = 0.8
"""Figures are smaller in the wide shot, so that the hexes behind them can be seen."""


class Cast(NamedTuple):
    """A net in the air."""

    seat: int
    progress: float


class Arena(HexArena):
    SCALE = 0.85

    def __init__(self, view: Situation, teams: Sequence[Team], art: MapArt | None) -> None:
        arena = view.arena
        super().__init__(layout.VIEWPORT, arena.layout, arena.sand, arena.pillars, art)
        self._teams, self._bases = teams, [CachedDrawing() for _ in teams]

    def shot(self, view: Situation) -> Camera:
        """Close on a fight, and wide whenever there is ground to cover."""
        fighting = view.engaged or view.attack or view.outcome or view.fate
        if not fighting or view.gap > _CLOSE_GAP:
            return self.board.wide_shot
        first, second = (self.board.spot(gladiator.at) for gladiator in view.gladiators)
        return self.board.close_shot((first + second) / 2, layout.FIGHT)

    def load(self, canvas: Canvas, view: Situation) -> None:
        self.board.load(canvas)
        for team, gladiator in zip(self._teams, view.gladiators, strict=True):
            look = with_every_gash(team, gladiator)
            figures.standee(look, "cast", 0.5, self._drawn_height(canvas), edge=False)

    def over(self, camera: Camera, spot: Vector2, share: float) -> Vector2:
        return super().over(camera, spot, share * self._stature(camera))

    def draw_pushback(self, canvas: Canvas, camera: Camera, origin: Hex, place: Hex) -> None:
        corners = self.board.outline(camera, place, 0.86)
        for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
            for dash in (0.05, 0.4, 0.75):
                canvas.line(
                    [start.lerp(end, dash), start.lerp(end, dash + 0.2)], palette.OXBLOOD, 3
                )
        behind_him = self.board.spot(place).y < self.board.spot(origin).y
        if camera.zoom > 1 and not behind_him:
            style = bold(colour=palette.INK)
            canvas.text("Pushback", self.above(camera, place, 0), style, "centre")

    def draw_pieces(
        self,
        canvas: Canvas,
        camera: Camera,
        view: Situation,
        acts: Sequence[Act],
        cast: Cast | None,
        lit: Collection[Hex],
        *,
        blood: bool,
    ) -> None:
        """First all that lies flat, then what stands, from the back to the front."""
        standing: list[Standing] = []
        faded = self._in_the_way(camera, view, lit)
        spots = [
            self.board.spot(gladiator.at) if act.spot is None else act.spot
            for gladiator, act in zip(view.gladiators, acts, strict=True)
        ]
        footings = _footings(spots, [self.board.heading(each.facing) for each in view.gladiators])
        for seat, gladiator in enumerate(view.gladiators):
            if gladiator.net_at:
                net = self.board.spot(gladiator.net_at)
                self.put(canvas, camera, "arena/net", net, 1.3, squash=TILT)
            act, team, spot, footing = acts[seat], self._teams[seat], spots[seat], footings[seat]
            stance = (camera, team, spot, footing, gladiator.facing)
            self._bases[seat].show(canvas, self._draw_facing, *stance)
            look = look_of(team, gladiator, blood=blood)
            if cast and cast.seat == seat:
                look = replace(look, shield=None)
            if seat in faded:
                act = act._replace(opacity=_SEEN_THROUGH)
            figure = functools.partial(
                self._draw_figure, canvas, camera, seat, gladiator, look, act, footing
            )
            standing.append(Standing(footing.y + (seat == view.advantage) / 100, figure))
        self.draw_standing(canvas, camera, standing, [*lit, *(each.at for each in view.gladiators)])
        if cast:
            self._draw_cast(canvas, camera, view, cast)

    def _draw_facing(
        self, canvas: Canvas, camera: Camera, team: Team, spot: Vector2, base: Vector2, facing: int
    ) -> None:
        self.board.front(canvas, camera, spot, facing, team.colour)
        self.draw_base(canvas, camera, team, base)
        self.board.arrow(canvas, camera, base, facing)

    def _draw_figure(
        self,
        canvas: Canvas,
        camera: Camera,
        seat: int,
        gladiator: Gladiator,
        look: figures.Look,
        act: Act,
        spot: Vector2,
    ) -> None:
        flip = _stance(self.board.heading(gladiator.facing)) < 0
        if gladiator.disarmed and (weapon := in_full_kit(look.team, gladiator).weapon):
            self._draw_dropped(canvas, camera, weapon, spot + (0.5 if flip else -0.5, 0.5))

        height = self._drawn_height(canvas)
        figure = figures.standee(look, act.clip, act.progress, height, flip=flip, edge=False)
        if gladiator.entangled:
            self.put(canvas, camera, "arena/net", spot, 1.2, squash=TILT)
            figure = figure._replace(surface=_netted(figure.surface, height))
        with canvas.as_piece("figure", seat):
            composed_at = self.board.close_zoom / self._stature(camera)
            self.stand(canvas, camera, figure, spot, composed_at, act.opacity)

    def _in_the_way(self, camera: Camera, view: Situation, lit: Collection[Hex]) -> set[int]:
        """From close by, a hex is lost if it lies straight behind a figure, or behind the pair."""
        seats: set[int] = set()
        for spot in map(self.board.spot, lit if camera.zoom > 1 else ()):
            offsets = [spot - self.board.spot(each.at) for each in view.gladiators]
            aside = {seat: abs(x) for seat, (x, y) in enumerate(offsets) if -2 < y < 0}
            before = {seat for seat, x in aside.items() if x < 0.3}
            between = len(aside) == 2 and max(aside.values()) < 0.8
            seats |= before or ({1 - view.advantage} if between else set())
        return seats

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

    def _stature(self, camera: Camera) -> float:
        if camera.zoom == self.board.close_zoom:
            return 1
        closeness = (camera.zoom - 1) / (self.board.close_zoom - 1)
        return pygame.math.lerp(_STATURE_FROM_AFAR, 1, closeness)

    def _drawn_height(self, canvas: Canvas) -> int:
        return self.figure_height(canvas, self.board.close_zoom)


def _footings(spots: Sequence[Vector2], headings: Sequence[Vector2]) -> list[Vector2]:
    """Where one would stand straight before the other, they move to opposite sides."""
    apart, front = spots[0] - spots[1], int(spots[1].y > spots[0].y)
    in_line = max(0, 1 - 2 * abs(apart.x)) * pygame.math.clamp(3 - abs(apart.y), 0, 1)
    aside = math.copysign(0.3, _stance(headings[front]))
    return [
        spot - (pygame.math.lerp(_stance(heading), aside if seat == front else -aside, in_line), 0)
        for seat, (spot, heading) in enumerate(zip(spots, headings, strict=True))
    ]


def _stance(heading: Vector2) -> float:
    """How far he stands back from the middle of his hex: further where he would hide his rival."""
    ahead = heading.x if abs(heading.x) > 0.1 else heading.y
    return math.copysign(0.07 + 0.18 * (1 - abs(heading.x)), ahead)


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
