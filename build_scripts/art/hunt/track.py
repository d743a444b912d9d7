"""The Combat Track: a marble ruler in a bronze tray, its zones' inlays, and its tokens."""

from PIL import Image

from build_scripts.art import materials
from build_scripts.art.hunt.symbols import FLAME
from build_scripts.art.icons import LEAF, icon
from build_scripts.art.raster import Sprites, weathered
from build_scripts.art.svg import (
    GILT,
    GLOSS,
    NONE,
    blurred,
    circle,
    clipped,
    ellipse,
    line,
    path,
    place,
    rect,
    render,
    shadowed,
)
from game.rules.hunt.track import SPACES
from game.ui.drawing.palette import BRONZE, INK, IVORY, OXBLOOD, SEPIA, shade, tint
from game.ui.tables.hunt import layout

ZOOM = 3
AMBER, OLIVE, OCHRE = "#e58a1c", "#4c7d35", "#e0a22c"


def _carved(outline: str, width: float = 1.6) -> str:
    """A groove: dark where it is cut, with a lip that catches the light."""
    return place(line(outline, "#fffaf0", width), 1, 1) + line(outline, SEPIA, width, opacity=0.75)


def _hollow(x: float, y: float, radius: float) -> str:
    depth = blurred(circle(x + 2.5, y + 3.5, radius + 4, NONE, "#4a2a12", 9, opacity=0.6), 2)
    return (
        circle(x + 0.8, y + 1.2, radius + 0.6, NONE, "#fffaf0", 1.4)
        + circle(x, y, radius, "#a88f68", opacity=0.4)
        + clipped(depth, circle(x, y, radius, INK))
        + circle(x, y, radius, NONE, SEPIA, 1, opacity=0.7)
    )


def _ruler() -> Image.Image:
    width, height = layout.RULER_SIZE
    size, whole = (width * ZOOM, height * ZOOM), (0, 0, width, height)
    first = layout.socket_on_ruler(1)
    carving = _carved(f"M{first.left} {first.top}H{width - layout.RULER_MARGIN}")
    for space in range(1, SPACES + 1):
        cell = layout.socket_on_ruler(space)
        carving += _carved(f"M{cell.left} 4V{height - 4}", 2.8 if space % 5 == 1 else 1.3)
        carving += _hollow(*cell.center, 13)
    head = layout.socket_on_ruler(0)
    cap = (2, 2, head.right - 2, height - 4)
    carving += rect(cap, shade(BRONZE, 0.55)) + rect(cap, GLOSS, GILT, 2.5)
    carving += icon("chevron", head.centerx - 2, head.centery, 22, tint(BRONZE, 0.2))
    end = (width - layout.RULER_MARGIN, 2, layout.RULER_MARGIN - 2, height - 4)
    rim = (2.5, 2.5, width - 5, height - 5)
    carving += (
        rect(end, GILT) + rect(rim, NONE, INK, 5, radius=5) + rect(rim, NONE, GILT, 3.4, radius=5)
    )
    slab = materials.marble(size)
    slab.alpha_composite(render(carving, size, whole))
    slab.putalpha(render(rect(whole, INK, radius=7), size, whole).getchannel("A"))
    return weathered(slab, 0.012)


def _inlay(ground: str, pattern: str, opacity: float) -> Image.Image:
    """One space of a zone. Each has its own pattern, so that two can be read where they overlap."""
    whole = (0, 0, layout.SPACE_PITCH, layout.SOCKET_HEIGHT)
    drawing = rect(whole, ground, opacity=opacity) + pattern
    return render(drawing, (layout.SPACE_PITCH * ZOOM, layout.SOCKET_HEIGHT * ZOOM), whole)


def _studs() -> str:
    return "".join(
        circle(x + 6 * (row % 2), 6 * row, 2.1, shade(OCHRE, 0.5))
        for row in range(11)
        for x in range(0, 61, 12)
    )


def _leaves() -> str:
    leaf = path(LEAF, tint(OLIVE, 0.6), shade(OLIVE), 1.5)
    pair = place(leaf, turn=55, scale=0.46) + place(leaf, turn=125, scale=0.46)
    return "".join(place(pair, x, y) for x in range(-10, 61, 12) for y in (10, 30, 50))


def _stripes() -> str:
    return "".join(line(f"M{x} 66l72 -72", OXBLOOD, 3.4) for x in range(-72, 73, 12))


def _lower_half() -> Image.Image:
    """A safe space that staggers shows its stripes on the side of the poise marker."""
    half = (0, layout.SOCKET_HEIGHT / 2, layout.SPACE_PITCH, layout.SOCKET_HEIGHT / 2)
    return _inlay(IVORY, clipped(rect(half, "#e9dec8") + _stripes(), rect(half, INK)), 0)


def _stamina() -> Image.Image:
    """A counter of amber glass."""
    drawing = (
        shadowed(circle(0, 1.4, 19.5, shade(AMBER, 0.55), INK, 1.2))
        + circle(0, -1, 19.5, AMBER, shade(AMBER, 0.7), 1.2)
        + clipped(blurred(circle(5, 7, 12, "#ffd45e"), 4), circle(0, -1, 18.6, INK))
        + circle(0, -1, 16.4, NONE, shade(AMBER, 0.35), 1)
        + place(path(FLAME, IVORY, shade(AMBER, 0.65), 6), 0, -1, scale=0.28)
        + place(ellipse(0, 0, 6, 2.2, "#ffffff", opacity=0.7), -10, -13, turn=-40)
    )
    return render(drawing, (120, 120), (-23.5, -23, 48, 48))


def _marker(colour: str) -> Image.Image:
    """A slider with a point at the bottom, for the table to letter or turn over."""
    outline = "M-17 -16H17V2L0 20L-17 2Z"
    drawing = shadowed(path(outline, colour, INK, 5)) + path(outline, GLOSS, GILT, 2.6)
    return render(drawing + circle(0, -3, 5, GILT, INK, 1), (96, 96), (-24, -22, 48, 48))


def _arrow() -> Image.Image:
    drawing = (
        line("M-44 0H36", INK, 4.4)
        + line("M-44 0H36", "#a97a45", 2.2)
        + path("M48 0L32 -5.5V5.5Z", "#d5dbe0", INK, 1.2)
        + path("M-46 -6H-34L-28 0L-34 6H-46L-41 0Z", IVORY, INK, 1.2)
    )
    return render(drawing, (150, 24), (-50, -8, 100, 16))


def sprites() -> Sprites:
    yield "hunt/ruler.webp", _ruler()
    yield "hunt/zone_hit.png", _inlay(OCHRE, _studs(), 0.62)
    yield "hunt/zone_safe.png", _inlay(OLIVE, _leaves(), 0.92)
    yield "hunt/zone_stagger.png", _inlay(OXBLOOD, _stripes(), 0.08)
    yield "hunt/zone_both.png", _lower_half()
    yield "hunt/token.webp", _stamina()
    yield "hunt/marker_hit.webp", _marker(OCHRE)
    yield "hunt/marker_poise.webp", _marker(OXBLOOD)
    yield "hunt/arrow.webp", _arrow()
