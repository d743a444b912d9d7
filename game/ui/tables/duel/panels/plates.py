"""What is written over the arena: health, the turn, calls, and the signature move's name."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from pygame import FRect, Surface, transform

from game.rules.dice import percent
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import Art
from game.rules.duel.situation import Situation
from game.rules.user_text import one_line
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, shortened, title
from game.ui.input.controls import Control
from game.ui.kit.animator import Call
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import ARTS, HEALTH, TURN, VIEWPORT, point
from game.ui.tables.duel.panels.tips import art_tip, term_tip
from game.ui.widgets.script import ease_out

_PLATE = "#1b1311f0"
_NUMBER_WIDTH = 92
_NOTCH = 10
_SLASH = 380
_COUNTDOWN = 10


class _State(NamedTuple):
    """A tag under a health bar."""

    id: str
    label: str
    term: str
    fill: str


_STUNNED = _State("stunned", "Stunned", "Stunned", palette.OXBLOOD)
_WHIFFED = _State("whiffed", "Whiffed", "Whiff", _PLATE)


class Bar(NamedTuple):
    seat: int
    health: int
    full: int
    shown: float
    """It lags behind his health."""
    change: float
    """What the choice in hand expects."""
    states: tuple[_State, ...]

    @classmethod
    def of(cls, view: Situation, seat: int, change: float = 0) -> Self:
        own = view.gladiators[seat]
        states = (_STUNNED,) * own.stunned + (_WHIFFED,) * own.whiffed
        return cls(seat, own.health, own.profile.health, own.health, change, states)


class Impact(NamedTuple):
    """A number that bursts out of a gladiator."""

    seat: int
    words: str
    sprite: str
    size: float
    progress: float


class Marquee(NamedTuple):
    """The name of the signature move that is being made."""

    words: str
    colour: str


def _tags(seat: int, states: Sequence[_State]) -> list[tuple[_State, FRect]]:
    first = FRect(0, HEALTH[seat].bottom + 8, 146, 38)
    first.left = HEALTH[seat].right - first.width if seat else HEALTH[seat].left
    return [(state, first.move(0, 44 * number)) for number, state in enumerate(states)]


def controls(view: Situation, seat: int) -> list[Control]:
    bar = Bar.of(view, seat)
    tip = f"*Health* {bar.health} of {bar.full}. A blow of {view.numbers.stun_at} or more stuns."
    tips = {"health": (HEALTH[seat], tip)}
    tips |= {state.id: (rect, term_tip(state.term)) for state, rect in _tags(seat, bar.states)}
    if art := view.gladiators[seat].under:
        tips["art"] = ARTS[seat], art_tip(art)
    return [
        Control((key, seat), rect, tip=tip, group="plates") for key, (rect, tip) in tips.items()
    ]


def draw_health(canvas: Canvas, figures: Bar, team: Team) -> None:
    seat, health, full, shown, change, states = figures
    plate = HEALTH[seat]
    canvas.box(plate, palette.GLAZE, palette.BRONZE, radius=12)
    bar = FRect(0, plate.top + 14, plate.width - _NUMBER_WIDTH - 16, plate.height - 28)
    bar.left = plate.left + (16 if seat else _NUMBER_WIDTH)

    def fill(start: float, end: float, colour: str, top: float = 0, depth: float = 1) -> None:
        low, high = sorted(bar.width * min(full, max(0, each)) / full for each in (start, end))
        left = bar.right - high if seat else bar.left + low
        if high > low:
            stretch = (left, bar.top + top * bar.height, high - low, bar.height * depth)
            canvas.box(stretch, colour, radius=0)

    colour = team.colour
    fill(0, full, "#3a2820")
    for top, depth, tone in (
        (0, 1, palette.tint(colour, 0.08)),
        (0.1, 0.24, palette.tint(colour, 0.34)),
        (0.76, 0.24, palette.shade(colour, 0.2)),
    ):
        fill(0, health, tone, top, depth)
    fill(health, shown, palette.IVORY)
    fill(health, health + change, palette.GOLD)
    for notch in range(_NOTCH, full, _NOTCH):
        fill(notch, notch + full / bar.width * 2, palette.GLAZE)
    canvas.box(bar.inflate(4, 4), outline=palette.BRONZE, radius=3)
    number = plate.right - _NUMBER_WIDTH / 2 if seat else plate.left + _NUMBER_WIDTH / 2
    canvas.text(str(round(shown)), (number, plate.centery), title(42), "centre", _NUMBER_WIDTH - 14)
    for state, rect in _tags(seat, states):
        with canvas.as_piece("badge", (state.id, seat)):
            canvas.box(rect, state.fill, palette.GOLD, radius=19)
            canvas.text(state.label, rect.center, bold(), "centre", rect.width - 20)


def turn(view: Situation) -> str:
    if not view.turn:
        return "Initiative"
    near_limit = view.turn_limit - view.turn < _COUNTDOWN
    return f"{view.turn} of {view.turn_limit}" if near_limit else f"Turn {view.turn}"


def marquee(build: Build, team: Team) -> Marquee:
    return Marquee(shortened(one_line(build.signature), 26), team.colour)


def draw_headings(canvas: Canvas, turn: str, move: Marquee | None) -> None:
    ornaments.banner(canvas, turn, TURN.center, 186, size=27)
    if move:
        centre = (VIEWPORT.centerx, VIEWPORT.bottom - 40)
        ornaments.banner(canvas, move.words, centre, 760, move.colour, 38)


def draw_art(canvas: Canvas, seat: int, art: Art) -> None:
    """The one that he suffers."""
    plate, look = ARTS[seat], looks.art_look(art)
    meaning = look.meaning.format(dice=art.extra_dice or art.fewer_dice)
    with canvas.as_piece("badge", ("art", seat)):
        canvas.box(plate, palette.shade(palette.OXBLOOD, 0.15), palette.GOLD, radius=10)
        canvas.icon(look.icon, (plate.left + 26, plate.top + 22), 30, palette.GOLD)
        canvas.text(
            look.state, (plate.left + 48, plate.top + 22), bold(26), widest=plate.width - 58
        )
        canvas.text(
            meaning, (plate.centerx, plate.bottom - 20), Style(), "centre", plate.width - 20
        )


def draw_pile_odds(canvas: Canvas, pile: FRect, chance: Fraction, *, chosen: bool) -> None:
    rim = palette.GOLD if chosen else palette.LEGAL
    with canvas.as_piece("space", pile.center):
        canvas.box(pile, outline=rim, line=4 if chosen else 3, radius=28)
    tag = around(pile.midtop, 86, 32).move(0, -4)
    with canvas.as_piece("badge", pile.center):
        canvas.box(tag, palette.OXBLOOD if chosen else _PLATE, rim, radius=16)
        canvas.text(percent(chance), tag.center, bold(), "centre", 74)


def preload(canvas: Canvas) -> None:
    for name in ("burst", "balm", "shadow"):
        sprites.original(f"duel/{name}")
    for seat in (0, 1):
        _slash(canvas.px(_SLASH), seat)


@cached(megabytes=2)
def _slash(height: int, victim: int) -> Surface:
    return transform.flip(sprites.sprite("duel/slash", height), victim == 0, False)


def draw_impact(canvas: Canvas, impact: Impact) -> None:
    seat, words, sprite, size, progress = impact
    if sprite == "burst" and progress < 0.2:
        canvas.place(_slash(canvas.px(_SLASH), seat), point(seat, 110, 0.66))
    at = point(seat, 10, 0.9) - (0, 70 * ease_out(progress))
    swollen = progress > 0.07
    canvas.sprite(f"duel/{sprite}", at, size if swollen else size * 0.6)
    if swollen:
        canvas.text(words, at, title(size * 0.34), "centre")


def draw_call(canvas: Canvas, call: Call) -> None:
    style, centre = title(34, call.colour), (point(call.figure).x, 176)
    plate = around(centre, canvas.text_width(call.words, style) + 44, 56)
    canvas.box(plate, _PLATE, call.colour, radius=28)
    canvas.text(call.words, centre, style, "centre")
