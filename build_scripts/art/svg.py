"""SVG fragments as strings, and rendering them."""

import io
from collections.abc import Iterable

import resvg_py
from PIL import Image

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

NONE = "none"
GILT = "url(#gilt)"
GLOSS = "url(#gloss)"


def spline(points: str, *, closed: bool = True) -> str:
    """A smooth path through "x,y x,y ...", where a point that ends in "!" is a sharp corner."""
    words = points.split()
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(knots)

    def knot(index: int) -> complex:
        return knots[index % count if closed else min(max(index, 0), count - 1)]

    def tangent(index: int) -> complex:
        return 0 if words[index % count].endswith("!") else (knot(index + 1) - knot(index - 1)) / 6

    outline = f"M{knots[0].real} {knots[0].imag}"
    for index in range(count if closed else count - 1):
        end = knot(index + 1)
        controls = (knot(index) + tangent(index), end - tangent(index + 1), end)
        outline += "C" + " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in controls)
    return outline + "Z" * closed


def polygon(points: Iterable[Point], *, closed: bool = True) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z" * closed


def _paint(fill: str, stroke: str, width: float, opacity: float) -> str:
    return (
        f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" '
        f'fill-opacity="{opacity}" stroke-opacity="{opacity}"'
    )


def path(
    outline: str, fill: str = NONE, stroke: str = NONE, width: float = 1, *, opacity: float = 1
) -> str:
    return (
        f'<path d="{outline}" {_paint(fill, stroke, width, opacity)} fill-rule="evenodd" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )


def line(outline: str, colour: str, width: float = 1, *, opacity: float = 1) -> str:
    return path(outline, NONE, colour, width, opacity=opacity)


def ellipse(
    x: float,
    y: float,
    across: float,
    down: float,
    fill: str = NONE,
    stroke: str = NONE,
    width: float = 1,
    *,
    opacity: float = 1,
) -> str:
    return (
        f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across:.2f}" ry="{down:.2f}" '
        f"{_paint(fill, stroke, width, opacity)}/>"
    )


def circle(
    x: float,
    y: float,
    radius: float,
    fill: str = NONE,
    stroke: str = NONE,
    width: float = 1,
    *,
    opacity: float = 1,
) -> str:
    return ellipse(x, y, radius, radius, fill, stroke, width, opacity=opacity)


def rect(
    box: Box,
    fill: str = NONE,
    stroke: str = NONE,
    width: float = 1,
    *,
    radius: float = 0,
    opacity: float = 1,
) -> str:
    return (
        f'<rect x="{box[0]:.2f}" y="{box[1]:.2f}" width="{box[2]:.2f}" height="{box[3]:.2f}" '
        f'rx="{radius}" {_paint(fill, stroke, width, opacity)}/>'
    )


def inset(box: Box, margin: float) -> Box:
    return box[0] + margin, box[1] + margin, box[2] - 2 * margin, box[3] - 2 * margin


def place(
    body: str, x: float = 0, y: float = 0, *, turn: float = 0, scale: float | Point = 1
) -> str:
    """Scale, then turn clockwise by degrees, then move."""
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    move = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({across:.4f} {down:.4f})"
    return f'<g transform="{move}">{body}</g>'


def mirrored(body: str) -> str:
    """A drawing together with its reflection in the y axis."""
    return body + place(body, scale=(-1, 1))


def clipped(body: str, window: str) -> str:
    name = f"clip{hash(window):x}"
    return f'<clipPath id="{name}">{window}</clipPath><g clip-path="url(#{name})">{body}</g>'


def filtered(body: str, name: str) -> str:
    return f'<g filter="url(#{name})">{body}</g>'


def shadowed(body: str) -> str:
    """A piece with the shadow that it throws on the table."""
    return filtered(body, "shadow")


def blurred(body: str, deviation: float) -> str:
    name = f"blur{deviation}"
    region = 'x="-60%" y="-90%" width="220%" height="280%"'
    blur = f'<filter id="{name}" {region}><feGaussianBlur stdDeviation="{deviation}"/></filter>'
    return blur + filtered(body, name)


def gradient(name: str, stops: dict[float, str], towards: Point = (1, 0)) -> str:
    marks = "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops.items())
    return (
        f'<linearGradient id="{name}" x2="{towards[0]}" y2="{towards[1]}">{marks}</linearGradient>'
    )


_SHARED = (
    gradient("gilt", {0: "#fbe7a6", 0.35: "#d9a646", 0.7: "#8d5f24", 1: "#c4923e"}, (0.25, 1))
    + gradient(
        "gloss", {0: "#fff4d640", 0.5: "#fff4d600", 0.51: "#200a0800", 1: "#200a0838"}, (0.7, 1)
    )
    + '<filter id="shadow" x="-40%" y="-40%" width="190%" height="190%" '
    'color-interpolation-filters="sRGB"><feDropShadow dx="1.5" dy="2.2" stdDeviation="1.5" '
    'flood-color="#1c0802" flood-opacity=".6"/></filter>'
)


def render(body: str, size: tuple[int, int], box: Box | None = None) -> Image.Image:
    """The part `box` of a drawing, as an RGBA picture of `size` pixels."""
    view = " ".join(map(str, box or (0, 0, *size)))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{view}"><defs>{_SHARED}</defs>{body}</svg>'
    )
    encoded = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(encoded)).convert("RGBA")
