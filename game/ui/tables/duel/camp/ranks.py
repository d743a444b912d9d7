"""The rows of rank boxes on a personality sheet."""

import functools
from collections.abc import Callable, Iterator

from pygame import FRect

from game.rules.duel.builds import Build, points_left, price
from game.rules.duel.catalogue import catalogue
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels.tips import skill_tip

PANEL = FRect(470, 104, 880, 800)

_INNER = PANEL.inflate(-44, -28)
_PITCH, _HEADING = 41.5, 33
_LABEL, _STEP, _BOX = 190, 42, 37


def _rows() -> Iterator[tuple[str, FRect]]:
    top, advanced = _INNER.top, None
    for key, skill in catalogue().skills.items():
        top += _HEADING * (skill.advanced is not advanced)
        yield key, FRect(_INNER.left, top, _INNER.width, _PITCH)
        top, advanced = top + _PITCH, skill.advanced


def _box(row: FRect, rank: int) -> FRect:
    return around((row.left + _LABEL + _STEP + (rank - 0.5) * _BOX, row.centery), _BOX, _PITCH - 3)


def _steps(row: FRect) -> dict[int, FRect]:
    """The keys that refund a rank and buy one."""
    ends = {-1: row.left + _LABEL + _STEP / 2 - 3, 1: row.right - _STEP / 2 + 3}
    return {by: around((x, row.centery), _STEP - 6) for by, x in ends.items()}


def controls(build: Build, set_rank: Callable[[str, int], None]) -> Iterator[Control]:
    """A box is bought with all before it, and the last one bought is refunded."""
    for key, row in _rows():
        rank, about = build.rank(key), skill_tip(key, build)
        yield Control(("skill", key), row, headline=about, pointer_only=True)
        for box in range(1, catalogue().skills[key].most + 1):
            choose = functools.partial(set_rank, key, box - (box == rank))
            box_id, rect = ("box", key, box), _box(row, box)
            yield Control(box_id, rect, choose, headline=about, pointer_only=True, repeatable=True)
        for by, rect in _steps(row).items():
            step = functools.partial(set_rank, key, rank + by)
            name = "buy" if by > 0 else "refund"
            yield Control((name, key), rect, step, headline=about, repeatable=True, group="skills")


def paint(canvas: Canvas, build: Build, confirmed: Build | None) -> None:
    """The ranks that are `confirmed` can no longer be refunded."""
    ornaments.panel(canvas, PANEL, "papyrus")
    advanced, left = None, points_left(build)
    for number, (key, row) in enumerate(_rows()):
        skill, rank = catalogue().skills[key], build.rank(key)
        if skill.advanced is not advanced:
            heading = "Advanced skills" if (advanced := skill.advanced) else "Basic skills"
            at = (row.left, row.top - _HEADING / 2 + 1)
            ornaments.heading(canvas, heading, at, row.width, palette.OXBLOOD)
        if number % 2:
            canvas.box(row.inflate(16, 0), "#64452b14", radius=3)
        style = bold(26, palette.INK) if rank > skill.free else Style(26, palette.SEPIA)
        canvas.text(skill.name, row.midleft, style, widest=_LABEL - 8)
        if arms := [each for each, weapon in catalogue().weapons.items() if weapon.skill == key]:
            example = next((each for each in arms if each in build.weapons), arms[0])
            picture = looks.illustration(example, (canvas.px(72), canvas.px(32)), -8)
            opacity = 1 if example in build.weapons else 0.4
            canvas.place(picture, (row.left + _LABEL - 44, row.centery), opacity=opacity)
        fixed = confirmed.rank(key) if confirmed else skill.free
        within_means = max(
            box
            for box in range(skill.most + 1)
            if price(key, box) - price(key, rank) <= max(0, left)
        )
        for box, cost in enumerate(skill.costs, 1):
            state = sum(box > limit for limit in (fixed, rank, within_means))
            _paint_box(canvas, _box(row, box).inflate(-3, -2), cost, state)
        for by, rect in _steps(row).items():
            _paint_step(canvas, rect, by, live=rank < within_means if by > 0 else rank > fixed)


_BOX_COLOURS = (
    (palette.SEPIA, palette.INK, palette.IVORY),
    (palette.OXBLOOD, palette.INK, palette.IVORY),
    ("#fff8e4", palette.LEGAL, palette.INK),
    (None, "#64452b60", palette.SEPIA),
)
"""The fill, rim and lettering of a box that is fixed, bought, within his means, or beyond them."""


def _paint_box(canvas: Canvas, box: FRect, cost: int, state: int) -> None:
    fill, rim, ink = _BOX_COLOURS[state]
    canvas.box(box, fill, rim, line=2 if fill else 1.5, radius=4)
    canvas.text(str(cost), box.center, bold(colour=ink) if fill else Style(colour=ink), "centre")


def _paint_step(canvas: Canvas, key: FRect, by: int, *, live: bool) -> None:
    canvas.box(key.inflate(-4, -4), palette.LEGAL if live else "#64452b28", radius=16)
    for size in ((16, 4), (4, 16))[: 1 + (by > 0)]:
        canvas.box(around(key.center, *size), palette.IVORY if live else "#a89068", radius=1)
