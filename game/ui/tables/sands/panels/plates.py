"""What is written over the arena: the turn, each side's conditions, the pools and the verdict."""

import functools
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.log_text import count
from game.rules.sands.previews import Matchup
from game.rules.sands.situation import Fate, Situation
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.kit.animator import Call
from game.ui.tables.sands.layout import POOLS, TAGS_TOP, VIEWPORT

_PLATE = "#1b1311ee"
_TURN = (VIEWPORT.centerx, VIEWPORT.top + 1)
_TAG = FRect(VIEWPORT.left + 8, TAGS_TOP, 168, 38)
_CALLS = VIEWPORT.inflate(-2 * _TAG.width - 32, -240)
"""Clear of the chants above and the tags at the sides."""
_LONGEST_ROW = 72
_VERDICTS = {
    Fate.SPARED: ("Missio! The crowd spares him", palette.HOUSES[2].colour),
    Fate.CONDEMNED: ("Iugula! The crowd condemns him", palette.OXBLOOD),
    Fate.SLAIN: ("He dies on the sand", palette.OXBLOOD),
}


class _Tag(NamedTuple):
    id: str
    label: str
    meaning: str


def _tags(view: Situation, seat: int) -> list[_Tag]:
    """Each thing that is true of him just now."""
    if view.outcome or view.fate:
        return []
    him, numbers = view.gladiators[seat], view.numbers
    attack, defence = numbers.attack_penalties, numbers.defence_penalties
    holds = view.advantage == seat and bool(him.dice or view.attack or view.declared)
    prone = f"attack dice −{attack.prone}, defence dice −{defence.prone}."
    disarmed = f"attack dice −{attack.disarmed} until he picks it up."
    netted = f"he cannot move; attack dice −{attack.entangled}, defence dice −{defence.entangled}."
    candidates = (
        (holds, "advantage", "Advantage", "he acts, and keeps acting for as long as he presses."),
        (him.offhand_bonus, "offhand", "Offhand +1", "his next attack gains a die."),
        (him.weary, "weary", "Weary", f"defence dice −{defence.weary}."),
        (him.prone, "prone", "Prone", prone),
        (him.disarmed, "disarmed", "Disarmed", disarmed),
        (him.entangled, "entangled", "Entangled", netted),
        (him.cornered, "cornered", "Cornered", f"his next defence has dice −{defence.cornered}."),
    )
    return [_Tag(*tag) for true, *tag in candidates if true]


def tag_controls(view: Situation, seat: int) -> list[Control]:
    controls, group = [], f"sheet {seat}"
    for row, tag in enumerate(_tags(view, seat)):
        tip = f"*{tag.label}:* {tag.meaning}"
        controls.append(Control(("tag", seat, tag.id), _tag_rect(seat, row), tip=tip, group=group))
    return controls


def draw_tags(canvas: Canvas, view: Situation, teams: Sequence[Team]) -> None:
    for seat, team in enumerate(teams):
        for row, tag in enumerate(_tags(view, seat)):
            rect, holds = _tag_rect(seat, row), tag.id == "advantage"
            fill = palette.shade(team.colour, 0.15) if holds else _PLATE
            canvas.box(rect, fill, palette.GOLD if holds else palette.BRONZE, radius=5)
            style = title(24) if holds else bold()
            canvas.text(tag.label, rect.center, style, "centre", rect.width - 14)


def draw_turn(canvas: Canvas, view: Situation) -> None:
    words = f"Turn {view.turn} of {view.numbers.turn_limit}"
    canvas.place(_tablet(canvas.scale), _TURN)
    canvas.text(words, _TURN, title(24), "centre")


def draw_call(canvas: Canvas, call: Call, above: Vector2) -> None:
    plate = around(above, canvas.text_width(call.words, title(28)) + 36, 46).clamp(_CALLS)
    canvas.box(plate, _PLATE, call.colour, radius=23)
    canvas.text(call.words, plate.center, title(28, call.colour), "centre")


def draw_chant(canvas: Canvas, words: str, *, roused: bool) -> None:
    for across, down in ((-390, 62), (-170, 84), (190, 78), (400, 56)):
        at = Vector2(VIEWPORT.centerx + across, VIEWPORT.top + down - 6 * roused)
        canvas.glow(around(at, canvas.text_width(words, title(32)) + 16, 40), "#140602e0", 18)
        canvas.text(words, at, title(32, palette.GOLD), "centre")


def draw_preview(
    canvas: Canvas, words: str, matchup: Matchup | None, attacker: int, teams: Sequence[Team]
) -> None:
    """What a card does, over both pools item by item and the chance that they give."""
    rows = _pool_rows(matchup, attacker) if matchup else []
    head = max((canvas.text_width(row.head, bold()) + 14 for row in rows), default=0)
    items = max((canvas.text_width(row.items, Style()) + 150 for row in rows), default=0)
    width = max(head + items, canvas.text_width(words, Style()) + 40)
    plate = FRect(0, 0, min(VIEWPORT.width - 16, width), 12 + 32 * (len(rows) + bool(words)))
    plate.midbottom = (POOLS.x, POOLS.y)
    canvas.box(plate, _PLATE, palette.BRONZE, radius=14)
    top = (plate.centerx, plate.top + 22)
    canvas.text(words, top, Style(colour=palette.PAPYRUS), "centre", plate.width - 28)
    for number, row in enumerate(rows):
        left, y = plate.left + 18, plate.bottom + 10 - (len(rows) - number) * 32
        canvas.text(row.head, (left, y), bold(colour=teams[row.seat].text))
        canvas.text(row.items, (left + head, y), Style(), widest=plate.width - head - 146)
    if matchup:
        x = plate.right - 60
        canvas.box((x - 56, plate.bottom - 66, 1.4, 56), palette.BRONZE + "80", radius=0)
        canvas.text(percent(matchup.hit), (x, plate.bottom - 52), bold(34, palette.GOLD), "centre")
        canvas.text("to hit", (x, plate.bottom - 21), Style(colour=palette.MUTED), "centre")


def draw_verdict(canvas: Canvas, fate: Fate) -> None:
    words, colour = _VERDICTS[fate]
    ornaments.banner(canvas, words, POOLS - (0, 40), 720, colour, 34)


@functools.lru_cache(maxsize=1)
def _tablet(scale: float) -> pygame.Surface:
    piece = Canvas.piece((340, 70), scale)
    ornaments.banner(piece, "", (170, 35), 250, size=24)
    return piece.surface


def _tag_rect(seat: int, row: int) -> FRect:
    return _TAG.move(seat * (VIEWPORT.width - 16 - _TAG.width), row * 44)


class _PoolRow(NamedTuple):
    seat: int
    head: str
    items: str


def _pool_rows(matchup: Matchup, attacker: int) -> list[_PoolRow]:
    sides = (
        ("Attack", attacker, matchup.attack, " · hits on a tie" * matchup.wins_ties),
        ("Defence", 1 - attacker, matchup.defence, ""),
    )
    return [
        _PoolRow(seat, "" if number else f"{side} {count(pool.size, 'die', 'dice')}", items)
        for side, seat, pool, note in sides
        for number, items in enumerate(textwrap.wrap(f"{pool}{note}", _LONGEST_ROW))
    ]
