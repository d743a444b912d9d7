"""Turns the names of materials into paint, so that one drawing serves every style."""

from dataclasses import dataclass
from typing import Literal

from build_scripts.art import svg
from game.ui.drawing.palette import CLAY, GLAZE, GOLD, INK, IVORY, OXBLOOD, shade, tint

Style = Literal["painted", "black-figure", "red-figure"]

METALS = {
    "leather": "#6b452c",
    "iron": "#8f9ca6",
    "copper": "#c4573a",
    "gold": "#f4c542",
    "bronze": "#c8923a",
    "steel": "#d5dde0",
}
_PAINTS = {
    "lips": "#9c3a2c",
    "oak": "#ad7a42",
    "ash": "#d2a462",
    "linen": "#f0e4c8",
    "void": INK,
    "wood": "#80532e",
    "trim": GOLD,
    "rope": "#d8bc84",
}


def _sheen(metal: str, colour: str) -> str:
    shine = 0.16 if metal == "leather" else 0.55
    stops = {0: shade(colour, 0.2), 0.3: tint(colour, shine), 0.46: colour, 1: shade(colour, 0.3)}
    return svg.gradient(metal, stops)


DEFINITIONS = "".join(_sheen(*metal) for metal in METALS.items()) + (
    '<filter id="cel" color-interpolation-filters="sRGB">'
    '<feOffset in="SourceAlpha" dx="-7" dy="-3"/><feGaussianBlur stdDeviation="1.1" result="lit"/>'
    '<feFlood flood-color="#4a1408" flood-opacity=".34"/><feComposite in2="lit" operator="out"/>'
    '<feComposite in2="SourceGraphic" operator="atop"/></filter>'
    '<filter id="outline" x="-15%" y="-15%" width="130%" height="130%" '
    'color-interpolation-filters="sRGB"><feGaussianBlur in="SourceAlpha" stdDeviation="1.5"/>'
    '<feColorMatrix values="0 0 0 0 .14 0 0 0 0 .07 0 0 0 0 .05 0 0 0 12 -.7"/>'
    '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
)
"""Any picture that holds a pen's drawing must hold these too."""


@dataclass(frozen=True)
class Pen:
    style: Style = "painted"
    team: str = OXBLOOD
    skin: str = "#cf8f5f"
    hair: str = "#2c1a12"

    def fill(self, material: str) -> str:
        if self.style == "black-figure":
            return {"team": OXBLOOD, "linen": IVORY, "rope": GLAZE}.get(material, GLAZE)
        if self.style == "red-figure":
            return {"team": OXBLOOD, "hair": GLAZE, "void": GLAZE}.get(material, CLAY)
        if material in METALS:
            return f"url(#{material})"
        return {"team": self.team, "skin": self.skin, "hair": self.hair, **_PAINTS}[material]

    def ink(self, material: str) -> str:
        """The colour of lines drawn on a material."""
        return "#e9a869" if self.style == "black-figure" and material != "linen" else INK

    def shape(self, points: str, material: str, width: float = 2.2) -> str:
        return svg.path(svg.spline(points), self.fill(material), self.ink(material), width)

    def frame(self, outer: str, inner: str, material: str) -> str:
        outline = svg.spline(outer) + svg.spline(inner)
        return svg.path(outline, self.fill(material), self.ink(material), 1.7)

    def limb(self, points: str, joint: float) -> str:
        """Skin with no outline above `joint`, where it runs into the bone before it."""
        below = svg.rect((-99, joint, 198, 200), INK)
        return self.shape(points, "skin", 0) + svg.clipped(self.shape(points, "skin"), below)

    def disc(
        self, x: float, y: float, across: float, down: float, material: str, width: float = 1.6
    ) -> str:
        return svg.ellipse(x, y, across, down, self.fill(material), self.ink(material), width)

    def lines(self, material: str, *curves: str, width: float = 1.5) -> str:
        colour = self.ink(material)
        if self.style == "painted":
            softer = {
                "skin": shade(self.skin, 0.62),
                "hair": tint(self.hair, 0.22),
                "linen": "#6d5238",
            }
            colour = softer.get(material, colour)
        return _strokes(curves, colour, width)

    def bars(self, material: str, *curves: str, width: float = 2) -> str:
        """Thin strips of the material itself, such as a visor's grille or gilding."""
        if self.style != "painted":
            return _strokes(curves, CLAY if material == "rope" else IVORY, width)
        return _strokes(curves, METALS.get(material) or self.fill(material), width)

    def glaze(self, points: str, *, light: bool) -> str:
        """A thin wash of light or shade, which models a muscle. Pottery has none."""
        colour, opacity = ("#fff0d0", 0.2) if light else ("#4a1408", 0.2)
        return (
            svg.path(svg.spline(points), colour, opacity=opacity) if self.style == "painted" else ""
        )

    def rivets(self, *centres: svg.Point, material: str = "trim") -> str:
        return "".join(self.disc(x, y, 1.9, 1.9, material, 0.8) for x, y in centres)

    def lit(self, body: str) -> str:
        """Cel shading on the side away from the sun."""
        return svg.filtered(body, "cel") if self.style == "painted" else body

    def outlined(self, body: str) -> str:
        return svg.filtered(body, "outline") if self.style == "painted" else body


def _strokes(curves: tuple[str, ...], colour: str, width: float) -> str:
    return "".join(svg.line(svg.spline(curve, closed=False), colour, width) for curve in curves)
