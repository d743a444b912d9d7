"""Draws the Combat Track: its zones, markers and tokens, and the stamina beside it."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.hunt.previews import StrikePreview
from game.rules.hunt.track import ATTACK_DIE, SPACES, AttackTrack, DefenceTrack
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold, title
from game.ui.tables.hunt.layout import POOL, RULER, SPACE_PITCH, TRACK, socket_on_ruler
from game.ui.widgets.script import Die

TOKEN = 54
DISH = FRect(POOL.left, RULER.top, POOL.width - 4, RULER.height)
_DIE = 84
_ABOVE, _BELOW = RULER.top - 21, RULER.bottom + 21
_SAFE, _STAGGER = palette.HOUSES[2].text, palette.HOUSES[0].text
_POOL_COLUMNS, _POOL_PITCH = 5, 44


class Track(NamedTuple):
    """What lies on the ruler. A marker between two spaces is on its way."""

    faces: range = range(0)
    """The spaces on which the die can land."""
    tokens: range = range(0)
    safe: range = range(0)
    to_hit: float | None = None
    poise: float | None = None
    open: range = range(0)
    """The spaces on which the person being asked may lay a token."""
    title: str = "The Combat Track"
    """Shown while there is no die to land."""


class Landing(NamedTuple):
    die: Die
    at: Vector2


class Pool(NamedTuple):
    """A champion's stamina, less what he has laid on the ruler."""

    left: int
    most: int
    open: bool = False


def of_strike(seen: StrikePreview) -> Track:
    return (
        Track(title="Staggered: every move hits, with no roll")
        if seen.automatic
        else of_attack(seen.track)
    )


def of_attack(rules: AttackTrack) -> Track:
    faces = range(rules.space(1), rules.space(ATTACK_DIE) + 1)
    return Track(faces, range(1, rules.boost + 1), to_hit=rules.to_hit, poise=rules.poise)


def of_defence(rules: DefenceTrack) -> Track:
    return Track(range(1, rules.sides + 1), rules.safe_zone, rules.safe_zone, poise=rules.poise)


def socket(space: float) -> FRect:
    return socket_on_ruler(min(space, SPACES)).move(RULER.topleft)


def column(space: int) -> FRect:
    """A space with its numeral."""
    return FRect(socket(space).left, RULER.top, SPACE_PITCH, RULER.height)


def space_at(point: Vector2) -> int | None:
    """Anywhere above or below a space will do, as a carried token is not placed with care."""
    space = math.floor((point.x - socket(0).left) / SPACE_PITCH)
    return space if TRACK.collidepoint(point) and 0 <= space <= SPACES else None


def paint(canvas: Canvas) -> None:
    canvas.glow(RULER.move(2, 5), "#000000b0", 10)
    canvas.sprite("hunt/ruler", RULER.center, RULER.height)


def draw(canvas: Canvas, track: Track) -> None:
    for space in range(1, SPACES + 1):
        _draw_space(canvas, track, space)
    canvas.text("0", (socket(0).centerx - 3, RULER.top + 21), bold(28), "centre")
    if track.open:
        span = socket(track.open[0]).union(socket(track.open[-1]))
        canvas.box(span.inflate(4, 2), outline=palette.LEGAL, line=5, radius=8)
    for space in track.tokens:
        canvas.sprite("hunt/token", socket(space).center, TOKEN - 8 * bool(track.safe))
    if track.to_hit is not None:
        _draw_marker(canvas, "hit", track.to_hit, f"To hit {round(track.to_hit)}")
    if track.poise is not None:
        _draw_marker(canvas, "poise", track.poise, f"Poise {round(track.poise)}")
    if track.safe:
        _draw_bracket(canvas, track.safe)
    if not track.faces:
        ornaments.meander(canvas, (RULER.left, _BELOW - 9, RULER.width, 18), "#5a3f26")
        canvas.text(track.title, (RULER.centerx, _ABOVE), title(26, palette.MUTED), "centre")


def draw_die(canvas: Canvas, landing: Landing) -> None:
    die, at = landing
    canvas.glow(around(at + (3, 6), 44), "#140804b0", 12)
    canvas.sprite(f"dice/{die.kind}/{die.face}", at, _DIE)


def draw_pool(canvas: Canvas, pool: Pool | None) -> None:
    most = pool.most if pool else 2 * _POOL_COLUMNS
    ornaments.heading(canvas, "Stamina", (POOL.left + 6, _ABOVE), POOL.width - 14)
    lit = pool is not None and pool.open
    canvas.box(DISH, "#0e0807", palette.LEGAL if lit else palette.SEPIA, line=3, radius=12)
    columns = max(_POOL_COLUMNS, math.ceil(most / 2))
    pitch = _POOL_PITCH * _POOL_COLUMNS / columns
    first = Vector2(DISH.center) - ((columns - 1) * pitch / 2, 22)
    for number in range(most):
        at = first + (number % columns * pitch, number // columns * 44)
        canvas.box(around(at, pitch - 10), "#241813", "#3d2b1e", radius=20)
        if pool and number < pool.left:
            canvas.sprite("hunt/token", at + (0, 1), pitch + 6)
    if pool:
        canvas.text(
            f"{pool.left} left to defend", (DISH.centerx, _BELOW), bold(), "centre", DISH.width
        )


def _draw_space(canvas: Canvas, track: Track, space: int) -> None:
    """Zones are inlaid only where the die can land, so that the odds can be counted."""
    cell, possible = socket(space), space in track.faces
    staggers = track.poise is not None and space >= round(track.poise)
    hits = track.to_hit is not None and (staggers or space >= round(track.to_hit))
    safe = space in track.safe
    zones = {"hit": hits, "safe": safe, "stagger": staggers and not safe, "both": staggers and safe}
    for zone, applies in zones.items():
        if possible and applies:
            canvas.sprite(f"hunt/zone_{zone}", cell.center, cell.height)
    if track.faces and not possible:
        canvas.box(column(space).inflate(0, -9), "#3a241458", radius=0)
    canvas.text(str(space), (cell.centerx, RULER.top + 21), bold(28, palette.INK), "centre")


def _draw_marker(canvas: Canvas, kind: str, space: float, words: str) -> None:
    """To-hit slides along the top and poise along the bottom, so that they can pass each other."""
    above, x = kind == "hit", socket(max(0, space)).centerx
    y, colour = (_ABOVE, palette.GOLD) if above else (_BELOW, _STAGGER)
    edge = socket(max(0, space)).left
    canvas.box(
        (edge - 2, RULER.top + 3, 4, RULER.height - 6), palette.shade(colour, 0.55), radius=1
    )
    canvas.sprite(
        f"hunt/marker_{kind}", (x, y + (6 if above else -6)), 52, angle=0 if above else 180
    )
    near_the_end = space > SPACES - 6
    at = (x - 28, y) if near_the_end else (x + 28, y)
    words += "" if above else ": staggers from here"
    canvas.text(words, at, bold(26, colour), "right" if near_the_end else "left")


def _draw_bracket(canvas: Canvas, safe: range) -> None:
    span = socket(safe[0]).union(socket(safe[-1])).inflate(-6, 0)
    gap = canvas.text_width("Safe", bold(26)) / 2 + 6
    for end, inner in ((span.left, span.centerx - gap), (span.right, span.centerx + gap)):
        if span.width > 2 * gap + 12:
            canvas.line([(end, _ABOVE + 14), (end, _ABOVE), (inner, _ABOVE)], _SAFE, 3)
    canvas.text("Safe", (span.centerx, _ABOVE), bold(26, _SAFE), "centre")
