"""The figure on a play sheet, with each area's armour and wounds."""

from pygame import FRect, Vector2

from game.rules.log_text import count
from game.rules.sands.body import Area, or_more
from game.rules.sands.gladiator import Gladiator, Profile
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold
from game.ui.figures import Look
from game.ui.tables.sands.layout import SHEETS
from game.ui.tables.sands.looks import PARTS

_DOLL_HEIGHT = 336
_TOP, _BOTTOM = 400, 748
_SLOT = Vector2(108, 96)
# He faces the viewer, so his right side is on the left.
_ROWS = (
    (Area.HEAD, Area.TORSO),
    (Area.RIGHT_ARM, Area.LEFT_ARM),
    (Area.RIGHT_LEG, Area.LEFT_LEG),
)
_PLACES = {area: (side, row) for row, pair in enumerate(_ROWS) for side, area in enumerate(pair)}


def slot(seat: int, area: Area) -> FRect:
    side, row = _PLACES[area]
    left = SHEETS[seat].right - 16 - _SLOT.x if side else SHEETS[seat].left + 16
    return FRect((left, _TOP + 12 + row * 116), _SLOT)


def load(canvas: Canvas, look: Look) -> None:
    """Scale its parts now, rather than in the middle of a blow."""
    figures.doll(look, canvas.px(_DOLL_HEIGHT))


def show(backdrop: Backdrop, seat: int, gladiator: Gladiator, look: Look) -> None:
    reach = FRect(SHEETS[seat].left + 10, _TOP, SHEETS[seat].width - 20, _BOTTOM - _TOP)
    backdrop.show(reach, _draw, seat, look, gladiator.profile, gladiator.wounds)


def mark(canvas: Canvas, seat: int, area: Area) -> None:
    canvas.box(
        around(_spot(seat, area), 54), palette.TARGET + "50", palette.TARGET, line=4, radius=27
    )
    canvas.box(slot(seat, area).inflate(10, 0), outline=palette.TARGET, line=3)


def tip(gladiator: Gladiator, area: Area) -> str:
    profile = gladiator.profile
    telling = " They *tell*." if gladiator.tells(area) else ""
    return (
        f"*{area.capitalize()}:* a damage die wounds it on {or_more(profile.wounded_on(area))}."
        f" It has {count(gladiator.wounds[area], 'wound')}.{telling}"
        f" It bears {profile.build.stamina} unharmed, and {profile.beaten_by(area)} beat him."
    )


def _feet(seat: int) -> Vector2:
    return Vector2(SHEETS[seat].centerx, _BOTTOM - 10)


def _spot(seat: int, area: Area) -> Vector2:
    return _feet(seat) + Vector2(figures.DOLL_POINTS[PARTS[area]]) * _DOLL_HEIGHT


def _draw(canvas: Canvas, seat: int, look: Look, profile: Profile, wounds: dict[Area, int]) -> None:
    canvas.glow(around(_feet(seat), 130, 8), palette.SEPIA + "90", 6)
    doll = figures.doll(look, canvas.px(_DOLL_HEIGHT))
    canvas.blit(doll.surface, Vector2(canvas.to_pixels(_feet(seat))) - doll.feet)
    for area, (side, _) in _PLACES.items():
        rect = slot(seat, area)
        ends = [(rect.left, rect.top + 32), (rect.right, rect.top + 32)]
        canvas.line([*(ends[::-1] if side else ends), _spot(seat, area)], "#97795a", 1.4)
        canvas.box(around(_spot(seat, area), 8), palette.IVORY, palette.INK, line=1.5, radius=4)
        label = area.replace("right", "R.").replace("left", "L.")
        y = rect.top + 16
        canvas.text(
            label[0].upper() + label[1:], (rect.left, y), bold(colour=palette.INK), widest=74
        )
        threshold = or_more(profile.wounded_on(area))
        canvas.text(threshold, (rect.right, y), Style(colour=palette.SEPIA), "right")
        _draw_pips(canvas, rect, wounds[area], profile.build.stamina)


def _draw_pips(canvas: Canvas, rect: FRect, wounds: int, sockets: int) -> None:
    """The sockets hold what the area bears unharmed. Wounds that tell spill into a second row."""
    pitch = min(30, rect.width / sockets)
    for number in range(sockets):
        centre = Vector2(rect.left + (number + 0.5) * pitch, rect.top + 51)
        canvas.box(around(centre, pitch - 4), "#64452b24", "#64452ba0", line=1.5, radius=15)
        if number < wounds:
            canvas.sprite("tokens/wound", centre + (1, 1), 34)
    for number in range(spilt := wounds - sockets):
        x = rect.left + pitch / 2 + number * min(pitch, (rect.width - pitch) / max(1, spilt - 1))
        canvas.sprite("tokens/wound", (x + 1, rect.top + 80), 34)
