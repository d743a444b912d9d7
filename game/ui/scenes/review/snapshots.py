"""Small pictures of a match's table at a choice, with arrows for the two actions compared."""

from collections.abc import Iterable, Sequence
from typing import Final

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.match.review.moments import Moment
from game.ui.drawing import palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.strokes import Stroke
from game.ui.scenes.match.replay import ReplayScene

WORSE, BETTER = palette.TARGET, palette.GOLD

_SETTLING_SECONDS: Final = 10
"""A camera may glide to show what a prompt offers."""
_NARROWEST, _WIDEST = 560, 1060
_TALLEST_FIGURES: Final = 0.75
"""Their share of the picture's height."""


def snapshot(replay: ReplayScene, moment: Moment, size: tuple[int, int]) -> pygame.Surface:
    """The table is drawn as its seat saw it. `replay` is not on the screen."""
    canvas, table, view = replay.app.canvas.blank(), replay.table, moment.view
    replay.player.watch_as(moment.seat)
    replay.player.scrub_to(moment.position.beats)
    table.jump_to(view)
    table.ask(view, view.legal_actions())
    replay.player.update(_SETTLING_SECONDS)
    with canvas.noting() as strokes:
        replay.draw_table(canvas)
    figures = _figures(canvas, strokes)
    own = figures.get(moment.seat) or next(iter(figures.values()), table.THROWING_GROUND)
    assert table.prompt is not None
    places = {control.id: control.rect for control in table.prompt.controls()}
    spaces = [_on_stage(canvas, s.area) for s in strokes if s.piece and s.piece.kind == "space"]
    compared = sorted((moment.played, moment.other), key=lambda rated: rated.chance)
    aims = [places.get(table.prompt.control_for(rated.action)) for rated in compared]
    table.withdraw()
    pointed = {}
    for aim, colour in zip(aims, (WORSE, BETTER), strict=True):
        on_board = aim and any(
            each.collidepoint(aim.center) for each in (*spaces, *figures.values())
        )
        if aim and on_board and aims[0] != aims[1] and not own.collidepoint(aim.center):
            pointed[colour] = aim
    nearest = sorted(
        figures.values(), key=lambda other: Vector2(other.center).distance_to(own.center)
    )
    frame = _framed(own.unionall(list(pointed.values())), nearest, size[0] / size[1])
    crop = canvas.area(frame).clip(canvas.surface.get_rect())
    canvas.add(_without_cut_badges(strokes, crop))
    for colour, aim in pointed.items():
        start = Vector2(own.center).lerp(aim.center, 0.25)
        draw_pointer(canvas, start, start.lerp(aim.center, 0.85), colour, 15)
    return pygame.transform.smoothscale(canvas.surface.subsurface(crop), size)


def draw_pointer(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    along = (Vector2(end) - start).normalize() * width
    across, neck = along.rotate(90), Vector2(end) - along * 1.5
    side = [(Vector2(start), 0.45), (neck, 0.45), (neck, 1.1)]
    left, right = ([spot + across * out * way for spot, out in side] for way in (1, -1))
    canvas.polygon([*left, end, *reversed(right)], colour, palette.INK, max(1.5, width / 6))


def _without_cut_badges(strokes: Sequence[Stroke], crop: Rect) -> list[Stroke]:
    badges = (each for each in strokes if each.piece and each.piece.kind == "badge")
    cut = {each.piece for each in badges if not crop.contains(each.area)}
    return [each for each in strokes if each.piece not in cut]


def _figures(canvas: Canvas, strokes: Iterable[Stroke]) -> dict[object, FRect]:
    found: dict[object, FRect] = {}
    for stroke in strokes:
        if stroke.piece and stroke.piece.kind == "figure":
            inked = stroke.picture.get_bounding_rect(128).move(stroke.left, stroke.top)
            if area := inked.clip(stroke.area):
                place = _on_stage(canvas, area)
                found[stroke.piece.name] = place.union(found.get(stroke.piece.name, place))
    return found


def _on_stage(canvas: Canvas, pixels: Rect | tuple[int, int, int, int]) -> FRect:
    area = Rect(pixels)
    return FRect(canvas.to_stage(area.topleft), Vector2(area.size) / canvas.scale)


def _framed(subject: FRect, others: Sequence[FRect], shape: float) -> FRect:
    """Around the subject, and as many of the others as fit."""

    def width_for(area: FRect) -> float:
        return max(area.width + 80, area.height * shape / _TALLEST_FIGURES)

    for other in others:
        if width_for(subject.union(other)) <= max(_WIDEST, width_for(subject) * 1.15):
            subject = subject.union(other)
    width = min(max(_NARROWEST, width_for(subject)), _WIDEST)
    return around(subject.center, width, width / shape).clamp(STAGE)
