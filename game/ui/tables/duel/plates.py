"""What is written over the arena: health, the turn, calls, and the signature move's name."""

from pygame import FRect, Surface, Vector2, transform

from game.match.seats import one_line
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Phase, Situation
from game.ui import ornaments, palette, sprites
from game.ui.canvas import Canvas, around
from game.ui.input.controls import Control
from game.ui.keeping import kept
from game.ui.script import ease_out
from game.ui.tables.duel import arena
from game.ui.tables.duel.layout import HEALTH, TURN, VIEWPORT
from game.ui.tables.duel.motion import Call, Impact, Motion
from game.ui.tables.duel.terms import term_tip
from game.ui.text import Style, bold, shortened, title

PLATE = "#1b1311f0"
_NUMBER_WIDTH = 92
_NOTCH = 10
_SLASH = 380
_TERMS = {"Stunned": "Stunned", "Whiffed": "Whiff"}


def _states(seat: int, gladiator: Gladiator) -> list[tuple[str, FRect]]:
    held = ["Stunned"] * gladiator.stunned + ["Whiffed"] * gladiator.whiffed
    first = FRect(0, HEALTH[seat].bottom + 8, 146, 38)
    first.left = HEALTH[seat].right - first.width if seat else HEALTH[seat].left
    return [(name, first.move(0, 44 * number)) for number, name in enumerate(held)]


def controls(view: Situation, seat: int) -> list[Control]:
    own = view.gladiators[seat]
    tip = f"*Health* {own.health} of {own.profile.health}. A blow of {view.numbers.stun_at} stuns."
    health = Control(("health", seat), HEALTH[seat], tip=tip, group="plates")
    return [health] + [
        Control((name, seat), rect, tip=term_tip(_TERMS[name]), group="plates")
        for name, rect in _states(seat, own)
    ]


def draw_health(canvas: Canvas, seat: int, own: Gladiator, shown: float, change: float) -> None:
    """`shown` lags behind his health, and `change` is what the choice in hand expects."""
    plate, full = HEALTH[seat], own.profile.health
    canvas.box(plate, PLATE, palette.BRONZE, radius=12)
    bar = FRect(0, plate.top + 14, plate.width - _NUMBER_WIDTH - 16, plate.height - 28)
    bar.left = plate.left + (16 if seat else _NUMBER_WIDTH)

    def fill(start: float, end: float, colour: str, top: float = 0, depth: float = 1) -> None:
        low, high = sorted(bar.width * min(full, max(0, each)) / full for each in (start, end))
        left = bar.right - high if seat else bar.left + low
        if high > low:
            stretch = (left, bar.top + top * bar.height, high - low, bar.height * depth)
            canvas.surface.fill(colour, canvas.area(stretch))

    colour = palette.TEAMS[seat].colour
    fill(0, full, "#3a2820")
    for top, depth, tone in (
        (0, 1, palette.tint(colour, 0.08)),
        (0.1, 0.24, palette.tint(colour, 0.34)),
        (0.76, 0.24, palette.shade(colour, 0.2)),
    ):
        fill(0, own.health, tone, top, depth)
    fill(own.health, shown, palette.IVORY)
    fill(own.health, own.health + change, palette.GOLD)
    for notch in range(_NOTCH, full, _NOTCH):
        fill(notch, notch + full / bar.width * 2, palette.GLAZE)
    canvas.box(bar.inflate(4, 4), outline=palette.BRONZE, radius=3)
    number = plate.right - _NUMBER_WIDTH / 2 if seat else plate.left + _NUMBER_WIDTH / 2
    canvas.text(str(round(shown)), (number, plate.centery), title(42), "centre", _NUMBER_WIDTH - 14)
    for name, rect in _states(seat, own):
        urgent = name == "Stunned"
        canvas.box(rect, palette.OXBLOOD if urgent else PLATE, palette.GOLD, radius=19)
        canvas.text(name, rect.center, bold(), "centre", rect.width - 20)


def draw_turn(canvas: Canvas, view: Situation) -> None:
    near_limit = view.turn_limit - view.turn < 10
    words = f"{view.turn} of {view.turn_limit}" if near_limit else f"Turn {view.turn}"
    ornaments.banner(canvas, words if view.turn else "Initiative", TURN.center, 186, size=27)


def draw_threat(canvas: Canvas, view: Situation) -> None:
    """The dice that have scored, while the defender decides."""
    if view.phase is not Phase.BLOCKING or not (blow := view.blow):
        return
    weapon, faces = view.weapons[blow.weapon], [6] * blow.sixes + [5] * blow.fives
    pitch = min(56, 330 / len(faces))
    plate = around((VIEWPORT.centerx, 290), max(230, pitch * len(faces) + 36), 116)
    canvas.box(plate, PLATE, palette.TARGET, radius=14)
    for number, face in enumerate(faces):
        x = plate.centerx + (number - (len(faces) - 1) / 2) * pitch
        canvas.sprite(f"dice/white/{face}", (x, plate.top + 40), pitch * 1.25)
    words = f"{blow.sixes * weapon.large + blow.fives * weapon.small} damage coming"
    canvas.text(words, (plate.centerx, plate.bottom - 24), Style(), "centre", plate.width - 20)


def draw_marquee(canvas: Canvas, view: Situation, seat: int) -> None:
    name = shortened(one_line(view.gladiators[seat].profile.build.signature), 34)
    centre = (VIEWPORT.centerx, VIEWPORT.bottom - 40)
    ornaments.banner(canvas, name, centre, 760, palette.TEAMS[seat].colour, 38)


def draw_happenings(canvas: Canvas, motion: Motion) -> None:
    if motion.impact:
        _draw_impact(canvas, motion.impact)
    if motion.call:
        _draw_call(canvas, motion.call)


def load(canvas: Canvas) -> None:
    for name in ("burst", "balm", "shadow"):
        sprites.original(f"duel/{name}")
    for seat in (0, 1):
        _slash(canvas.px(_SLASH), seat)


@kept(megabytes=2)
def _slash(height: int, victim: int) -> Surface:
    return transform.flip(sprites.sprite("duel/slash", height), victim == 0, False)


def _draw_impact(canvas: Canvas, impact: Impact) -> None:
    seat, words, sprite, size, progress = impact
    if sprite == "burst" and progress < 0.2:
        canvas.place(_slash(canvas.px(_SLASH), seat), arena.point(seat, 110, 0.66))
    at = arena.point(seat, 10, 0.9) - (0, 70 * ease_out(progress))
    swollen = progress > 0.07
    canvas.sprite(f"duel/{sprite}", at, size if swollen else size * 0.6)
    if swollen:
        canvas.text(words, at, title(size * 0.34), "centre")


def _draw_call(canvas: Canvas, call: Call) -> None:
    style, centre = title(34, call.colour), Vector2(arena.point(call.seat).x, 232)
    plate = around(centre, canvas.text_width(call.words, style) + 44, 56)
    canvas.box(plate, PLATE, call.colour, radius=28)
    canvas.text(call.words, centre, style, "centre")
