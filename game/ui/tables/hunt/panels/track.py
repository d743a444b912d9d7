"""Draws the Combat Track: its zones, markers and tokens, and the stamina beside it."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.hunt.odds import attack_odds, defence_odds
from game.rules.hunt.previews import StrikePreview
from game.rules.hunt.track import ATTACK_DIE, SPACES, AttackTrack, DefenceTrack
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold, title
from game.ui.tables.hunt.layout import RULER, SPACE_PITCH, TRACK, TRAY, socket_on_ruler
from game.ui.tables.hunt.panels.terms import DANGER, SAFETY
from game.ui.widgets.script import Die

TOKEN = 38
DISH = TRAY
"""The stamina lies where the dice will, until they are thrown."""
_DIE = 64
_ABOVE, _BELOW = RULER.top - 19, RULER.bottom + 18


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
    chance: str = ""
    """Of a hit, or of an evasion."""
    stagger: str = ""
    title: str = "The Combat Track"
    """Shown while there is no die to land."""


class Landing(NamedTuple):
    die: Die
    at: Vector2


class Pool(NamedTuple):
    """A champion's stamina, less what he has laid on the ruler."""

    left: int
    most: int


def of_strike(seen: StrikePreview) -> Track:
    return (
        Track(title="Staggered: every move hits, with no roll")
        if seen.automatic
        else of_attack(seen.track)
    )


def of_attack(rules: AttackTrack) -> Track:
    faces = range(rules.space(1), rules.space(ATTACK_DIE) + 1)
    (hit, stagger), tokens = map(percent, attack_odds(rules)), range(1, rules.boost + 1)
    return Track(faces, tokens, range(0), rules.to_hit, rules.poise, chance=hit, stagger=stagger)


def of_defence(rules: DefenceTrack) -> Track:
    faces, safe = range(1, rules.sides + 1), rules.safe_zone
    evade, stagger, _ = map(percent, defence_odds(rules))
    return Track(faces, safe, safe, None, rules.poise, chance=evade, stagger=stagger)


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
    canvas.text("0", (socket(0).centerx - 2, RULER.top + 18), bold(), "centre")
    if track.open:
        span = socket(track.open[0]).union(socket(track.open[-1]))
        canvas.box(span.inflate(4, 4), outline=palette.LEGAL, line=4, radius=6)
    for space in track.tokens:
        canvas.sprite("hunt/token", socket(space).center, TOKEN - 6 * bool(track.safe))
    if track.to_hit is not None:
        _draw_marker(canvas, "hit", track.to_hit, f"To hit {round(track.to_hit)}: {track.chance}")
    if track.poise is not None:
        words = f"Poise {round(track.poise)}: {track.stagger} to stagger"
        _draw_marker(canvas, "poise", track.poise, words)
    if track.safe:
        _draw_bracket(canvas, track.safe, f"Safe: {track.chance}")
    if not track.faces:
        ornaments.meander(canvas, (RULER.left, _BELOW - 9, RULER.width, 18), "#5a3f26")
        canvas.text(
            track.title, (RULER.centerx, _ABOVE), title(24, palette.MUTED), "centre", RULER.width
        )


def draw_die(canvas: Canvas, landing: Landing) -> None:
    die, at = landing
    canvas.glow(around(at + (3, 6), 32), "#140804b0", 12)
    canvas.sprite(f"dice/{die.kind}/{die.face}", at, _DIE)


def draw_pool(canvas: Canvas, pool: Pool) -> None:
    canvas.box(DISH, "#0e0807", palette.LEGAL, line=2.5, radius=12)
    columns = max(5, math.ceil(pool.most / 2))
    pitch = min(44, (DISH.width - 20) / columns)
    first = Vector2(DISH.centerx - (columns - 1) * pitch / 2, DISH.top + 30)
    for number in range(pool.most):
        at = first + (number % columns * pitch, number // columns * 42)
        canvas.box(around(at, pitch - 10), "#241813", "#3d2b1e", radius=20)
        if number < pool.left:
            canvas.sprite("hunt/token", at + (0, 1), pitch + 2)
    words = f"{pool.left} stamina left"
    canvas.text(words, (DISH.centerx, DISH.bottom - 22), bold(), "centre", DISH.width - 16)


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
        canvas.box(column(space).inflate(0, -9), "#3a241448", radius=0)
    canvas.text(str(space), (cell.centerx, RULER.top + 18), bold(24, palette.INK), "centre", 30)


def _draw_marker(canvas: Canvas, kind: str, space: float, words: str) -> None:
    """To-hit slides along the top and poise along the bottom, so that they can pass each other."""
    above, x = kind == "hit", socket(max(0, space)).centerx
    y, colour = (_ABOVE, palette.GOLD) if above else (_BELOW, DANGER)
    edge = socket(max(0, space)).left
    canvas.box(
        (edge - 2, RULER.top + 3, 4, RULER.height - 6), palette.shade(colour, 0.55), radius=1
    )
    canvas.sprite(
        f"hunt/marker_{kind}", (x, y + (4 if above else -4)), 40, angle=0 if above else 180
    )
    near_the_end = space > SPACES - 9
    at = (x - 22, y) if near_the_end else (x + 22, y)
    canvas.text(words, at, bold(26, colour), "right" if near_the_end else "left")


def _draw_bracket(canvas: Canvas, safe: range, words: str) -> None:
    span = socket(safe[0]).union(socket(safe[-1])).inflate(-6, 0)
    label = around((span.centerx, _ABOVE), canvas.text_width(words, bold(26)) + 12, 1)
    label.clamp_ip(TRACK)
    for end, inner in ((span.left, label.left), (span.right, label.right)):
        if span.width > label.width + 12:
            canvas.line([(end, _ABOVE + 14), (end, _ABOVE), (inner, _ABOVE)], SAFETY, 3)
    canvas.text(words, label.center, bold(26, SAFETY), "centre")
