"""Paints hide and fur. Outlines are written as for `svg.spline`."""

import cmath
import math
import random
from itertools import pairwise

from build_scripts.art import svg
from game.ui.drawing.palette import INK, shade, tint

SHADOW, SUNLIGHT = "#3a1008", "#fff0d0"
_STEPS = 12
_MARGIN = 26


def trace(points: str, *, closed: bool = True) -> list[list[complex]]:
    """Each stretch of the spline from one knot to the next, as a run of close points."""
    start, *curves = svg.spline(points.replace("~", ""), closed=closed).strip("MZ").split("C")
    here = complex(*map(float, start.split()))
    stretches = []
    for curve in curves:
        numbers = [float(number) for number in curve.split()]
        first, second, end = map(complex, numbers[::2], numbers[1::2])
        shares = [step / _STEPS for step in range(_STEPS + 1)]
        stretches.append(
            [
                here * (1 - t) ** 3 + 3 * t * (1 - t) * (first * (1 - t) + second * t) + end * t**3
                for t in shares
            ]
        )
        here = end
    return stretches


def along(points: str, *, closed: bool = False) -> list[complex]:
    stretches = trace(points, closed=closed)
    return [stretches[0][0], *(point for stretch in stretches for point in stretch[1:])]


def _spaced(run: list[complex], gap: float) -> list[complex]:
    """Points at even distances of about `gap`, from one end of a run to the other."""
    count = max(1, round(sum(abs(b - a) for a, b in pairwise(run)) / gap))
    return [run[round(n * (len(run) - 1) / count)] for n in range(count + 1)]


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def outline(points: str, tuft: float = 7) -> str:
    """A clockwise shape. From a knot marked "~" to the next, fur sweeps back and down."""
    rng = random.Random(points)
    stretches = trace(points)
    drawn = f"M{_at(stretches[0][0])}"
    for word, run in zip(points.split(), stretches, strict=True):
        if "~" not in word:
            drawn += "".join(f"L{_at(point)}" for point in run[1:])
            continue
        for start, end in pairwise(_spaced(run, tuft * 2)):
            forward = (end - start) / abs(end - start)
            out = forward * -1j * tuft * rng.uniform(0.7, 1.2)
            middle = (start + end) / 2
            if (forward / (-1 + 0.9j)).real > 0:
                tip = end + out + forward * tuft * 0.5
                drawn += f"Q{_at(middle + out * 0.8)} {_at(tip)}L{_at(end)}"
            else:
                tip = start + out - forward * tuft * 0.5
                drawn += f"L{_at(tip)}Q{_at(middle + out * 0.8)} {_at(end)}"
    return drawn + "Z"


def masked(body: str, mask: str) -> str:
    """The drawing where the mask is white."""
    name = f"mask{hash(mask):x}"
    region = 'maskUnits="userSpaceOnUse" x="-200" y="-300" width="400" height="360"'
    return f'<mask id="{name}" {region}>{mask}</mask><g mask="url(#{name})">{body}</g>'


def erased(body: str, points: str, softness: float = 4) -> str:
    """The drawing faded out within a shape, where it runs into another part."""
    return masked(body, svg.rect((-200, -300, 400, 360), "white") + haze(points, "black", softness))


def wash(points: str, colour: str, opacity: float = 1, tuft: float = 5) -> str:
    return svg.path(outline(points, tuft), colour, opacity=opacity)


def haze(points: str, colour: str, softness: float = 6, opacity: float = 1) -> str:
    return svg.blurred(wash(points, colour, opacity), softness)


def dark(*shapes: str) -> str:
    return "".join(wash(points, SHADOW, 0.22) for points in shapes)


def light(*shapes: str) -> str:
    return "".join(wash(points, SUNLIGHT, 0.2) for points in shapes)


def mass(
    points: str, colour: str, *marks: str, tuft: float = 7, depth: float = 8, open_at: str = ""
) -> str:
    """A cel-shaded shape with `marks` inside it. Its ink line fades out within `open_at`."""
    edge = outline(points, tuft)
    rim = along(points, closed=True)
    across, down = sorted(point.real for point in rim), sorted(point.imag for point in rim)
    left, top = across[0] - _MARGIN, down[0] - _MARGIN
    right, bottom = across[-1] + _MARGIN, down[-1] + _MARGIN
    beyond = svg.polygon(((left, top), (right, top), (right, bottom), (left, bottom))) + edge
    shading = svg.place(svg.path(beyond, SHADOW, opacity=0.3), -depth * 0.7, -depth)
    shading += svg.place(svg.path(beyond, SUNLIGHT, opacity=0.2), depth * 0.4, depth * 0.6)
    ink = svg.line(edge, INK, 2.2 if depth > 3 else 1.6)
    inside = svg.path(edge, colour) + svg.clipped("".join(marks) + shading, svg.path(edge, INK))
    return inside + (erased(ink, open_at) if open_at else ink)


def strokes(colour: str, *curves: str, width: float = 2.2) -> str:
    """Lines that swell in the middle, as a brush leaves them."""

    def stroke(run: list[complex]) -> str:
        left, right = [], []
        for index, (point, following) in enumerate(pairwise(run)):
            swell = width / 2 * math.sin(math.pi * index / (len(run) - 1)) ** 0.6
            across = cmath.rect(swell, cmath.phase(following - point)) * 1j
            left.append(point + across)
            right.append(point - across)
        rim = (*left, run[-1], *reversed(right))
        return svg.path(svg.polygon((point.real, point.imag) for point in rim), colour)

    return "".join(stroke(along(curve)) for curve in curves)


def locks(roots: str, tips: str, count: int, colour: str, width: float, curl: float = 0.2) -> str:
    """A row of flame-shaped locks, each from its place on one curve to its place on another."""
    rng = random.Random(roots)
    starts, ends = along(roots), along(tips)
    drawn = ""
    for number in range(count):
        share = number / (count - 1)
        root, tip = (run[round(share * (len(run) - 1))] for run in (starts, ends))
        span = (tip - root) * rng.uniform(0.86, 1.1)
        half = 1j * width / 2 / abs(span)
        bow = 1j * curl
        a, b, c, d, e, f, g, h, i = (
            _at(root + span * point)
            for point in (
                *(half * 0.7, 0.4 + half * 1.7 + bow, 0.72 + half * 0.3 + bow * 0.2, 1 - bow * 0.6),
                *(0.7 - half - bow * 0.3, 0.4 - half * 1.2 + bow, -half * 0.7),
                *(0.15 + bow * 0.3, 0.45 + bow * 0.7),
            )
        )
        fill = tint(colour, 0.07) if number % 2 else colour
        drawn += svg.path(f"M{a}C{b} {c} {d}C{e} {f} {g}", fill, shade(colour, 0.72), 1.5)
        drawn += svg.line(f"M{h}Q{i} {_at(root + span * 0.7)}", tint(colour, 0.26), 1.6)
    return drawn


def scatter(box: svg.Box, gap: float) -> list[complex]:
    """Points all over a box, none nearer than `gap` to another."""
    rng = random.Random(str(box))
    points: list[complex] = []
    for _ in range(round(20 * box[2] * box[3] / gap**2)):
        point = complex(box[0] + rng.random() * box[2], box[1] + rng.random() * box[3])
        if all(abs(point - other) >= gap for other in points):
            points.append(point)
    return points


def fur(box: svg.Box, colour: str, gap: float = 24, lie: float = 130) -> str:
    """Flicks of hair, which lie `lie` degrees clockwise from straight ahead."""
    flick = strokes(colour, "0,-4 5,-5 11,-3", "1,0 8,0 15,2", "0,4 4,4 9,7", width=1.5)
    return "".join(
        svg.place(flick, at.real, at.imag, turn=lie + at.real * 7 % 24 - 12)
        for at in scatter(box, gap)
    )


def spots(box: svg.Box, gap: float, radius: float) -> str:
    return "".join(
        svg.ellipse(at.real, at.imag, radius * (0.8 + at.real % 0.5), radius * 0.85, INK)
        for at in scatter(box, gap)
    )


def rosettes(box: svg.Box, heart: str) -> str:
    petals = strokes(INK, "-6,-2 -3,-6 2,-6", "4,-5 7,0 4,5", "1,6 -4,5 -6,1", width=4.2)
    rosette = svg.circle(0, 0, 5.5, heart) + petals
    return "".join(
        svg.place(rosette, at.real, at.imag, turn=at.real * 50, scale=0.85 + at.imag % 0.3)
        for at in scatter(box, 19)
    )
