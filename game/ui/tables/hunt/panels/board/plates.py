"""Plates on the sand, beside the beasts that they speak of, wherever they hide nothing."""

import itertools
from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from game.rules.hexes import Hex
from game.rules.hunt.figures import Champion
from game.rules.hunt.figures import Figure as Fighter
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.layout import BOARD
from game.ui.tables.hunt.panels import threats
from game.ui.tables.hunt.panels.board import arrows, overlay
from game.ui.tables.hunt.panels.board.camera import Shot
from game.ui.tables.hunt.panels.board.overlay import Sketch
from game.ui.tables.hunt.panels.preview import Account, Prospect
from game.ui.tables.hunt.panels.threats import Threat

_ROW, _PADDING = 34, 13
_PLATE = "#1b1311f4"
_ROOM = BOARD.inflate(-4, -16).move(0, 6)
_HEADINGS = [
    (way, (way / max(abs(way.x), abs(way.y)) - (1, 1)) / 2)
    for way in (Vector2(1, 0).rotate(turn) for turn in range(0, 360, 15))
]
"""Each way from a beast, and where a plate's top left corner then is, in shares of its size."""


def draw(
    canvas: Canvas,
    sketch: Sketch,
    owners: Sequence[Contestant],
    offered: Collection[Hex],
) -> None:
    """An intent's plate keeps its place whatever is previewed, or gives way to that."""
    shot, view, prospect = sketch.shot, sketch.view, sketch.prospect
    bare, standing = sketch._replace(prospect=Prospect(), watched=None), looks.fighters(view)
    figures = [_room_of(shot, each) for each in standing if each.health]
    fixed = [
        *figures,
        *(shot.rect(at).inflate(-20, -20) for at in view.arena.pits | view.arena.fire),
    ]
    fixed += [shot.rect(place).inflate(-50, -20) for place in view.arena.pillars]
    shown = [shot.rect(place) for place in prospect.places.values()] + _arrows(sketch)
    shown += [shot.rect(prospect.crash[0])] if prospect.crash else []
    intents = _arrows(bare)
    taken = [*fixed, *map(shot.rect, offered), *intents]
    placed = []
    for number, course in sketch.forecast.courses.items():
        threat, anchor = (
            threats.of_beast(view.beasts[number], course),
            shot.at(view.beasts[number].at),
        )
        if threat and threat.seats:
            size = Vector2(_width(canvas, threat, owners), 2 * _ROW + 8)
            if rect := _beside(anchor, size, shot.pitch, (0.55, 0.68, 0.85, 1), taken, figures):
                taken.append(rect.inflate(12, 12))
                placed.append((number, threat, rect))
    placed = [each for each in placed if each[2].collidelist(shown) < 0]
    if account := prospect.account:
        anchor, size = shot.at(view.beasts[account.beast].at), _account_size(canvas, account)
        gaps, plates = (0.62, 0.85, 1.2, 1.6, 2.1, 2.8, 3.6), [each[2] for each in placed]
        tidy = [*fixed, *shown, *plates, *intents]
        ever_less_to_spare = ([*tidy, *map(shot.rect, offered)], tidy, [*figures, *shown])
        places = (_beside(anchor, size, shot.pitch, gaps, each, ()) for each in ever_less_to_spare)
        if rect := next(filter(None, places), None):
            shown.append(rect)
            with canvas.as_piece("badge", "account"):
                _draw_plate(canvas, rect, anchor, shot.pitch, palette.GOLD)
                _draw_account(canvas, rect, account)
    for number, threat, rect in placed:
        if rect.collidelist(shown) < 0:
            with canvas.as_piece("badge", ("intent", number)):
                _draw_threat(canvas, sketch, number, threat, rect, owners)


def _room_of(shot: Shot, fighter: Fighter) -> FRect:
    """With its badge. A man is taller than his hex."""
    rect = shot.rect(fighter.at).inflate(-8, 0)
    top = shot.at(fighter.at, 0.64 if isinstance(fighter, Champion) else 0.5).y
    return FRect(rect.left, top, rect.width, shot.at(fighter.at, -0.3).y + 18 - top)


def _arrows(sketch: Sketch) -> list[FRect]:
    forecast = sketch.prospect.forecast or sketch.forecast
    lines = [line for each in forecast.courses.values() for line in overlay.lines_of(sketch, each)]
    lines += [arrows.course([*map(sketch.shot.at, way)], 0, 0) for way in sketch.prospect.ways]
    steps = (step for line in lines for step in itertools.pairwise(line))
    return [FRect(x - 11, y - 11, 22, 22) for a, b in steps for x, y in (a, (a + b) / 2)]


def _beside(
    anchor: Vector2,
    size: Vector2,
    pitch: float,
    gaps: Sequence[float],
    taken: Sequence[FRect],
    figures: Sequence[FRect],
) -> FRect | None:
    """The nearest free place from which a pointer to `anchor` crosses no other of `figures`."""
    others = [each.scale_by(0.7) for each in figures if not each.collidepoint(anchor)]
    for gap, (way, corner) in itertools.product(gaps, _HEADINGS):
        near = anchor + way * (gap * pitch)
        rect = FRect(near + corner.elementwise() * size, size)
        is_free = _ROOM.contains(rect) and rect.collidelist(taken) < 0
        if is_free and not any(each.clipline(anchor, near) for each in others):
            return rect
    return None


def _draw_plate(canvas: Canvas, rect: FRect, anchor: Vector2, pitch: float, rim: str) -> None:
    root = Vector2(FRect(anchor, (0, 0)).clamp(rect.inflate(-24, -24)).topleft)
    way = (anchor - root).normalize()
    if root.distance_to(anchor) < 1.2 * pitch + 20:
        side, tip = way.rotate(90) * 13, anchor - way * 0.42 * pitch
        canvas.polygon([root + side, tip, root - side], rim, palette.INK, 1.5)
    canvas.glow(rect.move(2, 4), "#14060280", 8)
    canvas.box(rect, _PLATE, rim, line=2.5, radius=10)


def _width(canvas: Canvas, threat: Threat, owners: Sequence[Contestant]) -> float:
    heading = canvas.text_width(threat.name, bold()) + threats.quarry_width(canvas, threat, owners)
    return max(heading + 8, threats.blows_width(canvas, threat), 190) + 2 * _PADDING


def _draw_threat(
    canvas: Canvas,
    sketch: Sketch,
    number: int,
    threat: Threat,
    rect: FRect,
    owners: Sequence[Contestant],
) -> None:
    shot, prospect = sketch.shot, sketch.prospect
    course = (prospect.forecast or sketch.forecast).courses.get(number)
    then = threats.of_beast((prospect.after or sketch.view).beasts[number], course)
    change = _change(threat, then, owners)
    _draw_plate(canvas, rect, shot.at(sketch.view.beasts[number].at), shot.pitch, palette.TARGET)
    at = Vector2(rect.left + _PADDING, rect.top + 4 + _ROW / 2)
    edge = canvas.text(threat.name, at, bold())
    threats.draw_quarry(canvas, Vector2(edge + 8, at.y), threat, owners)
    if change:
        under = (rect.centerx, at.y + _ROW)
        canvas.text(change, under, bold(colour=palette.GOLD), "centre", rect.width - 16)
    else:
        left = rect.centerx - threats.blows_width(canvas, then or threat) / 2
        threats.draw_blows(canvas, Vector2(left, at.y + _ROW), then or threat)


def _change(threat: Threat, then: Threat | None, owners: Sequence[Contestant]) -> str:
    """What the choice that is previewed does to this intent."""
    if not (then and then.seats):
        return "would be lost"
    if len(then.seats) == 1 and then.seats != threat.seats:
        return f"turns on {owners[then.seats[0]].name}"
    if then.dice != threat.dice:
        return "would be weaker" if then.dice < threat.dice else "would be worse"
    return ""


def _account_size(canvas: Canvas, account: Account) -> Vector2:
    rows = [*account.rows, account.total]
    widths = [canvas.text_width(what + figure, bold()) + 26 for what, figure in rows]
    heading = canvas.text_width(account.name, title(26)) + canvas.text_width(account.chance, bold())
    return Vector2(max(heading + 20, *widths) + 2 * _PADDING, _ROW * (len(rows) + 1) + 18)


def _draw_account(canvas: Canvas, rect: FRect, account: Account) -> None:
    left, right, y = rect.left + _PADDING, rect.right - _PADDING, rect.top + 6 + _ROW / 2
    canvas.text(account.name, (left, y), title(26, palette.GOLD))
    canvas.text(account.chance, (right, y), bold(), "right")
    for what, figure in account.rows:
        y += _ROW
        canvas.text(what, (left, y), Style(colour=palette.PAPYRUS))
        canvas.text(figure, (right, y), bold(), "right")
    canvas.box((left, y + _ROW / 2 + 2, right - left, 1.5), palette.BRONZE, radius=0)
    canvas.text(account.total[0], (left, y + _ROW + 6), bold())
    canvas.text(account.total[1], (right, y + _ROW + 6), bold(colour=palette.GOLD), "right")
