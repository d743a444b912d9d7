"""The rows of rank boxes on a personality sheet, each with what its next rank would change."""

import functools
from collections.abc import Callable, Iterator

from pygame import FRect

from game.rules.duel.builds import Build, points_left, price
from game.rules.duel.catalogue import catalogue
from game.rules.duel.next_rank import next_rank
from game.rules.log_text import count
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels.tips import skill_tip

PANEL = FRect(470, 104, 880, 800)

_INNER = PANEL.inflate(-44, -28)
_PITCH, _HEADING = 41.5, 33
_LABEL, _KEY, _BOX = 190, 36, 16
_RANK, _REFUND, _BOXES, _BUY, _COST, _CHANGE = 210, 246, 267, 528, 574, 606
"""Where each column is, from the left of a row."""


def _rows() -> Iterator[tuple[str, FRect]]:
    top, advanced = _INNER.top, None
    for key, skill in catalogue().skills.items():
        top += _HEADING * (skill.advanced is not advanced)
        yield key, FRect(_INNER.left, top, _INNER.width, _PITCH)
        top, advanced = top + _PITCH, skill.advanced


def _box(row: FRect, rank: int) -> FRect:
    return around((row.left + _BOXES + (rank - 0.5) * _BOX, row.centery), _BOX, _PITCH - 3)


def _steps(row: FRect) -> dict[int, FRect]:
    """The keys that refund a rank and buy one."""
    return {by: around((row.left + x, row.centery), _KEY) for by, x in ((-1, _REFUND), (1, _BUY))}


def controls(build: Build, dare: bool, set_rank: Callable[[str, int], None]) -> Iterator[Control]:
    """A box is bought with all before it, and the last one bought is refunded."""
    for key, row in _rows():
        rank, tip, coming = build.rank(key), skill_tip(key, build), next_rank(build, key, dare)
        about = f"{tip} *Rank {coming.rank}:* {coming.text}" if coming else tip
        yield Control(("skill", key), row, headline=about, pointer_only=True)
        for box in range(1, catalogue().skills[key].most + 1):
            choose = functools.partial(set_rank, key, box - (box == rank))
            box_id, rect = ("box", key, box), _box(row, box)
            bill = count(price(key, box) - price(key, rank), "point")
            words = f"{tip} *Rank {box}* costs {bill} from here." if box > rank + 1 else about
            yield Control(box_id, rect, choose, headline=words, pointer_only=True, repeatable=True)
        for by, rect in _steps(row).items():
            step = functools.partial(set_rank, key, rank + by)
            name = "buy" if by > 0 else "refund"
            yield Control((name, key), rect, step, headline=about, repeatable=True, group="skills")


def paint(canvas: Canvas, build: Build, confirmed: Build | None, dare: bool) -> None:
    """The ranks that are `confirmed` can no longer be refunded."""
    ornaments.panel(canvas, PANEL, "papyrus")
    advanced, left = None, max(0, points_left(build))
    for number, (key, row) in enumerate(_rows()):
        skill, rank = catalogue().skills[key], build.rank(key)
        if skill.advanced is not advanced:
            advanced = skill.advanced
            _paint_heading(canvas, "Advanced skills" if advanced else "Basic skills", row)
        if number % 2:
            canvas.box(row.inflate(16, 0), "#64452b14", radius=3)
        style = bold(26, palette.INK) if rank > skill.free else Style(26, palette.SEPIA)
        canvas.text(skill.name, row.midleft, style, widest=_LABEL)
        canvas.text(str(rank), (row.left + _RANK, row.centery), style, "centre")
        fixed = confirmed.rank(key) if confirmed else skill.free
        boxes = range(skill.most + 1)
        within_means = max(box for box in boxes if price(key, box) - price(key, rank) <= left)
        for box in boxes[1:]:
            fill, rim = _BOX_COLOURS[sum(box > limit for limit in (fixed, rank, within_means))]
            canvas.box(_box(row, box).inflate(-2, -12), fill, rim, line=1.5, radius=3)
        for by, rect in _steps(row).items():
            _paint_step(canvas, rect, by, live=rank < within_means if by > 0 else rank > fixed)
        _paint_next_rank(canvas, row, build, key, dare)


_BOX_COLOURS = (
    (palette.SEPIA, palette.INK),
    (palette.OXBLOOD, palette.INK),
    ("#fff8e4", palette.LEGAL),
    (None, "#64452b60"),
)
"""The fill and rim of a box that is fixed, bought, within his means, or beyond them."""


def _paint_heading(canvas: Canvas, words: str, row: FRect) -> None:
    y, style = row.top - _HEADING / 2 + 1, bold(colour=palette.OXBLOOD)
    ornaments.heading(canvas, words, (row.left, y), _BUY - 24, palette.OXBLOOD)
    canvas.text("Cost", (row.left + _CHANGE - 14, y), style, "right")
    canvas.text("The next rank", (row.left + _CHANGE, y), style)


def _paint_next_rank(canvas: Canvas, row: FRect, build: Build, key: str, dare: bool) -> None:
    at, room = (row.left + _CHANGE, row.centery), row.width - _CHANGE + 6
    if not (coming := next_rank(build, key, dare)):
        canvas.text("Mastered", at, Style(colour=palette.SEPIA))
        return
    ink = palette.INK if coming.cost <= points_left(build) else palette.SEPIA
    canvas.text(str(coming.cost), (row.left + _COST, row.centery), bold(26, ink), "centre")
    if coming.brief:
        style = bold(colour=palette.OXBLOOD) if coming.idle else Style(colour=ink)
        canvas.text(coming.brief, at, style, widest=room)
        return
    left = canvas.text("Needs", at, Style(colour=palette.SEPIA)) + 4
    arms = [each for each, weapon in catalogue().weapons.items() if weapon.skill == key]
    pitch = min(52, (row.right + 6 - left) / len(arms))
    for number, weapon in enumerate(arms):
        picture = looks.illustration(weapon, (canvas.px(pitch - 2), canvas.px(36)), -35)
        canvas.place(picture, (left + (number + 0.5) * pitch, row.centery))


def _paint_step(canvas: Canvas, key: FRect, by: int, *, live: bool) -> None:
    canvas.box(key.inflate(-4, -4), palette.LEGAL if live else "#64452b28", radius=16)
    for size in ((16, 4), (4, 16))[: 1 + (by > 0)]:
        canvas.box(around(key.center, *size), palette.IVORY if live else "#a89068", radius=1)
