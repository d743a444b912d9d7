"""Draws what is on the sand, and decides where the camera looks."""

import functools
import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.hexes import Hex, distance
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.situation import Phase, Situation
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.kit.animator import Act
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import gauges
from game.ui.widgets.camera import Camera
from game.ui.widgets.hex_arena import HexArena, Standing

_BREATH_SECONDS = 2
_CLOSE_GAP = 3
_STAGE = layout.VIEWPORT.inflate(260, 260).move(0, 90)
"""A figure that stands outside this shows no part of itself."""
_STANCE = 0.09
"""How far a figure stands back from the middle of its hex."""


class Missile(NamedTuple):
    start: Vector2
    end: Vector2
    progress: float


class Arena(HexArena):
    CLOSE_PITCH = 150
    SCALE = 0.88

    def __init__(self, view: Situation, teams: Sequence[Team]) -> None:
        super().__init__(layout.VIEWPORT, view.arena.layout, view.arena.sand, view.arena.pillars)
        self._teams = teams

    def shot(self, view: Situation) -> Camera:
        """Close on a blow, unless it is struck from afar or there is a hex to choose."""
        blow = view.strike or view.assault
        if blow is None or view.phase is Phase.DODGING:
            return self.board.wide_shot
        pair = view.champions[blow.seat], view.beasts[blow.beast]
        first, second = (self.board.spot(each.at) for each in pair)
        if first.distance_to(second) > _CLOSE_GAP:
            return self.board.wide_shot
        return self.board.close_shot((first + second) / 2, layout.FIGHT)

    def body(self, camera: Camera, fighter: Fighter) -> FRect:
        """What a pointer must be over."""
        head = self.above(camera, fighter.at, self._stature(fighter))
        hex_rect = self.board.rect(camera, fighter.at)
        return hex_rect.union(around(head, hex_rect.width * 0.7, 1)).clip(layout.VIEWPORT)

    def mark(
        self, canvas: Canvas, camera: Camera, lit: Mapping[Hex, str], marks: Collection[Hex]
    ) -> None:
        """`marks` are the hexes under threat."""
        self.board.mark(canvas, camera, lit)
        for place in marks:
            spot, opacity = self.board.spot(place), 0.75 if place in lit else 0.28
            self.put(canvas, camera, "hunt/threat", spot, 0.36, squash=0.75, opacity=opacity)

    def draw_pieces(
        self,
        canvas: Canvas,
        camera: Camera,
        view: Situation,
        acts: Mapping[int, Act],
        facing: Mapping[int, Vector2],
        now: float,
        watched: Sequence[Hex],
        offered: Collection[Hex],
    ) -> None:
        """First all that lies flat, then what stands, and over them what must be read.

        A figure fades while it stands in front of a hex that is `watched`, and a pillar before
        one that is `offered` too.
        """
        standing, badged = [], []
        for number, fighter in enumerate(looks.fighters(view)):
            # Bystanders of a close shot hold their breath, and so do all while the camera moves,
            # which spares composing poses in the busiest frames.
            bystander = fighter.at not in watched and camera.zoom > 1
            breath = 0 if bystander or self.is_zooming(camera) else now + number * 0.75
            act = acts.get(number) or _at_rest(view, fighter, breath)
            spot = self.board.spot(fighter.at) if act.spot is None else act.spot
            if not _STAGE.collidepoint(self.board.on_stage(camera, spot)):
                continue
            flip = (facing.get(number) or self._nearest_enemy(view, fighter)).x < spot.x - 0.01
            feet = spot + (_STANCE if flip else -_STANCE, 0)
            figure = looks.of_fighter(fighter, self._teams)
            draw = functools.partial(self._draw_figure, canvas, camera, figure, act, feet, flip)
            if fighter.health or number in acts:
                self.draw_base(canvas, camera, self._teams[min(number, view.beastmaster)], feet)
                in_the_way = fighter.at not in watched and self._hides(spot, watched)
                depth = spot.y + (fighter.at in watched) / 100
                standing.append(Standing(depth, functools.partial(draw, 0.45 if in_the_way else 1)))
                if fighter.health and not (in_the_way or bystander or view.outcome):
                    badged.append((fighter, feet))
            elif not (isinstance(fighter, Champion) and fighter.conceded):
                draw(0.5)
        occupied = [each.at for each in looks.fighters(view) if each.health]
        self.draw_standing(canvas, camera, standing, [*occupied, *watched, *offered])
        for fighter, spot in badged:
            self._draw_badges(canvas, camera, view, fighter, spot, fighter.at in watched)

    def draw_missile(self, canvas: Canvas, camera: Camera, missile: Missile) -> None:
        start, end = self.over(camera, missile.start, 0.7), self.over(camera, missile.end, 0.45)
        arc = math.sin(missile.progress * math.pi) * start.distance_to(end) * 0.06
        at, heading = start.lerp(end, missile.progress) - (0, arc), (end - start).as_polar()[1]
        canvas.sprite("hunt/arrow", at, 10 * camera.zoom, angle=-heading)

    def point_at(self, canvas: Canvas, camera: Camera, fighter: Fighter) -> None:
        """Whose turn it is."""
        clear_of_dice = 48 if isinstance(fighter, Beast) and fighter.blows else 16
        head = self.above(camera, fighter.at, self._stature(fighter))
        canvas.sprite("hunt/marker_hit", head - (0, clear_of_dice), 30)

    def _stature(self, fighter: Fighter) -> float:
        return looks.stature(looks.of_fighter(fighter, self._teams))

    def _nearest_enemy(self, view: Situation, fighter: Fighter) -> Vector2:
        """Two who are exchanging blows have eyes only for each other."""
        here, enemies = self.board.spot(fighter.at), view.sides_of(fighter)[1]
        if blow := view.strike or view.assault:
            pair: list[Fighter] = [view.champions[blow.seat], view.beasts[blow.beast]]
            if fighter in pair:
                return self.board.spot(pair[1 - pair.index(fighter)].at)
        spots = [self.board.spot(each.at) for each in enemies if each.health and fighter.health]
        return min(spots, key=here.distance_to, default=here)

    def _draw_figure(
        self,
        canvas: Canvas,
        camera: Camera,
        figure: looks.Figure,
        act: Act,
        spot: Vector2,
        flip: bool,
        opacity: float,
    ) -> None:
        zoom = camera.zoom if camera.zoom == self.board.close_zoom else 1
        height = self.figure_height(canvas, zoom)
        picture = looks.standee(figure, act.clip, act.progress, height, flip=flip)
        self.stand(canvas, camera, picture, spot, zoom, opacity)

    def _hides(self, spot: Vector2, places: Sequence[Hex]) -> bool:
        offsets = (self.board.spot(place) - spot for place in places)
        return any(abs(x) < 0.7 and -2 < y < -0.2 for x, y in offsets)

    def _draw_badges(
        self,
        canvas: Canvas,
        camera: Camera,
        view: Situation,
        fighter: Fighter,
        spot: Vector2,
        watched: bool,
    ) -> None:
        """Health under its feet, and overhead the dice that it intends: in a pack, the worst."""
        size = self.hex_size(camera)
        bar = around(self.over(camera, spot, -0.19), size * 0.52, 6)
        most = fighter.full_health if isinstance(fighter, Beast) else fighter.kit.health
        gauges.health_bar(canvas, bar, fighter.health, most)
        head = self.over(camera, spot, self._stature(fighter)) - (0, 14)
        if fighter.staggered:
            canvas.glow(around(head + (0, 16), 30, 14), "#140602a0", 10)
            canvas.sprite("hunt/stagger", head + (0, 16), 44, palette.GOLD)
        if not isinstance(fighter, Beast):
            return
        dice = [sides for blow in fighter.blows for sides in blow.dice]
        if not watched and any(
            each.health and distance(each.at, fighter.at) == 1 for each in view.beasts
        ):
            dice = sorted(dice)[-1:]
        for number, sides in enumerate(dice):
            gauges.die(
                canvas, sides, head + ((number - (len(dice) - 1) / 2) * 23, 0), 33 + 5 * camera.zoom
            )
        tag = around((bar.left - 12, bar.centery - 4), 26)
        if fighter.name != fighter.foe.name and layout.VIEWPORT.contains(tag):
            canvas.box(tag, palette.GLAZE, palette.BRONZE, line=1.5, radius=13)
            canvas.text(fighter.name.split()[-1], tag.center, bold(), "centre")


def _at_rest(view: Situation, fighter: Fighter, now: float) -> Act:
    if not fighter.health:
        return Act("fall", 1)
    if isinstance(fighter, Champion) and view.outcome and view.outcome.scores[fighter.seat]:
        return Act("triumph", 1)
    return Act("stunned" if fighter.staggered else "idle", now / _BREATH_SECONDS % 1)
