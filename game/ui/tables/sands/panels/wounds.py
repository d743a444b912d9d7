"""The figure on a play sheet, with each area's armour and wounds."""

from pygame import FRect, Vector2

from game.rules.log_text import count
from game.rules.sands.body import Area, or_more
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.tracks import Slot, Track, track
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.figures import Look
from game.ui.tables.sands.layout import WOUNDS
from game.ui.tables.sands.looks import PARTS

_DOLL_HEIGHT = 290
_SLOT = Vector2(120, 98)
_DECIDING = {
    Slot.TELLS: ("bolt", palette.GOLD, palette.INK),
    Slot.BEATS: ("skull", palette.INK, palette.IVORY),
}
# He faces the viewer, so his right side is on the left.
_ROWS = (
    (Area.HEAD, Area.TORSO),
    (Area.RIGHT_ARM, Area.LEFT_ARM),
    (Area.RIGHT_LEG, Area.LEFT_LEG),
)
_PLACES = {area: (side, row) for row, pair in enumerate(_ROWS) for side, area in enumerate(pair)}


def slot(seat: int, area: Area) -> FRect:
    side, row = _PLACES[area]
    band = WOUNDS[seat]
    return FRect((band.right - _SLOT.x if side else band.left, band.top + 4 + row * 100), _SLOT)


def load(canvas: Canvas, look: Look) -> None:
    """Scale its parts now, rather than in the middle of a blow."""
    figures.doll(look, canvas.px(_DOLL_HEIGHT))


def paint_heading(canvas: Canvas, seat: int) -> None:
    """With the meaning of the slots that decide."""
    band = WOUNDS[seat]
    y, plain = band.top - 15, Style(colour=palette.INK)
    canvas.text("Wounds", (band.left + 4, y), title(26, palette.OXBLOOD), widest=118)
    for kind, left, words in ((Slot.TELLS, 134, "hampers"), (Slot.BEATS, 262, "beaten")):
        _draw_slot(canvas, Vector2(band.left + left + 12, y), 24, kind, filled=False)
        canvas.text(words, (band.left + left + 29, y), plain, widest=min(90, 337 - left))


def show(backdrop: Backdrop, seat: int, gladiator: Gladiator, look: Look) -> None:
    tracks = [track(gladiator, area) for area in _PLACES]
    backdrop.show(WOUNDS[seat].inflate(12, 0), _draw, seat, look, tracks)


def mark(canvas: Canvas, seat: int, area: Area) -> None:
    canvas.box(
        around(_spot(seat, area), 54), palette.TARGET + "50", palette.TARGET, line=4, radius=27
    )
    canvas.box(slot(seat, area).inflate(10, 0), outline=palette.TARGET, line=3)


def tip(gladiator: Gladiator, area: Area) -> str:
    its = track(gladiator, area)
    return (
        f"*{area.capitalize()}:* a damage die wounds it on {or_more(its.wounded_on)}."
        f" It has {count(its.wounds, 'wound')}. {its.text}"
    )


def _feet(seat: int) -> Vector2:
    return Vector2(WOUNDS[seat].midbottom) - (0, 10)


def _spot(seat: int, area: Area) -> Vector2:
    return _feet(seat) + Vector2(figures.DOLL_POINTS[PARTS[area]]) * _DOLL_HEIGHT


def _draw(canvas: Canvas, seat: int, look: Look, tracks: list[Track]) -> None:
    canvas.glow(around(_feet(seat), 130, 8), palette.SEPIA + "90", 6)
    doll = figures.doll(look, canvas.px(_DOLL_HEIGHT))
    doll.draw(canvas, _feet(seat))
    across = min(len(each.slots) for each in tracks)
    for its, (area, (side, _)) in zip(tracks, _PLACES.items(), strict=True):
        rect = slot(seat, area)
        ends = [(rect.left, rect.top + 30), (rect.right, rect.top + 30)]
        canvas.line([*(ends[::-1] if side else ends), _spot(seat, area)], "#97795a", 1.4)
        canvas.box(around(_spot(seat, area), 8), palette.IVORY, palette.INK, line=1.5, radius=4)
        label = area.replace("right", "R.").replace("left", "L.")
        y = rect.top + 15
        canvas.text(
            label[0].upper() + label[1:], (rect.left, y), bold(colour=palette.INK), widest=84
        )
        threshold = or_more(its.wounded_on)
        canvas.text(threshold, (rect.right, y), Style(colour=palette.SEPIA), "right")
        with canvas.as_piece("badge", (area, seat)):
            _draw_track(canvas, rect, its, across)


def _draw_track(canvas: Canvas, rect: FRect, track: Track, across: int) -> None:
    """Each row ends in a slot that decides something."""
    pitch = min(30, rect.width / across)
    for number, kind in enumerate(track.slots):
        row, column = divmod(number, across)
        centre = Vector2(rect.left + (column + 0.5) * pitch, rect.top + 48 + row * (pitch + 1))
        _draw_slot(canvas, centre, pitch - 1, kind, filled=number < track.wounds)


def _draw_slot(canvas: Canvas, centre: Vector2, size: float, kind: Slot, *, filled: bool) -> None:
    if kind in _DECIDING:
        icon, ground, ink = _DECIDING[kind]
        ground, ink = (palette.WOUND, palette.IVORY) if filled else (ground, ink)
        canvas.box(around(centre, size), ground, palette.INK, line=3 if filled else 1.2, radius=5)
        canvas.icon(icon, centre, size * 0.74, ink)
    elif filled:
        canvas.sprite("tokens/wound", centre + (1, 1), size * 1.22)
    else:
        canvas.box(around(centre, size - 3), "#64452b24", "#64452ba0", line=1.5, radius=15)
